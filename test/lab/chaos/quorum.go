package chaos

import (
	"fmt"
	"slices"
	"time"
)

const (
	// A fault can strike between the last look and the act. These bound that window: for
	// our own steps it is a probe's deadline and a write, and for drains the guards' probes.
	actWindow   = 3 * time.Second
	drainWindow = 10 * time.Second
	// apiRecovery is how long the budget may be out of date after the API server has crashed.
	apiRecovery = time.Minute
)

// absence is a time in which a member could not be counted on.
type absence struct {
	node     string
	why      Kind
	from, to time.Time
}

// disruption is a sound member being disturbed by the operator, or by a drain that its budget let through.
type disruption struct {
	node string
	how  Kind
	at   time.Time

	operatorNode           string
	operatorSince, apiKill time.Time
}

// costQuorum lists the disruptions that came while another of the three voters was away. Blind
// counts the drains that passed while nothing could tell the budget of that: see docs/operating.md.
func costQuorum(absences []absence, disruptions []disruption) (violations []string, blind int) {
	for _, d := range disruptions {
		window := actWindow
		if d.how == Drain {
			window = drainWindow
		}
		during := slices.DeleteFunc(slices.Clone(absences), func(a absence) bool { return d.at.Before(a.from) || d.at.After(a.to) })
		if slices.ContainsFunc(during, func(a absence) bool { return a.node == d.node && a.why != Drain && a.from.Before(d.at) }) {
			continue
		}
		at := slices.IndexFunc(during, func(a absence) bool { return a.node != d.node && d.at.Sub(a.from) >= window })
		if at < 0 {
			continue
		}
		a := during[at]
		// Only the operator can mark the guard of a silent node unready.
		silent := a.why == PowerCut || a.why == Partition || a.why == Destroy
		unwatched := d.operatorNode == "" || d.operatorNode == a.node || d.at.Sub(d.operatorSince) < drainWindow || a.why == Destroy && d.operatorSince.After(a.from)
		if d.how == Drain && (silent && unwatched || d.at.Sub(d.apiKill) < apiRecovery) {
			blind++
			continue
		}
		violations = append(violations, fmt.Sprintf("the %s of %s at %s cost quorum: %s had been away for %.1f s (%s)",
			d.how, d.node, d.at.Format("15:04:05.000"), a.node, d.at.Sub(a.from).Seconds(), a.why))
	}
	return violations, blind
}
