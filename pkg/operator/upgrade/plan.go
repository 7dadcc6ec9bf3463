// Package upgrade decides whether the release's etcd image may become a revision.
//
// Reads: the members' versions, the preflight pods, the nodes' reports.
// Writes: preflight pods, and the ConfigMap etcd-image.
// Promise: no member stops for an image that has not passed, or had waived, every check.
package upgrade

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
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

// Findings are good for so long, and a refusal is then checked again.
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
	// Start lists the nodes that need a preflight pod. With VersionOnly it examines no data.
	Start       []cluster.Node
	VersionOnly bool
	Discard     []cluster.PodRef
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
	if p.VersionOnly = p.Cleared; p.VersionOnly {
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

func (f Facts) preflightOn(n cluster.Node) (cluster.Preflight, bool) {
	if at := slices.IndexFunc(n.Preflights, func(p cluster.Preflight) bool { return p.Image.Name == f.Wanted }); at >= 0 {
		return n.Preflights[at], true
	}
	return cluster.Preflight{}, false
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

// examine has every voter's node pull the image and, for a new minor, check its data and take a backup.
func (p *Plan) examine(f Facts, target cluster.Version) {
	p.tidy(f, f.stale)
	var objections []cluster.Objection
	if !f.Listed || f.ClusterMinor == 0 {
		p.Wait = cluster.Waitf("Checking", "the cluster version is not known yet")
		return
	}
	for _, m := range f.Voters() {
		n, ok := f.NodeOf(m)
		found, started := f.preflightOn(n)
		switch {
		case !ok || !n.Ready || m.Health != cluster.Healthy:
			// For a new minor, the check on health speaks of it.
		case target.Known() && !f.changesMinor(target):
		case !started || f.stale(found):
			if len(n.Preflights) == 0 {
				p.Start = append(p.Start, n)
			}
			fallthrough
		case found.Ended.IsZero():
			p.Wait = cmp.Or(p.Wait, cluster.Waitf("Checking", "%s", strings.TrimSpace(n.Name+" is checking the image and its data. "+found.Message)))
		case !found.Checked:
			objections = append(objections, cluster.Objection{Check: cluster.CheckBackup,
				Message: fmt.Sprintf("The checks on %s did not finish: %s. Delete pod %s to run them again", n.Name, found.Message, found.Pod.Name)})
		default:
			for _, o := range found.Objections {
				o.Message = fmt.Sprintf("On %s %s, then delete pod %s to check again", n.Name, o.Message, found.Pod.Name)
				objections = append(objections, o)
			}
		}
	}
	if !target.Known() {
		p.Wait = cmp.Or(p.Wait, cluster.Waitf("Checking", "the image's version is not known yet"))
	}
	p.Refusals = f.unwaived(objections)
	p.Cleared = p.Wait == nil && len(p.Refusals) == 0
}

func (f Facts) changesMinor(target cluster.Version) bool {
	return target.Minor != f.ClusterMinor || slices.ContainsFunc(f.Members, func(m cluster.Member) bool { return m.Version.Minor > target.Minor })
}

func (f Facts) unwaived(objections []cluster.Objection) []cluster.Objection {
	return cluster.Filter(objections, func(o cluster.Objection) bool { return !slices.Contains(f.Skipped, o.Check) })
}
