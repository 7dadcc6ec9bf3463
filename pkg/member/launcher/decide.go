// Package launcher starts etcd in the member pod. It reads only the node's disk
// and etcd, so a member comes up with no API server.
package launcher

import (
	"fmt"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// Facts is what the launcher knows.
type Facts struct {
	Data       datadir.Contents
	Assignment disk.Assignment
	// Live is the assigned cluster's member list, or nil if no quorum answered.
	Live *etcdclient.List
	// Epoch is that of the member pod.
	Epoch cluster.Epoch
	Fence disk.Fence
	// Resting is the learner that the agent has stopped, if any.
	Resting cluster.ID
}

// Decision is to resume, to join, or else to wait. There is no way to found a cluster.
type Decision struct {
	Resume bool
	// Join is the entry of the member list to become.
	Join cluster.ID
	// Data is the state of the data directory, in the light of the member list.
	Data cluster.Data
	Why  string
}

func foreign(have, want cluster.ID) Decision {
	return Decision{Data: cluster.DataForeign, Why: fmt.Sprintf("its data belongs to cluster %s, not to %s, and may be the only copy. "+
		"To join, move /var/lib/etcd/member away", have, want)}
}

func decide(f Facts) Decision {
	d := Decision{Data: f.Data.State}
	switch f.Data.State {
	case cluster.DataIntact:
		switch {
		case f.Live == nil:
			d.Resume, d.Why = true, fmt.Sprintf("resuming member %s; no quorum answers yet", f.Data.Member)
			return d
		case f.Live.ClusterID != f.Data.ClusterID:
			return foreign(f.Data.ClusterID, f.Live.ClusterID)
		case f.Resting == f.Data.Member && slices.ContainsFunc(f.Live.Members, func(m cluster.Member) bool { return m.ID == f.Resting && m.Learner }):
			d.Why = "it is a learner, and rests until the operator is back to promote it"
			return d
		case slices.ContainsFunc(f.Live.Members, func(m cluster.Member) bool { return m.ID == f.Data.Member }):
			d.Resume, d.Why = true, fmt.Sprintf("resuming member %s", f.Data.Member)
			return d
		}
		d.Data, d.Why = cluster.DataStale, fmt.Sprintf("its data belongs to member %s, which was removed", f.Data.Member)
	case cluster.DataDamaged:
		d.Why = "its data is damaged: " + f.Data.Fault
	default:
		d.Why = "its data directory is empty"
	}
	return join(f, d)
}

// join looks for an entry of the member list that a node with no usable data may become.
func join(f Facts, d Decision) Decision {
	if f.Live == nil {
		return d
	}
	// An entry that has run before has voted, and must not come back without its memory.
	at := slices.IndexFunc(f.Live.Members, func(m cluster.Member) bool { return m.Address == f.Assignment.Address && !m.Started() })
	switch {
	case at < 0:
	case d.Data != cluster.DataEmpty && f.Assignment.Paused.Has(cluster.PauseData):
		d.Why += ", and " + f.Assignment.Paused.Holds(cluster.PauseData).Message
	default:
		d.Join = f.Live.Members[at].ID
		d.Why = fmt.Sprintf("joining as member %s; %s", d.Join, d.Why)
	}
	return d
}

// initialCluster repeats the member list as a joining etcd expects it.
func initialCluster(live etcdclient.List, self cluster.ID, name string) (entries []string) {
	for _, m := range live.Members {
		// etcd matches members by URL. IDs keep apart names that are empty or reused.
		label := m.ID.String()
		if m.ID == self {
			label = name
		}
		for _, url := range live.PeerURLs[m.ID] {
			entries = append(entries, label+"="+url)
		}
	}
	return entries
}
