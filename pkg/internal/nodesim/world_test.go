package nodesim

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"math/rand/v2"
	"net/netip"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/fencing"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/host"
	"github.com/quorate-io/quorate/pkg/internal/lineage"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/settings"
)

// data is what a member's files hold. It is never changed, only replaced.
type data struct {
	node.Identity
	term uint64
	// log holds a number for each write.
	log    []int
	roster []cluster.Member
	// voted is the truth, which the node has to work out.
	voted bool
	// torn shows at a glance, rotten only in a full reading, and differs only beside the others.
	torn, rotten, differs bool
}

func (d *data) end() cluster.LogEnd {
	return cluster.LogEnd{ClusterID: d.ClusterID, Term: d.term, Index: uint64(len(d.log))}
}

// group is one etcd cluster.
type group struct {
	id      cluster.ID
	restore cluster.Restore
	members []cluster.Member
	acked   []int
	// promised is how much of the log each member has acknowledged.
	promised map[cluster.ID]int
	// excused is true once a member has forgotten writes in a way that no node can see.
	excused bool
	// closed is true once a recovery has claimed to hold all its writes.
	closed bool
	full   bool
}

type machine struct {
	w       *world
	name    string
	address netip.Addr
	disk    *memDisk
	on, cut bool
	// old machines run an agent of the first release, as far as holds go.
	old, twin bool
	epoch     cluster.Epoch

	agent, launcher *host.Host
	// running is what etcd was started on.
	running *node.Identity
	exit    node.Exit
	waiting node.Step
	lease   io.Closer
	// saved are an earlier member folder and an earlier whole disk.
	saved, savedDisk *inode

	// What follows is the truth that the invariants go by.

	// witnessed is how far each cluster's member had come at the agent's last undisturbed round.
	witnessed map[cluster.ID]witness
	// knows is the newest restore that the node has stored, and refused are those that it has stored a refusal of.
	knows   cluster.Restore
	refused []cluster.Restore
	// misreadings counts the full readings in a row that wrongly found a fault, and misread makes more do so.
	misreadings, misread int
	// licence is why the present event may stop a serving voter here.
	licence string
}

type witness struct {
	member cluster.ID
	index  int
}

type world struct {
	rand     *rand.Rand
	now      time.Time
	machines []*machine
	// groups descend from the install, and planted do not.
	groups, planted []*group
	accused         []cluster.ID
	blobs           []*data
	serial          int
	paused          cluster.Pause
	// say, if set, gets a line for each decision.
	say       func(format string, args ...any)
	violation error
	// seen counts the kinds of step and outcome that occurred.
	seen map[string]int
}

const (
	memberDir = dataDir + "/member"
	logFile   = "/wal/log"
	dbFile    = "/snap/db"
)

var root = disk.Host

// newWorld has so many settled members, and a spare machine that is cut off.
func newWorld(seed uint64, size int) *world {
	w := &world{rand: rand.New(rand.NewPCG(seed, 0)), now: time.Date(2026, 6, 1, 12, 0, 0, 0, time.UTC), serial: 10, seen: map[string]int{}}
	g := &group{id: 7, acked: []int{1}, promised: map[cluster.ID]int{}}
	w.groups = []*group{g}
	for i, name := range append([]string{"a", "b", "c"}[:size:size], "spare") {
		m := &machine{
			w: w, name: name, address: netip.AddrFrom4([4]byte{10, 0, 0, byte(i + 1)}), on: true, witnessed: map[cluster.ID]witness{},
			disk: &memDisk{root: folder(), locks: map[string]bool{}, capacity: roomy},
		}
		m.disk.place(dataDir, folder())
		m.disk.place(root.State(), folder())
		if w.machines, m.cut = append(w.machines, m), i == size; !m.cut {
			g.members = append(g.members, cluster.Member{ID: cluster.ID(i + 1), Name: name, Address: m.address})
		}
	}
	for i, m := range w.masters() {
		m.deliver(g)
		m.hold(&data{Identity: node.Identity{Member: g.members[i].ID, ClusterID: g.id}, term: 2, log: g.acked, roster: g.members, voted: true})
	}
	w.settle()
	return w
}

func (w *world) masters() []*machine { return w.machines[:len(w.machines)-1] }

func (w *world) next() int { w.serial++; return w.serial }

func (w *world) group(id cluster.ID) *group {
	for _, groups := range [][]*group{w.groups, w.planted} {
		if at := slices.IndexFunc(groups, func(g *group) bool { return g.id == id }); at >= 0 {
			return groups[at]
		}
	}
	return &group{promised: map[cluster.ID]int{}}
}

func (w *world) breach(format string, args ...any) {
	w.violation = cmp.Or(w.violation, fmt.Errorf(format, args...))
}

func (w *world) tell(format string, args ...any) {
	if w.say != nil {
		w.say(format, args...)
	}
}

func (w *world) blob(d *data) []byte {
	w.blobs = append(w.blobs, d)
	return binary.BigEndian.AppendUint32(nil, uint32(len(w.blobs)-1))
}

// dataIn is nil for a folder that lacks a file.
func (m *machine) dataIn(dir string) *data {
	log := m.disk.find(dir + logFile)
	if log == nil || m.disk.find(dir+dbFile) == nil {
		return nil
	}
	return m.w.blobs[binary.BigEndian.Uint32(log.content)]
}

func (m *machine) data() *data { return m.dataIn(memberDir) }

// hold writes a member's files as etcd does, durably.
func (m *machine) hold(d *data) {
	m.disk.place(memberDir+logFile, file(m.w.blob(d), 0o600))
	if m.disk.find(memberDir+dbFile) == nil {
		m.disk.place(memberDir+dbFile, &inode{size: dataSize, mode: 0o600})
	}
}

func (m *machine) change(edit func(*data)) {
	if d := m.data(); d != nil {
		changed := *d
		edit(&changed)
		m.hold(&changed)
	}
}

func (m *machine) up() bool { return m.on && !m.disk.dead }

func (m *machine) reaches(other *machine) bool {
	return m.up() && other != nil && other.up() && (m == other || !m.cut && !other.cut)
}

func (m *machine) at(address netip.Addr) *machine {
	for _, other := range m.w.machines {
		if other.address == address || other == m && address == settings.Loopback {
			return other
		}
	}
	return nil
}

func (m *machine) entry() (cluster.Member, bool) {
	if m.running == nil {
		return cluster.Member{}, false
	}
	return cluster.View{Members: m.w.group(m.running.ClusterID).members}.Member(m.running.Member)
}

func (m *machine) votes() bool { e, listed := m.entry(); return listed && !e.Learner }

// quorum lists the members that a machine's etcd is in touch with, if those make a quorum without one machine.
func (m *machine) quorum(without *machine) (in []*machine) {
	if _, listed := m.entry(); !listed {
		return nil
	}
	votes := 0
	for _, other := range m.w.machines {
		if _, listed := other.entry(); listed && other != without && m.reaches(other) && other.running.ClusterID == m.running.ClusterID {
			if in = append(in, other); other.votes() {
				votes++
			}
		}
	}
	if votes < cluster.Quorum(len(cluster.View{Members: m.w.group(m.running.ClusterID).members}.Voters())) {
		return nil
	}
	return in
}

func (m *machine) serves() bool { return m.votes() && m.quorum(nil) != nil }

// replicate lets each quorum elect the voter with the furthest log, and copy that.
func (w *world) replicate() {
	for _, m := range w.machines {
		in := m.quorum(nil)
		if in == nil || in[0] != m {
			continue
		}
		g := w.group(m.running.ClusterID)
		var best *data
		for _, other := range in {
			if d := other.data(); other.votes() && (best == nil || d.end().Compare(best.end()) > 0) {
				best = d
			}
		}
		if !g.excused && !holdsAll(best.log, g.acked) {
			w.breach("a quorum of cluster %s serves without acknowledged writes", g.id)
		}
		for _, other := range in {
			if d := other.data(); !slices.Equal(d.log, best.log) || d.term < 2 || !slices.Equal(d.roster, g.members) {
				other.change(func(d *data) {
					d.log, d.term, d.roster, d.voted = best.log, max(best.term, 2), g.members, d.voted || other.votes()
				})
			}
			g.promised[other.running.Member] = len(best.log)
		}
	}
}

func holdsAll(log, acked []int) bool {
	return !slices.ContainsFunc(acked, func(write int) bool { return !slices.Contains(log, write) })
}

// write is acknowledged by each quorum that there is.
func (w *world) write() {
	w.replicate()
	for _, m := range w.machines {
		if in := m.quorum(nil); in != nil && in[0] == m {
			w.commit(w.group(m.running.ClusterID), in)
		}
	}
}

func (w *world) commit(g *group, in []*machine) {
	if g.closed && !g.excused {
		w.breach("cluster %s takes writes after a recovery claimed to have them all", g.id)
	}
	g.acked = append(slices.Clip(g.acked), w.next())
	for _, m := range in {
		m.change(func(d *data) {
			e, listed := cluster.View{Members: g.members}.Member(d.Member)
			d.log, d.roster, d.voted = append(slices.Clip(d.log), w.serial), g.members, d.voted || listed && !e.Learner
			g.promised[d.Member] = len(d.log)
		})
	}
}

// deliver is the courier and the installer.
func (m *machine) deliver(g *group) {
	a := disk.Assignment{Node: m.name, Address: m.address, ClusterID: g.id, Restore: g.restore, Paused: m.w.paused}
	for _, voter := range (cluster.View{Members: g.members}).Voters() {
		if voter.Address != m.address {
			a.Peers = append(a.Peers, voter.Address)
		}
	}
	post, err := fencing.Open(context.Background(), m.disk, root.State())
	if err != nil {
		return
	}
	defer func() { _ = post.Close() }()
	had := files.Load[disk.Assignment](m.disk, string(root.Assignment()))
	if post.Fence = post.Fence.Learn(had.Value.Restore, had.Value.ClusterID).Learn(a.Restore, had.Value.ClusterID); had.Opaque() || post.Save() != nil || post.Fence.Line().Outdates(a.Restore) {
		return
	}
	m.knows = lineage.Newest(m.knows, a.Restore)
	if files.Store(m.disk, string(root.Assignment()), a) == nil && (m.disk.find(root.Manifest()) == nil || m.epoch < a.Restore.Epoch) &&
		files.Store(m.disk, root.Manifest(), a.Restore.Epoch) == nil {
		m.w.seen["steps"]++
		m.endPod()
	}
}

// operate is one step of the operator of each cluster that has a quorum, but for the spare's.
func (w *world) operate() {
	for _, m := range w.masters() {
		if in := m.quorum(nil); in != nil && in[0] == m && w.group(m.running.ClusterID).restore.Node != byHand {
			g := w.group(m.running.ClusterID)
			for _, other := range w.masters() {
				if in := m.quorum(nil); in != nil && m.reaches(other) {
					w.seat(g, in, other)
				}
				if m.reaches(other) && !other.disk.locks[string(root.HoldLock())] {
					other.deliver(g)
				}
			}
		}
	}
}

func (w *world) seat(g *group, in []*machine, m *machine) {
	w.replicate()
	at := slices.IndexFunc(g.members, func(e cluster.Member) bool { return e.Address == m.address })
	blank := m.launcher != nil && m.epoch >= g.restore.Epoch && (&cluster.Report{Waiting: m.waiting.Why.Message, Data: m.waiting.Data}).Blank()
	members := slices.Clone(g.members)
	switch {
	case at >= 0 && blank && members[at].Started() && !w.paused.Has(cluster.PauseData):
		w.tell("operator: removes %s", m.name)
		members = slices.Delete(members, at, at+1)
	case at < 0 && blank && len(cluster.View{Members: members}.Learners()) == 0:
		w.tell("operator: adds %s", m.name)
		members = append(members, cluster.Member{ID: cluster.ID(w.next()), Address: m.address, Learner: true})
	case at >= 0 && members[at].Learner && slices.Contains(in, m) && !w.paused.Has(cluster.PauseJoin):
		w.tell("operator: promotes %s", m.name)
		members[at].Learner = false
	default:
		return
	}
	g.members = members
	w.commit(g, in)
}

// settle runs every program until nothing is left to do.
func (w *world) settle() {
	for range 12 {
		before := w.serial + w.seen["steps"]
		for _, m := range w.machines {
			m.launch()
			m.tend()
		}
		if w.operate(); w.serial+w.seen["steps"] == before {
			return
		}
	}
}
