package past

import (
	"bytes"
	"context"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

func TestParseKey(t *testing.T) {
	for key, want := range map[string]string{
		"/kubernetes.io/pods/shop/web": "pods/web in shop", "/registry/services/specs/shop/web": "services/web in shop", "/registry/minions/a.example": "nodes/a.example",
		"/openshift.io/oauth/clients/console": "oauthclients/console", "/kubernetes.io/farm.io/minions/shop/bob": "minions.farm.io/bob in shop",
		"/kubernetes.io/health": "", "/quorate.io/restore": "", "compact_rev_key": "",
	} {
		k, ok := ParseKey([]byte(key))
		if ok != (want != "") || ok && k.String() != want {
			t.Errorf("%s is %q, %t", key, k, ok)
		}
		found := !ok
		for _, prefix := range Only(k).Prefixes() {
			found = found || strings.HasPrefix(key, prefix) && Only(k).Holds([]byte(key))
		}
		if !found {
			t.Errorf("%s is not looked for in %q", key, Only(k).Prefixes())
		}
	}
}

func asStored() []byte {
	raw, _ := (&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: "name"}, Data: map[string]string{"a": "b"}}).Marshal()
	// Field 15 is one that no type of ours has.
	wrapped, _ := (&runtime.Unknown{TypeMeta: runtime.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"}, Raw: append(raw, "\x7a\x05later"...)}).Marshal()
	return append([]byte(ProtobufMark), wrapped...)
}

func TestUnknownFieldsSurvive(t *testing.T) {
	o, err := Parse(asStored())
	if _, body, encodeErr := o.Encode(); err != nil || encodeErr != nil || o.Name != "name" || !bytes.Equal(body, asStored()) {
		t.Errorf("%+v is encoded as %q: %v, %v", o, body, err, encodeErr)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(asStored())
	f.Add([]byte(`{"apiVersion":"v1","kind":"A","metadata":{"name":"a"},"spec":{}}`))
	f.Fuzz(func(t *testing.T, value []byte) {
		if o, err := Parse(value); err == nil {
			_, body, err := o.Encode()
			if again, parseErr := Parse(body); err == nil && (parseErr != nil || again.Name != o.Name || !bytes.Equal(again.Message, o.Message)) {
				t.Errorf("%+v comes back as %+v, %v", o, again, parseErr)
			}
		}
	})
}

func TestAnAnswerThatBreaksOffIsNoAnswer(t *testing.T) {
	var sent bytes.Buffer
	if err := Send(t.Context(), func(_ context.Context, _ Query, emit func(Version) error) error { return emit(Version{Revision: 7}) }, Query{}, &sent); err != nil {
		t.Fatal(err)
	}
	for cut := range sent.Len() + 1 {
		if err := Receive(bytes.NewReader(sent.Bytes()[:cut]), func(Version) error { return nil }); (err == nil) != (cut == sent.Len()) {
			t.Fatalf("After %d of %d bytes: %v", cut, sent.Len(), err)
		}
	}
}
