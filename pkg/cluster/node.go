package cluster

import (
	"net/netip"
	"slices"
	"time"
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

// PodRef pins a pod as it was seen, for use in preconditions.
type PodRef struct {
	Name            string
	UID             string
	ResourceVersion string
}
