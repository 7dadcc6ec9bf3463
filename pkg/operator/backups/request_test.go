package backups

import (
	"testing"
	"time"

	operatorv1alpha1 "github.com/openshift/api/operator/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/internal/rig"
	"github.com/quorate-io/quorate/pkg/names"
)

func TestOnlyASkippedRequestsJobIsDeletedLater(t *testing.T) {
	for state, want := range map[operatorv1alpha1.BackupConditionReason]int{
		operatorv1alpha1.BackupSkipped: 0, operatorv1alpha1.BackupCompleted: 1, operatorv1alpha1.BackupFailed: 1,
	} {
		c := &controller{Env: rig.New(t).Env}
		request := &operatorv1alpha1.EtcdBackup{ObjectMeta: metav1.ObjectMeta{Name: "a", UID: "0123456789"}}
		request.Status.Conditions = []metav1.Condition{{Type: string(state), Status: metav1.ConditionTrue}}
		client := c.Kube.BatchV1().Jobs(names.Namespace)
		job, err := client.Create(t.Context(), jobFor(request, "image"), metav1.CreateOptions{})
		if err == nil {
			err = c.serve(t.Context(), request, []Job{read(job, nil)}, nil, time.Now())
		}
		if err != nil {
			t.Fatal(err)
		}
		if left, err := client.List(t.Context(), metav1.ListOptions{}); err != nil || len(left.Items) != want {
			t.Errorf("%s leaves %d Jobs: %v", state, len(left.Items), err)
		}
	}
}
