// Package takeover clears away what an earlier operator left and nothing owns.
//
// Reads: the CR's conditions, the operand's Secrets, ConfigMaps, ServiceAccounts and workloads.
// Writes: deletions of all but the workloads, and of cluster-etcd-operator's roles.
// Promise: nothing goes until every node runs a revision of ours.
package takeover

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/informers"
	"k8s.io/utils/ptr"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

// restorePod exists on every cluster that cluster-etcd-operator has run. It goes last, and so marks unfinished work.
const restorePod = "restore-etcd-pod"

var inherited = regexp.MustCompile(`^(etcd-all-certs|etcd-endpoints)-\d+$`)

type controller struct {
	control.Env
	library []string
	operand informers.SharedInformerFactory
}

// New makes the takeover controller. Library lists the conditions that library-go's controllers own.
func New(env control.Env, library []string) factory.Controller {
	operand := env.Informers.InformersFor(names.Namespace)
	return control.New(env, control.Spec{
		Name: "TakeoverController", Sync: controller{env, library, operand}.sync, Needs: []cluster.Part{cluster.PartLedger, cluster.PartConfig},
		Informers: []factory.Informer{
			operand.Core().V1().ServiceAccounts().Informer(), operand.Batch().V1().Jobs().Informer(), operand.Batch().V1().CronJobs().Informer(),
		},
	})
}

func (c controller) sync(ctx context.Context, state observe.State) ([]control.Condition, error) {
	hosts := state.Hosts()
	if len(hosts) == 0 || slices.ContainsFunc(hosts, func(n cluster.Node) bool { return !n.Runs(state.Latest) }) {
		return nil, nil
	}
	marker, _ := c.Source.ConfigMaps.Get(restorePod)
	owned, complete := c.Reported.Types()
	var left []operatorv1.OperatorCondition
	if complete {
		left = orphans(state.Objects.Etcd, append(owned, c.library...), marker != nil)
	}
	return nil, errors.Join(
		c.dropConditions(ctx, state.Objects.Etcd, left),
		c.dropObjects(ctx, state.View, marker, complete && len(left) == 0),
		c.dropAccounts(ctx),
	)
}

// orphans picks the conditions that no controller reports. During a takeover that is all of them, since the earlier
// operator wrote under many names. Later it is those that we once applied; others may add their own.
func orphans(etcd *operatorv1.Etcd, reported []string, takingOver bool) []operatorv1.OperatorCondition {
	unreported := cluster.Filter(etcd.Status.Conditions, func(c operatorv1.OperatorCondition) bool { return !slices.Contains(reported, c.Type) })
	if takingOver || len(unreported) == 0 {
		return unreported
	}
	ours := map[string]bool{}
	for _, entry := range etcd.ManagedFields {
		if !strings.HasPrefix(entry.Manager, names.FieldManagerPrefix) {
			continue
		}
		if applied, err := applyoperatorv1.ExtractEtcdStatus(etcd, entry.Manager); err == nil && applied.Status != nil {
			for _, c := range applied.Status.Conditions {
				ours[ptr.Deref(c.Type, "")] = true
			}
		}
	}
	return cluster.Filter(unreported, func(c operatorv1.OperatorCondition) bool { return ours[c.Type] })
}

func (c controller) dropConditions(ctx context.Context, etcd *operatorv1.Etcd, orphans []operatorv1.OperatorCondition) error {
	if len(orphans) == 0 {
		return nil
	}
	// The test makes the index safe against a list that has changed.
	patch := fmt.Sprintf(`[{"op":"test","path":"/status/conditions/%[1]d/type","value":%[2]q},{"op":"remove","path":"/status/conditions/%[1]d"}]`,
		slices.Index(etcd.Status.Conditions, orphans[0]), orphans[0].Type)
	_, err := c.Operator.OperatorV1().Etcds().Patch(ctx, names.Cluster, types.JSONPatchType, []byte(patch), metav1.PatchOptions{}, "status")
	if err == nil {
		c.Recorder.Eventf("ConditionRemoved", "Removed the condition %s, which nothing reports any more", orphans[0].Type)
	}
	return err
}

func (c controller) dropObjects(ctx context.Context, v cluster.View, marker *corev1.ConfigMap, conditionsGone bool) error {
	secrets, secretsErr := c.Source.Secrets.List(labels.Everything())
	errs := []error{secretsErr}
	drop := func(name string, remove remover) {
		errs = append(errs, c.drop(ctx, name, remove, metav1.DeleteOptions{}))
	}
	core, rbac := c.Kube.CoreV1(), c.Kube.RbacV1()
	// Any that are passed over now go with those of departed nodes.
	if v.Listed && !v.Paused.Has(cluster.PauseCertificates) {
		for _, secret := range unusedLeaves(v, secrets, marker != nil) {
			// It may have been issued anew since, to a node that has just come.
			errs = append(errs, c.drop(ctx, secret.Name, core.Secrets(names.Namespace).Delete, *metav1.NewRVDeletionPrecondition(secret.ResourceVersion)))
		}
	}
	if marker == nil {
		return errors.Join(errs...)
	}
	configMaps, err := c.Source.ConfigMaps.List(labels.Everything())
	errs = append(errs, err)
	for _, secret := range cluster.Filter(secrets, func(s *corev1.Secret) bool { return inherited.MatchString(s.Name) }) {
		drop(secret.Name, core.Secrets(names.Namespace).Delete)
	}
	for _, configMap := range cluster.Filter(configMaps, func(m *corev1.ConfigMap) bool { return inherited.MatchString(m.Name) }) {
		drop(configMap.Name, core.ConfigMaps(names.Namespace).Delete)
	}
	drop("system:openshift:operator:openshift-etcd-installer", rbac.ClusterRoleBindings().Delete)
	drop("system:openshift:operator:etcd-backup-crb", rbac.ClusterRoleBindings().Delete)
	drop("system:openshift:operator:etcd-backup-role", rbac.ClusterRoles().Delete)
	if errors.Join(errs...) == nil && conditionsGone {
		drop(restorePod, core.ConfigMaps(names.Namespace).Delete)
	}
	return errors.Join(errs...)
}

// dropAccounts does not go by the marker, since an inherited guard or CronJob may outlast that.
func (c controller) dropAccounts(ctx context.Context) error {
	var w workloads
	errs := make([]error, 3)
	core, batch := c.operand.Core().V1(), c.operand.Batch().V1()
	w.pods, errs[0] = core.Pods().Lister().List(labels.Everything())
	w.jobs, errs[1] = batch.Jobs().Lister().List(labels.Everything())
	w.cronJobs, errs[2] = batch.CronJobs().Lister().List(labels.Everything())
	if err := errors.Join(errs...); err != nil {
		return err
	}
	for _, name := range inheritedAccounts {
		if _, err := core.ServiceAccounts().Lister().ServiceAccounts(names.Namespace).Get(name); err == nil && !w.use(name) {
			errs = append(errs, c.drop(ctx, name, c.Kube.CoreV1().ServiceAccounts(names.Namespace).Delete, metav1.DeleteOptions{}))
		}
	}
	return errors.Join(errs...)
}

type remover func(context.Context, string, metav1.DeleteOptions) error

func (c controller) drop(ctx context.Context, name string, remove remover, options metav1.DeleteOptions) error {
	err := remove(ctx, name, options)
	if err == nil {
		c.Recorder.Eventf("LeftoverDeleted", "Deleted %s, which cluster-etcd-operator had left", name)
	}
	return control.IgnoreNotFound(err)
}
