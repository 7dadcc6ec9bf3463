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
		only := Scope{Kinds: []Kind{k.Kind}, Namespace: k.Namespace, Name: k.Name, Global: k.Namespace == ""}
		for _, prefix := range only.Prefixes() {
			found = found || strings.HasPrefix(key, prefix) && only.Holds([]byte(key))
		}
		if !found {
			t.Errorf("%s is not looked for in %q", key, only.Prefixes())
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

func FuzzParseKey(f *testing.F) {
	f.Add("/kubernetes.io/pods/shop/web")
	f.Add("/registry/services/specs/shop/web")
	f.Add("/openshift.io/farm.io/geese/g")
	f.Fuzz(func(t *testing.T, key string) {
		k, ok := ParseKey([]byte(key))
		own := Scope{Kinds: []Kind{k.Kind}, Namespace: k.Namespace, Name: k.Name}
		if own.Holds([]byte(key)) != ok || !strings.HasSuffix(key, k.Name) {
			t.Errorf("%q is %q, %t", key, k, ok)
		}
	})
}

func FuzzReceive(f *testing.F) {
	send := func(versions ...Version) []byte {
		var sent bytes.Buffer
		// A buffer takes all.
		_ = Send(context.Background(), func(_ context.Context, _ Query, emit func(Version) error) (err error) {
			for _, v := range versions {
				err = emit(v)
			}
			return err
		}, Query{}, &sent)
		return sent.Bytes()
	}
	f.Add(send())
	f.Add(send(Version{Key: Key{Name: "name"}, State: Written, Revision: 7, Value: asStored()}))
	f.Fuzz(func(t *testing.T, answer []byte) {
		size := 0
		_ = Receive(bytes.NewReader(answer), func(v Version) error { size += 1 + len(v.Value); return nil })
		if size > len(answer) {
			t.Errorf("%d bytes give %d", len(answer), size)
		}
		var got []byte
		err := Receive(bytes.NewReader(send(Version{Value: answer})), func(v Version) error { got = v.Value; return nil })
		if err != nil || !bytes.Equal(got, answer) {
			t.Errorf("%q comes back as %q: %v", answer, got, err)
		}
	})
}
