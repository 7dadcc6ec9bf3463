package cluster

import (
	"time"

	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// Report is what a node's agent says about it.
type Report struct {
	Now time.Time `json:"now"`
	// Node is the name that it was last told.
	Node     string   `json:"node,omitempty"`
	Revision Revision `json:"revision"`
	// Installing is true from the swap of a manifest until its member serves.
	Installing bool     `json:"installing,omitempty"`
	Failure    *Failure `json:"failure,omitempty"`

	// Running is true while the etcd process exists.
	Running bool `json:"running"`
	// Waiting says why the launcher has not started etcd.
	Waiting string `json:"waiting,omitempty"`
	// Reason is the code of Waiting.
	Reason reason.Code `json:"reason,omitempty"`
	// Exit is why etcd ended, until it answers again: a code of the catalogue of causes, and etcd's own words.
	Exit reason.Reason `json:"exit,omitzero"`
	// Notices are faults of the node that need the admin, whether or not etcd runs.
	Notices []reason.Reason `json:"notices,omitempty"`
	Data    Data            `json:"data,omitempty"`
	// Member is the ID found in the data directory.
	Member ID `json:"member,omitempty"`
	// Moved is true if etcd advertises an address that is no longer the member's.
	Moved bool `json:"moved,omitempty"`
	// Received is the size of its database and of any snapshot on its way in.
	Received uint64 `json:"received,omitempty"`
	// Links are the peers that etcd is connected to, when asked for.
	Links []ID `json:"links,omitempty"`
	// Syncs come with them.
	Syncs Syncs `json:"syncs,omitzero"`

	// Epoch is that of the member pod, whose Revision it qualifies.
	Epoch   Epoch   `json:"epoch,omitempty"`
	Storage Storage `json:"storage,omitzero"`
	Backups Backups `json:"backups,omitzero"`
	// Archive is nil if the archiver does not run.
	Archive *health.Report `json:"archive,omitempty"`
	// V2Data says what the member holds in etcd 3.5's v2 store, if anything.
	V2Data string `json:"v2Data,omitempty"`
	// ScriptFault says why the node lacks the recovery scripts.
	ScriptFault string `json:"scriptFault,omitempty"`

	// Delivered is the digest of the node's own files; Refused says why newer ones were not taken.
	Delivered string `json:"delivered,omitempty"`
	Refused   string `json:"refused,omitempty"`
	// Serving is the certificate that a handshake with etcd shows.
	Serving Fingerprint `json:"serving,omitempty"`
	// Trusts are the CAs of the running revision.
	Trusts []Fingerprint `json:"trusts,omitempty"`
}

// Blank reports whether the node waits with no data that it could resume from.
func (r *Report) Blank() bool {
	return r != nil && r.Waiting != "" && (r.Data == DataEmpty || r.Data == DataDamaged || r.Data == DataStale)
}

// Explains reports whether the node says why its etcd does not run.
func (r *Report) Explains() bool { return r != nil && (r.Waiting != "" || r.Exit.Code != "") }

// Data is the state of a node's data directory.
type Data string

// What the launcher can find.
const (
	DataEmpty   Data = "empty"
	DataIntact  Data = "intact"
	DataDamaged Data = "damaged"
	// DataStale belongs to a member that was removed.
	DataStale Data = "stale"
	// DataForeign belongs to another cluster. It may be the only copy.
	DataForeign Data = "foreign"
)

// Fingerprint identifies a certificate.
type Fingerprint string

// Failure is a revision under which etcd exited.
type Failure struct {
	Revision Revision  `json:"revision"`
	At       time.Time `json:"at"`
	// Reason holds etcd's last words and what the node did about them.
	Reason     string `json:"reason"`
	RolledBack bool   `json:"rolledBack"`
}
