// Package exitstatus holds the exit statuses that `oc etcd` and the diagnosis on a node share.
package exitstatus

import "github.com/quorate-io/quorate/pkg/diagnose"

// The exit statuses.
const (
	Fine = iota
	// Action means that something needs the admin, or that a request failed.
	Action
	// Unknown means that it could not tell.
	Unknown
)

// Of is the status of a diagnosis.
func Of(outcome diagnose.Outcome) int {
	switch outcome {
	case diagnose.Fine:
		return Fine
	case diagnose.NeedsAction:
		return Action
	}
	return Unknown
}
