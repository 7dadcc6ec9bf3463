package atrest

import (
	"bytes"
	"strings"
	"testing"

	storagevalue "k8s.io/apiserver/pkg/storage/value"
)

const config = `resources:
- resources: [secrets]
  providers:
  - aescbc: {keys: [{name: "1", secret: MDEyMzQ1Njc4OWFiY2RlZg==}]}
  - aesgcm: {keys: [{name: "2", secret: MDEyMzQ1Njc4OWFiY2RlZg==}]}
  - identity: {}
`

func keyring(t testing.TB) Keyring {
	keys := Keyring{}
	if err := keys.Add([]byte(config)); err != nil || len(keys) != 2 {
		t.Fatalf("%d keys: %v", len(keys), err)
	}
	return keys
}

// FuzzConfig holds that each key which is taken opens what it has sealed.
func FuzzConfig(f *testing.F) {
	f.Add([]byte(config))
	f.Add([]byte("\ufeff" + `{"resources": [{"providers": [{"aesgcm": {"keys": [{"name": "a", "secret": "short"}]}}]}]}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		keys, plain := Keyring{}, []byte(`{"kind": "Secret"}`)
		_ = keys.Add(text) // The keys before a bad one stay.
		for prefix, transformers := range keys {
			// In a value, a colon ends the key's name.
			if strings.Count(prefix, ":") > 5 {
				continue
			}
			sealed, err := transformers[0].TransformToStorage(t.Context(), plain, storagevalue.DefaultContext("key"))
			opened, openErr := keys.Open([]byte("key"), append([]byte(prefix), sealed...))
			if err != nil || openErr != nil || !bytes.Equal(opened, plain) {
				t.Errorf("%q gives %q: %v, %v", prefix, opened, err, openErr)
			}
		}
	})
}

func FuzzOpen(f *testing.F) {
	keys := keyring(f)
	f.Add([]byte("k8s\x00plain"))
	f.Add([]byte("k8s:enc:aescbc:v1:1:" + strings.Repeat("x", 32)))
	f.Add([]byte("k8s:enc:aesgcm:v1:2:" + strings.Repeat("x", 32)))
	f.Fuzz(func(t *testing.T, value []byte) {
		plain, err := keys.Open([]byte("key"), value)
		if sealed := bytes.HasPrefix(value, []byte(sealedMark)); sealed == (err == nil && bytes.Equal(plain, value)) {
			t.Errorf("%q gives %q: %v", value, plain, err)
		}
	})
}

func TestAValueThatIsCutShortDoesNotOpen(t *testing.T) {
	keys := keyring(t)
	for prefix := range keys {
		for size := range 40 {
			if plain, err := keys.Open([]byte("key"), []byte(prefix+strings.Repeat("x", size))); err == nil {
				t.Errorf("%d bytes after %s give %q", size, prefix, plain)
			}
		}
	}
}
