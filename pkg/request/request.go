// Package request is how an admin asks the operator for work, so that the
// budget holds. There is one ConfigMap for each kind: the admin writes the
// request, the operator writes the answer, and deleting it withdraws the request.
package request

import (
	"errors"
	"fmt"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
)

// Kind is a kind of work.
type Kind string

// The kinds, as `oc etcd` names them.
const (
	Backup  Kind = "backup"
	Defrag  Kind = "defrag"
	Replace Kind = "replace-member"
	Rotate  Kind = "rotate-certs"
)

// The keys of the ConfigMap.
const (
	Key       = "request.json"
	AnswerKey = "answer.json"
)

// BackupFolder, on whichever master runs the Job, takes a backup that names no claim.
const BackupFolder = "/var/lib/etcd-auto-backup"

// ConfigMap names the request of this kind, in the operand's namespace.
func (k Kind) ConfigMap() string { return "etcd-request-" + string(k) }

// Request is what is asked.
type Request struct {
	Kind Kind `json:"kind"`
	// Node and Member say what to replace. The ID keeps a request from being served twice.
	Node   string     `json:"node,omitempty"`
	Member cluster.ID `json:"member,omitempty"`
	// Claim is where a backup goes.
	Claim string `json:"claim,omitempty"`
	// Keep is how many requested backups stay at that place, this one included. Zero deletes none.
	Keep int `json:"keep,omitempty"`
	// Signers rotates both CAs, and so every certificate.
	Signers bool `json:"signers,omitempty"`
	// Revoke goes on until nothing trusts the old CAs.
	Revoke bool `json:"revoke,omitempty"`
}

// State is how far a request has come. It is empty until the operator has seen it.
type State string

// The states.
const (
	Working State = "working"
	Done    State = "done"
	Failed  State = "failed"
)

// Finished reports whether the operator is through with it.
func (s State) Finished() bool { return s == Done || s == Failed }

// Answer is the operator's progress, and all that it needs to resume.
type Answer struct {
	State    State     `json:"state"`
	Message  string    `json:"message,omitempty"`
	Accepted time.Time `json:"accepted,omitzero"`
	// Defragmented are the members that are through.
	Defragmented []cluster.ID `json:"defragmented,omitempty"`
	// Superseded are the certificates to replace.
	Superseded []cluster.Fingerprint `json:"superseded,omitempty"`
	// Revoking tells an operator that knows of Revoke from one that would ignore it.
	Revoking bool `json:"revoking,omitempty"`
}

// Read parses a request's ConfigMap.
func Read(data map[string]string) (r Request, a Answer, err error) {
	var answerErr error
	if text, ok := data[AnswerKey]; ok {
		a, answerErr = format.Decode[Answer]([]byte(text))
	}
	r, err = format.Decode[Request]([]byte(data[Key]))
	if err = errors.Join(err, answerErr); err != nil {
		err = fmt.Errorf("the request is unreadable: %w", err)
	}
	return r, a, err
}
