package staticpod

import (
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
)

func TestAManifestKeepsItsRevisionAndEpoch(t *testing.T) {
	template := Template("etcd", "operator")
	for _, epoch := range []cluster.Epoch{0, 7} {
		manifest, err := Encode(InEpoch(ForNode(template, "a", 12), epoch))
		if err != nil {
			t.Fatal(err)
		}
		pod, err := Parse(manifest)
		if err != nil || RevisionOf(pod) != 12 || EpochOf(pod) != epoch || !strings.Contains(string(manifest), "/etcd-pod-12") || !strings.Contains(string(manifest), "etcd-peer-a.key") {
			t.Errorf("got %v from %s", err, manifest)
		}
	}
	if RevisionOf(template) != 0 || len(template.Spec.Containers[0].Env) > 0 {
		t.Error("the template was changed")
	}
}

// A node must boot with neither an API server nor the operator's image.
func TestTheMemberPodNeedsOnlyItsNode(t *testing.T) {
	spec := ForNode(Template("etcd", "operator"), "a", 1).Spec
	if !spec.HostNetwork || *spec.AutomountServiceAccountToken || slices.ContainsFunc(spec.Volumes, func(v corev1.Volume) bool { return v.HostPath == nil }) {
		t.Errorf("got %+v", spec)
	}
	for _, c := range slices.Concat(spec.InitContainers, spec.Containers) {
		if c.Image != "etcd" || c.LivenessProbe != nil || len(c.Resources.Limits) > 0 {
			t.Errorf("got %+v", c)
		}
		for _, mount := range c.VolumeMounts {
			if !slices.ContainsFunc(spec.Volumes, func(v corev1.Volume) bool { return v.Name == mount.Name }) {
				t.Errorf("%s mounts %s, which is no volume", c.Name, mount.Name)
			}
		}
	}
}

func TestAOneShotPodBelongsToOneMachine(t *testing.T) {
	pod := OneShot("installer-1", "installer", cluster.Node{Name: strings.Repeat("n", 253), UID: "uid"})
	if len(pod.Name) > 253 || pod.OwnerReferences[0].UID != "uid" || pod.Spec.RestartPolicy != corev1.RestartPolicyNever {
		t.Errorf("got %+v", pod)
	}
}

func TestWhatIsNoPodIsRefused(t *testing.T) {
	for _, manifest := range []string{"", "{garbage", `{"kind":"Pod","apiVersion":"v1"}`} {
		if _, err := Parse([]byte(manifest)); err == nil {
			t.Errorf("%q was accepted", manifest)
		}
	}
}
