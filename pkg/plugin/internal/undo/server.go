package undo

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"path"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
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
func (s Server) Decode(ctx context.Context, k past.Key, o past.Object) (manifest.Manifest, error) {
	try := func(k past.Key, version string) (manifest.Manifest, error) {
		sent := o
		sent.ObjectMeta = metav1.ObjectMeta{Name: k.Name, Namespace: k.Namespace, ResourceVersion: version, Labels: o.Labels, Annotations: o.Annotations}
		call, err := s.write(k, sent)
		if err != nil {
			return nil, err
		}
		return decode[map[string]any](ctx, call.Param("dryRun", metav1.DryRunAll).SetHeader("Accept", "application/json"))
	}
	m, err := try(k, "")
	if apierrors.IsAlreadyExists(err) {
		// Under another name no field is immutable, but some kinds have rules for theirs.
		if m, err = try(past.Key{Kind: k.Kind, Namespace: k.Namespace, Name: k.Name + "-decoded"}, ""); err != nil {
			live, _ := meta(ctx, s.call(http.MethodGet, o.APIVersion, k))
			m, err = try(k, live.ResourceVersion)
		}
	} else if err != nil && k.Namespace != "" {
		m, err = try(past.Key{Kind: k.Kind, Namespace: metav1.NamespaceDefault, Name: k.Name}, "")
	}
	if err != nil {
		return nil, fmt.Errorf("the API server would not decode it: %w", err)
	}
	return m.As(o), nil
}
