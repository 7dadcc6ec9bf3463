package backups

import (
	"fmt"
	"slices"
	"strings"
	"time"

	operatorv1alpha1 "github.com/openshift/api/operator/v1alpha1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/request"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

const (
	app       = "etcd-backup"
	mountPath = "/backup"
	// defaultCount is the API's own default.
	defaultCount   = 15
	specAnnotation = "quorate.io/spec-digest"
)

var jobLabels = map[string]string{names.AppLabel: app}

func jobSpec(image, series, claim string, retention backup.Retention) batchv1.JobSpec {
	pod := staticpod.Base(metav1.ObjectMeta{Labels: jobLabels})
	spec := &pod.Spec
	spec.RestartPolicy, spec.ServiceAccountName = corev1.RestartPolicyNever, names.ServiceAccount
	spec.NodeSelector = map[string]string{names.MasterLabel: ""}
	// Unlike our other pods this one may run on any master, so it keeps off those that are dead or drained.
	spec.Tolerations = []corev1.Toleration{{Key: names.MasterLabel, Operator: corev1.TolerationOpExists}}
	spec.Priority, spec.PriorityClassName = nil, "system-cluster-critical"
	target := staticpod.Mount(spec, "backup", request.BackupFolder)
	target.MountPath = mountPath
	if claim != "" {
		spec.Volumes[0].VolumeSource = corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: claim}}
	}
	// This only lets it tell whether it writes to etcd's file system.
	data := staticpod.Mount(spec, "data", disk.Host.Data())
	data.ReadOnly = true
	kubernetes := staticpod.Mount(spec, "kubernetes", disk.Host.Kubernetes())
	container := staticpod.Privileged("backup", image, staticpod.Requests("100m", "80Mi"), target, data, kubernetes)
	// No kubeconfig: an operator that progresses for days, as with a dead node, must not stop the backups.
	container.Command = []string{
		names.OperatorBinary, "cluster-backup", "--kubeconfig=", "--backup-dir=" + mountPath, "--series=" + series,
		fmt.Sprint("--keep-count=", retention.Count), fmt.Sprint("--keep-bytes=", retention.Bytes),
	}
	if retention.Among != "" {
		container.Command = append(container.Command, "--keep-among="+retention.Among)
	}
	spec.Containers = []corev1.Container{container}
	return batchv1.JobSpec{
		Suspend: new(true), BackoffLimit: new(int32(2)), ActiveDeadlineSeconds: new(int64(time.Hour.Seconds())),
		Template: corev1.PodTemplateSpec{ObjectMeta: pod.ObjectMeta, Spec: pod.Spec},
	}
}

func owned(name string, owner metav1.Object, kind schema.GroupVersionKind) metav1.ObjectMeta {
	return metav1.ObjectMeta{
		Name: name, Namespace: names.Namespace, Labels: jobLabels,
		OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(owner, kind)},
	}
}

// jobFor names the Job by the request's UID too, so that a namesake never inherits a result.
func jobFor(request *operatorv1alpha1.EtcdBackup, image string) *batchv1.Job {
	return &batchv1.Job{
		ObjectMeta: owned(jobName(request), request, operatorv1alpha1.GroupVersion.WithKind("EtcdBackup")),
		Spec:       jobSpec(image, request.Name, request.Spec.PVCName, backup.Retention{}),
	}
}

func jobName(request *operatorv1alpha1.EtcdBackup) string {
	return fmt.Sprintf("backup-%s-%.8s", strings.TrimRight(fmt.Sprintf("%.40s", request.Name), ".-"), names.Digest(string(request.UID)))
}

// read takes the reason for a failure from the Job's pods, where the command's own words are.
func read(job *batchv1.Job, pods []*corev1.Pod) Job {
	j := Job{Name: job.Name, Phase: Running, Created: job.CreationTimestamp.Time}
	if ptr.Deref(job.Spec.Suspend, false) {
		j.Phase = Queued
	}
	for _, c := range job.Status.Conditions {
		switch {
		case c.Status != corev1.ConditionTrue:
		case c.Type == batchv1.JobComplete:
			j.Phase, j.Ended = Succeeded, c.LastTransitionTime.Time
		case c.Type == batchv1.JobFailed:
			j.Phase, j.Ended, j.Message = Failed, c.LastTransitionTime.Time, c.Message
		}
	}
	var said []string
	for _, pod := range pods {
		if !metav1.IsControlledBy(pod, job) {
			continue
		}
		if j.Node == "" || pod.Status.Phase != corev1.PodFailed {
			j.Node = pod.Spec.NodeName
		}
		if c := pod.Status.ContainerStatuses; j.Phase == Failed && len(c) > 0 && c[0].State.Terminated != nil {
			if _, words, ok := strings.Cut(c[0].State.Terminated.Message, "Error: "); ok {
				said = append(said, fmt.Sprintf("%.400s", strings.TrimSpace(words)))
			}
		}
	}
	if len(said) > 0 {
		j.Message = slices.Min(said)
	}
	return j
}
