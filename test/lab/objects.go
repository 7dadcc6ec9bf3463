package lab

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"
)

const (
	fieldManager = "quorate-lab"
	// A restart of a single node's etcd takes the API away for two minutes, and OpenShift's operators wait that out.
	writeTimeout = 5 * time.Minute
)

// create makes an object, with its status, unless it exists already.
func (l *Lab) create(ctx context.Context, object any) error {
	return l.write(ctx, object, func(ctx context.Context, r resource, u *unstructured.Unstructured) error {
		_, err := r.Create(ctx, u, metav1.CreateOptions{})
		if apierrors.IsAlreadyExists(err) {
			return nil
		}
		return err
	}, func(ctx context.Context, r resource, u *unstructured.Unstructured) error {
		// Built-in kinds get their status from Kubernetes.
		status, _ := u.Object["status"].(map[string]any)
		if !r.hasStatus || len(status) == 0 || !strings.HasPrefix(u.GetAPIVersion(), "config.openshift.io/") {
			return nil
		}
		live, err := r.Get(ctx, u.GetName(), metav1.GetOptions{})
		if err != nil {
			return err
		}
		live.Object["status"] = status
		_, err = r.UpdateStatus(ctx, live, metav1.UpdateOptions{})
		return err
	})
}

// Apply creates or updates an object, typed or unstructured, by server-side
// apply. It must have its apiVersion and kind set.
func (l *Lab) Apply(ctx context.Context, object any) error {
	return l.write(ctx, object, func(ctx context.Context, r resource, u *unstructured.Unstructured) error {
		_, err := r.Apply(ctx, u.GetName(), u, metav1.ApplyOptions{FieldManager: fieldManager, Force: true})
		return err
	})
}

type resource struct {
	dynamic.ResourceInterface
	hasStatus bool
}

// write retries each call in turn, unless the object itself is refused.
func (l *Lab) write(ctx context.Context, object any, calls ...func(context.Context, resource, *unstructured.Unstructured) error) error {
	data, err := json.Marshal(object)
	if err != nil {
		return err
	}
	u := &unstructured.Unstructured{}
	if err := u.UnmarshalJSON(data); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	for _, call := range calls {
		var refused error
		err := Eventually(ctx, func(ctx context.Context) error {
			r, err := l.resourceFor(u)
			if err != nil {
				return err
			}
			if err = call(ctx, r, u); apierrors.IsInvalid(err) || apierrors.IsBadRequest(err) {
				refused, err = err, nil
			}
			return err
		})
		if err := cmp.Or(refused, err); err != nil {
			return fmt.Errorf("writing %s %s: %w", u.GetKind(), u.GetName(), err)
		}
	}
	return nil
}

func (l *Lab) resourceFor(u *unstructured.Unstructured) (resource, error) {
	served, err := l.Kube.Discovery().ServerResourcesForGroupVersion(u.GetAPIVersion())
	if err != nil {
		return resource{}, fmt.Errorf("discovering %s: %w", u.GetAPIVersion(), err)
	}
	var found resource
	for _, r := range served.APIResources {
		switch {
		case r.Kind != u.GetKind():
		case strings.HasSuffix(r.Name, "/status"):
			found.hasStatus = true
		case !strings.Contains(r.Name, "/"):
			client := l.Dynamic.Resource(u.GroupVersionKind().GroupVersion().WithResource(r.Name))
			found.ResourceInterface = client
			if r.Namespaced {
				found.ResourceInterface = client.Namespace(cmp.Or(u.GetNamespace(), metav1.NamespaceDefault))
			}
		}
	}
	if found.ResourceInterface == nil {
		return found, fmt.Errorf("%s does not serve %s", u.GetAPIVersion(), u.GetKind())
	}
	return found, nil
}
