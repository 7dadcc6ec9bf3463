package observe

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/metadata/metadatainformer"
	"k8s.io/client-go/tools/cache"
)

var definitions = schema.GroupVersionResource{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"}

// optional watches a resource that may be absent, or appear later. It watches
// the definition, and the resource itself only once that exists.
type optional[T any] struct {
	resource            schema.GroupVersionResource
	namespace, selector string
	definition, objects cache.SharedIndexInformer
	stop                <-chan struct{}
	once                sync.Once
	// refusal is the last one that a watch met.
	refusal atomic.Pointer[error]
}

func newOptional[T any](c Clients, resource schema.GroupVersionResource, namespace, selector string) *optional[T] {
	return &optional[T]{
		resource: resource, namespace: namespace, selector: selector,
		definition: metadatainformer.NewFilteredMetadataInformer(c.Metadata, definitions, "", 0, nil,
			Named(resource.GroupResource().String())).Informer(),
		objects: dynamicinformer.NewFilteredDynamicInformer(c.Dynamic, resource, namespace, 0, nil,
			func(o *metav1.ListOptions) { o.LabelSelector = selector }).Informer(),
	}
}

func (o *optional[T]) start(stop <-chan struct{}) {
	o.stop = stop
	for _, informer := range []cache.SharedIndexInformer{o.definition, o.objects} {
		// This fails only once an informer runs.
		_ = informer.SetWatchErrorHandlerWithContext(func(ctx context.Context, r *cache.Reflector, err error) {
			if apierrors.IsForbidden(err) {
				o.refusal.Store(&err)
			}
			cache.DefaultWatchErrorHandler(ctx, r, err)
		})
	}
	go o.definition.Run(stop)
}

func (o *optional[T]) defined() bool { return len(o.definition.GetStore().ListKeys()) > 0 }

// cached lists the objects. Not knowing yet is an error, never an empty list.
func (o *optional[T]) cached() ([]*T, error) {
	if !o.definition.HasSynced() {
		return nil, o.unread()
	}
	if !o.defined() {
		return nil, nil
	}
	o.once.Do(func() { go o.objects.Run(o.stop) })
	if !o.objects.HasSynced() {
		return nil, o.unread()
	}
	var items []unstructured.Unstructured
	for _, item := range o.objects.GetStore().List() {
		items = append(items, *item.(*unstructured.Unstructured))
	}
	return typed[T](items)
}

func (o *optional[T]) unread() error {
	if refusal := o.refusal.Load(); refusal != nil {
		return fmt.Errorf("the operator may not list %s; restore its ClusterRole: %w", o.resource.GroupResource(), *refusal)
	}
	return fmt.Errorf("%s have not been listed: %w", o.resource.GroupResource(), ErrWarmingUp)
}

func (o *optional[T]) live(ctx context.Context, client dynamic.Interface) ([]*T, error) {
	if !o.defined() {
		return nil, nil
	}
	list, err := client.Resource(o.resource).Namespace(o.namespace).List(ctx, metav1.ListOptions{LabelSelector: o.selector})
	if err != nil {
		return nil, err
	}
	return typed[T](list.Items)
}

func typed[T any](items []unstructured.Unstructured) ([]*T, error) {
	objects := make([]*T, len(items))
	for i, item := range items {
		objects[i] = new(T)
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(item.Object, objects[i]); err != nil {
			return nil, fmt.Errorf("%s %s: %w", item.GetKind(), item.GetName(), err)
		}
	}
	return objects, nil
}
