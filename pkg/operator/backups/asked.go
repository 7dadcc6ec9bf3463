package backups

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	operatorv1alpha1 "github.com/openshift/api/operator/v1alpha1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/request"
)

// answer serves `oc etcd backup`, which needs no feature gate. Its Job goes with the request.
func (c *controller) answer(ctx context.Context, state observe.State, jobs []Job, wait *cluster.Wait) error {
	asked, err := c.Asked(ctx, state.View, request.Backup, nil)
	if asked == nil {
		return err
	}
	series := requestSeries(string(asked.Object.UID))
	job := &batchv1.Job{
		ObjectMeta: owned("backup-"+series, asked.Object, corev1.SchemeGroupVersion.WithKind("ConfigMap")),
		Spec:       jobSpec(c.Release.OperatorImage, series, asked.Claim, keeping(asked.Keep)),
	}
	at := slices.IndexFunc(jobs, func(j Job) bool { return j.Name == job.Name })
	if at < 0 {
		if err = c.create(ctx, job, asked.Claim); errors.As(err, new(refusal)) {
			return c.Answer(ctx, asked, request.Failed, "Refused: %v", err)
		}
		return err
	}
	switch result, message := State(jobs[at], wait, state.Now); result {
	case operatorv1alpha1.BackupPending:
		return c.Answer(ctx, asked, request.Working, "%s", message)
	case operatorv1alpha1.BackupCompleted:
		place := request.BackupFolder + " on " + jobs[at].Node
		if asked.Claim != "" {
			place = "PersistentVolumeClaim " + asked.Claim
		}
		return c.Answer(ctx, asked, request.Done, "%s: folder backup-%s-* in %s%s", message, series, place, crampedWarning(state.View, jobs[at].Node))
	default:
		return c.Answer(ctx, asked, request.Failed, "%s", message)
	}
}

func requestSeries(uid string) string { return fmt.Sprintf("request-%.8s", names.Digest(uid)) }

// keeping counts the backups of all requests together, since each is a series of its own.
func keeping(count int) backup.Retention {
	if count == 0 {
		return backup.Retention{}
	}
	return backup.Retention{Count: count, Among: "request-" + strings.Repeat("[0-9a-f]", 8)}
}

// crampedWarning goes by the node's report, since the admin does not see the Job's log.
func crampedWarning(v cluster.View, node string) string {
	n, _ := v.Node(node)
	if n.Report == nil || n.Report.Storage.Size == 0 || !n.Report.Storage.Cramped() {
		return ""
	}
	return fmt.Sprintf(". WARNING: a defragmentation no longer fits on %s: it needs %s free in /var/lib/etcd, and has %s. "+
		"Free some space there; --keep deletes earlier backups",
		node, cluster.Bytes(n.Report.Storage.DefragmentationNeeds()), cluster.Bytes(n.Report.Storage.Free))
}

// create returns a refusal for a Job that could never run.
func (c *controller) create(ctx context.Context, job *batchv1.Job, claim string) error {
	if err := c.checkClaim(ctx, claim); err != nil {
		return err
	}
	_, err := c.Kube.BatchV1().Jobs(names.Namespace).Create(ctx, job, metav1.CreateOptions{})
	if apierrors.IsInvalid(err) {
		return refusal{err}
	}
	return err
}
