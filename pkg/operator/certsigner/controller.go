package certsigner

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	configinformers "github.com/openshift/client-go/config/informers/externalversions/config/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/pki"
)

type controller struct {
	control.Env
	gates configinformers.FeatureGateInformer
}

// New makes the cert signer controller.
func New(env control.Env, gates configinformers.FeatureGateInformer) factory.Controller {
	registerMetrics()
	informers := []factory.Informer{gates.Informer()}
	for _, namespace := range []string{names.ConfigNamespace, names.OperatorNamespace} {
		core := env.Informers.InformersFor(namespace).Core().V1()
		informers = append(informers, core.ConfigMaps().Informer(), core.Secrets().Informer())
	}
	c := &controller{Env: env, gates: gates}
	return control.New(env, control.Spec{Name: "EtcdCertSignerController", Sync: c.sync, Informers: informers})
}

func (c *controller) sync(ctx context.Context, state observe.State) ([]control.Condition, error) {
	list, err := c.Source.Secrets.List(labels.Everything())
	if err != nil {
		return nil, err
	}
	all := secrets{}
	for _, secret := range list {
		all[secret.Name] = secret
	}
	policy := state.Objects.Overrides.Policy(c.shortRotation())
	var states []State
	var waits, faults []*cluster.Wait

	for _, authority := range []pki.Authority{pki.Server, pki.Metrics} {
		s, err := c.observe(ctx, state, all, authority, policy)
		if err != nil {
			return nil, err
		}
		states = append(states, s)
	}
	asked, err := c.asked(ctx, states)
	errs, settled := []error{err}, true
	for _, s := range states {
		plan := Next(s)
		for _, step := range plan.Steps {
			errs = append(errs, c.apply(ctx, s, all, step))
			plan.Waits = append(plan.Waits, cluster.Waitf("Issuing", "Writing certificates under %s", s.Signer))
		}
		waits, faults = append(waits, plan.Waits...), append(faults, plan.Faults...)
		settled = settled && len(plan.Steps) == 0 && s.Stored
	}
	// Only once both have settled, so that two changes make one revision.
	if settled {
		errs = append(errs, c.aggregate(ctx, states, all), c.sweep(ctx, state.View, all, policy.DepartedRetention))
	}
	if asked != nil && state.Listed {
		progress, message := rotation(states, slices.Concat(faults, waits), asked.Request)
		errs = append(errs, c.Answer(ctx, asked, progress, "%s", message))
	}
	recordExpiry(states)
	return append(Expiry(states), control.When("EtcdCertSignerControllerDegraded", distinct(faults)...),
		control.When("EtcdCertificatesProgressing", distinct(waits)...)), errors.Join(errs...)
}

func distinct(waits []*cluster.Wait) (kept []*cluster.Wait) {
	for _, wait := range waits {
		if !slices.ContainsFunc(kept, func(other *cluster.Wait) bool { return *other == *wait }) {
			kept = append(kept, wait)
		}
	}
	return kept
}

// shortRotation reads the gate ShortCertRotation for this release.
func (c *controller) shortRotation() bool {
	gate, err := c.gates.Lister().Get(names.Cluster)
	return err == nil && slices.ContainsFunc(gate.Status.FeatureGates, func(d configv1.FeatureGateDetails) bool {
		return d.Version == c.Release.OperatorVersion && slices.Contains(d.Enabled, configv1.FeatureGateAttributes{Name: "ShortCertRotation"})
	})
}

func (c *controller) apply(ctx context.Context, s State, all secrets, step Step) (err error) {
	put := func(pair *pki.Pair, description string) error {
		annotations := pair.Annotations(description)
		annotations[pki.NodeAnnotation], annotations[publishedAnnotation] = string(step.Leaf.Node.UID), ""
		_, err := c.PutSecret(ctx, all[step.Secret], step.Secret, pair.Data(), annotations)
		return err
	}
	issuing := "The CA that issues the certificates of " + s.Purpose + "."
	var event string
	var pair *pki.Pair
	switch step.Action {
	case NewSigner:
		event = "SignerCreated"
		if pair, err = pki.NewSigner(s.Signer, s.View.Now, s.Policy.Signer.Life); err == nil {
			err = put(pair, s.SignerDescription())
		}
	case Switch:
		event, err = "SignerSwitched", put(s.Newest.Pair, issuing)
	case Extend:
		event = "SignerExtended"
		if pair, err = s.Current.Pair.Extend(s.View.Now); err == nil {
			err = put(pair, issuing)
		}
	case SetBundle:
		event = "BundleChanged"
		_, err = c.PutConfigMap(ctx, s.Bundle, map[string]string{names.BundleKey: string(step.Bundle.PEM())}, pki.Describe(s.BundleDescription()))
	case Stamp:
		event = "CertificatePublished"
		stamp := fmt.Sprintf("%s %s", pki.Fingerprint(all.held(step.Secret).Pair.Cert), s.View.Now.UTC().Format(time.RFC3339))
		_, err = c.PutSecret(ctx, all[step.Secret], step.Secret, all[step.Secret].Data, control.Annotations{publishedAnnotation: stamp})
	case Issue:
		event = "CertificateIssued"
		if pair, err = s.Current.Pair.Issue(step.Leaf.Identity, s.View.Now, s.Policy.Leaf.Life); err == nil {
			err = put(pair, s.LeafDescription())
		}
	}
	if err != nil {
		return fmt.Errorf("%s %s: %w", step.Action, step.Secret, err)
	}
	if step.Action == Issue || step.Action == NewSigner {
		control.CountRepair(step.Action)
	}
	c.Recorder.Eventf(event, "%s %s: %s", step.Action, step.Secret, step.Why)
	return nil
}

// aggregate writes the bundles that a revision holds, and the one Secret in which runbooks look for every node's certificates.
func (c *controller) aggregate(ctx context.Context, states []State, all secrets) error {
	bundles, leaves := map[string]string{}, map[string][]byte{}
	for _, s := range states {
		bundles[s.BundleKey] = string(s.Trusted.PEM())
		for _, leaf := range s.Leaves[1:] {
			if leaf.Pair != nil {
				leaves[leaf.Secret+".crt"], leaves[leaf.Secret+".key"] = leaf.Pair.CertPEM, leaf.Pair.KeyPEM
			}
		}
	}
	_, bundlesErr := c.PutConfigMap(ctx, names.AllBundles, bundles, pki.Describe("The CAs that the next revision trusts."))
	_, leavesErr := c.PutSecret(ctx, all[names.AllCerts], names.AllCerts, leaves,
		pki.Describe("The certificates of all nodes. No node is given this Secret."))
	return errors.Join(bundlesErr, leavesErr)
}
