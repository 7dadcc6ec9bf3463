package targetconfig

import (
	"encoding/json"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

func TestRecert(t *testing.T) {
	for topology, want := range map[configv1.TopologyMode]int{configv1.SingleReplicaTopologyMode: 1, configv1.HighlyAvailableTopologyMode: 0} {
		objects := observe.Objects{Etcd: &operatorv1.Etcd{}, Infrastructure: &configv1.Infrastructure{}}
		objects.Etcd.Spec.ObservedConfig.Raw = []byte(`{"servingInfo": {"minTLSVersion": "VersionTLS13"}}`)
		objects.Infrastructure.Status.ControlPlaneTopology = topology
		data, err := Render(objects, control.Release{EtcdImage: "etcd"})
		if err != nil {
			t.Fatal(err)
		}
		var pod corev1.Pod
		if err := json.Unmarshal([]byte(data[names.PodKey]), &pod); err != nil || len(pod.Spec.InitContainers) != want {
			t.Errorf("%s: the init containers are %v (%v)", topology, pod.Spec.InitContainers, err)
		}
	}
}
