package takeover

import (
	"slices"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe/convert"
	"github.com/quorate-io/quorate/pkg/pki"
)

// inheritedAccounts are cluster-etcd-operator's ServiceAccounts, less the one that our pods run under.
var inheritedAccounts = []string{"etcd-sa", "guard-sa", "etcd-backup-sa"}

// workloads is what may run under a ServiceAccount, now or later.
type workloads struct {
	pods     []*corev1.Pod
	jobs     []*batchv1.Job
	cronJobs []*batchv1.CronJob
}

func (w workloads) use(account string) bool {
	inPod := func(pod *corev1.Pod) bool { return pod.Spec.ServiceAccountName == account && !convert.Finished(pod) }
	inJob := func(job *batchv1.Job) bool {
		return job.Spec.Template.Spec.ServiceAccountName == account && !ended(job)
	}
	inCronJob := func(cronJob *batchv1.CronJob) bool {
		return cronJob.Spec.JobTemplate.Spec.Template.Spec.ServiceAccountName == account
	}
	return slices.ContainsFunc(w.pods, inPod) || slices.ContainsFunc(w.jobs, inJob) || slices.ContainsFunc(w.cronJobs, inCronJob)
}

func ended(job *batchv1.Job) bool {
	return slices.ContainsFunc(job.Status.Conditions, func(c batchv1.JobCondition) bool {
		return (c.Type == batchv1.JobComplete || c.Type == batchv1.JobFailed) && c.Status == corev1.ConditionTrue
	})
}

// unusedLeaves picks the certificates that we did not issue, of hosts that are neither node nor member.
// The bootstrap host may have any name, so during a takeover that is all of them. Later a host that
// is missing may be a departed node, whose Secrets are kept for a while.
func unusedLeaves(v cluster.View, secrets []*corev1.Secret, takingOver bool) []*corev1.Secret {
	var used []string
	for _, n := range v.Nodes {
		used = append(used, names.LeafSecrets(n.Name)...)
	}
	for _, m := range v.Members {
		if m.Bootstrap {
			return nil
		}
		used = append(used, names.LeafSecrets(m.Name)...)
	}
	return cluster.Filter(secrets, func(s *corev1.Secret) bool {
		leaf := strings.HasPrefix(s.Name, "etcd-peer-") || strings.HasPrefix(s.Name, "etcd-serving-")
		ours := s.Annotations[pki.NodeAnnotation] != ""
		return leaf && !ours && !slices.Contains(used, s.Name) && (takingOver || strings.HasSuffix(s.Name, "-bootstrap"))
	})
}
