package courier

import (
	"bytes"
	"fmt"
	"testing"
)

func FuzzRevisionIn(f *testing.F) {
	f.Add([]byte(`"/etc/kubernetes/static-pod-resources/etcd-pod-7/bin/quorate-member"`))
	f.Add([]byte(`/etcd-pod-99999999999/bin/quorate-member`))
	f.Fuzz(func(t *testing.T, manifest []byte) {
		revision := revisionIn(manifest)
		if revision != noRevision && (revision < 0 || !bytes.Contains(manifest, fmt.Appendf(nil, "%d", revision))) {
			t.Fatalf("it names no revision %d", revision)
		}
	})
}
