package request

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/room"
	"github.com/quorate-io/quorate/pkg/names"
)

// Preview is what a request would do.
type Preview struct {
	Steps []string
	// Wait says why it could not start at once.
	Wait *cluster.Wait
}

// Judge previews a request, or says why it is refused. The operator and --dry-run both go by it.
func Judge(v cluster.View, r Request) (Preview, error) {
	if !v.Listed {
		return Preview{}, errors.New(v.NoQuorum().Message)
	}
	switch r.Kind {
	case Backup:
		return backup(r)
	case Defrag:
		return defrag(v)
	case Replace:
		return replace(v, r)
	case Rotate:
		return rotate(v, r)
	}
	return Preview{}, fmt.Errorf("%.40q is no kind of request", r.Kind)
}

func paused(v cluster.View, repairs ...cluster.Repair) error {
	for _, repair := range repairs {
		if wait := v.Paused.Holds(repair); wait != nil {
			return errors.New(wait.Message)
		}
	}
	return nil
}

func backup(r Request) (p Preview, err error) {
	if r.Keep < 0 {
		return p, fmt.Errorf("it cannot keep %d backups; keep at least 1", r.Keep)
	}
	place := BackupFolder + " on a control plane node"
	if r.Claim != "" {
		place = "PersistentVolumeClaim " + names.Namespace + "/" + r.Claim
	}
	p.Steps = []string{"take a snapshot from a caught-up member, verify it, and write it to " + place}
	if r.Keep > 0 {
		p.Steps = append(p.Steps, fmt.Sprintf("delete all but the newest %d of the requested backups there", r.Keep))
	}
	return p, nil
}

func defrag(v cluster.View) (p Preview, err error) {
	voters := v.Voters()
	if len(voters) < 3 {
		return p, fmt.Errorf("with %d voter(s), etcd stops serving while a member is defragmented. If that is acceptable, run: "+
			"oc rsh -n %s etcd-NODE etcdctl defrag --command-timeout=10m", len(voters), names.Namespace)
	}
	leads := func(m cluster.Member) bool { return m.Leader }
	voters = append(slices.DeleteFunc(slices.Clone(voters), leads), cluster.Filter(voters, leads)...)
	for _, m := range voters {
		step := "defragment " + v.NameOf(m)
		if m.Leader {
			step = "move leadership, and " + step
		}
		if storage := v.StorageOf(m); storage.Size > 0 && storage.Cramped() {
			return p, fmt.Errorf("%s needs %s free in /var/lib/etcd, and has %s",
				v.NameOf(m), cluster.Bytes(storage.DefragmentationNeeds()), cluster.Bytes(storage.Free))
		}
		p.Steps = append(p.Steps, step)
		p.Wait = cmp.Or(p.Wait, v.MayDisturb(m, cluster.Defragmentation))
	}
	return p, paused(v, cluster.PauseDefrag)
}

func replace(v cluster.View, r Request) (p Preview, err error) {
	n, ok := v.Node(r.Node)
	m, isMember := v.MemberOn(n)
	switch {
	case !ok:
		return p, fmt.Errorf("there is no control plane node %.253q. The member of a deleted node is replaced by itself, once a new node is there", r.Node)
	case !isMember:
		return p, fmt.Errorf("%s has no member to replace; `oc etcd status` says what its join waits for", n.Name)
	case m.ID != r.Member:
		return p, fmt.Errorf("%s now runs member %s, not %s", n.Name, m.ID, r.Member)
	case v.Leaving(n) && n.Retire != cluster.Replace:
		return p, fmt.Errorf("%s is retired, or its Machine is being deleted, so no member would join there", n.Name)
	case !n.Ready:
		return p, fmt.Errorf("%s is not Ready, so no member could join there. Start it, or delete its Node and add another", n.Name)
	case !m.Learner && len(v.Voters()) < 3:
		return p, fmt.Errorf("only %d voter(s) would hold the data meanwhile; add a control plane node first", len(v.Voters())-1)
	}
	if m.Health == cluster.Healthy && !m.Learner {
		checked, err := roomToRejoin(v, m)
		if err != nil {
			return p, err
		}
		if !checked {
			p.Steps = []string{"check that " + n.Name + " has room for another copy of the database, and refuse if not"}
		}
		p.Wait = v.MayDisturb(m, cluster.Removal)
	}
	p.Steps = append(p.Steps,
		fmt.Sprintf("remove member %s of %s", m.ID, n.Name),
		"move its data to /var/lib/etcd/set-aside",
		"add "+n.Name+" as a learner, and promote it when it has caught up",
	)
	return p, paused(v, cluster.PauseRemoval, cluster.PauseJoin, cluster.PauseData)
}

// roomToRejoin refuses to give up a voter that could not come back: its old data is
// set aside on the same disk. The view that the plugin reads has no figures, so
// only the operator can check.
func roomToRejoin(v cluster.View, m cluster.Member) (checked bool, err error) {
	leader, _ := v.Leader()
	size := v.StorageOf(leader).Size
	if size == 0 {
		for _, voter := range v.Voters() {
			size = max(size, v.StorageOf(voter).Size)
		}
	}
	own, need := v.StorageOf(m), room.Needs(room.Copy, size)
	switch {
	case size == 0:
		return false, nil
	case own.Size == 0 && own.Free == 0:
		return true, fmt.Errorf("to join again %s needs %s free in /var/lib/etcd, and its agent does not report its free space; see `oc etcd diagnose`",
			v.NameOf(m), cluster.Bytes(need))
	case own.Free < need:
		return true, fmt.Errorf("to join again %s needs %s free in /var/lib/etcd, and has %s", v.NameOf(m), cluster.Bytes(need), cluster.Bytes(own.Free))
	}
	return true, nil
}

func rotate(v cluster.View, r Request) (p Preview, err error) {
	if r.Signers {
		p.Steps = []string{
			"make a new etcd CA and a new metrics CA",
			"restart each member in turn, so that it trusts them",
			"give the API servers and Prometheus time to pick them up, by default 30 minutes",
			"reissue every certificate",
			"keep trusting the old CAs until they expire; after a leak, give --revoke",
		}
		if r.Revoke {
			p.Steps[len(p.Steps)-1] = "give the API servers time again, then drop the old CAs and restart each member once more"
		}
		return p, paused(v, cluster.PauseCertificates, cluster.PauseRollout)
	}
	for _, n := range v.Nodes {
		p.Steps = append(p.Steps, "reissue the certificates of "+n.Name+", with no restart")
	}
	return p, paused(v, cluster.PauseCertificates)
}
