package certsigner

import (
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/config"
	"github.com/quorate-io/quorate/pkg/pki"
)

// Held is what a certificate's Secret holds.
type Held struct {
	Exists bool
	// Pair is nil if the Secret is missing, or damaged as Fault says.
	Pair  *pki.Pair
	Fault string
	// Copied is true once the consumers' copy has it. Published is when that
	// was first seen, and Lagging is true while an API server runs without it.
	Copied    bool
	Published time.Time
	Lagging   bool
	// Laggard is the namespace of that server, unless it is a kube-apiserver.
	Laggard string
	// RolledOut is true once every API server is seen to run with it.
	RolledOut bool
}

// Leaf is a certificate that should exist.
type Leaf struct {
	Held
	Secret   string
	Identity pki.Identity
	// Node is empty for the client certificate.
	Node cluster.Node
	// Inherited is true if it was issued to an earlier Node of this name.
	Inherited bool
	// Delivered is true once its node holds it.
	Delivered bool
}

// State is one authority at one moment.
type State struct {
	pki.Authority
	// View.Now is the signer's clock.
	View            cluster.View
	Policy          config.Policy
	Newest, Current Held
	// Trusted is the bundle. Stored is false if its ConfigMap is lost, and it was recovered from a copy.
	Trusted pki.Bundle
	Stored  bool
	// Leaves starts with the client certificate.
	Leaves []Leaf
	// DropOld is the admin's request to drop CAs that nothing uses.
	DropOld bool
	// Superseded are the certificates that the admin has asked to replace.
	Superseded []cluster.Fingerprint
}

func (s State) rotating() bool {
	return s.Newest.Pair != nil && (s.Current.Pair == nil || !s.Current.Pair.Cert.Equal(s.Newest.Pair.Cert))
}

func signs(ca *pki.Pair, leaf Leaf) bool {
	return ca != nil && leaf.Pair != nil && leaf.Pair.Cert.CheckSignatureFrom(ca.Cert) == nil
}
