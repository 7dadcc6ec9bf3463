package chaos

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/quorate-io/quorate/test/lab"
)

// What the witness sees.
const (
	noProcess    Kind = "no-etcd"
	restart      Kind = "restart"
	defragmented Kind = "defragmentation"
	stopped      Kind = "stop"
	learning     Kind = "learner"
)

// witness judges the operator from outside: by the nodes' files and processes, and by what etcd says.
type witness struct {
	*run
	lock    sync.Mutex
	excused map[string]Kind
	// lost has the members whose data a fault took.
	lost    map[uint64]bool
	apiKill time.Time
	// operatorHome is the operator's node when the last fault began.
	operatorHome string
	absences     []absence
	disruptions  []disruption
}

func newWitness(r *run) *witness {
	return &witness{run: r, excused: map[string]Kind{}, lost: map[uint64]bool{}}
}

// excuse marks a node as struck until it has recovered. Repairs there are free.
func (w *witness) excuse(node string, fault Kind) (end func()) {
	set := func(fault Kind) {
		w.lock.Lock()
		defer w.lock.Unlock()
		w.excused[node] = fault
	}
	set(fault)
	return func() { set("") }
}

func (w *witness) struckBy(node string) Kind {
	w.lock.Lock()
	defer w.lock.Unlock()
	return w.excused[node]
}

// release allows the removal of the member that a node has now, and not of its successor.
func (w *witness) release(ctx context.Context, node string) error {
	members, err := w.Members(ctx)
	w.lock.Lock()
	defer w.lock.Unlock()
	for _, m := range members {
		w.lost[m.ID] = w.lost[m.ID] || m.Name == node
	}
	return err
}

func (w *witness) released(member uint64) bool {
	w.lock.Lock()
	defer w.lock.Unlock()
	return w.lost[member]
}

func (w *witness) findOperator() {
	home, _, _ := w.OperatorProcess() // It may just have been killed.
	w.lock.Lock()
	defer w.lock.Unlock()
	w.operatorHome = home
}

func (w *witness) apiKilled() {
	w.lock.Lock()
	defer w.lock.Unlock()
	w.apiKill = time.Now()
}

func (w *witness) absent(node string, why Kind) (back func()) {
	from := time.Now()
	return func() { w.wasAbsent(absence{node, why, from, time.Now()}) }
}

func (w *witness) wasAbsent(a absence) {
	w.lock.Lock()
	defer w.lock.Unlock()
	w.absences = append(w.absences, a)
}

func (w *witness) disturbed(node string, how Kind, at time.Time) {
	d := disruption{node: node, how: how, at: at}
	if host, operator, err := w.OperatorProcess(); err == nil {
		d.operator = watcher{host, operator.Started()}
	}
	if host, standby, err := w.StandbyProcess(); err == nil {
		d.standby = watcher{host, standby.Started()}
	}
	w.lock.Lock()
	defer w.lock.Unlock()
	d.operatorHome, d.apiKill = w.operatorHome, w.apiKill
	if w.excused[node] == "" {
		w.disruptions = append(w.disruptions, d)
	}
}

// judge reports each disruption that cost the quorum, and counts the drains that passed blindly.
func (w *witness) judge() (blindDrains int) {
	for _, d := range w.disruptions {
		violation, blind := d.costQuorum(w.absences)
		if blind {
			blindDrains++
		} else if violation != "" {
			w.violateAt(d.at, violation)
		}
	}
	return blindDrains
}

// seen is the last look at a node.
type seen struct {
	etcd               lab.ProcessID
	manifest, database os.FileInfo
	// copying is true from the start of a defragmentation until its database is in place.
	copying bool
	back    func()
}

func (w *witness) watch(ctx context.Context) {
	var wg sync.WaitGroup
	defer wg.Wait()
	wg.Go(func() { w.watchCluster(ctx) })
	all := map[string]*seen{}
	for lab.Sleep(ctx, 50*time.Millisecond) {
		nodes, err := w.Nodes()
		for node, s := range all {
			// The fault itself records a node without power.
			if err == nil && !slices.Contains(nodes, node) {
				s.reset()
			}
		}
		for _, node := range nodes {
			all[node] = cmp.Or(all[node], &seen{})
			w.look(node, all[node])
		}
	}
	for _, s := range all {
		s.reset()
	}
}

func (s *seen) reset() {
	if s.back != nil {
		s.back()
	}
	*s = seen{}
}

func (w *witness) look(node string, s *seen) {
	manifest, _ := os.Stat(w.NodePath(node, "/etc/kubernetes/manifests/etcd-pod.yaml"))
	data, err := w.DataPath(node)
	if err != nil {
		return
	}
	copies, _ := filepath.Glob(data + "/member/snap/db.tmp.*")
	database, _ := os.Stat(data + "/member/snap/db")
	replaced := func(was, is os.FileInfo) bool { return was != nil && is != nil && !os.SameFile(was, is) }
	observe := func(how Kind, at time.Time) {
		w.disturbed(node, how, at)
		w.record(Event{Lane: Observed, Kind: how, Node: node, From: at, To: at})
	}
	switch alive := s.etcd.PID != 0 && s.etcd.Alive(); {
	case alive && replaced(s.manifest, manifest):
		observe(restart, manifest.ModTime())
	case alive && !s.copying && (len(copies) > 0 || replaced(s.database, database)):
		observe(defragmented, time.Now())
	case !alive && s.etcd.PID != 0:
		// A stop that follows a new manifest was judged when that was written.
		struck := w.struckBy(node) != "" || w.struckBy("") == Blackout
		if !struck && (manifest == nil || manifest.ModTime().Before(s.etcd.Started())) {
			observe(stopped, time.Now())
		}
		from, back := time.Now(), w.absent(node, noProcess)
		s.etcd, s.back = lab.ProcessID{}, func() {
			back()
			w.record(Event{Lane: Observed, Kind: noProcess, Node: node, From: from, To: time.Now()})
		}
	case !alive:
		if process, err := w.EtcdProcess(node); err == nil {
			s.reset()
			s.etcd = process.ProcessID
		} else if s.back == nil {
			// The machine has just got power, and is still booting.
			s.back = w.absent(node, PowerCut)
		}
	}
	s.manifest, s.database, s.copying = manifest, database, len(copies) > 0
}

// watchCluster demands one cluster, one leader in a term, and that no sound voter is removed.
func (w *witness) watchCluster(ctx context.Context) {
	var clusterID uint64
	leaders, known := map[uint64]uint64{}, map[uint64]string{}
	for lab.Sleep(ctx, 300*time.Millisecond) {
		nodes, _ := w.Nodes()
		for _, node := range nodes {
			brief, cancel := context.WithTimeout(ctx, 500*time.Millisecond)
			asked := time.Now()
			etcd, etcdErr := w.EtcdProcess(node)
			status, err := w.MemberStatus(brief, node)
			if cancel(); err != nil {
				continue
			}
			if status.IsLearner && etcdErr == nil && etcd.Alive() {
				w.wasAbsent(absence{node, learning, etcd.Started(), asked})
			}
			if clusterID = cmp.Or(clusterID, status.Header.ClusterId); status.Header.ClusterId != clusterID {
				w.violate("%s serves cluster %x, not %x", node, status.Header.ClusterId, clusterID)
			}
			if term := status.RaftTerm; leaders[term] != status.Leader && leadsItsTerm(ctx, w, node, status) {
				if leaders[term] = cmp.Or(leaders[term], status.Leader); leaders[term] != status.Leader {
					w.violate("term %d had the leaders %x and %x", term, leaders[term], status.Leader)
				}
			}
		}
		members, err := w.Members(ctx)
		for id, node := range known {
			if err == nil && !slices.ContainsFunc(members, func(m *lab.Member) bool { return m.ID == id }) {
				if delete(known, id); !w.released(id) {
					w.violate("member %x of %s was removed, although it had its data", id, node)
				}
			}
		}
		for _, m := range members {
			if !m.IsLearner {
				known[m.ID] = m.Name
			}
		}
	}
}
