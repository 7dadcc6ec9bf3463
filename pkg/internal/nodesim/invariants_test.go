package nodesim

import (
	"maps"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/fencing"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// The invariants go by the world's truth, and not by what the planner was told.

const asideDir = dataDir + "/set-aside"

func (m *machine) condemned() bool {
	return m.disk.find(memberDir+"/verdict.json") != nil || m.disk.find(memberDir+"/condemned.json") != nil
}

// replaced reports whether the node has stored news of a restore that came after some data's cluster.
func (m *machine) replaced(d *data) bool {
	g := m.w.group(d.ClusterID)
	return g.restore.Node != byHand && m.knows.After(g.restore)
}

func (m *machine) behind(d *data) bool {
	return len(d.log) < m.witnessed[d.ClusterID].index && d.term >= 2
}

// mayRun: data that is condemned, replaced or behind its mark does not run.
func (m *machine) mayRun(d *data) {
	switch {
	case d == nil:
		m.w.breach("%s starts etcd on nothing, which founds a cluster", m.name)
	case m.condemned():
		m.w.breach("%s runs condemned data", m.name)
	case m.replaced(d):
		m.w.breach("%s runs data from before %s", m.name, m.knows)
	case m.behind(d) && (d.Member <= m.witnessed[d.ClusterID].member):
		m.w.breach("%s runs data that is behind its mark", m.name)
	}
}

// sound reports whether nothing is wrong with the node's data, and it belongs to a member.
func (m *machine) sound() bool {
	d := m.data()
	if d == nil || d.torn || d.rotten || d.differs || slices.Contains(m.w.accused, d.Member) {
		return false
	}
	g := m.w.group(d.ClusterID)
	e, listed := cluster.View{Members: g.members}.Member(d.Member)
	return listed && g.restore.Node != byHand && e.Address == m.address && len(d.log) >= g.promised[d.Member] && !g.excused && (!e.Learner || !g.full)
}

// superseded reports whether any restore has come after some data's cluster, heard of or not.
func (m *machine) superseded(d *data) bool {
	return slices.ContainsFunc(m.w.groups, func(g *group) bool { return g.restore.After(m.w.group(d.ClusterID).restore) })
}

// mayWait: silent peers never hold back a resume, and without a quorum one bad reading is not final.
func (m *machine) mayWait(step node.Step) {
	excuses := []reason.Code{reason.Recovering, reason.Undelivered, reason.VerdictDamaged, reason.DataLost, reason.LearnerOverQuota, reason.DiskFull}
	// A reading holds for a minute, and a member that a quorum can rebuild stays condemned.
	rebuilt := step.Why.Code == reason.DataDamaged && (m.misreadings > 0 || m.condemned() && m.launcherSeesQuorum())
	if m.sound() && !m.superseded(m.data()) && !rebuilt && !slices.Contains(excuses, step.Why.Code) && m.knows == m.w.group(m.data().ClusterID).restore &&
		m.epoch >= m.knows.Epoch && step.Why.Code != reason.Unreadable {
		m.w.breach("%s holds back sound data: %s", m.name, step.Why.Message)
	}
}

func (m *machine) launcherSeesQuorum() bool {
	return slices.ContainsFunc(m.w.machines, func(other *machine) bool { return m.reaches(other) && other.serves() })
}

// mayStop: a serving voter stops only with a command, a fence, or a sound quorum without it.
func (m *machine) mayStop() {
	if d := m.data(); m.serves() && m.licence == "" && !m.superseded(d) && !m.condemned() && m.w.group(d.ClusterID).restore.Node != byHand {
		m.w.breach("%s stops a serving voter", m.name)
	}
	if m.serves() && m.whole() && m.licence == "" && m.onlyStrangers() && !m.condemned() {
		m.w.breach("%s stops a cluster that serves whole for a stranger's restore", m.name)
	}
}

// whole reports whether every voter of the member's cluster serves.
func (m *machine) whole() bool {
	serving := cluster.Filter(m.quorum(nil), (*machine).votes)
	return m.running != nil && len(serving) > 0 && len(serving) == len(cluster.View{Members: m.w.group(m.running.ClusterID).members}.Voters())
}

// onlyStrangers reports whether all later restores were made on the spare, and nobody else has obeyed one.
func (m *machine) onlyStrangers() bool {
	own, spare := m.w.group(m.running.ClusterID), m.w.machines[len(m.w.machines)-1]
	return m != spare && own.restore.Node != byHand && m.w.seen["obeyed the spare"] == 0 &&
		!slices.ContainsFunc(m.w.groups, func(g *group) bool { return g.restore.After(own.restore) && g.restore.Address != spare.address })
}

type before struct {
	sound, condemned, spare bool
	// precious is the newest copy that has voted.
	precious *inode
}

func (m *machine) copies() (dirs []string) {
	if n := m.disk.find(asideDir); n != nil {
		for _, name := range slices.Sorted(maps.Keys(n.seen)) {
			dirs = append(dirs, asideDir+"/"+name)
		}
	}
	return append(dirs, memberDir)
}

func (m *machine) beforeStep() (b before) {
	b.sound, b.condemned, b.spare = m.sound() && !m.superseded(m.data()), m.condemned(), !m.serves() || m.quorum(m) != nil
	for _, dir := range m.copies() {
		if d := m.dataIn(dir); d != nil && d.voted {
			b.precious = m.disk.find(dir)
		}
	}
	return b
}

func (m *machine) afterStep(b before, s node.State, step node.Step) {
	if b.precious != nil && !slices.ContainsFunc(m.copies(), func(dir string) bool { return m.disk.find(dir) == b.precious }) {
		m.w.breach("%s has deleted the newest copy that has voted", m.name)
	}
	switch step.Do {
	case node.SetAside, node.Delete, node.Join:
		if s.Assignment.Is != fact.Present || s.Fence.Opaque() || s.Marks.Opaque() || s.Data.Opaque() || s.Peers.Opaque() || s.Stock.Opaque() {
			m.w.breach("%s takes the step %s on an unknown fact", m.name, step.Do)
		}
		if b.sound {
			m.w.breach("%s takes the step %s with sound data in place", m.name, step.Do)
		}
	case node.Condemn:
		if b.sound && m.misreadings < 2 && step.Why.Code != reason.DataLost {
			m.w.breach("%s condemns sound data after %d bad readings", m.name, m.misreadings)
		}
		if !b.spare {
			m.w.breach("%s condemns a voter that the quorum needs", m.name)
		}
	case node.Acquit:
		if d := m.data(); d == nil || d.torn || d.rotten || d.differs && s.Verdict.Value.Code != reason.DataDamaged {
			m.w.breach("%s acquits bad data", m.name)
		}
	case node.Wait:
		if step.Data == cluster.DataDamaged && b.sound && !b.condemned && m.misreadings == 0 {
			m.w.breach("%s calls sound data damaged on one bad read", m.name)
		}
	}
}

// tended follows an undisturbed round, after which the node must remember how far it has come.
func (m *machine) tended() {
	if m.running == nil {
		return
	}
	d := m.data()
	if m.replaced(d) || m.condemned() {
		m.w.breach("the agent on %s leaves data running that must not", m.name)
	}
	if len(d.log) > m.witnessed[d.ClusterID].index {
		m.witnessed[d.ClusterID] = witness{d.Member, len(d.log)}
	}
}

// overruled ends the refusal of a restore that was obeyed beside a fault: a refusal that cannot be read
// holds back no fence, and a delivery may be cut short after it has stored one.
func (m *machine) overruled(obeyed cluster.Restore) {
	m.refused = slices.DeleteFunc(m.refused, func(r cluster.Restore) bool { return r == obeyed })
}

// beforeNews returns the check of an answer: no fault holds back a fence, and a refusal lasts.
func (m *machine) beforeNews(news node.Hear) func(agents.Standing, error) {
	faults, whole, runs := m.disk.faults, m.whole(), m.running
	seat := news.Ordered || news.News.Node != "spare"
	newest := !slices.ContainsFunc(m.w.groups, func(g *group) bool { return g.restore.After(news.News) })
	var seated bool
	if runs != nil {
		_, seated = cluster.View{Members: m.w.group(runs.ClusterID).members}.Registered(news.News.Address)
	}
	if news.Ordered {
		m.licence = "a fence"
	}
	return func(standing agents.Standing, err error) {
		m.licence = ""
		obeyed, refused := standing.Restore == news.News, slices.Contains(standing.Refused, news.News)
		if obeyed && !seat && m.name != "spare" {
			m.w.seen["obeyed the spare"]++
		}
		switch {
		case !m.up():
		case m.running != nil && m.running.ClusterID != news.News.ClusterID && newest && (news.Ordered || !refused && (seated || !whole) && m.knows != news.News):
			m.w.breach("%s goes on running after it has heard of %s", m.name, news.News)
		case obeyed && !news.Ordered && m.disk.faults == faults && slices.Contains(m.refused, news.News) && m.knows != news.News:
			m.w.breach("%s has forgotten that it refused %s", m.name, news.News)
		case obeyed && m.disk.faults != faults:
			m.overruled(news.News)
		case err != nil || m.disk.faults != faults:
		case obeyed && fencing.Load(m.disk.calm(), root.State()).Value.Restore == news.News:
			m.knows = news.News
		case refused && m.disk.find(root.State()+"/refused.json") != nil:
			m.refused = append(m.refused, news.News)
		}
	}
}

// calm is the disk for the world's own reading.
func (d *memDisk) calm() *memDisk { return &memDisk{root: d.root} }
