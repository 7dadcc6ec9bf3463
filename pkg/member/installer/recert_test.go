package installer

import (
	"encoding/json"
	"os"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/staticpod"
)

func TestRecert(t *testing.T) {
	h := newHost(t)
	// The first release wrote YAML, with no init container.
	old := staticpod.ForNode(staticpod.Template(h.image, "operator"), "a", 1)
	old.Spec.InitContainers = nil
	text, err := yaml.Marshal(old)
	h.check(err)
	h.write(h.stagedManifest(1), text)
	h.prove(2)
	h.check(h.updateCopies())
	for path, revision := range map[string]string{h.stagedManifest(1): "1", h.stagedManifest(2): "2", h.Root.Manifest(): "2"} {
		var pod corev1.Pod
		text, err := os.ReadFile(path)
		h.check(err)
		if err := json.Unmarshal(text, &pod); err != nil || len(pod.Spec.InitContainers) != 1 || pod.Labels["revision"] != revision {
			t.Errorf("%s: %v\n%s", path, err, text)
		}
	}
}

func TestARestoredPodClaimsNoPorts(t *testing.T) {
	h := newHost(t)
	h.check(h.Start(staticpod.ForNode(staticpod.Template(h.image, ""), "a", 0)))
	pod, err := readPod(h.Root.Manifest())
	h.check(err)
	for _, c := range pod.Spec.Containers {
		if len(c.Ports) > 0 {
			t.Errorf("container %s claims %v", c.Name, c.Ports)
		}
	}
}
