package observe

import (
	"cmp"
	"errors"
	"sync"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	machinev1 "github.com/openshift/api/machine/v1"
	machinev1beta1 "github.com/openshift/api/machine/v1beta1"
	operatorv1 "github.com/openshift/api/operator/v1"
	configinformers "github.com/openshift/client-go/config/informers/externalversions"
	configlisters "github.com/openshift/client-go/config/listers/config/v1"
	operatorclient "github.com/openshift/client-go/operator/clientset/versioned"
	operatorinformers "github.com/openshift/client-go/operator/informers/externalversions"
	operatorlisters "github.com/openshift/client-go/operator/listers/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	policylisters "k8s.io/client-go/listers/policy/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/klog/v2"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/config"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/deliveries"
	"github.com/quorate-io/quorate/pkg/internal/view"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/request"
)

// Clients is one set of API clients.
type Clients struct {
	Kube     kubernetes.Interface
	Operator operatorclient.Interface
	Dynamic  dynamic.Interface
	Metadata metadata.Interface
}

// MachineResource is the Machine API's Machine.
var MachineResource = machinev1beta1.GroupVersion.WithResource("machines")

const machineRoles = "machine.openshift.io/cluster-api-machine-role in (master,arbiter)"

var roleLabels = []string{names.MasterLabel, names.ArbiterLabel}

// Source reads the API objects behind the view. It watches only what belongs to
// the control plane, so its size does not follow the cluster's.
type Source struct {
	Secrets    corelisters.SecretNamespaceLister
	ConfigMaps corelisters.ConfigMapNamespaceLister
	APIServers *APIServerRevisions
	Backups    Backups
	// Informers are those that controllers react to.
	Informers []factory.Informer
	// Watched, if set, says when the watch of a collection was last open.
	Watched func(resource schema.GroupVersionResource, namespace string) time.Time

	live           Clients
	starts         []func(stop <-chan struct{})
	etcds          operatorlisters.EtcdLister
	infrastructure configlisters.InfrastructureLister
	network        configlisters.NetworkLister
	pods           corelisters.PodNamespaceLister
	budgets        policylisters.PodDisruptionBudgetNamespaceLister
	namespace      corelisters.NamespaceLister
	bootstrap      corelisters.ConfigMapNamespaceLister
	nodes          []corelisters.NodeLister
	strays         *strays
	machines       *optional[machinev1beta1.Machine]
	machineSets    *optional[machinev1.ControlPlaneMachineSet]

	mu        sync.Mutex
	overrides config.Overrides
	// etcd is the last etcd/cluster, by which guards go on while there is none.
	etcd *operatorv1.Etcd
}

// Named narrows a watch to one object.
func Named(name string) func(*metav1.ListOptions) {
	return func(o *metav1.ListOptions) { o.FieldSelector = "metadata.name=" + name }
}

// NewSource watches through one set of clients and makes single reads through another.
func NewSource(watch, live Clients, operand informers.SharedInformerFactory, configs configinformers.SharedInformerFactory) *Source {
	s := &Source{live: live}
	narrow := func(namespace string, tweak func(*metav1.ListOptions)) informers.SharedInformerFactory {
		f := informers.NewSharedInformerFactoryWithOptions(watch.Kube, 0, informers.WithNamespace(namespace), informers.WithTweakListOptions(tweak))
		s.starts = append(s.starts, f.Start)
		return f
	}
	operators := operatorinformers.NewSharedInformerFactory(watch.Operator, 0)
	etcds := operators.Operator().V1().Etcds()
	infrastructure, network := configs.Config().V1().Infrastructures(), configs.Config().V1().Networks()
	core, budgets := operand.Core().V1(), operand.Policy().V1().PodDisruptionBudgets()
	namespace := narrow("", Named(names.Namespace)).Core().V1().Namespaces()
	bootstrap := narrow(names.SystemNamespace, Named(names.Bootstrap)).Core().V1().ConfigMaps()

	s.etcds = etcds.Lister()
	s.infrastructure = infrastructure.Lister()
	s.network = network.Lister()
	s.namespace = namespace.Lister()
	s.pods = core.Pods().Lister().Pods(names.Namespace)
	s.budgets = budgets.Lister().PodDisruptionBudgets(names.Namespace)
	s.Secrets = core.Secrets().Lister().Secrets(names.Namespace)
	s.ConfigMaps = core.ConfigMaps().Lister().ConfigMaps(names.Namespace)
	s.bootstrap = bootstrap.Lister().ConfigMaps(names.SystemNamespace)
	s.Informers = []factory.Informer{
		etcds.Informer(), infrastructure.Informer(), network.Informer(), namespace.Informer(), bootstrap.Informer(),
		core.Pods().Informer(), core.Secrets().Informer(), core.ConfigMaps().Informer(), budgets.Informer(),
	}
	for _, role := range roleLabels {
		nodes := narrow("", func(o *metav1.ListOptions) { o.LabelSelector = role }).Core().V1().Nodes()
		s.nodes = append(s.nodes, nodes.Lister())
		s.Informers = append(s.Informers, nodes.Informer())
	}
	s.strays = &strays{kube: watch.Kube}
	s.machines = newOptional[machinev1beta1.Machine](watch, MachineResource, names.MachineNamespace, machineRoles)
	s.machineSets = newOptional[machinev1.ControlPlaneMachineSet](watch,
		machinev1.GroupVersion.WithResource("controlplanemachinesets"), names.MachineNamespace, "")
	s.APIServers = &APIServerRevisions{
		kube:     live.Kube,
		resource: newOptional[operatorv1.KubeAPIServer](watch, operatorv1.GroupVersion.WithResource("kubeapiservers"), "", ""),
	}
	s.Backups = newBackups(watch)
	s.starts = append(s.starts, operators.Start, s.strays.start, s.machines.start, s.machineSets.start, s.APIServers.resource.start,
		s.Backups.requests.start, s.Backups.schedules.start)
	return s
}

// Start begins the watches that the source made itself.
func (s *Source) Start(stop <-chan struct{}) {
	for _, start := range s.starts {
		start(stop)
	}
}

// Cached reads from the watches.
func (s *Source) Cached() (o Objects, err error) {
	for _, informer := range s.Informers {
		if !informer.HasSynced() {
			return o, ErrWarmingUp
		}
	}
	o.Unknown, o.AsOf = map[cluster.Part]cluster.Wait{}, s.ages()
	if err := s.addEtcd(&o); err != nil {
		return o, err
	}
	machines, machinesErr := s.machines.cached()
	sets, setsErr := s.machineSets.cached()
	o.Machines = machines
	if err := cmp.Or(machinesErr, setsErr); err != nil {
		o.Unknown[cluster.PartMachines] = unknown(err)
	}
	for _, set := range sets {
		if set.Spec.Replicas != nil {
			o.MachineSetReplicas = int(*set.Spec.Replicas)
		}
	}
	// A lister fails only for an object that is absent, and these may be.
	o.Infrastructure, _ = s.infrastructure.Get(names.Cluster)
	o.Network, _ = s.network.Get(names.Cluster)
	o.Namespace, _ = s.namespace.Get(names.Namespace)
	o.Bootstrap, _ = s.bootstrap.Get(names.Bootstrap)
	o.Budget, _ = s.budgets.Get(names.Budget)
	o.Ledger, _ = s.ConfigMaps.Get(names.Ledger)
	o.Turn, _ = s.ConfigMaps.Get(names.Turn)
	o.Endpoints, _ = s.ConfigMaps.Get(names.Endpoints)
	o.Image, _ = s.ConfigMaps.Get(names.Image)
	o.Replace, _ = s.ConfigMaps.Get(request.Replace.ConfigMap())
	o.Pod, _ = s.ConfigMaps.Get(names.PodConfig)
	o.LatestPod, _ = s.ConfigMaps.Get(names.Revisioned(names.PodConfig, o.Etcd.Status.LatestAvailableRevision))
	o.Pods, _ = s.pods.List(labels.Everything())
	for _, lister := range s.nodes {
		nodes, _ := lister.List(labels.Everything())
		o.Nodes = append(o.Nodes, nodes...)
	}
	o.Overrides = s.goodOverrides(o.Etcd)
	o.Delivered = s.delivered(o)
	o.Nodes, err = s.strays.complete(o.Nodes, seated(o))
	return o, err
}

func (s *Source) addEtcd(o *Objects) error {
	etcd, err := s.etcds.Get(names.Cluster)
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case err == nil:
		s.etcd = etcd
	case s.etcd == nil:
		return err
	default:
		o.Unknown[cluster.PartConfig] = *cluster.Waitf(view.Missing, "etcd/cluster does not exist")
	}
	o.Etcd = s.etcd
	return nil
}

// delivered is read only in place of a damaged ledger.
func (s *Source) delivered(o Objects) cluster.Ledger {
	if _, err := view.Objects(o).ReadLedger(); err == nil {
		return cluster.Ledger{}
	}
	var sent []*corev1.Secret
	for _, node := range o.Nodes {
		if secret, err := s.Secrets.Get(names.Delivery(node.Name)); err == nil {
			sent = append(sent, secret)
		}
	}
	return deliveries.Cluster(sent)
}

func (s *Source) ages() map[cluster.Part]time.Time {
	if s.Watched == nil {
		return map[cluster.Part]time.Time{}
	}
	records := s.Watched(corev1.SchemeGroupVersion.WithResource("configmaps"), names.Namespace)
	ages := map[cluster.Part]time.Time{
		cluster.PartLedger: records, cluster.PartTurn: records,
		cluster.PartNetwork:  s.Watched(configv1.GroupVersion.WithResource("networks"), ""),
		cluster.PartConfig:   s.Watched(operatorv1.GroupVersion.WithResource("etcds"), ""),
		cluster.PartMachines: s.Watched(definitions, ""),
	}
	if s.machines.defined() {
		ages[cluster.PartMachines] = s.Watched(MachineResource, names.MachineNamespace)
	}
	return ages
}

// unknown words why a part cannot be read.
func unknown(err error) cluster.Wait {
	if errors.Is(err, ErrWarmingUp) {
		return *cluster.Waitf(view.NotReadYet, "%v", err)
	}
	return *cluster.Waitf(view.Unreadable, "%v", err)
}

// Equip gives a pool a client certificate and its CAs. While those are deleted or damaged the last good ones stay.
func (s *Source) Equip(pool *etcdclient.Pool, client, cas string) {
	secret, secretErr := s.Secrets.Get(client)
	bundle, bundleErr := s.ConfigMaps.Get(cas)
	err := errors.Join(secretErr, bundleErr)
	if err == nil {
		err = pool.Use(secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey], []byte(bundle.Data[names.BundleKey]))
	}
	if err != nil {
		klog.V(4).Infof("keeping the present credentials of %s: %v", client, err)
	}
}

// goodOverrides keeps the last overrides that were accepted, since a refused setting changes nothing.
func (s *Source) goodOverrides(etcd *operatorv1.Etcd) config.Overrides {
	s.mu.Lock()
	defer s.mu.Unlock()
	if overrides, err := config.ParseOverrides(etcd.Spec.UnsupportedConfigOverrides.Raw); err == nil {
		s.overrides = overrides
	}
	return s.overrides
}
