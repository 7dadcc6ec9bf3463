package certsigner

import (
	"context"
	"fmt"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/request"
)

// asked reads a request to rotate, and tells the authorities what it supersedes.
func (c *controller) asked(ctx context.Context, states []State) (*control.Asked, error) {
	asked, err := c.Asked(ctx, states[0].View, request.Rotate, func(a *control.Asked) {
		a.Superseded, a.Revoking = toSupersede(states, a.Signers), a.Signers && a.Revoke
	})
	if asked == nil {
		return nil, err
	}
	for i := range states {
		states[i].Superseded = asked.Superseded
		states[i].DropOld = states[i].DropOld || asked.Revoking
	}
	return asked, err
}

// toSupersede lists the CAs that issue, or else the nodes' certificates.
func toSupersede(states []State, signers bool) (prints []cluster.Fingerprint) {
	for _, s := range states {
		held := []Held{s.Current}
		if !signers {
			held = nil
			for _, leaf := range s.Leaves[1:] {
				held = append(held, leaf.Held)
			}
		}
		for _, h := range held {
			if h.Pair != nil {
				prints = append(prints, pki.Fingerprint(h.Pair.Cert))
			}
		}
	}
	return prints
}

func (s State) superseded(pair *pki.Pair) bool {
	return pair != nil && slices.Contains(s.Superseded, pki.Fingerprint(pair.Cert))
}

// rotation says how far a request has come. It is done when members serve what replaced the old certificates.
func rotation(states []State, waits []*cluster.Wait, asked request.Request) (request.State, string) {
	for _, s := range states {
		pending := ""
		for _, leaf := range s.Leaves {
			_, isMember := s.View.MemberOn(leaf.Node)
			if s.superseded(s.Current.Pair) || s.superseded(leaf.Pair) || !signs(s.Current.Pair, leaf) {
				pending = "Reissuing " + leaf.Secret
			} else if isMember && !leaf.takenUp() {
				pending = fmt.Sprintf("Waiting for %s to take up its new certificates", leaf.Node.Name)
			}
		}
		if pending == "" && asked.Signers && asked.Revoke {
			pending = stillTrusted(s, states)
		}
		if pending != "" && len(waits) > 0 {
			return request.Working, waits[0].Message
		} else if pending != "" {
			return request.Working, pending
		}
	}
	const done = "Every member serves its new certificates"
	switch {
	case asked.Signers && asked.Revoke:
		return request.Done, done + ", and none trusts the old CAs"
	case asked.Signers:
		return request.Done, done + ". The old CAs stay trusted until they expire; if a key has leaked, run this again with --revoke"
	}
	return request.Done, done
}

// takenUp reports whether a leaf's node holds it, and shows it if it is the serving one.
func (l Leaf) takenUp() bool {
	serving := l.Secret == names.ServingSecret(l.Node.Name)
	return l.Delivered && (!serving || l.Node.Report.Serving == pki.Fingerprint(l.Pair.Cert))
}

// stillTrusted says who may accept a CA other than those that issue. A member that does not report may.
func stillTrusted(s State, all []State) string {
	if len(s.Trusted) > 1 {
		return "Dropping the old CAs from " + s.Bundle
	}
	old := func(ca cluster.Fingerprint) bool {
		return !slices.ContainsFunc(all, func(s State) bool { return s.Current.Pair != nil && pki.Fingerprint(s.Current.Pair.Cert) == ca })
	}
	for _, m := range s.View.Members {
		if n, _ := s.View.NodeOf(m); n.Report == nil || n.Restarting() || slices.ContainsFunc(n.Report.Trusts, old) {
			return fmt.Sprintf("Waiting for %s to restart without the old CAs", s.View.NameOf(m))
		}
	}
	return ""
}
