// Package delivery gets each node its own certificates, address, peers and
// pauses, outside revisions and with no restart.
//
// Reads: the view, the leaf Secrets, the CA bundles.
// Writes: for each node, one Secret and the DaemonSet that mounts it.
// Promise: a node is given no key but its own.
package delivery

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	appslisters "k8s.io/client-go/listers/apps/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

const (
	nudgeAnnotation = "quorate.io/nudge"
	// Nudges go on for 90 s: after an outage of the API server, a kubelet can take a minute to watch
	// its Secrets again. From then on its own refresh, once a minute, has to do.
	maxNudges    = 15
	maxDoublings = 3
)

type controller struct {
	control.Env
	daemonSets appslisters.DaemonSetNamespaceLister
	nudges     map[cluster.NodeUID]nudge
}

type nudge struct {
	digest string
	count  int
	next   time.Time
}

// New makes the delivery controller. It runs while unmanaged, to pause the nodes too.
func New(env control.Env) factory.Controller {
	daemonSets := env.Informers.InformersFor(names.Namespace).Apps().V1().DaemonSets()
	c := &controller{Env: env, daemonSets: daemonSets.Lister().DaemonSets(names.Namespace)}
	return control.New(env, control.Spec{
		Name: "EnvVarController", Sync: c.sync, Unmanaged: true, Informers: []factory.Informer{daemonSets.Informer()},
	})
}

func (c *controller) sync(ctx context.Context, state observe.State) ([]control.Condition, error) {
	var errs []error
	var late, refused []*cluster.Wait
	wanted, nudges := map[string]bool{}, map[cluster.NodeUID]nudge{}
	for _, n := range state.Nodes {
		wanted[names.Delivery(n.Name)] = true
		parcel, err := c.send(ctx, state, n)
		errs = append(errs, err)
		if parcel.digest == "" {
			continue
		}
		if n.Report == nil || n.Report.Delivered != parcel.digest {
			nudges[n.UID], err = c.nudge(ctx, state, n, parcel.digest)
			errs = append(errs, err)
		}
		switch r := n.Report; {
		case r == nil:
		case r.Refused != "":
			refused = append(refused, cluster.Waitf("DeliveryRefused", "Node %s keeps its present certificates: %s", n.Name, r.Refused))
		case r.Delivered != parcel.digest:
			late = append(late, cluster.Waitf("Delivering", "Delivering the certificates and settings of %s", n.Name))
		case r.Running && r.Serving != "" && r.Serving != parcel.serving:
			late = append(late, cluster.Waitf("Delivering", "A handshake with %s does not show its new certificate yet", n.Name))
		}
	}
	c.nudges = nudges
	if state.Objects.Managed() {
		errs = append(errs, c.sweep(ctx, wanted))
	}
	return []control.Condition{
		control.When("EnvVarControllerDegraded", refused...),
		control.When("NodeFilesProgressing", late...),
	}, errors.Join(errs...)
}

func (c *controller) send(ctx context.Context, state observe.State, n cluster.Node) (parcel, error) {
	name := names.Delivery(n.Name)
	have, _ := c.Source.Secrets.Get(name)
	p := c.pack(state, n, have)
	if p.digest == "" {
		return p, nil
	}
	changed, err := c.PutSecret(ctx, have, name, p.files, nil)
	if changed {
		c.Recorder.Eventf("NodeFilesChanged", "Sending %s its certificates and settings (%s)", n.Name, p.digest)
	}
	if err != nil || !state.Objects.Managed() {
		return p, err
	}
	want := daemonSet(n.Name, c.Release.OperatorImage)
	client := c.Kube.AppsV1().DaemonSets(names.Namespace)
	if set, _ := c.daemonSets.Get(name); set == nil {
		_, err = client.Create(ctx, want, metav1.CreateOptions{})
	} else if set.Annotations[specAnnotation] != want.Annotations[specAnnotation] {
		want.ResourceVersion = set.ResourceVersion
		_, err = client.Update(ctx, want, metav1.UpdateOptions{})
	}
	return p, err
}

// nudge makes the kubelet refresh the mounted Secret now. It may do so before
// it has heard of the change, so the nudge is repeated.
func (c *controller) nudge(ctx context.Context, state observe.State, n cluster.Node, digest string) (nudge, error) {
	last := c.nudges[n.UID]
	if last.digest != digest {
		last = nudge{digest: digest}
	}
	pod := state.Objects.PodOn(n, names.DeliveryApp)
	if pod == nil || !n.Ready || last.count >= maxNudges || state.Now.Before(last.next) {
		return last, nil
	}
	err := c.AnnotatePod(ctx, cluster.PodRef{Name: pod.Name, UID: string(pod.UID)}, nudgeAnnotation, fmt.Sprintf("%s-%d", digest, last.count))
	rest := time.Second << min(last.count, maxDoublings)
	return nudge{digest: digest, count: last.count + 1, next: state.Now.Add(rest)}, control.IgnoreNotFound(err)
}

// sweep removes what served nodes that are gone. The Secret goes first: the DaemonSet is how we find it.
func (c *controller) sweep(ctx context.Context, wanted map[string]bool) error {
	sets, err := c.daemonSets.List(labels.SelectorFromSet(labels.Set{names.AppLabel: names.DeliveryApp}))
	for _, set := range cluster.Filter(sets, func(set *appsv1.DaemonSet) bool { return !wanted[set.Name] }) {
		if err := control.IgnoreNotFound(c.Kube.CoreV1().Secrets(names.Namespace).Delete(ctx, set.Name, metav1.DeleteOptions{})); err != nil {
			return err
		}
		if err := c.Kube.AppsV1().DaemonSets(names.Namespace).Delete(ctx, set.Name, metav1.DeleteOptions{}); err != nil {
			return control.IgnoreNotFound(err)
		}
		c.Recorder.Eventf("DeliveryEnded", "Deleted %s, whose node is gone", set.Name)
	}
	return err
}
