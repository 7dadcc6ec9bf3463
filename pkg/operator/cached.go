package operator

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"
	corelisters "k8s.io/client-go/listers/core/v1"
)

// cachedStatics answers the static resource controllers from their own watches.
// They would read each object live, every minute and at every change of the CR.
type cachedStatics struct {
	kubernetes.Interface
	watches coreinformers.Interface
}

type cachedCore struct {
	coreclient.CoreV1Interface
	watches coreinformers.Interface
}

type cachedServices struct {
	coreclient.ServiceInterface
	lister corelisters.ServiceNamespaceLister
}

type cachedAccounts struct {
	coreclient.ServiceAccountInterface
	lister corelisters.ServiceAccountNamespaceLister
}

func (c cachedStatics) CoreV1() coreclient.CoreV1Interface {
	return cachedCore{c.Interface.CoreV1(), c.watches}
}

func (c cachedCore) Services(namespace string) coreclient.ServiceInterface {
	return cachedServices{c.CoreV1Interface.Services(namespace), c.watches.Services().Lister().Services(namespace)}
}

func (c cachedCore) ServiceAccounts(namespace string) coreclient.ServiceAccountInterface {
	return cachedAccounts{c.CoreV1Interface.ServiceAccounts(namespace), c.watches.ServiceAccounts().Lister().ServiceAccounts(namespace)}
}

func (c cachedServices) Get(_ context.Context, name string, _ metav1.GetOptions) (*corev1.Service, error) {
	service, err := c.lister.Get(name)
	return service.DeepCopy(), err
}

func (c cachedAccounts) Get(_ context.Context, name string, _ metav1.GetOptions) (*corev1.ServiceAccount, error) {
	account, err := c.lister.Get(name)
	return account.DeepCopy(), err
}

// cachedPods answers library-go's reads of pods from the watch.
type cachedPods struct {
	client coreclient.PodsGetter
	lister corelisters.PodLister
}

type cachedPodsIn struct {
	coreclient.PodInterface
	lister corelisters.PodNamespaceLister
}

func (c cachedPods) Pods(namespace string) coreclient.PodInterface {
	return cachedPodsIn{c.client.Pods(namespace), c.lister.Pods(namespace)}
}

func (c cachedPodsIn) Get(_ context.Context, name string, _ metav1.GetOptions) (*corev1.Pod, error) {
	pod, err := c.lister.Get(name)
	return pod.DeepCopy(), err
}

func (c cachedPodsIn) List(_ context.Context, options metav1.ListOptions) (*corev1.PodList, error) {
	selector, err := labels.Parse(options.LabelSelector)
	if err != nil {
		return nil, err
	}
	pods, err := c.lister.List(selector)
	list := &corev1.PodList{}
	for _, pod := range pods {
		list.Items = append(list.Items, *pod.DeepCopy())
	}
	return list, err
}
