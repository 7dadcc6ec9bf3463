package backups

import (
	"context"
	"errors"
	"fmt"

	configv1alpha1 "github.com/openshift/api/config/v1alpha1"
	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

func (c *controller) schedule(ctx context.Context, schedule *configv1alpha1.Backup) error {
	client := c.Kube.BatchV1().CronJobs(names.Namespace)
	have, _ := c.cronJobs.Get(schedule.Name)
	want, err := cronJobFor(schedule, c.Release.OperatorImage)
	switch {
	case err != nil:
		return refusal{err}
	case schedule.DeletionTimestamp != nil, want.Spec.Schedule == "" && have == nil:
		return nil
	case have != nil && have.Labels[names.AppLabel] != app:
		return refusal{fmt.Errorf("another CronJob in %s has its name", names.Namespace)}
	case want.Spec.Schedule == "":
		// To the API an empty schedule means no backups.
		return control.IgnoreNotFound(client.Delete(ctx, have.Name, metav1.DeleteOptions{}))
	}
	if err := c.checkClaim(ctx, schedule.Spec.EtcdBackupSpec.PVCName); err != nil {
		return err
	}
	switch {
	case have == nil:
		_, err = client.Create(ctx, want, metav1.CreateOptions{})
	case have.Annotations[specAnnotation] == want.Annotations[specAnnotation]:
		return nil
	default:
		want.ResourceVersion = have.ResourceVersion
		_, err = client.Update(ctx, want, metav1.UpdateOptions{})
	}
	if err == nil {
		c.Recorder.Eventf("BackupScheduled", "Backup %s runs at %q", schedule.Name, want.Spec.Schedule)
	}
	return err
}

func cronJobFor(schedule *configv1alpha1.Backup, image string) (*batchv1.CronJob, error) {
	spec := schedule.Spec.EtcdBackupSpec
	var retention backup.Retention
	switch policy := spec.RetentionPolicy; {
	case policy.RetentionType == configv1alpha1.RetentionTypeSize && policy.RetentionSize == nil:
		return nil, errors.New("retentionType is RetentionSize, but retentionSize is not set")
	case policy.RetentionType == configv1alpha1.RetentionTypeSize:
		retention.Bytes = int64(min(policy.RetentionSize.MaxSizeOfBackupsGb, 1<<30)) << 30
	case policy.RetentionNumber != nil:
		retention.Count = policy.RetentionNumber.MaxNumberOfBackups
	default:
		retention.Count = defaultCount
	}
	cron := &batchv1.CronJob{
		ObjectMeta: owned(schedule.Name, schedule, configv1alpha1.GroupVersion.WithKind("Backup")),
		Spec: batchv1.CronJobSpec{
			Schedule: spec.Schedule, ConcurrencyPolicy: batchv1.ForbidConcurrent,
			JobTemplate: batchv1.JobTemplateSpec{
				ObjectMeta: metav1.ObjectMeta{Labels: jobLabels}, Spec: jobSpec(image, schedule.Name, spec.PVCName, retention),
			},
		},
	}
	if spec.TimeZone != "" {
		cron.Spec.TimeZone = &spec.TimeZone
	}
	metav1.SetMetaDataAnnotation(&cron.ObjectMeta, specAnnotation, names.Digest(string(format.Encode(cron))))
	return cron, nil
}
