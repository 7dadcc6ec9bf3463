// Package rig is for tests: a settled cluster of stand-ins, which the operator's real clients talk to.
// It proves logic and wiring. What etcd and kubelets really do is for the lab.
package rig

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"math/rand/v2"
	"net/netip"
	"sync"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	configclient "github.com/openshift/client-go/config/clientset/versioned"
	configinformers "github.com/openshift/client-go/config/informers/externalversions"
	operatorclient "github.com/openshift/client-go/operator/clientset/versioned"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/pki"
)

// The collections that tests change.
const (
	Nodes      = "/api/v1/nodes"
	Pods       = "/api/v1/namespaces/" + names.Namespace + "/pods"
	ConfigMaps = "/api/v1/namespaces/" + names.Namespace + "/configmaps"
	Secrets    = "/api/v1/namespaces/" + names.Namespace + "/secrets"
	Budgets    = "/apis/policy/v1/namespaces/" + names.Namespace + "/poddisruptionbudgets"
)

// T is a test.
type T interface {
	Fatal(...any)
	Cleanup(func())
	Context() context.Context
}

// Rig is members 1, 2 and 3 on nodes a, b and c, at revision 1 and led by a. Change it, and then Start.
type Rig struct {
	control.Env
	Etcd
	API     *API
	CR      *operatorv1.Etcd
	Configs configinformers.SharedInformerFactory

	t T
}

var authority = sync.OnceValues(func() (signer, client *pki.Pair) {
	signer = must(pki.NewSigner(names.Signer, time.Now(), time.Hour))
	return signer, must(signer.Issue(pki.ClientIdentity, time.Now(), time.Hour))
})

// New makes a rig, whose members already answer.
func New(t T) *Rig {
	r := &Rig{t: t, CR: &operatorv1.Etcd{ObjectMeta: Meta(names.Cluster)}}
	r.API = &API{objects: map[string]json.RawMessage{}, refusals: map[string]metav1.Status{}}
	r.CR.Namespace = ""
	r.CR.Spec.ManagementState = operatorv1.Managed
	r.CR.Status.LatestAvailableRevision = 1
	r.CR.Spec.ObservedConfig.Raw = []byte(`{"servingInfo":{"minTLSVersion":"VersionTLS13"}}`)
	// Tests of several packages run at once, and etcd's ports are fixed.
	subnet := [4]byte{127, byte(1 + rand.IntN(250)), byte(rand.IntN(250)), byte(4 * rand.IntN(60))}
	ledger := cluster.Ledger{ClusterID: ClusterID, Seats: map[cluster.ID]cluster.Seat{}}
	var addresses []netip.Addr
	for i, name := range []string{"a", "b", "c"} {
		subnet[3]++
		m := &Member{ID: cluster.ID(i + 1), Name: name, Address: netip.AddrFrom4(subnet), etcd: &r.Etcd}
		m.state = State{Cluster: ClusterID, Leader: 1, Report: cluster.Report{Revision: 1, Running: true, Data: cluster.DataIntact, Member: m.ID}}
		r.Members = append(r.Members, m)
		addresses = append(addresses, m.Address)
		ledger.Seats[m.ID] = cluster.Seat{Node: cluster.NodeUID(name), NodeName: name}
		r.API.Put(Nodes, m.Node())
		r.API.Put(Pods, m.Guard())
	}
	signer, client := authority()
	serving := must(signer.Issue(pki.NodeIdentity(addresses), time.Now(), time.Hour))
	for _, m := range r.Members {
		m.serve(t, &tls.Config{Certificates: []tls.Certificate{must(tls.X509KeyPair(serving.CertPEM, serving.KeyPEM))}, MinVersion: tls.VersionTLS12})
	}
	r.API.Put(Secrets, &corev1.Secret{ObjectMeta: Meta(names.Signer), Data: signer.Data()})
	r.API.Put(Secrets, &corev1.Secret{ObjectMeta: Meta(names.Client), Data: client.Data()})
	r.Store(names.Bundle, names.BundleKey, string(signer.CertPEM))
	r.Store(names.Ledger, names.LedgerKey, string(format.Encode(ledger)))
	r.API.Put(Budgets, &policyv1.PodDisruptionBudget{
		ObjectMeta: Meta(names.Budget), Status: policyv1.PodDisruptionBudgetStatus{DisruptionsAllowed: 1},
		Spec: policyv1.PodDisruptionBudgetSpec{MinAvailable: new(intstr.FromInt32(2)), Selector: metav1.SetAsLabelSelector(r.Members[0].Guard().Labels)},
	})
	named := metav1.ObjectMeta{Name: names.Cluster}
	r.API.Put("/apis/config.openshift.io/v1/infrastructures", &configv1.Infrastructure{ObjectMeta: named})
	r.API.Put("/apis/config.openshift.io/v1/networks", &configv1.Network{
		ObjectMeta: named, Spec: configv1.NetworkSpec{ServiceNetwork: []string{"172.30.0.0/16"}},
	})
	r.connect()
	return r
}

func (r *Rig) connect() {
	config := &rest.Config{Host: "http://api", Transport: r.API, QPS: -1, ContentConfig: rest.ContentConfig{ContentType: "application/json"}}
	r.Clients = observe.Clients{
		Kube: must(kubernetes.NewForConfig(config)), Operator: must(operatorclient.NewForConfig(config)),
		Dynamic: must(dynamic.NewForConfig(config)), Metadata: must(metadata.NewForConfig(config)),
	}
	r.Informers = v1helpers.NewKubeInformersForNamespaces(r.Kube, names.Namespace, names.OperatorNamespace, names.ConfigNamespace)
	r.Configs = configinformers.NewSharedInformerFactory(must(configclient.NewForConfig(config)), 0)
	r.Source = observe.NewSource(r.Clients, r.Clients, r.Informers.InformersFor(names.Namespace), r.Configs)
	r.Observer, r.Reported, r.Recorder = observe.New(r.Source), &control.Reported{}, events.NewInMemoryRecorder("rig", clock.RealClock{})
	r.Status = v1helpers.NewFakeStaticPodOperatorClient(&operatorv1.StaticPodOperatorSpec{}, &operatorv1.StaticPodOperatorStatus{}, nil, nil)
	r.Release = control.Release{EtcdImage: "etcd", OperatorImage: "operator"}
}

// Meta names an object of the operand's namespace.
func Meta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: names.Namespace, Name: name, UID: types.UID(name), ResourceVersion: "1", CreationTimestamp: metav1.Now()}
}

// Store puts a ConfigMap with one key.
func (r *Rig) Store(name, key, value string) {
	r.API.Put(ConfigMaps, &corev1.ConfigMap{ObjectMeta: Meta(name), Data: map[string]string{key: value}})
}

// Node is a member's, as it is at first.
func (m *Member) Node() *corev1.Node {
	return &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: m.Name, UID: types.UID(m.Name), Labels: map[string]string{names.MasterLabel: ""}},
		Status: corev1.NodeStatus{
			Addresses:  []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: m.Address.String()}},
			Conditions: []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}},
		},
	}
}

// Guard is a member's, as it is at first.
func (m *Member) Guard() *corev1.Pod {
	pod := &corev1.Pod{ObjectMeta: Meta("etcd-guard-" + m.Name), Spec: corev1.PodSpec{NodeName: m.Name}}
	pod.Labels = map[string]string{names.AppLabel: names.GuardApp}
	pod.Status = corev1.PodStatus{Phase: corev1.PodRunning, Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}}
	return pod
}

// Start fills the caches, and takes the first look. Make controllers before it, since they add watches.
func (r *Rig) Start() (state observe.State) {
	r.API.Put("/apis/operator.openshift.io/v1/etcds", r.CR)
	ctx := r.t.Context()
	r.Informers.Start(ctx.Done())
	r.Configs.Start(ctx.Done())
	r.Source.Start(ctx.Done())
	for namespace := range r.Informers.Namespaces() {
		r.Informers.InformersFor(namespace).WaitForCacheSync(ctx.Done())
	}
	var err error
	if !retry.Await(ctx, retry.Pace{Every: 10 * time.Millisecond, Limit: time.Minute}, func() bool {
		if _, err = r.Source.Backups.Schedules(); err == nil {
			state, err = r.Observer.Look(ctx)
		}
		return err == nil && state.Lacks(cluster.PartMachines) == nil
	}) {
		r.t.Fatal("the caches have not filled: ", err)
	}
	return state
}

// Look probes again.
func (r *Rig) Look() observe.State { return must(r.Observer.Look(r.t.Context())) }

// Condition is what a controller has reported.
func (r *Rig) Condition(name string) operatorv1.OperatorCondition {
	_, status, _, err := r.Status.GetOperatorState()
	if c := v1helpers.FindOperatorCondition(must(status, err).Conditions, name); c != nil {
		return *c
	}
	return operatorv1.OperatorCondition{}
}
