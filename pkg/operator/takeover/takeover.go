// Package takeover clears away what an earlier operator left and nothing owns.
//
// Reads: the CR's conditions, the operand's Secrets and ConfigMaps.
// Writes: deletions of those, and of cluster-etcd-operator's roles.
// Promise: nothing goes until every node runs a revision of ours.
package takeover

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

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
}

// New makes the takeover controller. Library lists the conditions that library-go's controllers own.
func New(env control.Env, library []string) factory.Controller {
	return control.New(env, control.Spec{Name: "TakeoverController", Sync: controller{env, library}.sync})
}

func (c controller) sync(ctx context.Context, state observe.State) ([]control.Condition, error) {
	hosts := state.Hosts()
	if len(hosts) == 0 || slices.ContainsFunc(hosts, func(n cluster.Node) bool { return !n.Runs(state.Latest) }) {
		return nil, nil
	}
	return nil, errors.Join(c.dropConditions(ctx, state.Objects.Etcd), c.dropObjects(ctx))
}

func (c controller) dropConditions(ctx context.Context, etcd *operatorv1.Etcd) error {
	owned, complete := c.Reported.Types()
	orphans := cluster.Filter(etcd.Status.Conditions, func(condition operatorv1.OperatorCondition) bool {
		return complete && !slices.Contains(owned, condition.Type) && !slices.Contains(c.library, condition.Type)
	})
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

func (c controller) dropObjects(ctx context.Context) error {
	if marker, _ := c.Source.ConfigMaps.Get(restorePod); marker == nil {
		return nil
	}
	secrets, secretsErr := c.Source.Secrets.List(labels.Everything())
	configMaps, configMapsErr := c.Source.ConfigMaps.List(labels.Everything())
	errs := []error{secretsErr, configMapsErr}
	drop := func(name string, remove func(context.Context, string, metav1.DeleteOptions) error) {
		err := remove(ctx, name, metav1.DeleteOptions{})
		if err == nil {
			c.Recorder.Eventf("LeftoverDeleted", "Deleted %s, which cluster-etcd-operator had left", name)
		}
		errs = append(errs, control.IgnoreNotFound(err))
	}
	core, rbac := c.Kube.CoreV1(), c.Kube.RbacV1()
	for _, secret := range cluster.Filter(secrets, func(s *corev1.Secret) bool { return inherited.MatchString(s.Name) }) {
		drop(secret.Name, core.Secrets(names.Namespace).Delete)
	}
	for _, configMap := range cluster.Filter(configMaps, func(m *corev1.ConfigMap) bool { return inherited.MatchString(m.Name) }) {
		drop(configMap.Name, core.ConfigMaps(names.Namespace).Delete)
	}
	drop("system:openshift:operator:openshift-etcd-installer", rbac.ClusterRoleBindings().Delete)
	drop("system:openshift:operator:etcd-backup-crb", rbac.ClusterRoleBindings().Delete)
	drop("system:openshift:operator:etcd-backup-role", rbac.ClusterRoles().Delete)
	if errors.Join(errs...) == nil {
		drop(restorePod, core.ConfigMaps(names.Namespace).Delete)
	}
	return errors.Join(errs...)
}
