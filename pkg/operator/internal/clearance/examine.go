package clearance

import (
	"cmp"
	"slices"
	"strings"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// examine has every voter's node pull the image and, for a new minor, check its data. Once all
// have passed, they take backups: one at a time and the leader last, since each loads its member.
func (p *Plan) examine(f Facts, target cluster.Version) {
	due := func(found cluster.Preflight) bool { return (f.stale(found) || f.disturbed(found)) && !f.passed(found) }
	p.tidy(f, due)
	if !f.Listed || f.ClusterMinor == 0 {
		p.Wait = cluster.Waitf("Checking", "the cluster version is not known yet")
		return
	}
	var objections []cluster.Objection
	var lacking []cluster.Node
	var backups []cluster.Preflight
	voters, leads := f.Voters(), func(m cluster.Member) bool { return m.Leader }
	for _, m := range append(slices.DeleteFunc(slices.Clone(voters), leads), cluster.Filter(voters, leads)...) {
		n, ok := f.NodeOf(m)
		found, started := f.preflightOn(n)
		switch {
		case !ok || !n.Ready || m.Health != cluster.Healthy:
			// For a new minor, the check on health speaks of it.
		case target.Known() && !f.changesMinor(target):
		case !started || due(found):
			if len(n.Preflights) == 0 {
				p.Start = append(p.Start, n)
			}
			fallthrough
		case found.Ended.IsZero():
			p.Wait = cmp.Or(p.Wait, underWay(n, found, started))
		case !f.passed(found):
			objections = append(objections, objectionsOf(n, found)...)
		case found.ChecksOnly:
			lacking = append(lacking, n)
		default:
			backups = append(backups, found)
		}
	}
	if !target.Known() {
		p.Wait = cmp.Or(p.Wait, cluster.Waitf("Checking", "the image's version is not known yet"))
	}
	p.Refusals = f.unwaived(objections)
	if p.Wait == nil && len(p.Refusals) == 0 {
		p.backUp(f, lacking, backups)
	}
}

// disturbed reports whether a pod has ended, and a voter has left or come back since it began. That may be all that was wrong.
func (f Facts) disturbed(p cluster.Preflight) bool {
	return !p.Ended.IsZero() && slices.ContainsFunc(f.Voters(), func(m cluster.Member) bool { return m.Since.After(p.Started) })
}

func underWay(n cluster.Node, found cluster.Preflight, started bool) *cluster.Wait {
	doing := " is checking the image and its data. "
	if started && !found.ChecksOnly {
		doing = " is taking a backup. "
	}
	return cluster.Waitf("Checking", "%s", strings.TrimSpace(n.Name+doing+found.Message))
}

// backUp starts the next backup that is lacking, and clears the image once none is lacking or old.
func (p *Plan) backUp(f Facts, lacking []cluster.Node, backups []cluster.Preflight) {
	if len(lacking) > 0 {
		p.Start, p.Backup = lacking[:1], true
		p.Wait = cluster.Waitf("Checking", "%s is taking a backup.", lacking[0].Name)
		return
	}
	for _, old := range f.outdated(backups) {
		p.Discard = append(p.Discard, old.Pod)
		p.Wait = cluster.Waitf("Checking", "a backup has grown old, and is taken again")
	}
	p.Cleared = p.Wait == nil
}

// passed reports whether a pod has ended with nothing that stops the upgrade.
func (f Facts) passed(p cluster.Preflight) bool {
	return p.Image.Name == f.Wanted && !p.Ended.IsZero() && len(f.unwaived(objectionsOf(cluster.Node{}, p))) == 0
}

func objectionsOf(n cluster.Node, p cluster.Preflight) (objections []cluster.Objection) {
	if !p.Checked {
		return []cluster.Objection{objectf(cluster.CheckBackup,
			"The checks on %s did not finish: %s. Delete pod %s to run them again", n.Name, p.Message, p.Pod.Name)}
	}
	for _, o := range p.Objections {
		objections = append(objections, objectf(o.Check, "On %s %s, then delete pod %s to check again", n.Name, o.Message, p.Pod.Name))
	}
	return objections
}

// outdated gives the backups from before the last gap. So the first does not expire while the last is taken.
func (f Facts) outdated(backups []cluster.Preflight) []cluster.Preflight {
	slices.SortFunc(backups, func(a, b cluster.Preflight) int { return b.Ended.Compare(a.Ended) })
	next := f.Now
	for i, b := range backups {
		if next.Sub(b.Ended) >= shelfLife {
			return backups[i:]
		}
		next = cmp.Or(b.Started, b.Ended)
	}
	return nil
}
