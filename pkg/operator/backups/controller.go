package backups

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/openshift/library-go/pkg/controller/factory"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	batchlisters "k8s.io/client-go/listers/batch/v1"
	corelisters "k8s.io/client-go/listers/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

type controller struct {
	control.Env
	jobs     batchlisters.JobNamespaceLister
	cronJobs batchlisters.CronJobNamespaceLister
	claims   corelisters.PersistentVolumeClaimNamespaceLister
	// history outlasts a node's absence and a Job's deletion.
	history cluster.Backups
}

// New makes the backup controller.
func New(env control.Env) factory.Controller {
	registerMetrics()
	operand := env.Informers.InformersFor(names.Namespace)
	jobs, cronJobs, claims := operand.Batch().V1().Jobs(), operand.Batch().V1().CronJobs(), operand.Core().V1().PersistentVolumeClaims()
	c := &controller{
		Env: env, jobs: jobs.Lister().Jobs(names.Namespace), cronJobs: cronJobs.Lister().CronJobs(names.Namespace),
		claims: claims.Lister().PersistentVolumeClaims(names.Namespace),
	}
	return control.New(env, control.Spec{
		Name: "BackupController", Sync: c.sync, Needs: []cluster.Part{cluster.PartConfig},
		Informers: []factory.Informer{jobs.Informer(), cronJobs.Informer(), claims.Informer()},
	})
}

func (c *controller) sync(ctx context.Context, state observe.State) ([]control.Condition, error) {
	objects, jobsErr := c.jobs.List(labels.SelectorFromSet(jobLabels))
	requests, requestsErr := c.Source.Backups.Requests()
	schedules, schedulesErr := c.Source.Backups.Schedules()
	if err := errors.Join(jobsErr, requestsErr, schedulesErr); err != nil {
		return nil, err
	}
	var jobs []Job
	for _, job := range objects {
		jobs = append(jobs, read(job, state.Objects.Pods))
	}
	c.history = c.history.Merge(History(state.View, jobs))
	record(c.history, state.Now)

	next, wait := Next(state.View, jobs)
	errs := []error{c.answer(ctx, state, jobs, wait)}
	for _, request := range requests {
		errs = append(errs, c.serve(ctx, request, jobs, wait, state.Now))
	}
	var faults []*cluster.Wait
	for _, schedule := range schedules {
		if err := c.schedule(ctx, schedule); errors.As(err, new(refusal)) || apierrors.IsInvalid(err) {
			faults = append(faults, cluster.Waitf("BadSchedule", "Backup %s is not scheduled: %v", schedule.Name, err))
		} else {
			errs = append(errs, err)
		}
	}
	slices.SortFunc(faults, func(a, b *cluster.Wait) int { return cmp.Compare(a.Message, b.Message) })
	if next != nil {
		errs = append(errs, c.start(ctx, state.View))
	}
	return []control.Condition{control.When("BackupControllerDegraded", faults...)}, errors.Join(errs...)
}

// start decides again on a live list: the cache may not show the Job that was started last.
func (c *controller) start(ctx context.Context, v cluster.View) error {
	client := c.Kube.BatchV1().Jobs(names.Namespace)
	list, err := client.List(ctx, metav1.ListOptions{LabelSelector: labels.FormatLabels(jobLabels)})
	if err != nil {
		return err
	}
	var jobs []Job
	for i := range list.Items {
		jobs = append(jobs, read(&list.Items[i], nil))
	}
	next, _ := Next(v, jobs)
	if next == nil {
		return nil
	}
	if _, err = client.Patch(ctx, next.Name, types.MergePatchType, []byte(`{"spec":{"suspend":false}}`), metav1.PatchOptions{}); err == nil {
		c.Recorder.Eventf("BackupStarted", "Started Job %s", next.Name)
	}
	return err
}

// refusal is a fault in what the admin asked for.
type refusal struct{ error }

// checkClaim keeps a Job that can never start from holding up the queue.
func (c *controller) checkClaim(ctx context.Context, claim string) error {
	if _, err := c.claims.Get(claim); claim == "" || err == nil {
		return nil
	}
	_, err := c.Kube.CoreV1().PersistentVolumeClaims(names.Namespace).Get(ctx, claim, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return refusal{fmt.Errorf("PersistentVolumeClaim %s/%s does not exist", names.Namespace, claim)}
	}
	return err
}
