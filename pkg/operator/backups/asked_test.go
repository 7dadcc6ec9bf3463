package backups

import (
	"path"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/cluster"
)

func TestARequestPrunesOnlyWhenAskedAndOnlyRequests(t *testing.T) {
	if got := keeping(0); got != (backup.Retention{}) {
		t.Errorf("unasked: %+v", got)
	}
	command := jobSpec("image", requestSeries("uid"), "", keeping(3)).Template.Spec.Containers[0].Command
	if !slices.Contains(command, "--keep-count=3") || !slices.Contains(command, "--keep-among="+keeping(3).Among) {
		t.Errorf("got %q", command)
	}
	for series, want := range map[string]bool{requestSeries("other"): true, "request-nightly1": false, "nightly": false} {
		if got, _ := path.Match(keeping(3).Among, series); got != want {
			t.Errorf("%s is pruned: %t", series, got)
		}
	}
}

func TestAJobSeesEtcdsDisk(t *testing.T) {
	for _, claim := range []string{"", "claim"} {
		mounts := jobSpec("image", "series", claim, backup.Retention{}).Template.Spec.Containers[0].VolumeMounts
		if !slices.ContainsFunc(mounts, func(m corev1.VolumeMount) bool { return m.MountPath == "/var/lib/etcd" && m.ReadOnly }) {
			t.Errorf("got %+v", mounts)
		}
	}
}

func TestTheAnswerWarnsOfACrampedDisk(t *testing.T) {
	for storage, want := range map[cluster.Storage]bool{
		{Size: 1 << 30, InUse: 1 << 30, Free: 1 << 30}: true, {Size: 1 << 30, InUse: 1 << 30, Free: 2 << 30}: false, {}: false,
	} {
		v := cluster.View{Nodes: []cluster.Node{{Name: "a", Report: &cluster.Report{Storage: storage}}}}
		if got := crampedWarning(v, "a"); strings.Contains(got, "defragmentation") != want || crampedWarning(v, "gone") != "" {
			t.Errorf("%+v: got %q", storage, got)
		}
	}
}
