package cluster

import (
	"fmt"
	"slices"
	"strings"
)

// Census tells the policy on drains which guards run, so that it leaves those
// to the budget. It has the form "READY/ALL node node". The policy believes it
// only while the budget's status has the same counts.
type Census string

// Census counts the guards. It is empty while enough are Ready, since the
// policy then refuses nothing, and a rollout is spared the writes.
func (v View) Census(minAvailable int) Census {
	ready := 0
	var running []string
	for _, g := range v.Guards {
		if g.Deleting || g.Pending || g.Finished {
			continue
		}
		running = append(running, g.Node)
		if g.Ready {
			ready++
		}
	}
	if ready >= minAvailable || len(running) == 0 {
		return ""
	}
	slices.Sort(running)
	return Census(fmt.Sprintf("%d/%d %s", ready, len(v.Guards), strings.Join(running, " ")))
}
