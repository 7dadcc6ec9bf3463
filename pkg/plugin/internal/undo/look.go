package undo

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"

	"github.com/quorate-io/quorate/pkg/internal/past"
	"github.com/quorate-io/quorate/pkg/plugin/internal/manifest"
)

// Look finds what the cluster has of some items, of their owners and of their volumes.
func (s Server) Look(ctx context.Context, items []Item) (Live, error) {
	live := Live{
		Objects: map[past.Key]metav1.ObjectMeta{}, Unserved: map[past.Kind]bool{}, Unread: map[past.Kind]error{},
		Owners: map[types.UID]types.UID{}, Volumes: map[string]corev1.PersistentVolume{},
	}
	if err := s.lookAtObjects(ctx, items, live); err != nil {
		return live, err
	}
	seen := map[types.UID]bool{}
	for _, item := range items {
		seen[item.Object.UID] = true
	}
	for _, item := range items {
		for _, ref := range item.Object.OwnerReferences {
			if seen[ref.UID] {
				continue
			}
			seen[ref.UID] = true
			if err := s.lookAtOwner(ctx, item.Namespace, ref, live); err != nil {
				return live, fmt.Errorf("looking for the owner of %s: %w", item.Key, err)
			}
		}
		if name := volumeOf(item); name != "" {
			volume, err := decode[corev1.PersistentVolume](ctx, s.call(http.MethodGet, "v1", past.Key{Kind: volumes, Name: name}))
			if err == nil {
				live.Volumes[volume.Name] = volume
			} else if !apierrors.IsNotFound(err) {
				return live, err
			}
		}
	}
	return live, ctx.Err()
}

// lookAtObjects asks once for each kind and namespace.
func (s Server) lookAtObjects(ctx context.Context, items []Item, live Live) error {
	type asked struct {
		apiVersion string
		names      []string
	}
	lists := map[past.Key]asked{}
	ask := func(k past.Key, apiVersion string) {
		list := past.Key{Kind: k.Kind, Namespace: k.Namespace}
		if names := lists[list].names; len(names) < 2 && !slices.Contains(names, k.Name) {
			lists[list] = asked{apiVersion, append(names, k.Name)}
		}
	}
	for _, item := range items {
		if fresh, err := manifest.Fresh(item.Object); errors.Join(item.Fault, err) == nil {
			ask(item.Key, fresh.APIVersion)
		}
		if item.Namespace != "" {
			ask(namespaceKey(item.Namespace), "v1")
		}
	}
	for k, a := range lists {
		call := s.call(http.MethodGet, a.apiVersion, k).SetHeader("Accept", fmt.Sprintf(onlyMeta, "List"))
		if len(a.names) == 1 {
			call.Param("fieldSelector", fields.OneTermEqualSelector("metadata.name", a.names[0]).String())
		}
		list, err := decode[metav1.PartialObjectMetadataList](ctx, call)
		if apierrors.IsNotFound(err) {
			live.Unserved[k.Kind] = true
		} else if err != nil && k.Kind == past.Namespaces {
			return err
		} else if err != nil {
			live.Unread[k.Kind] = err
		}
		for _, found := range list.Items {
			k.Name, found.ManagedFields = found.Name, nil
			live.Objects[k] = found.ObjectMeta
		}
	}
	return nil
}

func (s Server) lookAtOwner(ctx context.Context, namespace string, ref metav1.OwnerReference, live Live) error {
	served, err := decode[metav1.APIResourceList](ctx, s.Get().AbsPath(versionPath(ref.APIVersion)).Timeout(callLimit))
	for _, resource := range served.APIResources {
		if resource.Kind != ref.Kind || strings.Contains(resource.Name, "/") {
			continue
		}
		if !resource.Namespaced {
			namespace = ""
		}
		var owner metav1.ObjectMeta
		key := past.Key{Kind: past.Kind{Resource: resource.Name}, Namespace: namespace, Name: ref.Name}
		owner, err = meta(ctx, s.call(http.MethodGet, ref.APIVersion, key))
		if err == nil && owner.DeletionTimestamp == nil {
			live.Owners[ref.UID] = owner.UID
		}
		break
	}
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}
