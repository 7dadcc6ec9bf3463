package certsigner

import (
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
)

func (p *planner) issue(skewed []cluster.NodeUID) {
	ca := p.Current.Pair
	for _, leaf := range p.Leaves {
		why := p.stale(leaf)
		switch {
		case why == "" || slices.Contains(skewed, leaf.Node.UID):
		case ca == nil || p.View.Now.After(ca.Cert.NotAfter):
			p.fault("NoIssuer", "Cannot issue %s, although %s: no CA that everyone trusts has a key and is valid", leaf.Secret, why)
		default:
			p.Steps = append(p.Steps, Step{Action: Issue, Secret: leaf.Secret, Leaf: leaf, Why: why})
		}
	}
}

// stale says why a leaf must be reissued, if it must.
func (p *planner) stale(leaf Leaf) string {
	ca := p.Current.Pair
	switch {
	case !leaf.Exists:
		return "it does not exist"
	case leaf.Pair == nil:
		return "it is damaged: " + leaf.Fault
	case p.superseded(leaf.Pair):
		return "the admin asked for it"
	case leaf.Inherited:
		return "it belonged to an earlier Node of this name"
	case !leaf.Identity.Fits(leaf.Pair.Cert):
		return "its addresses have changed"
	case ca == nil:
		return ""
	case !signs(ca, leaf):
		return "its CA has been replaced"
	case p.View.Now.Before(leaf.Pair.Cert.NotBefore):
		return "it is not valid yet"
	}
	// One that ends with its CA gains nothing from a renewal, unless lifetimes were shortened.
	gains := ca.Cert.NotAfter.After(leaf.Pair.Cert.NotAfter) || p.View.Now.Add(p.Policy.Leaf.Life).Before(leaf.Pair.Cert.NotAfter)
	if gains && !p.View.Now.Before(p.Policy.Leaf.Due(leaf.Pair.Cert)) {
		return "it is due"
	}
	return ""
}
