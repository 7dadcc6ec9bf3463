package delivery

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/deliveries"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/pki"
)

// parcel is the content of a node's Secret. Without a digest it is incomplete, and is not sent.
type parcel struct {
	files   map[string][]byte
	digest  string
	serving cluster.Fingerprint
}

// pack starts from what was last sent, so that a source that is deleted or
// damaged holds up nothing else. While unmanaged only the pauses change.
func (c *controller) pack(state observe.State, n cluster.Node, sent *corev1.Secret) parcel {
	files := map[string][]byte{}
	if sent != nil {
		maps.Copy(files, sent.Data)
	}
	assignment, _ := format.Decode[disk.Assignment](files[names.AssignmentKey])
	if state.Objects.Managed() {
		assignment = Assign(state.View, n, assignment)
		c.addCertificates(files, n)
	}
	// They are the admin's own word, so they go out while unmanaged too.
	if secret, err := c.Source.Secrets.Get(health.Secret); err == nil {
		if _, err := format.Decode[archive.Settings](secret.Data[health.SettingsKey]); err == nil {
			files[health.SettingsKey] = secret.Data[health.SettingsKey]
		}
	}
	assignment.Paused = state.Paused
	return seal(files, assignment, n)
}

// seal adds the assignment, with the digest of it all, unless something is missing.
func seal(files map[string][]byte, assignment disk.Assignment, n cluster.Node) parcel {
	assignment.Digest = ""
	files[names.AssignmentKey] = format.Encode(assignment)

	required := []string{names.ServerBundleKey, names.MetricsBundleKey}
	for _, secret := range names.LeafSecrets(n.Name) {
		required = append(required, secret+".crt")
	}
	serving, err := pki.ParseBundle(files[names.ServingSecret(n.Name)+".crt"])
	assigned := assignment.ClusterID != 0 && assignment.Address.IsValid()
	missing := slices.ContainsFunc(required, func(key string) bool { return files[key] == nil })
	if err != nil || !assigned || missing {
		return parcel{}
	}
	// The digest shows in events, so it covers certificates and no keys.
	public := string(files[names.AssignmentKey])
	if settings, err := format.Decode[archive.Settings](files[health.SettingsKey]); err == nil {
		public += settings.Digest()
	}
	for _, key := range required {
		public += string(files[key])
	}
	assignment.Digest = names.Digest(public)
	files[names.AssignmentKey] = format.Encode(assignment)
	return parcel{files: files, digest: assignment.Digest, serving: pki.Fingerprint(serving[0])}
}

func (c *controller) addCertificates(files map[string][]byte, n cluster.Node) {
	for _, name := range names.LeafSecrets(n.Name) {
		secret, err := c.Source.Secrets.Get(name)
		// A Secret that another machine of this name was given is about to be reissued.
		if err != nil || !pki.IssuedTo(secret.Annotations, n.UID) {
			continue
		}
		if pair, err := pki.ParsePair(secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey]); err == nil {
			files[name+".crt"], files[name+".key"] = pair.CertPEM, pair.KeyPEM
		}
	}
	if bundles, err := c.Source.ConfigMaps.Get(names.AllBundles); err == nil {
		for _, key := range []string{names.ServerBundleKey, names.MetricsBundleKey} {
			if _, err := pki.ParseBundle([]byte(bundles.Data[key])); err == nil {
				files[key] = []byte(bundles.Data[key])
			}
		}
	}
}

// Assign says where a node's member belongs. Without a member list the last
// peers stay, but a new address still goes out: it may be why there is no list.
func Assign(v cluster.View, n cluster.Node, last disk.Assignment) disk.Assignment {
	a := last
	a.Node = n.Name
	if address := v.AddressOf(n); address.IsValid() && (v.Listed || !slices.Contains(n.Addresses, a.Address)) {
		a.Address = address
	}
	if !v.Listed {
		// A single node that was renamed has no last delivery, and may need this one before it can be reached.
		if a.ClusterID == 0 && v.Topology == cluster.SingleReplica {
			a.ClusterID, a.Restore = v.Ledger.ClusterID, v.Ledger.Restore
		}
		return a
	}
	a.ClusterID, a.Restore, a.Peers = v.ClusterID, v.Restore, nil
	for _, m := range v.Voters() {
		if m.Node != n.UID && m.Address.IsValid() && !slices.Contains(n.Addresses, m.Address) {
			a.Peers = append(a.Peers, m.Address)
		}
	}
	return a
}

// Delivered reports whether a node says that it holds a leaf certificate.
//
// Deprecated: no controller imports another.
func Delivered(sent *corev1.Secret, n cluster.Node, secret string, leaf *pki.Pair) bool {
	return deliveries.Arrived(sent, n, secret, leaf)
}
