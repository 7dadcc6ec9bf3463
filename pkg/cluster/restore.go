package cluster

import (
	"cmp"
	"fmt"
	"net/netip"
)

// Epoch orders a cluster's lives. It is 0 at install, and each restore raises it.
// A restore rewinds revision numbers, so those compare only within one epoch.
type Epoch int64

// Restore is the event that began an epoch. The restored database holds it, and
// so does every node that has heard of it.
type Restore struct {
	Epoch     Epoch      `json:"epoch"`
	ClusterID ID         `json:"clusterID"`
	Node      string     `json:"node"`
	Address   netip.Addr `json:"address"`
	// Revision is the etcd revision that the restored cluster began at.
	Revision int64 `json:"revision"`
}

// After reports whether a restore supersedes another. Two that were run in the
// same second are ordered too, so that all nodes pick the same one.
func (r Restore) After(other Restore) bool {
	return cmp.Or(cmp.Compare(r.Epoch, other.Epoch), cmp.Compare(r.ClusterID, other.ClusterID)) > 0
}

func (r Restore) String() string { return fmt.Sprintf("the restore on %s (epoch %d)", r.Node, r.Epoch) }

// Standing is a node's answer when it is told of a restore.
type Standing struct {
	// Restore is the newest that it knows.
	Restore Restore `json:"restore"`
	// Running is true while it has an etcd process.
	Running bool `json:"running"`
}

// LogEnd is the last entry of a member's raft log, committed or not.
type LogEnd struct {
	ClusterID ID     `json:"clusterID"`
	Term      uint64 `json:"term"`
	Index     uint64 `json:"index"`
}

// Compare orders logs as raft does in an election.
func (e LogEnd) Compare(other LogEnd) int {
	return cmp.Or(cmp.Compare(e.Term, other.Term), cmp.Compare(e.Index, other.Index))
}
