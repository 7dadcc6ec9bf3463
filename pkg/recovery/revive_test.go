package recovery

import (
	"slices"
	"testing"
	"time"
)

func TestToRevive(t *testing.T) {
	nodeAgent := process{1, "kubelet", true, time.Hour}
	running, starting := process{2, "kube-apiserver", true, time.Hour}, process{3, "kube-apiserver", true, 15 * time.Second}
	hosted := process{4, "kube-apiserver", false, time.Hour}
	for name, tc := range map[string]struct{ seen, want []process }{
		"running":          {[]process{nodeAgent, running, hosted}, []process{running}},
		"starting":         {[]process{nodeAgent, starting}, nil},
		"crashing":         {[]process{nodeAgent, hosted}, []process{nodeAgent}},
		"from a container": {[]process{{5, "cluster-etcd-op", true, time.Hour}}, nil},
	} {
		if got := toRevive(tc.seen); !slices.Equal(got, tc.want) {
			t.Errorf("%s: restarts %v, not %v", name, got, tc.want)
		}
	}
}
