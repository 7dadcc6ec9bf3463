package twins

import (
	"bytes"
	"testing"
)

func FuzzDefinesMember(f *testing.F) {
	f.Add([]byte(`{"kind":"Pod","metadata":{"name":"etcd","namespace":"openshift-etcd"}}`))
	f.Add([]byte("kind: Pod\nmetadata:\n  name: etcd-restored-5\n  namespace: openshift-etcd\n"))
	f.Add([]byte("a: &a [*a]\n"))
	mark := []byte("\ufeff")
	f.Fuzz(func(t *testing.T, text []byte) {
		if !bytes.HasPrefix(text, mark) && definesMember(text) != definesMember(append(bytes.Clone(mark), text...)) {
			t.Fatal("a byte order mark changes the answer")
		}
	})
}
