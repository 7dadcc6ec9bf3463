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
	asked, err := c.Asked(ctx, states[0].View, request.Rotate, func(a *control.Asked) { a.Superseded = toSupersede(states, a.Signers) })
	for i := range states {
		if asked != nil {
			states[i].Superseded = asked.Superseded
		}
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
func rotation(states []State, waits []*cluster.Wait) (request.State, string) {
	for _, s := range states {
		pending := ""
		for _, leaf := range s.Leaves {
			_, isMember := s.View.MemberOn(leaf.Node)
			served := leaf.Secret != names.ServingSecret(leaf.Node.Name) || leaf.Delivered && leaf.Node.Report.Serving == pki.Fingerprint(leaf.Pair.Cert)
			if s.superseded(s.Current.Pair) || s.superseded(leaf.Pair) || !signs(s.Current.Pair, leaf) {
				pending = "Reissuing " + leaf.Secret
			} else if isMember && (!leaf.Delivered || !served) {
				pending = fmt.Sprintf("Waiting for %s to take up its new certificates", leaf.Node.Name)
			}
		}
		if pending != "" && len(waits) > 0 {
			return request.Working, waits[0].Message
		} else if pending != "" {
			return request.Working, pending
		}
	}
	return request.Done, "Every member serves its new certificates"
}
