// Package clearance decides whether the release's etcd image may become a revision. Three controllers go by that.
package clearance

import (
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// The minor versions whose flags we know.
const oldestMinor, newestMinor = 5, 7

// minimumPatch is what every member must run before the next minor. Earlier
// releases leave membership records that the next one misreads. Upstream asks
// for 3.5.32, but OpenShift upgrades from 3.5.26, and the preflight reads those records itself.
var minimumPatch = map[int]int{5: 26, 6: 11}

// shippedMinor is the newest that OpenShift ships. Upgradeable=False blocks its
// next release whatever etcd that holds, so the floor for a later minor never sets it.
const shippedMinor = 6

// A refusal is checked again after so long. Backups are good while no such gap lies between them, or after them.
const shelfLife = 5 * time.Minute

// Facts is what the planner knows.
type Facts struct {
	cluster.View
	// Wanted is the release's image, and Accepted the one in etcd-pod, which is empty at install.
	Wanted, Accepted string
	Skipped          []cluster.Check
}

// Plan is how the release's image stands.
type Plan struct {
	// Cleared is true if a revision may name it.
	Cleared bool
	// Refusals say why not; Wait says what is still being checked.
	Refusals []cluster.Objection
	Wait     *cluster.Wait

	// Record, if set, is a version to remember.
	Record *cluster.Image
	// Start lists the nodes that need a preflight pod. With VersionOnly it examines no data, and with Backup it also takes one.
	Start               []cluster.Node
	VersionOnly, Backup bool
	Discard             []cluster.PodRef
}

// Next decides what the upgrade does next.
func Next(f Facts) Plan {
	p := Plan{Cleared: f.Accepted == "" || f.Accepted == f.Wanted}
	var target cluster.Version
	if f.Probed.Name == f.Wanted {
		target = f.Probed.Version
	}
	if p.Cleared && target.Known() {
		p.tidy(f, func(cluster.Preflight) bool { return true })
		return p
	}
	if !target.Known() {
		p.Record = f.version()
	}
	// This goes first, so that the backups hold it.
	if !p.Cleared && f.Probed.Name != f.Wanted {
		p.Record = &cluster.Image{Name: f.Wanted, Epoch: f.Restore.Epoch}
		return p
	}
	if p.Record != nil {
		p.Record.Epoch = f.Probed.Epoch
	}
	if p.Cleared {
		p.VersionOnly = true
		p.lookUp(f)
		return p
	}
	if target.Known() {
		p.Refusals = f.unwaived(f.objections(target))
	}
	if len(p.Refusals) > 0 {
		// Nothing that the nodes could find would help.
		p.tidy(f, func(cluster.Preflight) bool { return true })
		return p
	}
	p.examine(f, target)
	return p
}

// version finds the image's version in any pod that has run it.
func (f Facts) version() *cluster.Image {
	for _, n := range f.Nodes {
		if found, ok := f.preflightOn(n); ok && found.Image.Version.Known() {
			return &found.Image
		}
		for _, i := range n.Installers {
			if i.Revision == f.Latest && f.LatestImage.Name == f.Wanted && i.Version.Known() {
				return &cluster.Image{Name: f.Wanted, Version: i.Version}
			}
		}
	}
	return nil
}

// preflightOn finds a node's pod for the wanted image. One that takes a backup checks again, so it counts first.
func (f Facts) preflightOn(n cluster.Node) (found cluster.Preflight, ok bool) {
	for _, p := range n.Preflights {
		if p.Image.Name == f.Wanted && (!ok || found.ChecksOnly) {
			found, ok = p, true
		}
	}
	return found, ok
}

func (f Facts) stale(p cluster.Preflight) bool {
	return p.Image.Name != f.Wanted || !p.Ended.IsZero() && f.Now.Sub(p.Ended) >= shelfLife
}

func (p *Plan) tidy(f Facts, discard func(cluster.Preflight) bool) {
	for _, n := range f.Nodes {
		for _, found := range cluster.Filter(n.Preflights, discard) {
			p.Discard = append(p.Discard, found.Pod)
		}
	}
}

// lookUp finds the version of an image that already runs. At install the installers tell it.
func (p *Plan) lookUp(f Facts) {
	p.tidy(f, f.stale)
	able := cluster.Filter(f.Nodes, func(n cluster.Node) bool { return n.Ready && !n.Cordoned && n.Runs(f.Latest) })
	if p.Record == nil && len(able) > 0 && len(able[0].Preflights) == 0 {
		p.Start = able[:1]
	}
}

func (f Facts) changesMinor(target cluster.Version) bool {
	return target.Minor != f.ClusterMinor || slices.ContainsFunc(f.Members, func(m cluster.Member) bool { return m.Version.Minor > target.Minor })
}

func (f Facts) unwaived(objections []cluster.Objection) []cluster.Objection {
	return cluster.Filter(objections, func(o cluster.Objection) bool { return !slices.Contains(f.Skipped, o.Check) })
}
