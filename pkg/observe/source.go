package observe

import (
	"context"
	"errors"
	"sync"

	machinev1 "github.com/openshift/api/machine/v1"
	machinev1beta1 "github.com/openshift/api/machine/v1beta1"
	operatorv1 "github.com/openshift/api/operator/v1"
	configinformers "github.com/openshift/client-go/config/informers/externalversions"
	configlisters "github.com/openshift/client-go/config/listers/config/v1"
	operatorclient "github.com/openshift/client-go/operator/clientset/versioned"
	operatorinformers "github.com/openshift/client-go/operator/informers/externalversions"
	operatorlisters "github.com/openshift/client-go/operator/listers/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	policylisters "k8s.io/client-go/listers/policy/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/klog/v2"

	"github.com/quorate-io/quorate/pkg/config"
	"github.com/quorate-io/quorate/pkg/etcdclient"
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
	machines       *optional[machinev1beta1.Machine]
	machineSets    *optional[machinev1.ControlPlaneMachineSet]

	mu        sync.Mutex
	overrides config.Overrides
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

	s.etcds, s.infrastructure, s.network, s.namespace = etcds.Lister(), infrastructure.Lister(), network.Lister(), namespace.Lister()
	s.pods, s.budgets = core.Pods().Lister().Pods(names.Namespace), budgets.Lister().PodDisruptionBudgets(names.Namespace)
	s.Secrets, s.ConfigMaps = core.Secrets().Lister().Secrets(names.Namespace), core.ConfigMaps().Lister().ConfigMaps(names.Namespace)
	s.bootstrap = bootstrap.Lister().ConfigMaps(names.SystemNamespace)
	s.Informers = []factory.Informer{
		etcds.Informer(), infrastructure.Informer(), network.Informer(), namespace.Informer(), bootstrap.Informer(),
		core.Pods().Informer(), core.Secrets().Informer(), core.ConfigMaps().Informer(), budgets.Informer(),
	}
	for _, role := range roleLabels {
		nodes := narrow("", func(o *metav1.ListOptions) { o.LabelSelector = role }).Core().V1().Nodes()
		s.nodes, s.Informers = append(s.nodes, nodes.Lister()), append(s.Informers, nodes.Informer())
	}
	s.machines = newOptional[machinev1beta1.Machine](watch, MachineResource, names.MachineNamespace, machineRoles)
	s.machineSets = newOptional[machinev1.ControlPlaneMachineSet](watch, machinev1.GroupVersion.WithResource("controlplanemachinesets"), names.MachineNamespace, "")
	s.APIServers = &APIServerRevisions{
		kube:     live.Kube,
		resource: newOptional[operatorv1.KubeAPIServer](watch, operatorv1.GroupVersion.WithResource("kubeapiservers"), "", ""),
	}
	s.Backups = newBackups(watch)
	s.starts = append(s.starts, operators.Start, s.machines.start, s.machineSets.start, s.APIServers.resource.start,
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
	var errs [5]error
	o.Etcd, errs[0] = s.etcds.Get(names.Cluster)
	o.Infrastructure, errs[1] = s.infrastructure.Get(names.Cluster)
	o.Network, errs[2] = s.network.Get(names.Cluster)
	o.Machines, errs[3] = s.machines.cached()
	var sets []*machinev1.ControlPlaneMachineSet
	sets, errs[4] = s.machineSets.cached()
	if err := errors.Join(errs[:]...); err != nil {
		return o, err
	}
	for _, set := range sets {
		if set.Spec.Replicas != nil {
			o.MachineSetReplicas = int(*set.Spec.Replicas)
		}
	}
	// A lister fails only for an object that is absent, and these may be.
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
	return o, nil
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

// Live reads from the API server all that a disruption depends on.
func (s *Source) Live(ctx context.Context) (Objects, error) {
	o, err := s.Cached()
	if err != nil {
		return o, err
	}
	core, get := s.live.Kube.CoreV1(), metav1.GetOptions{}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		o.Etcd, err = s.live.Operator.OperatorV1().Etcds().Get(ctx, names.Cluster, get)
		return err
	})
	group.Go(func() (err error) {
		o.Budget, err = orNil(s.live.Kube.PolicyV1().PodDisruptionBudgets(names.Namespace).Get(ctx, names.Budget, get))
		return err
	})
	group.Go(func() (err error) {
		o.Ledger, err = orNil(core.ConfigMaps(names.Namespace).Get(ctx, names.Ledger, get))
		return err
	})
	group.Go(func() (err error) {
		o.Turn, err = orNil(core.ConfigMaps(names.Namespace).Get(ctx, names.Turn, get))
		return err
	})
	group.Go(func() (err error) {
		o.Machines, err = s.machines.live(ctx, s.live.Dynamic)
		return err
	})
	group.Go(func() error {
		// Pods before Nodes: a drain cordons first, so a guard that is missing here has a cordon below.
		pods, err := core.Pods(names.Namespace).List(ctx, metav1.ListOptions{})
		if err != nil {
			return err
		}
		o.Pods, o.Nodes = pointers(pods.Items), []*corev1.Node{}
		for _, role := range roleLabels {
			nodes, err := core.Nodes().List(ctx, metav1.ListOptions{LabelSelector: role})
			if err != nil {
				return err
			}
			o.Nodes = append(o.Nodes, pointers(nodes.Items)...)
		}
		return nil
	})
	if err = group.Wait(); err == nil {
		o.LatestPod, _ = s.ConfigMaps.Get(names.Revisioned(names.PodConfig, o.Etcd.Status.LatestAvailableRevision))
	}
	return o, err
}

func orNil[T any](object *T, err error) (*T, error) {
	if apierrors.IsNotFound(err) {
		return nil, nil
	}
	return object, err
}

func pointers[T any](items []T) []*T {
	list := make([]*T, len(items))
	for i := range items {
		list[i] = &items[i]
	}
	return list
}
