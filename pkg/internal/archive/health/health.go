// Package health is what a node's archiver tells the operator and the admin.
package health

import (
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// The codes of faults.
const (
	StoreUnreachable reason.Code = "StoreUnreachable"
	StoreSlow        reason.Code = "StoreSlow"
	StoreFull        reason.Code = "StoreFull"
	StoreRefused     reason.Code = "StoreRefusedCredentials"
	StoreUntrusted   reason.Code = "StoreUntrusted"
	StoreMissing     reason.Code = "StoreMissing"
	StoreFailed      reason.Code = "StoreFailed"
	StoreAhead       reason.Code = "StoreAhead"
	SpoolFull        reason.Code = "NoRoomForSpool"
	CaptureFailed    reason.Code = "CaptureFailed"
	BaseFailed       reason.Code = "BaseFailed"
	DrillFailed      reason.Code = "DrillFailed"
	BadSettings      reason.Code = "SettingsDamaged"
	Silent           reason.Code = "ArchiverSilent"
	Behind           reason.Code = "Behind"
	Failed           reason.Code = "Failed"
	Forbidden        reason.Code = "Forbidden"
	NoStore          reason.Code = "NoStore"
)

// NoUploader is the fault of a cluster in which no archiver says that it uploads.
var NoUploader = Silent.Saying("no master says that it uploads; see the log of container %s in the pod of etcd's leader", Container)

// MaxLag is how old the newest recoverable moment may be. Leases and Events alone wait half of that.
const MaxLag = time.Minute

// Report changes only when something is to be said, so that a settled cluster's view stays as it is.
type Report struct {
	// Uploads is true for the leader's archiver, while there is a store.
	Uploads bool `json:"uploads,omitempty"`
	// Behind is the newest recoverable moment, once that is over MaxLag old, and Fault why, if known.
	Behind time.Time     `json:"behind,omitzero"`
	Fault  reason.Reason `json:"fault,omitzero"`
	// Gap is the newest in the store.
	Gap   Gap   `json:"gap,omitzero"`
	Drill Drill `json:"drill,omitzero"`
	// Pressing is the Filler, once the database takes over half of its quota.
	Pressing Filler `json:"pressing,omitzero"`
}

// Filler is what fills etcd.
type Filler struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	// Grows is false if it is only the largest.
	Grows bool `json:"grows,omitempty"`
}

func (f Filler) String() string {
	what := strings.TrimSuffix(f.Kind+" in namespace "+f.Namespace, " in namespace ")
	if f.Grows {
		return "What grows fastest is " + what
	}
	return "Most space goes to " + what
}

// Gap is a time that cannot be gone back to. It has no end until the next base.
type Gap struct {
	From time.Time `json:"from"`
	To   time.Time `json:"to,omitzero"`
}

// Drill is how a drill went.
type Drill struct {
	At     time.Time `json:"at"`
	Node   string    `json:"node"`
	Passed bool      `json:"passed"`
	// Error is why it did not.
	Error    string  `json:"error,omitempty"`
	Revision int64   `json:"revision,omitempty"`
	Hash     uint32  `json:"hash,omitempty"`
	Keys     int     `json:"keys,omitempty"`
	Seconds  float64 `json:"seconds"`
}

// Later picks the more recent of two drills.
func (d Drill) Later(other Drill) Drill {
	if other.At.After(d.At) {
		return other
	}
	return d
}

// Pulse is a Report with the time that it was made, and with what changes all the time.
type Pulse struct {
	Report
	At     time.Time `json:"at"`
	Filler Filler    `json:"filler,omitzero"`
	// Timeline is the one that the member is on, and Settings the digest of those in use.
	Timeline string `json:"timeline,omitempty"`
	Settings string `json:"settings,omitempty"`
	// Safe is the newest moment that the store holds. Only the one that uploads knows it.
	Safe time.Time `json:"safe,omitzero"`
	// Based is when the newest base was taken.
	Based        time.Time `json:"based,omitzero"`
	SafeRevision int64     `json:"safeRevision,omitempty"`
}

// Fresh reports whether the archiver still lives.
func (p Pulse) Fresh(now time.Time) bool { return now.Sub(p.At) < 30*time.Second }

// PulseFile is in the pod's shared memory, so it can be written on a full disk and costs etcd's disk nothing.
const PulseFile = "/dev/shm/quorate-archiver.json"
