// Package manifest turns stored objects into what an admin reads, and into what an API server takes again.
package manifest

import (
	"errors"
	"fmt"
	"sync"

	openshiftappsv1 "github.com/openshift/api/apps/v1"
	buildv1 "github.com/openshift/api/build/v1"
	imagev1 "github.com/openshift/api/image/v1"
	routev1 "github.com/openshift/api/route/v1"
	templatev1 "github.com/openshift/api/template/v1"
	admissionregistrationv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	autoscalingv1 "k8s.io/api/autoscaling/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	batchv1 "k8s.io/api/batch/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	networkingv1 "k8s.io/api/networking/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/json"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"

	"github.com/quorate-io/quorate/pkg/internal/past"
)

// scheme has the kinds that applications are made of. Others are decoded by the API server.
var scheme = sync.OnceValue(func() *runtime.Scheme {
	s := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(
		admissionregistrationv1.AddToScheme, appsv1.AddToScheme, autoscalingv1.AddToScheme, autoscalingv2.AddToScheme,
		batchv1.AddToScheme, coordinationv1.AddToScheme, corev1.AddToScheme, discoveryv1.AddToScheme,
		networkingv1.AddToScheme, policyv1.AddToScheme, rbacv1.AddToScheme, storagev1.AddToScheme,
		openshiftappsv1.Install, buildv1.Install, imagev1.Install, routev1.Install, templatev1.Install,
	)
	utilruntime.Must(builder.AddToScheme(s))
	return s
})

// ErrNoType means that a kind is stored as protobuf, and we have no Go type for it.
var ErrNoType = errors.New("only an API server can decode this kind")

// Manifest is an object of any kind, as JSON has it.
type Manifest map[string]any

type message interface {
	Marshal() ([]byte, error)
	Unmarshal([]byte) error
}

// Of decodes an object. With ErrNoType it still gives the metadata.
func Of(o past.Object) (m Manifest, err error) {
	if o.Fields != nil {
		err = readJSON(o, (*map[string]any)(&m))
		return m, err
	}
	empty, _ := scheme().New(schema.FromAPIVersionAndKind(o.APIVersion, o.Kind))
	typed, known := empty.(message)
	if !known {
		return Manifest{}.As(o), ErrNoType
	}
	if err = typed.Unmarshal(o.Message); err == nil {
		m, err = runtime.DefaultUnstructuredConverter.ToUnstructured(typed)
	}
	if err != nil {
		return nil, fmt.Errorf("it is no %s: %w", o.Kind, err)
	}
	return m.As(o), nil
}

// As gives a manifest an object's type and metadata.
func (m Manifest) As(o past.Object) Manifest {
	// Metadata always converts.
	m["metadata"], _ = runtime.DefaultUnstructuredConverter.ToUnstructured(&o.ObjectMeta)
	m["apiVersion"], m["kind"] = o.APIVersion, o.Kind
	return m
}

// Read decodes an object whose type is known.
func Read[T any, P interface {
	*T
	message
}](o past.Object) (typed T, err error) {
	if o.Fields == nil {
		err = P(&typed).Unmarshal(o.Message)
	} else {
		err = readJSON(o, &typed)
	}
	return typed, err
}

func readJSON(o past.Object, into any) error {
	_, text, err := o.Encode()
	if err != nil {
		return err
	}
	return json.Unmarshal(text, into)
}

// Edit changes all but the metadata. It goes through our type only if the change says that it made one,
// since that drops the fields of later releases.
func Edit[T any, P interface {
	*T
	message
	runtime.Object
}](o *past.Object, change func(P) (changed bool)) error {
	typed, err := Read[T, P](*o)
	if err != nil || !change(&typed) {
		return err
	}
	raw, err := P(&typed).Marshal()
	if err != nil {
		return err
	}
	wrapped, err := (&runtime.Unknown{TypeMeta: o.TypeMeta, Raw: raw}).Marshal()
	edited, parseErr := past.Parse(append([]byte(past.ProtobufMark), wrapped...))
	o.Message, o.Fields = edited.Message, nil
	return errors.Join(err, parseErr)
}
