package manifest

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/quorate-io/quorate/pkg/internal/past"
)

// FuzzStored takes a value through all that history and undo do with it.
func FuzzStored(f *testing.F) {
	meta := metav1.ObjectMeta{Name: "name", UID: "old"}
	for kind, object := range map[string]message{
		"Secret":           &corev1.Secret{ObjectMeta: meta, Data: map[string][]byte{"key": []byte("value")}},
		"Pod":              &corev1.Pod{ObjectMeta: meta, Spec: corev1.PodSpec{NodeName: "node"}},
		"PersistentVolume": &corev1.PersistentVolume{ObjectMeta: meta, Spec: corev1.PersistentVolumeSpec{ClaimRef: &corev1.ObjectReference{UID: "old"}}},
	} {
		raw, _ := object.Marshal()
		wrapped, _ := (&runtime.Unknown{TypeMeta: runtime.TypeMeta{APIVersion: "v1", Kind: kind}, Raw: raw}).Marshal()
		f.Add(append([]byte(past.ProtobufMark), wrapped...))
	}
	f.Add([]byte(`{"apiVersion":"apiextensions.k8s.io/v1beta1","kind":"CustomResourceDefinition","metadata":{},"spec":{"group":"farm.io","version":"v1"}}`))
	f.Fuzz(func(t *testing.T, value []byte) {
		o, err := past.Parse(value)
		if err != nil {
			return
		}
		if fresh, err := Fresh(o); err == nil && (fresh.Name != o.Name || fresh.UID != "") {
			t.Errorf("%+v is made anew as %+v", o, fresh)
		}
		m, err := Content(o)
		if err != nil {
			return
		}
		if again, _ := Content(o); len(Changed(m, again)) > 0 {
			t.Errorf("%v differs from itself in %q", m, Changed(m, again))
		}
		Hide(nil, m)
		data, _ := m["data"].(map[string]any)
		for key, value := range data {
			if o.APIVersion == "v1" && o.Kind == "Secret" && value != Hidden {
				t.Errorf("%q is shown as %v", key, value)
			}
		}
	})
}
