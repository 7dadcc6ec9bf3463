package nodesim

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"syscall"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/fencing"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/internal/rebuild"
	"github.com/quorate-io/quorate/pkg/internal/room"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/settings"
)

// byHand marks a cluster that etcdutl made.
const byHand = "etcdutl"

// recovery is a command on one machine: the pipeline's Source and Site.
type recovery struct {
	*machine
	goal rebuild.Goal
	// meanwhile runs while the log is replayed.
	meanwhile          func()
	log                []int
	founded            *group
	lossless, unstored bool
}

func (r *recovery) Describe(context.Context) (o rebuild.Origin, err error) {
	o = rebuild.Origin{Address: r.address, Needs: []rebuild.Need{{Dir: dataDir, Bytes: room.Needs(room.Copy, dataSize)}, {Dir: root.Resources(), Bytes: 1}}}
	if r.goal == rebuild.Restore {
		for _, m := range r.w.masters() {
			o.Members = append(o.Members, cluster.Member{Address: m.address})
		}
		return o, nil
	}
	o.Log, err = r.host().ReadLog()
	roster := r.Roster()
	o.Members, o.Unsettled = roster.Value, roster.Is != fact.Present
	return o, err
}

func (r *recovery) Write(context.Context) error {
	if r.log = []int{1}; r.goal == rebuild.Regain {
		if r.data().rotten {
			return errors.New("etcd did not replay the log")
		}
		r.log = r.data().log
	}
	r.meanwhile()
	return nil
}

func (r *recovery) Build(_ context.Context, p rebuild.Planned, staged *rebuild.Staged) error {
	id := cluster.ID(r.w.next())
	g := &group{
		id: id, restore: cluster.Restore{Epoch: p.Epoch, ClusterID: id, Node: r.name, Address: r.address}, acked: r.log, promised: map[cluster.ID]int{},
		members: []cluster.Member{{ID: cluster.ID(r.w.next()), Name: r.name, Address: r.address}},
	}
	r.founded, staged.Restore, staged.Data = g, g.restore, dataDir+"/recovering/new"
	d := &data{Identity: node.Identity{Member: g.members[0].ID, ClusterID: id}, term: 1, log: r.log, roster: g.members, voted: true}
	// As etcdutl, it leaves its folders unsynced.
	built := staged.Data + "/member"
	return errors.Join(files.MakeDir(r.disk, built), r.disk.Mkdir(built+"/wal"), r.disk.Mkdir(built+"/snap"),
		r.disk.Put(built+logFile, r.w.blob(d), 0o600), r.disk.create(built+dbFile, &inode{size: dataSize, mode: 0o600}),
		staged.Files.PutFolder(root.Leaves(), map[string][]byte{"crt": []byte(id.String()), "key": []byte(id.String())}),
		staged.Files.Put(string(root.Assignment()), format.Encode(disk.Assignment{Node: r.name, Address: r.address, ClusterID: id, Restore: g.restore}), 0o600),
		staged.Start.Put(root.Manifest(), format.Encode(p.Epoch), 0o600))
}

func (r *recovery) look(ctx context.Context, address netip.Addr) rebuild.Peer {
	p, other := rebuild.Peer{Address: address, Known: address}, r.at(address)
	if !r.reaches(other) {
		return p
	}
	list, _ := r.List(ctx, []netip.Addr{address}, 0)
	p.Status, _ = r.Status(ctx, address)
	if p.Closed, p.Quorum = other.running == nil, list.Members; other.pod() {
		p.Standing, p.Log = new(other.hear(node.Hear{})), other.readLog()
	}
	return p
}

func (m *machine) readLog() *agents.Log {
	if log, err := m.agent.ReadLog(); err == nil {
		return &log
	}
	return nil
}

func (r *recovery) Survey(ctx context.Context, addresses []netip.Addr) rebuild.Survey {
	s := rebuild.Survey{Own: r.look(ctx, settings.Loopback)}
	for _, address := range cluster.Filter(addresses, func(a netip.Addr) bool { return a != r.address }) {
		s.Others = append(s.Others, r.look(ctx, address))
	}
	return s
}

func (r *recovery) answering(peers []rebuild.Peer, visit func(*rebuild.Peer, *machine)) []rebuild.Peer {
	peers = slices.Clone(peers)
	for i := range peers {
		p, other := &peers[i], r.at(peers[i].Address)
		if p.Log = nil; p.Standing != nil && r.reaches(other) && other.pod() {
			visit(p, other)
		}
	}
	return peers
}

func (r *recovery) Hold(ctx context.Context, peers []rebuild.Peer) []rebuild.Peer {
	// The others may go on until the last moment.
	r.meanwhile()
	peers = r.answering(peers, func(p *rebuild.Peer, other *machine) {
		if !other.old && other.lease == nil {
			other.lease, _ = other.disk.Lock(other.agent.LeaseLock())
			other.licence = "a command"
			_, _, _ = other.agent.Step(ctx, node.Hold{Now: true})
			other.licence = ""
		}
		p.Log = other.readLog()
	})
	r.meanwhile()
	return peers
}

func (r *recovery) Release(_ context.Context, peers []rebuild.Peer) {
	r.answering(peers, func(_ *rebuild.Peer, other *machine) { other.release() })
}

// born makes the new cluster part of the world once its fence may have been seen.
func (r *recovery) born() {
	if r.founded != nil && !slices.Contains(r.w.groups, r.founded) && fencing.Load(r.disk.calm(), root.State()).Value.Restore == r.founded.restore {
		r.w.groups, r.knows = append(r.w.groups, r.founded), r.founded.restore
	}
}

func (r *recovery) Order(_ context.Context, peers []rebuild.Peer, restore cluster.Restore) (stopped []rebuild.Peer) {
	r.born()
	r.answering(peers, func(p *rebuild.Peer, other *machine) {
		if !other.hear(node.Hear{News: restore, Ordered: true}).Running {
			// A fence that is not stored is lost with the power.
			r.unstored = r.unstored || other.knows != restore
			stopped = append(stopped, *p)
		}
	})
	return stopped
}

func (r *recovery) AwaitStop(context.Context) error { r.endPod(); return nil }

func (*recovery) AwaitPod(context.Context) {}

// recover runs a command, and checks what it has left, also after a power cut.
func (m *machine) recover(goal rebuild.Goal, force bool, meanwhile func()) {
	w, r := m.w, &recovery{machine: m, goal: goal, meanwhile: meanwhile}
	if !m.up() {
		return
	}
	m.disk.place(dataDir+"/recovering", nil)
	oldDir, old, manifest, faults := m.disk.find(memberDir), m.data(), m.disk.find(root.Manifest()), m.disk.faults
	job := rebuild.Job{Goal: goal, Source: r, Site: r, Disk: m.disk, Host: m.host(), Force: force, Say: func(note rebuild.Note) error {
		if r.lossless = r.lossless || note.Code == rebuild.Lossless; note.Level != rebuild.Remark || note.Code == rebuild.Lossless {
			w.tell("%s: %s %s", m.name, []string{"says", "warns", "asks"}[note.Level], note.Code)
		}
		return nil
	}}
	_, err := job.Run(context.Background())
	cut := m.disk.dead
	if cut {
		m.powerOff()
	}
	r.born()
	fenced := slices.Contains(w.groups, r.founded)
	var why reason.Reason
	switch errors.As(err, &why); {
	case cut:
		w.seen[fmt.Sprint("cut, fenced ", fenced)]++
	case err == nil:
		w.seen["recovered"]++
		w.tell("%s: founds a cluster", m.name)
	case fenced && (errors.Is(err, syscall.ENOSPC) || m.disk.faults == faults):
		w.breach("%s fails after its fence: %v", m.name, err)
	case !fenced && m.disk.find(root.Manifest()) != manifest:
		w.breach("%s fails before its fence, and leaves its member disabled: %v", m.name, err)
	default:
		w.seen["refused "+string(why.Code)]++
		w.tell("%s: refuses (%s)", m.name, cmp.Or(string(why.Code), err.Error()))
	}
	swapped := m.disk.find(memberDir) != oldDir
	if oldDir != nil && !slices.ContainsFunc(m.copies(), func(dir string) bool { return m.disk.find(dir) == oldDir }) {
		w.breach("%s has lost its old data", m.name)
	}
	if swapped && (!fenced || m.data() == nil) || err == nil && !cut && !swapped {
		w.breach("%s has half a recovery in place: fenced %t, swapped %t", m.name, fenced, swapped)
	}
	if now := m.disk.find(root.Manifest()); now != nil && now != manifest && !swapped {
		w.breach("%s has the new pod on the old data", m.name)
	}
	if crt, key := m.disk.find(root.Leaves()+"/crt"), m.disk.find(root.Leaves()+"/key"); (crt == nil) != (key == nil) || crt != nil && !bytes.Equal(crt.content, key.content) {
		w.breach("%s has a key beside another's certificate", m.name)
	}
	if r.lossless && !cut {
		g := w.group(old.ClusterID)
		if w.seen["lossless"]++; !holdsAll(r.log, g.acked) && !g.excused {
			w.breach("%s claims every acknowledged write, and lacks some", m.name)
		}
		g.closed = !r.unstored
	}
}
