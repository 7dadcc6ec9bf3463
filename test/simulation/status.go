package simulation

import (
	"fmt"
	"strings"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// Status words what is held back, and the members as they stand.
func (w *World) Status() string {
	var b strings.Builder
	v := w.View()
	for _, h := range w.planners.Membership(v).Holds {
		kind := "held"
		if h.Stuck {
			kind = "stuck"
		}
		fmt.Fprintf(&b, "%s, %s: %s\n", kind, h.Reason, h.Message)
	}
	p := w.planners.Rollout(v)
	for _, wait := range []*cluster.Wait{p.Halted, p.Wait} {
		if wait != nil {
			fmt.Fprintf(&b, "rollout, %s: %s\n", wait.Reason, wait.Message)
		}
	}
	for _, h := range w.hosts {
		if h.drain == evicting && w.admitted(h) {
			fmt.Fprintf(&b, "the budget holds the drain of %s (429)\n", h.name)
		} else if h.drain == evicting {
			fmt.Fprintf(&b, "the policy holds the drain of %s (403)\n", h.name)
		}
	}
	b.WriteString("members:")
	for _, m := range v.Members {
		fmt.Fprintf(&b, " %s=%s", v.NameOf(m), m.ID)
		if m.Learner {
			b.WriteString("(learner)")
		}
		if v.Listed && m.Health != cluster.Healthy {
			fmt.Fprintf(&b, "(%s)", m.Health)
		}
	}
	if v.Budget != nil {
		fmt.Fprintf(&b, "; %d guards, %d must stay", len(v.Guards), v.Budget.MinAvailable)
	}
	return b.String() + "\n"
}
