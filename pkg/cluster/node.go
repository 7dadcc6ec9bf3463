package cluster

import (
	"net/netip"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// NodeUID identifies a Node. Names and addresses are reused; this is not.
type NodeUID string

// Retirement is what the admin asked for a node's member.
type Retirement string

// The values of the retire annotation.
const (
	Keep Retirement = ""
	// Retire removes the member once enough voters remain without it.
	Retire Retirement = "true"
	// RetireToTwo also accepts a cluster of two voters.
	RetireToTwo Retirement = "allow-two-voters"
	// Replace is no value of the annotation. It stands for a request to replace
	// one member, so it ends when that has left, and the node joins again.
	Replace Retirement = "replace"
)

// Node is a control plane node.
type Node struct {
	Name string
	UID  NodeUID
	// Addresses are its InternalIPs; Primary is the first in the cluster's family.
	Addresses []netip.Addr
	Primary   netip.Addr
	Ready     bool
	Cordoned  bool
	Retire    Retirement
	// BadRetire holds a value of the retire annotation that means nothing.
	BadRetire string
	// Unlabelled is true if it has lost its role, and is here only for its member.
	Unlabelled bool `json:",omitempty"`

	// Report is the node's own account, or nil if its agent does not answer.
	Report *Report
	// Skew is how far our clock is ahead of the node's, if it reports.
	Skew time.Duration
	// PodRevision is the revision of the node's mirror pod.
	PodRevision Revision
	PodImage    string
	Preflights  []Preflight
	// Failure is the last revision that failed here, as reported or as remembered in status.
	Failure    *Failure
	Installers []Installer
}

// Revision is what the node runs.
func (n Node) Revision() Revision {
	if n.Report != nil {
		return n.Report.Revision
	}
	return n.PodRevision
}

// Restarting reports whether the node's member may stop at any moment, or has
// not yet proved the revision it was given.
func (n Node) Restarting() bool {
	if n.Report != nil && n.Report.Installing {
		return true
	}
	return slices.ContainsFunc(n.Installers, func(i Installer) bool {
		return i.Grant != NoGrant && !i.Phase.Finished() && !n.Done(i)
	})
}

// Done reports whether the node shows that an installer has done its work. With one that replaces, it cannot.
func (n Node) Done(i Installer) bool { return !i.Replace && n.Runs(i.Revision) }

// Runs reports whether the node has settled on a revision, at its present address.
func (n Node) Runs(revision Revision) bool {
	return n.Report != nil && n.Report.Revision >= revision && !n.Report.Installing && !n.Report.Moved
}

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

// Fingerprint identifies a certificate.
type Fingerprint string

// Blank reports whether the node waits with no data that it could resume from.
func (r *Report) Blank() bool {
	return r != nil && r.Waiting != "" && (r.Data == DataEmpty || r.Data == DataDamaged || r.Data == DataStale)
}

// Explains reports whether the node says why its etcd does not run.
func (r *Report) Explains() bool { return r != nil && (r.Waiting != "" || r.Exit.Code != "") }

// Failure is a revision under which etcd exited.
type Failure struct {
	Revision Revision  `json:"revision"`
	At       time.Time `json:"at"`
	// Reason holds etcd's last words and what the node did about them.
	Reason     string `json:"reason"`
	RolledBack bool   `json:"rolledBack"`
}

// Grant lets a staged installer swap the manifest.
type Grant string

// The grants.
const (
	NoGrant Grant = ""
	// GrantTurn restarts a serving member, provided that all others serve.
	GrantTurn Grant = "turn"
	// GrantRepair restarts a member only if it does not serve.
	GrantRepair Grant = "repair"
	// GrantOutage restarts a member although the quorum goes with it.
	GrantOutage Grant = "outage"
)

// InstallerPhase is how far an installer pod has come.
type InstallerPhase string

// The phases. Staged means that the image is pulled and the installer runs.
const (
	InstallerStarting  InstallerPhase = "starting"
	InstallerStaged    InstallerPhase = "staged"
	InstallerSucceeded InstallerPhase = "succeeded"
	InstallerFailed    InstallerPhase = "failed"
)

// Finished reports whether the installer can no longer act.
func (p InstallerPhase) Finished() bool { return p == InstallerSucceeded || p == InstallerFailed }

// Installer is an installer pod.
type Installer struct {
	Pod      PodRef
	Revision Revision
	Phase    InstallerPhase
	Grant    Grant
	Deleting bool
	// Version is that of the etcd image as this node has it, once that is pulled.
	Version Version
	// Replace is true if it installs its revision even where that is installed.
	Replace bool
	// Since is when it finished, or else when it was created.
	Since time.Time
	// Message says why it is starting or has failed.
	Message string
}

// PodRef pins a pod as it was seen, for use in preconditions.
type PodRef struct {
	Name            string
	UID             string
	ResourceVersion string
}
