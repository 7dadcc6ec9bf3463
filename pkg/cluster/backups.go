package cluster

import "time"

// Backups is how the backups taken on a node, or on all of them, have gone.
type Backups struct {
	Succeeded time.Time `json:"succeeded,omitzero"`
	Failed    time.Time `json:"failed,omitzero"`
	// Error is why the one at Failed did.
	Error string `json:"error,omitempty"`
}

// Merge keeps the later success and the later failure.
func (b Backups) Merge(other Backups) Backups {
	if other.Succeeded.After(b.Succeeded) {
		b.Succeeded = other.Succeeded
	}
	if other.Failed.After(b.Failed) {
		b.Failed, b.Error = other.Failed, other.Error
	}
	return b
}

// Failing reports whether the last one failed.
func (b Backups) Failing() bool { return b.Failed.After(b.Succeeded) }
