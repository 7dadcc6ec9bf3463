package nodesim

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"net/netip"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/host"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// The machine is the Store, Kernel and Network of its hosts.

func (m *machine) host() *host.Host {
	return &host.Host{Root: root, Epoch: m.epoch, Disk: m.disk, Store: m, Kernel: m, Network: m, Now: func() time.Time { return m.w.now }, Log: func(step node.Step) {
		m.w.seen[string(step.Do)+" "+string(step.Why.Code)]++
		m.w.seen["steps"]++
		m.w.tell("%s: %s (%s)", m.name, strings.TrimSpace(string(step.Do)+" "+string(step.Label)), step.Why.Code)
	}}
}

func (m *machine) read() fact.Of[*data] {
	if _, err := m.disk.reading(memberDir + logFile); errors.Is(err, fs.ErrNotExist) {
		return fact.Of[*data]{Is: fact.Absent}
	} else if err != nil {
		// As on a real disk, EIO looks like damage.
		return fact.Of[*data]{Is: fact.Damaged, Err: err}
	}
	if d := m.data(); d != nil && !d.torn {
		return fact.Known(d)
	}
	return fact.Of[*data]{Is: fact.Damaged, Err: errors.New("torn")}
}

func part[T any](f fact.Of[*data], get func(*data) T) fact.Of[T] {
	if f.Is != fact.Present {
		return fact.Of[T]{Is: f.Is, Err: f.Err}
	}
	return fact.Known(get(f.Value))
}

func (m *machine) Inspect() fact.Of[node.Identity] {
	return part(m.read(), func(d *data) node.Identity { return d.Identity })
}

func (m *machine) Identity() fact.Of[node.Identity] {
	who := m.Inspect()
	if who.Is == fact.Damaged {
		who.Is = fact.Unknown
	}
	return who
}

func (m *machine) LogEnd() fact.Of[cluster.LogEnd] { return part(m.read(), (*data).end) }

func (m *machine) Roster() fact.Of[[]cluster.Member] {
	return part(m.read(), func(d *data) []cluster.Member { return d.roster })
}

func (m *machine) Verify(context.Context) (node.Outcome, string) {
	m.w.tell("%s: verify", m.name)
	read, d := m.read(), m.data()
	switch {
	case d == nil || d.torn || d.rotten:
		return node.Faulty, "a page is damaged"
	case read.Is != fact.Present || m.misread > 0:
		m.misread, m.misreadings = max(0, m.misread-1), m.misreadings+1
		m.disk.faults++
		return node.Faulty, "input/output error"
	}
	m.misreadings = 0
	return node.Sound, ""
}

func (m *machine) Etcd() fact.Of[int] {
	if m.running == nil {
		return fact.Of[int]{Is: fact.Absent}
	}
	return fact.Known(1)
}

func (m *machine) Signal(int, syscall.Signal) error {
	if m.up() && m.running != nil {
		m.mayStop()
		m.end(node.Exit{Member: m.running.Member})
	}
	return nil
}

func (m *machine) Twins() (twins []string, err error) {
	if m.twin {
		twins = []string{root.Manifest() + ".backup"}
	}
	return twins, nil
}

var errSilent = errors.New("no answer")

func (*machine) Connect() error { return nil }

func (m *machine) Status(_ context.Context, address netip.Addr) (s etcdclient.Status, err error) {
	other := m.at(address)
	if !m.reaches(other) || other.running == nil {
		return s, errSilent
	}
	g, index := m.w.group(other.running.ClusterID), uint64(len(other.data().log))
	e, _ := other.entry()
	s = etcdclient.Status{Member: other.running.Member, ClusterID: other.running.ClusterID, Learner: e.Learner, Applied: index, Committed: index, Size: dataSize, Full: g.full}
	if in := other.quorum(nil); in != nil {
		s.Leader = in[0].running.Member
	}
	return s, nil
}

func (m *machine) Serves(ctx context.Context, address netip.Addr) (etcdclient.Status, error) {
	status, err := m.Status(ctx, address)
	if err == nil && !m.at(address).serves() {
		err = errSilent
	}
	return status, err
}

func (m *machine) List(ctx context.Context, addresses []netip.Addr, want cluster.ID) (etcdclient.List, error) {
	err := etcdclient.ErrNoAnswer
	for _, address := range addresses {
		if status, silent := m.Serves(ctx, address); silent == nil && (want == 0 || status.ClusterID == want) {
			return etcdclient.List{ClusterID: status.ClusterID, Members: m.w.group(status.ClusterID).members, Via: address}, nil
		} else if silent == nil {
			err = &etcdclient.ForeignError{Address: address, Found: status.ClusterID, Want: want}
		}
	}
	return etcdclient.List{}, err
}

func (m *machine) Restore(ctx context.Context, address netip.Addr) (cluster.Restore, error) {
	status, err := m.Serves(ctx, address)
	return m.w.group(status.ClusterID).restore, err
}

func (m *machine) Silent(ctx context.Context, list etcdclient.List, _ cluster.ID) []cluster.Member {
	return cluster.Filter(list.Members, func(e cluster.Member) bool {
		status, err := m.Serves(ctx, e.Address)
		return !e.Learner && (err != nil || status.Member != e.ID)
	})
}

func (m *machine) Tell(_ context.Context, addresses []netip.Addr, news cluster.Restore) map[netip.Addr]agents.Standing {
	answers := map[netip.Addr]agents.Standing{}
	for _, address := range addresses {
		if other := m.at(address); m.reaches(other) && other.pod() {
			answers[address] = other.hear(node.Hear{News: news})
		}
	}
	return answers
}

// pod starts the agent, if the kubelet would.
func (m *machine) pod() bool {
	manifest := m.disk.find(root.Manifest())
	if !m.up() || manifest == nil || m.disk.locks[string(root.HoldLock())] {
		return false
	}
	if m.agent == nil {
		m.epoch, _ = format.Decode[cluster.Epoch](manifest.content)
		m.agent = m.host()
	}
	return true
}

func (m *machine) end(exit node.Exit) {
	m.running, m.launcher, m.exit, m.waiting = nil, nil, exit, node.Step{}
	delete(m.disk.locks, string(root.RunLock()))
}

func (m *machine) endPod() {
	m.release()
	m.end(node.Exit{})
	m.agent = nil
}

func (m *machine) release() {
	if m.lease != nil {
		_ = m.lease.Close()
		m.lease = nil
	}
}

// launch is the launcher's loop, up to a wait.
func (m *machine) launch() {
	if !m.pod() || m.running != nil {
		return
	}
	ctx, faults := context.Background(), m.disk.faults
	if m.launcher == nil {
		m.launcher, m.disk.locks[string(root.RunLock())] = m.host(), true
		m.launcher.Exited(m.exit)
		_ = m.launcher.Gossip(ctx, time.Second)
	}
	for range 8 {
		before := m.beforeStep()
		s, step, err := m.launcher.Step(ctx, node.Start{})
		m.afterStep(before, s, step)
		switch {
		case !m.up():
			return
		case err != nil:
			m.waiting = node.Step{}
			return
		case step.Do == node.Wait:
			if step.Why.Code != m.waiting.Why.Code {
				m.w.seen["wait "+string(step.Why.Code)]++
				m.w.tell("%s: waits (%s)", m.name, step.Why.Code)
			}
			if m.waiting = step; m.disk.faults == faults {
				m.mayWait(step)
			}
			return
		case step.Do == node.Resume || step.Do == node.Join:
			m.start(s, step)
			return
		}
	}
	m.w.breach("the launcher on %s does not come to rest", m.name)
}

// start is etcd's.
func (m *machine) start(s node.State, step node.Step) {
	if m.waiting = (node.Step{}); m.disk.dataFull {
		m.end(node.Exit{Member: cmp.Or(step.Member, s.Data.Value.Member), Early: true, Cause: reason.Reason{Code: reason.DiskFull}})
		return
	}
	if g := m.w.group(s.Peers.Value.ClusterID); step.Do == node.Join {
		g.members = slices.Clone(g.members)
		g.members[slices.IndexFunc(g.members, func(e cluster.Member) bool { return e.ID == step.Member })].Name = m.name
		m.hold(&data{Identity: node.Identity{Member: step.Member, ClusterID: g.id}})
	}
	d := m.data()
	if m.mayRun(d); d == nil {
		return
	}
	if d.term < 2 {
		// Data that has never run is what a second restore by hand leaves, so its mark begins anew.
		delete(m.witnessed, d.ClusterID)
	}
	g := m.w.group(d.ClusterID)
	m.running = &d.Identity
	switch {
	case d.rotten || d.torn:
		m.end(node.Exit{Member: d.Member, Early: true})
	case len(d.log) < g.promised[d.Member] && m.quorum(m) != nil:
		// The leader remembers what it had acknowledged.
		m.end(node.Exit{Member: d.Member, Cause: reason.DataLost.Saying("tocommit is out of range")})
	case len(d.log) < g.promised[d.Member]:
		g.excused = true
	}
	m.w.replicate()
}

// tend is a few of the agent's rounds.
func (m *machine) tend() {
	if !m.pod() {
		return
	}
	ctx, faults := context.Background(), m.disk.faults
	m.w.replicate()
	_ = m.agent.Gossip(ctx, time.Second)
	for range 4 {
		before := m.beforeStep()
		s, step, err := m.agent.Step(ctx, node.Tend{Quota: dataSize})
		if m.afterStep(before, s, step); err != nil || step.Do == node.Wait {
			break
		}
	}
	if m.disk.faults == faults {
		m.tended()
	}
}

func (m *machine) hear(news node.Hear) agents.Standing {
	if news.News.Epoch == 0 {
		return host.Standing(m.agent.Load())
	}
	check := m.beforeNews(news)
	standing, err := m.agent.Hear(context.Background(), news)
	check(standing, err)
	return standing
}
