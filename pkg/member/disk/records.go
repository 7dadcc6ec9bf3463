package disk

import (
	"errors"
	"net/netip"
	"os"
	"path/filepath"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

// Record is a versioned JSON file.
type Record[T any] string

// Read loads the record. A missing one gives fs.ErrNotExist.
func (r Record[T]) Read() (value T, err error) {
	read := files.Load[T](files.OS, string(r))
	return read.Value, read.Err
}

// Write stores the record.
func (r Record[T]) Write(value T) error { return files.Store(files.OS, string(r), value) }

// Remove deletes the record.
func (r Record[T]) Remove() error { return Remove(string(r)) }

// Assignment is what the operator tells one node.
type Assignment struct {
	Node      string          `json:"node"`
	Address   netip.Addr      `json:"address"`
	ClusterID cluster.ID      `json:"clusterID"`
	Restore   cluster.Restore `json:"restore,omitzero"`
	// Peers are the other voters.
	Peers  []netip.Addr  `json:"peers,omitempty"`
	Paused cluster.Pause `json:"paused,omitempty"`
	// Digest names this delivery, certificates included.
	Digest string `json:"digest"`
}

// Assignment is written by the courier.
func (r Root) Assignment() Record[Assignment] {
	return Record[Assignment](filepath.Join(r.Certs(), names.AssignmentKey))
}

// Refusal is written by the courier: why it did not take the newest delivery.
func (r Root) Refusal() Record[string] {
	return Record[string](filepath.Join(r.Certs(), "refusal.json"))
}

// Settings belong to a revision.
func (r Root) Settings(n cluster.Revision) Record[settings.Settings] {
	return Record[settings.Settings](r.RevisionFile(n, names.PodConfig, names.SettingsKey))
}

// PodUID identifies one writing of the manifest.
type PodUID string

// Pod is the member pod that a program runs in.
type Pod struct {
	UID      PodUID
	Revision cluster.Revision
	Epoch    cluster.Epoch
}

// Launch is what the launcher last did. It is current only while RunLock is held.
type Launch struct {
	Pod PodUID `json:"pod"`
	// Starts counts how often this pod has started etcd since that last served.
	Starts int `json:"starts"`
	// PID is etcd's process in the pod, once it has been started.
	PID       int            `json:"pid,omitempty"`
	Minor     settings.Minor `json:"minor,omitempty"`
	Address   netip.Addr     `json:"address,omitzero"`
	Waiting   string         `json:"waiting,omitempty"`
	Data      cluster.Data   `json:"data,omitempty"`
	Member    cluster.ID     `json:"member,omitempty"`
	ClusterID cluster.ID     `json:"clusterID,omitempty"`
	Quota     int64          `json:"quota,omitempty"`
	// Reason is the code of Waiting, or of why etcd was started.
	Reason reason.Code `json:"reason,omitempty"`
}

// Launch is written by the launcher.
func (r Root) Launch() Record[Launch] { return Record[Launch](filepath.Join(r.State(), "launch.json")) }

// Served is written by the agent when etcd has worked, and taken by the next launcher.
func (r Root) Served() Record[PodUID] { return Record[PodUID](filepath.Join(r.State(), "served.json")) }

// Probation lasts from the swap of a manifest until its etcd works.
type Probation struct {
	Revision cluster.Revision `json:"revision"`
	// Previous is the last manifest that worked, and PreviousMinor its etcd, if known.
	Previous      string         `json:"previous,omitempty"`
	PreviousMinor settings.Minor `json:"previousMinor,omitempty"`
}

// Probation is written under InstallLock.
func (r Root) Probation() Record[Probation] {
	return Record[Probation](filepath.Join(r.State(), "probation.json"))
}

// Failure is written under InstallLock.
func (r Root) Failure() Record[cluster.Failure] {
	return Record[cluster.Failure](filepath.Join(r.State(), "failure.json"))
}

// Resting is written by the agent: a learner that is to stay stopped until the operator is back.
func (r Root) Resting() Record[cluster.ID] {
	return Record[cluster.ID](filepath.Join(r.State(), "resting.json"))
}

// Quota is written by the admin's command. etcd runs with at least so many bytes.
func (r Root) Quota() Record[int64] { return Record[int64](filepath.Join(r.State(), "quota.json")) }

// Backups is written by every backup that is taken here.
func (r Root) Backups() Record[cluster.Backups] {
	return Record[cluster.Backups](filepath.Join(r.State(), "backups.json"))
}

// ScriptFault is written by the courier: why it could not install the scripts.
func (r Root) ScriptFault() Record[string] {
	return Record[string](filepath.Join(r.Certs(), "script-fault.json"))
}

// Pool is an etcdclient.Pool. Importing that would link gRPC into the courier.
type Pool interface {
	Use(cert, key, ca []byte) error
}

// Connect gives a pool this node's newest credentials, and returns its assignment.
func (r Root) Connect(pool Pool) (Assignment, error) {
	a, err := r.Assignment().Read()
	if err != nil {
		return a, err
	}
	peer := r.Leaf(names.PeerSecret(a.Node))
	cert, certErr := os.ReadFile(peer.Cert)
	key, keyErr := os.ReadFile(peer.Key)
	ca, caErr := os.ReadFile(r.Bundle(names.ServerBundleKey))
	if err := errors.Join(certErr, keyErr, caErr); err != nil {
		return a, err
	}
	return a, pool.Use(cert, key, ca)
}
