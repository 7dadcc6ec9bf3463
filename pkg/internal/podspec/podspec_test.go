package podspec

import (
	"fmt"
	"testing"
)

func FuzzParse(f *testing.F) {
	f.Add([]byte(`{"metadata": {"labels": {"revision": "7"}, "annotations": {"quorate.io/epoch": "12"}}, "spec": {"containers": [{"name": "etcd"}]}}`))
	f.Add([]byte("metadata:\n  labels: {revision: x}\nspec:\n  containers:\n  - image: etcd\n"))
	f.Add([]byte("kind: Pod"))
	f.Fuzz(func(t *testing.T, manifest []byte) {
		pod, err := Parse(manifest)
		if err != nil {
			return
		}
		// Callers index the one and write to the other.
		if len(pod.Spec.Containers) == 0 || pod.Labels == nil {
			t.Fatalf("accepted %+v", pod)
		}
		if epoch := EpochOf(pod); ParseEpoch(fmt.Sprint(epoch)) != epoch {
			t.Fatalf("epoch %d of revision %d does not come back", epoch, RevisionOf(pod))
		}
	})
}
