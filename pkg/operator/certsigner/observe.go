package certsigner

import (
	"context"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/config"
	"github.com/quorate-io/quorate/pkg/internal/deliveries"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/pki"
)

// publishedAnnotation holds a certificate's fingerprint and when its consumers could first have it.
const publishedAnnotation = "quorate.io/published"

// secrets is the operand's Secrets at one moment. Writes are made against the
// same snapshot that they were decided on.
type secrets map[string]*corev1.Secret

func (s secrets) held(name string) Held {
	secret, ok := s[name]
	if !ok {
		return Held{}
	}
	pair, err := pki.ParsePair(secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey])
	if err != nil {
		return Held{Exists: true, Fault: err.Error()}
	}
	held := Held{Exists: true, Pair: pair}
	if at, ok := strings.CutPrefix(secret.Annotations[publishedAnnotation], string(pki.Fingerprint(pair.Cert))+" "); ok {
		held.Published, _ = time.Parse(time.RFC3339, at)
	}
	return held
}

func (s secrets) signer(name string) Held {
	held := s.held(name)
	if held.Pair != nil && !held.Pair.Cert.IsCA {
		return Held{Exists: true, Fault: "its certificate is not a CA"}
	}
	return held
}

func (c *controller) observe(ctx context.Context, state observe.State, all secrets, a pki.Authority, policy config.Policy) (State, error) {
	s := State{Authority: a, View: state.View, Policy: policy, Newest: all.signer(a.Signer), Current: all.signer(a.Issuing)}
	s.View.Now = s.View.Now.Add(policy.ClockOffset)
	s.DropOld, _ = strconv.ParseBool(strings.ToLower(strings.TrimSpace(state.Objects.Etcd.Annotations[names.DropSignersAnnotation])))
	s.Trusted = c.bundle(names.Namespace, a.Bundle, names.BundleKey)
	s.Stored = s.Trusted != nil
	if !s.Stored {
		s.Trusted = c.bundle(names.Namespace, names.AllBundles, a.BundleKey)
	}
	s.Leaves = []Leaf{{Held: all.held(a.Client), Secret: a.Client, Identity: a.ClientIdentity}}
	server := a.Signer == names.Signer
	for _, n := range state.Nodes {
		// A Node registers before it has addresses, and may lose them for a moment.
		if len(n.Addresses) == 0 {
			continue
		}
		for _, name := range names.LeafSecrets(n.Name) {
			if server == (name == names.MetricsSecret(n.Name)) {
				continue
			}
			leaf := Leaf{Held: all.held(name), Secret: name, Identity: pki.NodeIdentity(n.Addresses), Node: n}
			leaf.Inherited = leaf.Exists && !pki.IssuedTo(all[name].Annotations, n.UID)
			leaf.Delivered = deliveries.Arrived(all[names.Delivery(n.Name)], n, name, leaf.Pair)
			s.Leaves = append(s.Leaves, leaf)
		}
	}
	if len(s.Trusted) < 2 && !s.rotating() {
		return s, nil
	}
	return s, c.observeConsumers(ctx, &s, server)
}

// observeConsumers finds how far the newest CA and the client certificate have spread.
func (c *controller) observeConsumers(ctx context.Context, s *State, server bool) error {
	namespace, bundle := names.OperatorNamespace, names.MetricServingCA
	if server {
		namespace, bundle = names.ConfigNamespace, names.ServingCA
	}
	var clientCopy pki.Bundle
	if secret, err := c.Informers.SecretLister().Secrets(namespace).Get(s.Client); err == nil {
		clientCopy, _ = pki.ParseBundle(secret.Data[corev1.TLSCertKey])
	}
	newest, client := &s.Newest, &s.Leaves[0].Held
	newest.Copied = newest.Pair != nil && c.bundle(namespace, bundle, names.BundleKey).Has(newest.Pair.Cert)
	client.Copied = client.Pair != nil && clientCopy.Has(client.Pair.Cert)
	if !server {
		return nil
	}
	// Only the switch to a new CA is in a hurry. Dropping an old one takes the whole grace.
	if err := c.observeAPIServers(ctx, newest, observe.APIServerTrust, s.rotating()); err != nil {
		return err
	}
	return c.observeAPIServers(ctx, client, observe.APIServerClient, false)
}

// observeAPIServers finds whether a kube-apiserver runs without a certificate. In a hurry it looks at the aggregated ones too.
func (c *controller) observeAPIServers(ctx context.Context, held *Held, file observe.APIServerFile, hurry bool) error {
	if held.Pair == nil {
		return nil
	}
	running, _, err := c.Source.APIServers.Running(ctx, file)
	if err != nil {
		return err
	}
	seen := revisionUptake(running, held.Pair.Cert)
	if hurry && seen != lagging {
		aggregated, laggard, err := c.aggregatedUptake(ctx, held.Pair.Cert)
		if err != nil {
			return err
		}
		seen = min(seen, aggregated)
		held.RolledOut, held.Laggard = seen == rolledOut, laggard
	}
	held.Lagging = seen == lagging
	return nil
}

// bundle reads CAs from a ConfigMap. It is nil if that is missing or damaged.
func (c *controller) bundle(namespace, name, key string) pki.Bundle {
	configMap, err := c.Informers.ConfigMapLister().ConfigMaps(namespace).Get(name)
	if err != nil {
		return nil
	}
	bundle, _ := pki.ParseBundle([]byte(configMap.Data[key]))
	return bundle
}

// SoundSecret reports whether a client Secret is fit to be copied to its consumers.
func SoundSecret(env control.Env, name string) bool {
	secret, err := env.Source.Secrets.Get(name)
	return err == nil && secrets{name: secret}.held(name).Pair != nil
}

// SoundBundle reports whether a bundle is fit to be copied to its consumers.
func SoundBundle(env control.Env, name string) bool {
	return (&controller{Env: env}).bundle(names.Namespace, name, names.BundleKey) != nil
}
