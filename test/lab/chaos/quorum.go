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

// watcher is a process of the operator's. The zero value is none.
type watcher struct {
	node  string
	since time.Time
}

// saw reports whether it ran on another node, and for long enough to have acted by a time.
func (w watcher) saw(a absence, by time.Time) bool {
	return w.node != "" && w.node != a.node && by.Sub(w.since) >= drainWindow
}

// disruption is a sound member being disturbed by the operator, or by a drain that its budget let through.
type disruption struct {
	node string
	how  Kind
	at   time.Time

	operator, standby watcher
	operatorHome      string
	apiKill           time.Time
}

// costQuorum words the violation, if another of the three voters was away. A drain is
// blind if it passed while nothing could tell the budget of that: see docs/operating.md.
func (d disruption) costQuorum(absences []absence) (violation string, blind bool) {
	window := actWindow
	if d.how == Drain {
		window = drainWindow
	}
	during := slices.DeleteFunc(slices.Clone(absences), func(a absence) bool { return d.at.Before(a.from) || d.at.After(a.to) })
	if slices.ContainsFunc(during, func(a absence) bool { return a.node == d.node && a.why != Drain && a.from.Before(d.at) }) {
		return "", false
	}
	at := slices.IndexFunc(during, func(a absence) bool { return a.node != d.node && d.at.Sub(a.from) >= window })
	if at < 0 {
		return "", false
	}
	a := during[at]
	if d.how == Drain && (d.unwatched(a) || d.at.Sub(d.apiKill) < apiRecovery) {
		return "", true
	}
	return fmt.Sprintf("the %s of %s at %s cost quorum: %s had been away for %.1f s (%s)",
		d.how, d.node, d.at.Format("15:04:05.000"), a.node, d.at.Sub(a.from).Seconds(), a.why), false
}

// unwatched reports whether a node fell silent with nobody there to mark its guard unready.
// The standby does that for the operator's own node.
func (d disruption) unwatched(a absence) bool {
	if a.why != PowerCut && a.why != Partition && a.why != Destroy {
		return false
	}
	byOperator := d.operator.saw(a, d.at) && (a.why != Destroy || d.operator.since.Before(a.from))
	byStandby := d.operatorHome == a.node && d.standby.saw(a, a.from)
	return !byOperator && !byStandby
}
