// Package rollout brings every node to the latest revision.
//
// Reads: member health, the nodes' reports, guards.
// Writes: installer pods and their grants, turns for restarts.
// Promise: a serving member stops only within a turn, and a bad revision stops at one node.
package rollout

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// How long a finished installer stays before its node is tried again. One that
// succeeded without effect found a manifest that the admin had moved away.
const (
	retryFailed    = 10 * time.Second
	retrySucceeded = 2 * time.Minute
)

// Plan is what the rollout does next.
type Plan struct {
	// Target is the revision to install.
	Target cluster.Revision
	// Pending lists the nodes that lack it, in the order of their restarts.
	Pending []cluster.Node
	// Stage lists the nodes that need an installer. Staging disturbs nothing.
	Stage   []cluster.Node
	Discard []cluster.Installer
	// Grant, if set, lets one staged installer go ahead.
	Grant   *Grant
	EndTurn bool
	// Wait says what the rollout is waiting for, while anything is pending.
	Wait *cluster.Wait
	// Halted says why the latest revision goes no further.
	Halted *cluster.Wait
}

// Grant is the permission for one node to swap its manifest.
type Grant struct {
	Node      cluster.Node
	Installer cluster.Installer
	Kind      cluster.Grant
}

// Next decides what the rollout does next.
func Next(v cluster.View) Plan {
	p := Plan{}
	p.Target, p.Halted = target(v)
	if p.Target == 0 {
		p.Wait = cluster.Waitf("NoRevision", "no usable revision exists yet")
	}
	p.Pending = cluster.Filter(v.Hosts(), func(n cluster.Node) bool {
		if p.Target == 0 {
			return false
		}
		if p.Halted != nil {
			return stranded(n, p.Target)
		}
		return n.Revision() < p.Target || v.Astray(n) || n.Report != nil && (n.Report.Moved || n.Report.Installing)
	})
	slices.SortStableFunc(p.Pending, func(a, b cluster.Node) int { return cmp.Compare(urgency(v, a), urgency(v, b)) })
	p.tidy(v)
	if v.Turn != nil && v.Turn.Purpose == cluster.Restart {
		p.followTurn(v)
	}
	if !p.EndTurn && len(p.Pending) > 0 {
		p.advance(v)
	}
	return p
}

// target is the latest revision or, once that has failed somewhere, the newest
// older one that is seen to work. Only stranded nodes are given that one.
func target(v cluster.View) (cluster.Revision, *cluster.Wait) {
	for _, n := range v.Nodes {
		if n.Failure == nil || n.Failure.Revision != v.Latest {
			continue
		}
		var good, proven cluster.Revision
		for _, m := range v.HealthyVoters() {
			if host, _ := v.NodeOf(m); host.Revision() < v.Latest {
				good = max(good, host.Revision())
			} else if host.Runs(v.Latest) {
				proven = v.Latest
			}
		}
		// It may have failed on the last node alone, whose replacement needs something to run.
		return cmp.Or(good, proven), cluster.Waitf("RevisionFailed",
			"Revision %d failed on %s and goes no further: %s. Correct the cause; the next revision rolls out by itself",
			v.Latest, n.Name, n.Failure.Reason)
	}
	return v.Latest, nil
}

// stranded reports whether a node cannot serve until it is given a revision,
// which is a repair that a halted rollout must not hold back.
func stranded(n cluster.Node, target cluster.Revision) bool {
	if n.Failure != nil && n.Failure.Revision == target {
		return false
	}
	return n.Revision() == 0 || n.Report != nil && n.Report.Moved && n.Revision() <= target
}

// urgency orders restarts: what is broken, then what already holds the budget,
// then followers, and the leader last so that leadership moves once.
func urgency(v cluster.View, n cluster.Node) int {
	m, isMember := v.MemberOn(n)
	switch {
	case !isMember || m.Health != cluster.Healthy:
		return 0
	case v.Drained(n):
		return 1
	case !m.Leader:
		return 2
	}
	return 3
}

// free reports whether restarting a node's member pod takes nothing from the cluster.
func free(v cluster.View, n cluster.Node) bool {
	m, isMember := v.MemberOn(n)
	switch {
	case !isMember:
		return v.Listed
	case m.Health == cluster.Healthy:
		return false
	case n.Report != nil && !n.Report.Running:
		return true
	}
	return v.Down(m) || adrift(v, n)
}

// adrift reports whether a member listens where nobody looks for it. It is not
// slow, and only a restart brings it back.
func adrift(v cluster.View, n cluster.Node) bool {
	m, _ := v.MemberOn(n)
	return n.Report != nil && n.Report.Moved && m.Health == cluster.Unseen
}

func (p *Plan) pending(n cluster.Node) bool {
	return slices.ContainsFunc(p.Pending, func(o cluster.Node) bool { return o.UID == n.UID })
}

// tidy discards the installers that are superseded, done with, or due for another try.
func (p *Plan) tidy(v cluster.View) {
	for _, n := range v.Nodes {
		for _, i := range n.Installers {
			age := v.Now.Sub(i.Since)
			atWork := i.Grant != cluster.NoGrant && !i.Phase.Finished()
			var discard bool
			switch {
			case i.Deleting:
			case atWork && age >= retrySucceeded && adrift(v, n):
				// The node moved after the swap, so what it waits for cannot happen.
				discard = true
			case atWork && i.Revision == v.Latest:
				// It may be in the middle of a swap, or of going back.
			case i.Revision != p.Target || !p.pending(n):
				discard = true
			case i.Phase == cluster.InstallerFailed:
				discard = age >= retryFailed
			case i.Phase == cluster.InstallerSucceeded:
				discard = age >= retrySucceeded
			}
			if discard {
				p.Discard = append(p.Discard, i)
			}
		}
	}
}

// followTurn ends the turn once no installer can act on it any more. From then
// on the member's own health, and its report, keep the others waiting.
func (p *Plan) followTurn(v cluster.View) {
	n, _ := v.Node(v.Turn.Node)
	m, _ := v.MemberOn(n)
	if m.ID != v.Turn.Member {
		p.EndTurn = v.Listed
		return
	}
	p.EndTurn = true
	for _, i := range n.Installers {
		if i.Phase.Finished() || i.Grant != cluster.NoGrant && n.Done(i) {
			continue
		}
		if i.Grant == cluster.NoGrant && i.Since.After(v.Turn.Since) {
			continue
		}
		p.EndTurn = false
		// The turn was taken and its grant never arrived. It still might, so
		// the pod goes before the turn does.
		if i.Grant == cluster.NoGrant && !i.Deleting && !slices.Contains(p.Discard, i) {
			p.Discard = append(p.Discard, i)
		}
	}
}

// advance stages every pending node and lets the first that may go ahead.
func (p *Plan) advance(v cluster.View) {
	if wait := v.Paused.Holds(cluster.PauseRollout); wait != nil {
		p.Wait = wait
		return
	}
	considered := false
	for _, n := range p.Pending {
		kind, wait := cluster.GrantRepair, (*cluster.Wait)(nil)
		if !free(v, n) {
			kind, wait = mayRestart(v, n)
			// Only the first in line may take the turn, or the leader could overtake.
			if wait == nil && considered {
				wait = cluster.Waitf("Queued", "it is not next")
			}
			m, _ := v.MemberOn(n)
			considered = considered || !m.Learner
		}
		// A pod that keeps coming back would keep a drain from finishing.
		heldByCordon := n.Cordoned && wait != nil
		lacksTarget := n.Revision() <= p.Target && !installing(n, p.Target)
		if len(n.Installers) == 0 && n.Ready && !heldByCordon && lacksTarget {
			p.Stage = append(p.Stage, n)
		}
		installer, unstaged := staged(n, p.Target)
		wait = cmp.Or(manifestCopied(n), p.imageDiffers(v, installer), wait, unstaged)
		starting := cluster.Waitf("Restarting", "%s is starting on revision %d", n.Name, p.Target)
		switch {
		case n.Restarting() && (installer.Grant != cluster.NoGrant || installing(n, p.Target)):
			p.Wait = starting
		case wait != nil:
			p.Wait = cmp.Or(p.Wait, notYet(n, wait))
		case p.Grant == nil && !slices.Contains(p.Discard, installer):
			p.Grant = &Grant{Node: n, Installer: installer, Kind: kind}
			p.Wait = starting
		}
	}
}

// imageDiffers holds back a node whose copy of the latest image has another etcd than it should.
func (p *Plan) imageDiffers(v cluster.View, i cluster.Installer) *cluster.Wait {
	want := v.LatestImage.Version
	if p.Target != v.Latest || !want.Known() || !i.Version.Known() || i.Version == want {
		return nil
	}
	return cluster.Waitf("ImageDiffers", "its copy of %s holds etcd %s, not %s; remove that image from the node, and delete pod %s",
		v.LatestImage.Name, i.Version, want, i.Pod.Name)
}

func manifestCopied(n cluster.Node) *cluster.Wait {
	if n.Report == nil {
		return nil
	}
	if copied, found := reason.Find(n.Report.Notices, reason.ManifestCopied); found {
		return cluster.Waitf(string(copied.Code), "%s", copied.Message)
	}
	return nil
}

func installing(n cluster.Node, target cluster.Revision) bool {
	return n.Report != nil && n.Report.Installing && n.Report.Revision == target && !n.Report.Moved
}

func mayRestart(v cluster.View, n cluster.Node) (cluster.Grant, *cluster.Wait) {
	m, _ := v.MemberOn(n)
	switch {
	case !v.Listed:
		return cluster.NoGrant, v.NoQuorum()
	case m.Learner:
		return cluster.NoGrant, cluster.Waitf("MemberJoining", "it is still joining")
	case m.Health != cluster.Healthy:
		return cluster.NoGrant, cluster.Waitf("MemberNotServing", "%s, and may only be slow", v.Ailment(m))
	case v.Turn != nil && v.Turn.Member == m.ID:
		return cluster.NoGrant, cluster.Waitf("TurnTaken", "its %s is under way", v.Turn.Purpose)
	case v.Outage():
		return cluster.GrantOutage, v.MayDisturb(m, cluster.Restart)
	}
	return cluster.GrantTurn, v.MayDisturb(m, cluster.Restart)
}

// staged finds the node's installer for a revision, and says why it cannot be granted yet.
func staged(n cluster.Node, target cluster.Revision) (cluster.Installer, *cluster.Wait) {
	var i cluster.Installer
	if at := slices.IndexFunc(n.Installers, func(i cluster.Installer) bool { return i.Revision == target && !i.Deleting }); at >= 0 {
		i = n.Installers[at]
	}
	switch {
	case !n.Ready:
		return i, cluster.Waitf("NodeNotReady", "its Node is not Ready")
	case i.Phase == cluster.InstallerFailed:
		return i, cluster.Waitf("InstallerFailed", "its installer failed and will be tried again: %s", i.Message)
	case i.Phase == cluster.InstallerSucceeded:
		return i, cluster.Waitf("PodMissing", "its installer has finished, and its member pod has not appeared")
	case i.Phase != cluster.InstallerStaged || i.Grant != cluster.NoGrant:
		message := "its installer is starting"
		if i.Message != "" {
			message = fmt.Sprintf("%s (%s)", message, i.Message)
		}
		return i, cluster.Waitf("Staging", "%s", message)
	}
	return i, nil
}
