// Package certsigner looks after etcd's two CAs and all that they issue.
//
// Reads: Nodes, the members' reports, the consumers' copies.
// Writes: the signer, client and per-node Secrets, and the CA bundles.
// Promise: nobody is shown a certificate before they trust its CA.
package certsigner

import (
	"cmp"
	"crypto/x509"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
)

// Action is a kind of step.
type Action string

// The actions, in the order of a rotation.
const (
	NewSigner Action = "new-signer"
	SetBundle Action = "set-bundle"
	// Stamp notes that the consumers' copy has a certificate, which starts their grace.
	Stamp Action = "stamp"
	// Switch makes the newest signer the one that issues.
	Switch Action = "switch"
	Issue  Action = "issue"
	// Extend keeps a CA that expired in use alive until it is replaced.
	Extend Action = "extend"
)

// Step is one write.
type Step struct {
	Action Action
	Secret string
	Bundle pki.Bundle
	Leaf   Leaf
	Why    string
}

// Plan is what an authority needs. Steps do not depend on each other.
type Plan struct {
	Steps []Step
	// Waits end by themselves; Faults need the admin.
	Waits, Faults []*cluster.Wait
}

// Next decides what an authority does next. All of a rotation's progress is in
// the certificates themselves, so it resumes from any point.
func Next(s State) Plan {
	p := &planner{State: s}
	if s.Newest.Fault != "" {
		p.fault("SignerDamaged", "Secret %s is damaged and is left as it is: %s. Restore it, or delete it to rotate to a new CA",
			s.Signer, s.Newest.Fault)
	}
	skewed, halt := p.clocks()
	if halt {
		return p.Plan
	}
	for _, rule := range []func() *Step{p.adopt, p.extend, p.newSigner, p.bundle, p.rotate} {
		if step := rule(); step != nil {
			p.Steps = []Step{*step}
			break
		}
	}
	if len(p.Steps) == 0 {
		p.issue(skewed)
	}
	if wait := s.View.Paused.Holds(cluster.PauseCertificates); wait != nil && len(p.Steps) > 0 {
		p.Waits = append(p.Waits, cluster.Waitf(wait.Reason, "Not changing %s, although %s: %s", p.Steps[0].Secret, p.Steps[0].Why, wait.Message))
		p.Steps = nil
	}
	return p.Plan
}

type planner struct {
	State
	Plan
}

func (p *planner) fault(reason, format string, args ...any) {
	p.Faults = append(p.Faults, cluster.Waitf(reason, format, args...))
}

// tolerableSkew leaves some of the backdating for clocks that we cannot see.
const tolerableSkew = pki.Backdate - 5*time.Minute

// clocks finds the nodes that would reject a new certificate as not yet valid.
// If they are many, our own clock is the likely culprit, and nothing is signed.
func (p *planner) clocks() (skewed []cluster.NodeUID, halt bool) {
	reporting := cluster.Filter(p.View.Nodes, func(n cluster.Node) bool { return n.Report != nil })
	for _, n := range reporting {
		if skew := n.Skew + p.Policy.ClockOffset; skew > tolerableSkew {
			skewed = append(skewed, n.UID)
			p.fault("ClockSkew", "The operator's clock is about %s ahead of the clock of %s, which would reject new certificates as not yet valid. "+
				"None is issued for it until the clocks agree", skew.Round(5*time.Minute), n.Name)
		}
	}
	return skewed, len(skewed) > 0 && 2*len(skewed) >= len(reporting)
}

// adopt keeps a copy of a signer that is in use, so that deleting the signer starts a rotation and stops nothing.
func (p *planner) adopt() *Step {
	if p.Current.Pair == nil && slices.ContainsFunc(p.Leaves, func(l Leaf) bool { return signs(p.Newest.Pair, l) }) {
		return &Step{Action: Switch, Secret: p.Issuing, Why: "it is already in use"}
	}
	return nil
}

// extend follows the nodes, whose recovery did the same. Without it the operator
// could not reach them to roll a new CA out.
func (p *planner) extend() *Step {
	if ca := p.Current.Pair; ca != nil && p.View.Now.After(ca.Cert.NotAfter) {
		return &Step{Action: Extend, Secret: p.Issuing, Why: "it expired while it was in use"}
	}
	return nil
}

func (p *planner) newSigner() *Step {
	step := &Step{Action: NewSigner, Secret: p.Signer}
	switch newest := p.Newest.Pair; {
	case !p.Newest.Exists && len(p.Trusted) == 0 && p.Current.Pair == nil:
		p.fault("SignerLost", "Secret %s and ConfigMap %s are both gone, and a new CA would lock everyone out. Restore them from a backup",
			p.Signer, p.Bundle)
		return nil
	case !p.Newest.Exists:
		step.Why = "it was deleted"
	case newest == nil:
		return nil
	case p.View.Now.After(newest.Cert.NotAfter):
		step.Why = "it has expired"
	case !p.rotating() && !p.View.Now.Before(p.Policy.Signer.Due(newest.Cert)):
		step.Why = "it is due"
	case !p.rotating() && p.superseded(newest):
		step.Why = "the admin asked for it"
	default:
		return nil
	}
	return step
}

func (p *planner) bundle() *Step {
	var own pki.Bundle
	for _, held := range []Held{p.Current, p.Newest} {
		if held.Pair != nil {
			own = append(own, held.Pair.Cert)
		}
	}
	drop := p.DropOld && slices.ContainsFunc(p.Trusted, func(ca *x509.Certificate) bool { return !own.Has(ca) })
	if drop {
		step, wait := p.mayDrop()
		if step != nil {
			return step
		}
		if wait != nil {
			drop = false
			p.Waits = append(p.Waits, cluster.Waitf(wait.Reason, "Not dropping the old CA from %s yet: %s", p.Bundle, wait.Message))
		}
	}
	stays := func(ca *x509.Certificate) bool { return own.Has(ca) || !drop && p.View.Now.Before(ca.NotAfter) }
	want := pki.Bundle(cluster.Filter(p.Trusted, stays))
	why := "a CA is no longer used"
	for _, ca := range own {
		if !want.Has(ca) {
			want, why = append(want, ca), "a CA is new"
		}
	}
	if !p.Stored {
		why = "it was deleted or damaged"
	}
	if len(want) == 0 || p.Stored && slices.EqualFunc(want, p.Trusted, (*x509.Certificate).Equal) {
		return nil
	}
	return &Step{Action: SetBundle, Secret: p.Bundle, Bundle: want, Why: why}
}

// mayDrop says why an old CA may still be in use, or gives the step that comes first.
func (p *planner) mayDrop() (*Step, *cluster.Wait) {
	if p.rotating() || p.Newest.Pair == nil {
		return nil, cluster.Waitf("Rotating", "the rotation is not finished")
	}
	if wait := p.membersTrust(p.Newest.Pair.Cert); wait != nil {
		return nil, wait
	}
	for _, leaf := range p.Leaves {
		if _, isMember := p.View.MemberOn(leaf.Node); !signs(p.Current.Pair, leaf) || isMember && !leaf.Delivered {
			return nil, cluster.Waitf("LeafInUse", "%s has not been replaced everywhere", leaf.Secret)
		}
	}
	return p.consumersHave(p.Client, p.Leaves[0].Held, time.Time{})
}

// rotate moves issuing to the newest signer once everyone trusts that. Until
// then the old one signs, so a dead master can still be replaced.
func (p *planner) rotate() *Step {
	if !p.rotating() {
		return nil
	}
	// Consumers also need the new client certificate before the old CA expires, so they get half of what is left.
	var deadline time.Time
	if current := p.Current.Pair; current != nil {
		deadline = p.Newest.Published.Add(current.Cert.NotAfter.Sub(p.Newest.Published) / 2)
	}
	step, consumers := p.consumersHave(p.Signer, p.Newest, deadline)
	if step != nil {
		return step
	}
	wait := cmp.Or(p.membersTrust(p.Newest.Pair.Cert), consumers)
	if wait == nil {
		return &Step{Action: Switch, Secret: p.Issuing, Why: "every member and consumer trusts it"}
	}
	p.Waits = append(p.Waits, cluster.Waitf(wait.Reason, "Rotating %s: %s", p.Signer, wait.Message))
	return nil
}

func (p *planner) membersTrust(ca *x509.Certificate) *cluster.Wait {
	v := p.View
	if !v.Listed {
		return v.NoQuorum()
	}
	trusts := func(n cluster.Node) bool {
		return n.Report != nil && !n.Restarting() && slices.Contains(n.Report.Trusts, pki.Fingerprint(ca)) &&
			(n.Failure == nil || n.Failure.Revision != n.Revision())
	}
	for _, m := range v.Members {
		// A learner that does not run will get the newest revision before it does.
		if n, _ := v.NodeOf(m); !trusts(n) && (!m.Learner || n.Report != nil) {
			return cluster.Waitf("AwaitingTrust", "%s does not run a revision that trusts the new CA yet", v.NameOf(m))
		}
	}
	for _, n := range v.Hosts() {
		if n.Report != nil && !trusts(n) {
			return cluster.Waitf("AwaitingTrust", "%s does not run a revision that trusts the new CA yet", n.Name)
		}
	}
	return nil
}

// consumersHave says why consumers may not have picked a certificate up yet.
// Those whose rollout cannot be seen get a grace period.
func (p *planner) consumersHave(secret string, held Held, deadline time.Time) (*Step, *cluster.Wait) {
	until := held.Published.Add(p.Policy.ConsumerGrace)
	if !deadline.IsZero() && deadline.Before(until) {
		until = deadline
	}
	switch {
	case !held.Copied:
		return nil, cluster.Waitf("AwaitingConsumers", "it has not been copied to %s or %s yet", names.ConfigNamespace, names.OperatorNamespace)
	case held.Published.IsZero():
		return &Step{Action: Stamp, Secret: secret, Why: "its consumers can now pick it up"}, nil
	case held.Lagging && held.Laggard != "":
		return nil, cluster.Waitf("AwaitingConsumers", "the API server in namespace %s has not been rolled out since the change of %s",
			held.Laggard, secret)
	case held.Lagging:
		return nil, cluster.Waitf("AwaitingConsumers", "a kube-apiserver still runs a revision from before the change of %s", secret)
	case !held.RolledOut && p.View.Now.Before(until):
		return nil, cluster.Waitf("AwaitingConsumers", "the consumers of %s have until %s to pick it up", secret, cluster.Clock(until))
	}
	return nil, nil
}
