package takeover

import (
	"strings"
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/pki"
)

func TestUnusedLeaves(t *testing.T) {
	secrets := []*corev1.Secret{{ObjectMeta: metav1.ObjectMeta{Name: "etcd-peer-ours", Annotations: map[string]string{pki.NodeAnnotation: "uid"}}}}
	for name := range strings.FieldsSeq("etcd-signer etcd-peer-node etcd-serving-metrics-member etcd-peer-node-bootstrap etcd-serving-metrics-bootstrap etcd-serving-ip-1") {
		secrets = append(secrets, &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: name}})
	}
	for name, tc := range map[string]struct {
		takingOver, bootstrapping bool
		want                      string
	}{
		"during a takeover":           {true, false, "etcd-serving-metrics-bootstrap etcd-serving-ip-1"},
		"later":                       {false, false, "etcd-serving-metrics-bootstrap"},
		"beside the bootstrap member": {true, true, ""},
	} {
		v := cluster.View{Nodes: []cluster.Node{{Name: "node"}, {Name: "node-bootstrap"}}, Members: []cluster.Member{{Name: "member", Bootstrap: tc.bootstrapping}}}
		var got []string
		for _, secret := range unusedLeaves(v, secrets, tc.takingOver) {
			got = append(got, secret.Name)
		}
		if strings.Join(got, " ") != tc.want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestAnAccountInUseStays(t *testing.T) {
	spec := corev1.PodSpec{ServiceAccountName: "guard-sa"}
	job := batchv1.JobSpec{Template: corev1.PodTemplateSpec{Spec: spec}}
	done := batchv1.JobStatus{Conditions: []batchv1.JobCondition{{Type: batchv1.JobComplete, Status: corev1.ConditionTrue}}}
	for name, tc := range map[string]struct {
		workloads
		want bool
	}{
		"another's pod":  {workloads{pods: []*corev1.Pod{{}}}, false},
		"a pod":          {workloads{pods: []*corev1.Pod{{Spec: spec}}}, true},
		"a finished pod": {workloads{pods: []*corev1.Pod{{Spec: spec, Status: corev1.PodStatus{Phase: corev1.PodSucceeded}}}}, false},
		"a Job":          {workloads{jobs: []*batchv1.Job{{Spec: job}}}, true},
		"a finished Job": {workloads{jobs: []*batchv1.Job{{Spec: job, Status: done}}}, false},
		"a CronJob":      {workloads{cronJobs: []*batchv1.CronJob{{Spec: batchv1.CronJobSpec{JobTemplate: batchv1.JobTemplateSpec{Spec: job}}}}}, true},
	} {
		if got := tc.use("guard-sa"); got != tc.want {
			t.Errorf("%s: in use is %t", name, got)
		}
	}
}
