// Package lineage compares epochs: which restore is newest, and which clusters it has replaced.
package lineage

import (
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// Last is the highest epoch. Epochs follow the Unix time, so it lies 34,000 years
// ahead. A bound by the receiver's clock would refuse true news.
const Last cluster.Epoch = 1 << 40

// OutOfRange is the code of an epoch that cannot be, or cannot be passed.
const OutOfRange reason.Code = "EpochOutOfRange"

// Line is the newest restore that a node knows, and what came before. It is zero until a first restore.
type Line struct {
	Head cluster.Restore
	// Replaced are the clusters that the node belonged to before.
	Replaced []cluster.ID
}

// At is the line of a cluster that a restore has founded.
func At(r cluster.Restore) Line { return Line{Head: r} }

// Kin is how some data stands to a line.
type Kin int

// The kinds.
const (
	Current Kin = iota
	Replaced
	Foreign
)

// Check refuses what no restore can have made. The zero restore passes.
func Check(r cluster.Restore) error {
	if r != (cluster.Restore{}) && (r.Epoch <= 0 || r.Epoch > Last || r.ClusterID == 0) {
		return OutOfRange.Saying("a restore needs a cluster ID and an epoch from 1 to %d, and this has epoch %d", Last, r.Epoch)
	}
	return nil
}

// Newest picks among restores, and passes over impossible ones.
func Newest(restores ...cluster.Restore) (newest cluster.Restore) {
	for _, r := range restores {
		if At(newest).News(r) {
			newest = r
		}
	}
	return newest
}

// News reports whether a restore would move the line on.
func (l Line) News(r cluster.Restore) bool { return Check(r) == nil && r.After(l.Head) }

// Learn returns the line of a node that hears of a restore while it is assigned to a cluster.
func (l Line) Learn(news cluster.Restore, assigned cluster.ID) Line {
	if !l.News(news) {
		return l
	}
	replaced := slices.Concat(l.Replaced, []cluster.ID{l.Head.ClusterID, assigned})
	slices.Sort(replaced)
	return Line{news, cluster.Filter(slices.Compact(replaced), func(id cluster.ID) bool { return id != 0 && id != news.ClusterID })}
}

// Restored reports whether there has been a restore.
func (l Line) Restored() bool { return l.Head.Epoch != 0 }

// Cluster is the one that a node is to be in.
func (l Line) Cluster(assigned cluster.ID) cluster.ID {
	if l.Restored() {
		return l.Head.ClusterID
	}
	return assigned
}

// Of places the data of a cluster.
func (l Line) Of(data, assigned cluster.ID) Kin {
	switch want := l.Cluster(assigned); {
	case data == want || want == 0:
		return Current
	case slices.Contains(l.Replaced, data):
		return Replaced
	}
	return Foreign
}

// Admits reports whether a pod, installer or record of an epoch is from after the last restore.
func (l Line) Admits(e cluster.Epoch) bool { return e >= l.Head.Epoch }

// Outdates reports whether the line has moved past a restore.
func (l Line) Outdates(r cluster.Restore) bool { return l.Head.After(r) }

// Reaches reports whether the line has come as far as an epoch.
func (l Line) Reaches(e cluster.Epoch) bool { return l.Head.Epoch >= e }

// Next is the epoch of a new restore that wins over all that are known.
func (l Line) Next(heard []cluster.Restore, now time.Time) (cluster.Epoch, error) {
	next := min(max(cluster.Epoch(now.Unix()), 1), Last)
	for _, r := range append(slices.Clone(heard), l.Head) {
		if r.Epoch >= Last {
			return 0, OutOfRange.Saying("no restore can pass %s. Stop that node's member with disable-etcd.sh, and move "+
				"/etc/kubernetes/static-pod-resources/etcd-state/fence.json away on each node that has this epoch", r)
		}
		next = max(next, r.Epoch+1)
	}
	return next, nil
}
