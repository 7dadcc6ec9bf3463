package backups

import (
	"context"
	"errors"
	"slices"
	"time"

	operatorv1alpha1 "github.com/openshift/api/operator/v1alpha1"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

// serve gives an EtcdBackup its Job, and reports on that until it has ended.
func (c *controller) serve(ctx context.Context, request *operatorv1alpha1.EtcdBackup, jobs []Job, wait *cluster.Wait, now time.Time) error {
	if request.DeletionTimestamp != nil {
		return nil
	}
	ended := slices.ContainsFunc(request.Status.Conditions, func(c metav1.Condition) bool {
		return c.Type != string(operatorv1alpha1.BackupPending) && c.Status == metav1.ConditionTrue
	})
	job := jobName(request)
	at := slices.IndexFunc(jobs, func(j Job) bool { return j.Name == job })
	switch {
	case !ended && at < 0:
		err := c.create(ctx, jobFor(request, c.Release.OperatorImage), request.Spec.PVCName)
		if errors.As(err, new(refusal)) {
			c.history = c.history.Merge(cluster.Backups{Failed: now, Error: err.Error()})
			return c.report(ctx, request, "", operatorv1alpha1.BackupFailed, err.Error())
		}
		return err
	case !ended:
		state, message := State(jobs[at], wait, now)
		if err := c.report(ctx, request, job, state, message); err != nil {
			return err
		}
	}
	if at < 0 || !apimeta.IsStatusConditionTrue(request.Status.Conditions, string(operatorv1alpha1.BackupSkipped)) {
		return nil
	}
	background := metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationBackground)}
	return control.IgnoreNotFound(c.Kube.BatchV1().Jobs(names.Namespace).Delete(ctx, job, background))
}

func (c *controller) report(ctx context.Context, request *operatorv1alpha1.EtcdBackup, job string,
	state operatorv1alpha1.BackupConditionReason, message string,
) error {
	status := &request.Status
	pending := metav1.Condition{Type: string(operatorv1alpha1.BackupPending), Status: metav1.ConditionFalse, Reason: string(state)}
	reached := metav1.Condition{Type: string(state), Status: metav1.ConditionTrue, Reason: string(state), Message: message}
	if !apimeta.SetStatusCondition(&status.Conditions, reached) {
		return nil
	}
	if state != operatorv1alpha1.BackupPending {
		apimeta.SetStatusCondition(&status.Conditions, pending)
	}
	if job != "" {
		status.BackupJob = &operatorv1alpha1.BackupJobReference{Namespace: names.Namespace, Name: job}
	}
	_, err := c.Operator.OperatorV1alpha1().EtcdBackups().UpdateStatus(ctx, request, metav1.UpdateOptions{})
	if err == nil && state != operatorv1alpha1.BackupPending {
		c.Recorder.Eventf(string(state), "EtcdBackup %s: %s", request.Name, message)
	}
	return err
}
