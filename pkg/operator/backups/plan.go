// Package backups runs the backups that EtcdBackup and Backup resources ask for.
//
// Reads: those resources, their Jobs, the nodes' reports.
// Writes: Jobs, CronJobs and the status of each EtcdBackup.
// Promise: one backup runs at a time. Every Job is born suspended, and waits its turn.
package backups

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	operatorv1alpha1 "github.com/openshift/api/operator/v1alpha1"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// maxWait is how long a request may wait before the moment that it was meant to capture has passed.
const maxWait = time.Hour

// Phase is how far a Job has come.
type Phase string

// The phases.
const (
	Queued    Phase = "queued"
	Running   Phase = "running"
	Succeeded Phase = "succeeded"
	Failed    Phase = "failed"
)

// Job is a backup Job.
type Job struct {
	Name    string
	Phase   Phase
	Created time.Time
	Ended   time.Time
	// Node is where it succeeded.
	Node string
	// Message says why it failed.
	Message string
}

// Next picks the Job to start, or says why none may.
func Next(v cluster.View, jobs []Job) (*Job, *cluster.Wait) {
	queue := cluster.Filter(jobs, func(j Job) bool { return j.Phase == Queued })
	if len(queue) == 0 {
		return nil, nil
	}
	if at := slices.IndexFunc(jobs, func(j Job) bool { return j.Phase == Running }); at >= 0 {
		return nil, cluster.Waitf("Queued", "Job %s comes first", jobs[at].Name)
	}
	if !v.Listed {
		return nil, v.NoQuorum()
	}
	// A node that died during its restart must not stop all backups.
	if at := slices.IndexFunc(v.Nodes, func(n cluster.Node) bool { return n.Ready && n.Restarting() }); at >= 0 {
		return nil, cluster.Waitf("MemberRestarting", "%s is restarting", v.Nodes[at].Name)
	}
	first := slices.MinFunc(queue, func(a, b Job) int { return cmp.Or(a.Created.Compare(b.Created), cmp.Compare(a.Name, b.Name)) })
	return &first, nil
}

// State words a request's Job as one of the four conditions.
func State(j Job, wait *cluster.Wait, now time.Time) (operatorv1alpha1.BackupConditionReason, string) {
	why := "it waits for its turn"
	if wait != nil {
		why = wait.Message
	}
	switch {
	case j.Phase == Succeeded:
		return operatorv1alpha1.BackupCompleted, "The backup is written and verified"
	case j.Phase == Failed:
		return operatorv1alpha1.BackupFailed, j.Message
	case j.Phase == Running:
		return operatorv1alpha1.BackupPending, "Job " + j.Name + " is running"
	case now.Sub(j.Created) >= maxWait:
		return operatorv1alpha1.BackupSkipped, fmt.Sprintf("It could not start within %s: %s", maxWait, why)
	}
	return operatorv1alpha1.BackupPending, "Not started yet: " + why
}

// History joins what nodes and Jobs know. Only nodes know of cluster-backup.sh,
// and only Jobs of a pod that never started.
func History(v cluster.View, jobs []Job) (history cluster.Backups) {
	for _, n := range v.Nodes {
		if n.Report != nil {
			history = history.Merge(n.Report.Backups)
		}
	}
	for _, j := range jobs {
		switch j.Phase {
		case Succeeded:
			history = history.Merge(cluster.Backups{Succeeded: j.Ended})
		case Failed:
			history = history.Merge(cluster.Backups{Failed: j.Ended, Error: j.Message})
		}
	}
	return history
}
