package undo

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/client-go/rest"

	"github.com/quorate-io/quorate/pkg/internal/past"
	"github.com/quorate-io/quorate/pkg/plugin/internal/manifest"
)

const (
	callLimit = time.Minute
	// A server that cannot give only the metadata gives all.
	onlyMeta = "application/json;as=PartialObjectMetadata%s;g=meta.k8s.io;v=v1,application/json"
	manager  = "oc-etcd-undo"
)

// Server is the API server, as the admin has logged in to it.
type Server struct{ rest.Interface }

func versionPath(apiVersion string) string {
	if strings.Contains(apiVersion, "/") {
		return path.Join("/apis", apiVersion)
	}
	return path.Join("/api", apiVersion)
}

func (s Server) call(verb, apiVersion string, k past.Key) *rest.Request {
	call := s.Verb(verb).AbsPath(versionPath(apiVersion)).NamespaceIfScoped(k.Namespace, k.Namespace != "").Resource(k.Resource).Timeout(callLimit)
	if k.Name != "" {
		call.Name(k.Name)
	}
	return call
}

func decode[T any](ctx context.Context, call *rest.Request) (answer T, err error) {
	result := call.Do(ctx)
	if err := result.Error(); err != nil {
		return answer, err
	}
	text, _ := result.Raw()
	return answer, utiljson.Unmarshal(text, &answer)
}

func meta(ctx context.Context, call *rest.Request) (metav1.ObjectMeta, error) {
	answer, err := decode[metav1.PartialObjectMetadata](ctx, call.SetHeader("Accept", fmt.Sprintf(onlyMeta, "")))
	return answer.ObjectMeta, err
}

// write creates an object, or replaces the one with its resource version.
func (s Server) write(k past.Key, o past.Object) (*rest.Request, error) {
	verb := http.MethodPut
	if o.ResourceVersion == "" {
		verb, k.Name = http.MethodPost, ""
	}
	contentType, body, err := o.Encode()
	return s.call(verb, o.APIVersion, k).Param("fieldManager", manager).SetHeader("Content-Type", contentType).Body(body), err
}

func patch[T any](ctx context.Context, call *rest.Request, change T) error {
	body, err := json.Marshal(change)
	if err != nil {
		return err
	}
	return call.Param("fieldManager", manager).SetHeader("Content-Type", string(types.MergePatchType)).Body(body).Do(ctx).Error()
}

// Decode has the API server read a kind that we have no type for, by a write that it only pretends to make.
func (s Server) Decode(ctx context.Context, k past.Key, o past.Object) (m manifest.Manifest, err error) {
	try := func(k past.Key, version string) {
		sent := o
		sent.ObjectMeta = metav1.ObjectMeta{Name: k.Name, Namespace: k.Namespace, ResourceVersion: version, Labels: o.Labels, Annotations: o.Annotations}
		var call *rest.Request
		if call, err = s.write(k, sent); err == nil {
			m, err = decode[map[string]any](ctx, call.Param("dryRun", metav1.DryRunAll).SetHeader("Accept", "application/json"))
		}
	}
	if try(k, ""); apierrors.IsAlreadyExists(err) {
		// Under another name no field is immutable, but some kinds have rules for theirs.
		if try(past.Key{Kind: k.Kind, Namespace: k.Namespace, Name: k.Name + "-decoded"}, ""); err != nil {
			live, _ := meta(ctx, s.call(http.MethodGet, o.APIVersion, k))
			try(k, live.ResourceVersion)
		}
	} else if err != nil && k.Namespace != "" {
		try(past.Key{Kind: k.Kind, Namespace: metav1.NamespaceDefault, Name: k.Name}, "")
	}
	if err != nil {
		return nil, fmt.Errorf("the API server would not decode it: %w", err)
	}
	return m.As(o), nil
}

// Look asks once for each kind and namespace.
func (s Server) Look(ctx context.Context, items []Item) (Live, error) {
	live := Live{map[past.Key]metav1.ObjectMeta{}, map[past.Kind]bool{}, map[past.Kind]error{}, map[types.UID]types.UID{}, map[string]corev1.PersistentVolume{}, nil}
	type asked struct {
		apiVersion string
		names      []string
	}
	lists, own := map[past.Key]asked{}, map[types.UID]bool{}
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
		if own[item.Object.UID] = true; item.Namespace != "" {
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
			return live, err
		} else if err != nil {
			live.Unread[k.Kind] = err
		}
		for _, found := range list.Items {
			k.Name, found.ManagedFields = found.Name, nil
			live.Objects[k] = found.ObjectMeta
		}
	}
	for _, item := range items {
		for _, ref := range item.Object.OwnerReferences {
			if !own[ref.UID] {
				own[ref.UID] = true
				if err := s.lookAtOwner(ctx, item.Namespace, ref, live); err != nil {
					return live, fmt.Errorf("looking for the owner of %s: %w", item.Key, err)
				}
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
		owner, err = meta(ctx, s.call(http.MethodGet, ref.APIVersion, past.Key{Kind: past.Kind{Resource: resource.Name}, Namespace: namespace, Name: ref.Name}))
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
