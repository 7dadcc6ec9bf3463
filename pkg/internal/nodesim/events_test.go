package nodesim

import (
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/corrupt"
	"github.com/quorate-io/quorate/pkg/internal/fencing"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/internal/rebuild"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// event is something that happens to one machine, or to the world. Args are words of a script.
type event struct {
	weight int
	// args are the choices of a generated history.
	args []string
	do   func(m *machine, arg string)
}

func stopped(do func(m *machine, arg string)) func(*machine, string) {
	return func(m *machine, arg string) {
		if m.running != nil {
			m.end(node.Exit{Member: m.running.Member})
		}
		m.launcher = nil
		do(m, arg)
	}
}

func (m *machine) powerOff() {
	m.endPod()
	m.on = false
	m.disk.crash(m.w.rand)
}

// forgets notes that a member has lost writes that no mark accounts for.
func (m *machine) forgets() {
	if d := m.data(); d != nil && len(d.log) < m.w.group(d.ClusterID).promised[d.Member] && !m.behind(d) || d != nil && d.term < 2 {
		m.w.group(d.ClusterID).excused = true
	}
}

// reopen withdraws each recovery's claim to all writes, which rests on the fence that a node has just lost.
func (w *world) reopen() {
	for _, g := range slices.Concat(w.groups, w.planted) {
		g.closed = false
	}
}

var events map[string]event

func init() {
	ctx := context.Background()
	events = map[string]event{
		"write":   {12, nil, func(m *machine, _ string) { m.w.write() }},
		"launch":  {22, nil, func(m *machine, _ string) { m.launch() }},
		"tend":    {16, nil, func(m *machine, _ string) { m.tend() }},
		"operate": {8, nil, func(m *machine, _ string) { m.w.operate() }},
		"settle":  {2, nil, func(m *machine, _ string) { m.w.settle() }},
		"minute":  {2, nil, func(m *machine, _ string) { m.w.now = m.w.now.Add(time.Minute); m.release() }},
		"off":     {5, nil, func(m *machine, _ string) { m.powerOff() }},
		"on":      {12, nil, func(m *machine, _ string) { m.on = true }},
		"cut":     {1, nil, func(m *machine, _ string) { m.cut = true }},
		"connect": {5, nil, func(m *machine, _ string) { m.cut = false }},
		"old":     {1, nil, func(m *machine, _ string) { m.old = true }},
		"twin":    {0, nil, func(m *machine, _ string) { m.twin = !m.twin }},
		"pause":   {1, []string{"", "", "data-repair", "member-join"}, func(m *machine, arg string) { m.w.paused, _ = cluster.ParsePause(arg) }},
		// An exit before etcd has served, and so many readings that fail after it.
		"exit": {3, []string{"0", "1", "2"}, stopped(func(m *machine, arg string) {
			m.exit.Early = true
			m.misread, _ = strconv.Atoi(arg)
		})},
		"copy": {4, nil, func(m *machine, _ string) { m.saved, m.savedDisk = m.disk.find(memberDir).clone(), m.disk.root.clone() }},
		"revert": {3, []string{"data", "data", "data", "disk"}, stopped(func(m *machine, arg string) {
			switch {
			case m.savedDisk == nil:
			case arg == "data":
				m.disk.place(memberDir, m.saved.clone())
			default:
				on := m.on
				m.powerOff()
				m.on, m.disk.root, m.witnessed, m.refused = on, m.savedDisk.clone(), map[cluster.ID]witness{}, nil
				m.knows = fencing.Load(m.disk.calm(), root.State()).Value.Restore
				m.w.reopen()
			}
			m.forgets()
		})},
		"harm": {3, []string{"wipe", "tear", "rot"}, stopped(func(m *machine, arg string) {
			if m.change(func(d *data) { d.torn, d.rotten = d.torn || arg == "tear", d.rotten || arg == "rot" }); arg == "wipe" {
				m.disk.place(memberDir, nil)
			}
		})},
		// Another cluster's data, or this node's own as etcdutl restores it.
		"plant": {1, []string{"stranger", byHand}, stopped(func(m *machine, arg string) {
			g := &group{id: cluster.ID(m.w.next()), restore: cluster.Restore{Node: byHand}, promised: map[cluster.ID]int{}}
			g.members = []cluster.Member{{ID: cluster.ID(m.w.next()), Name: m.name, Address: m.address}}
			d := &data{Identity: node.Identity{Member: g.members[0].ID, ClusterID: g.id}, term: 1, log: []int{1}, roster: g.members, voted: true}
			if arg != byHand {
				g.members[0].Address, d.term = netip.MustParseAddr("10.9.9.9"), 5
			}
			m.w.planted = append(m.w.planted, g)
			m.disk.place(memberDir, nil)
			m.hold(d)
		})},
		"truncate": {2, []string{"fence.json", "mark.json", "condemned.json", "verdict.json"}, func(m *machine, arg string) { m.truncate(arg) }},
		// A delivery that lacks a peer has been the last.
		"forget": {0, nil, func(m *machine, arg string) {
			a := files.Load[disk.Assignment](m.disk, string(root.Assignment())).Value
			a.Peers = cluster.Filter(a.Peers, func(peer netip.Addr) bool { return m.at(peer).name != arg })
			m.disk.place(string(root.Assignment()), file(format.Encode(a), 0o600))
		}},
		"newer": {0, nil, func(m *machine, arg string) {
			m.disk.place(root.State()+"/"+arg, file([]byte(`{"version": 2}`), 0o600))
		}},
		"fill": {2, []string{"data", "root", "tight"}, func(m *machine, arg string) {
			if arg == "tight" {
				m.disk.capacity = 5 * dataSize
			}
			m.disk.rootFull, m.disk.dataFull = m.disk.rootFull || arg == "root", m.disk.dataFull || arg == "data"
			if m.disk.dataFull && m.running != nil {
				m.end(node.Exit{Member: m.running.Member, Cause: reason.Reason{Code: reason.DiskFull}})
			}
		}},
		"free":       {6, nil, func(m *machine, _ string) { m.disk.rootFull, m.disk.dataFull, m.disk.unreadable = false, false, "" }},
		"unreadable": {2, []string{"fence.json", "mark.json", "node.json", "condemned.json", "verdict.json", "set-aside"}, func(m *machine, arg string) { m.disk.unreadable = arg }},
		"overflow": {1, nil, func(m *machine, _ string) {
			if m.running != nil {
				m.w.group(m.running.ClusterID).full = true
			}
		}},
		"differ": {1, nil, func(m *machine, _ string) { m.change(func(d *data) { d.differs = true }) }},
		"judge":  {2, nil, func(m *machine, arg string) { m.judge(arg) }},
		"restart": {1, []string{"turn", "repair"}, func(m *machine, arg string) {
			if !m.pod() {
				return
			}
			_, step := m.host().Plan(ctx, node.Restart{Grant: cluster.Grant(arg)})
			if m.w.tell("%s: %s (%s)", m.name, step.Do, step.Why.Code); step.Do == node.Allow && m.serves() && m.quorum(m) == nil && m.w.group(m.running.ClusterID).restore.Node != byHand {
				m.w.breach("%s may restart, although that costs the quorum", m.name)
			}
		}},
		"post": {0, nil, func(m *machine, arg string) {
			epoch, _ := strconv.ParseInt(arg, 10, 64)
			m.licence = "a fence"
			_, step, _ := m.agent.Step(ctx, node.Hear{News: cluster.Restore{Epoch: cluster.Epoch(epoch), ClusterID: 99}, Ordered: true})
			m.licence = ""
			m.w.tell("%s: answers (%s)", m.name, step.Why.Code)
		}},
		"restore": {2, nil, func(m *machine, _ string) { m.recover(rebuild.Restore, false, func() {}) }},
		"regain": {5, []string{"", "overtaken", "overtaken", "late", "force"}, func(m *machine, arg string) {
			// The others come back during the replay, or only once the logs have been compared for the last time.
			calls, at := 0, map[string]int{"overtaken": 1 + m.w.rand.IntN(2), "replay": 1, "late": 3}[arg]
			m.recover(rebuild.Regain, arg == "force", func() {
				if calls++; calls == at {
					m.overtake()
				}
			})
		}},
	}
}

// overtake starts the other masters, lets them write, and stops one again.
func (m *machine) overtake() {
	others := cluster.Filter(m.w.masters(), func(other *machine) bool { return other != m })
	for _, other := range others {
		other.on = true
		other.launch()
	}
	if m.w.write(); len(others) > 0 {
		others[0].end(node.Exit{})
	}
}

func (m *machine) truncate(name string) {
	path := root.State() + "/" + name
	if name == "condemned.json" || name == "verdict.json" {
		path = memberDir + "/" + name
	}
	if m.disk.find(path) == nil {
		return
	}
	m.disk.place(path, file(nil, 0o600))
	switch name {
	case "mark.json":
		m.witnessed = map[cluster.ID]witness{}
		m.forgets()
	case "fence.json":
		// Only the assignment still tells of it.
		m.knows = files.Load[disk.Assignment](m.disk.calm(), string(root.Assignment())).Value.Restore
		m.w.reopen()
	}
}

// judge is the leader's agent under a CORRUPT alarm for a machine's member, or for member 0.
func (m *machine) judge(blamed string) {
	if !m.pod() || !m.serves() {
		return
	}
	g, hashes, accused := m.w.group(m.running.ClusterID), map[cluster.ID]corrupt.Hash{}, []cluster.ID{0}
	for _, other := range cluster.Filter(m.quorum(nil), (*machine).votes) {
		if hashes[other.running.Member] = (corrupt.Hash{}); other.data().differs {
			hashes[other.running.Member] = corrupt.Hash{Sum: uint32(other.running.Member)}
		}
	}
	if at := slices.IndexFunc(g.members, func(e cluster.Member) bool { return blamed != "" && e.Name == blamed }); at >= 0 {
		accused[0] = g.members[at].ID
	}
	verdict, err := corrupt.Judge(g.members, hashes, accused)
	if err != nil {
		m.w.tell("%s: no majority, the alarm stays", m.name)
		return
	}
	m.w.tell("%s: %s", m.name, verdict)
	for _, guilty := range verdict.Guilty {
		m.w.accused = append(m.w.accused, guilty.ID)
		for _, other := range m.w.machines {
			if m.reaches(other) && other.pod() {
				_ = other.agent.Accuse([]cluster.ID{guilty.ID})
			}
		}
	}
}

// do plays one line: an event, a machine, an argument, and faults such as cut=3 for the third write from now.
func (w *world) do(line string) error {
	words := strings.Fields(line)
	e, known := events[words[0]]
	if !known {
		return fmt.Errorf("there is no event %q", words[0])
	}
	m, arg := w.machines[0], ""
	for i, word := range words[1:] {
		key, value, isFault := strings.Cut(word, "=")
		if at := slices.IndexFunc(w.machines, func(m *machine) bool { return m.name == word }); at >= 0 && i == 0 {
			m = w.machines[at]
		} else if isFault {
			*map[string]*int{"cut": &m.disk.cutIn, "eio": &m.disk.failIn, "fill": &m.disk.fillIn}[key], _ = strconv.Atoi(value)
		} else {
			arg = word
		}
	}
	w.now = w.now.Add(time.Second)
	faults := map[*machine]int{}
	for _, m := range w.machines {
		faults[m] = m.disk.faults
	}
	e.do(m, arg)
	// The event may have written on any machine, and what was not synced there must go before anyone reads it.
	for _, m := range w.machines {
		if m.disk.dead {
			m.powerOff()
		}
		if m.disk.faults != faults[m] {
			m.overruled(fencing.Load(m.disk.calm(), root.State()).Value.Restore)
		}
	}
	// A fault that has not struck waits for the machine's next event.
	return w.violation
}
