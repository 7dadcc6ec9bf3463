//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// alarming reports whether a condition says that something is wrong or awaited.
func alarming(condition operatorv1.OperatorCondition) bool {
	if regexp.MustCompile(`Degraded$|Progressing$|Disabled$|^Archive|^NoRecent`).MatchString(condition.Type) {
		return condition.Status != operatorv1.ConditionFalse
	}
	return condition.Status != operatorv1.ConditionTrue
}

func degraded(condition operatorv1.OperatorCondition) bool {
	return strings.HasSuffix(condition.Type, "Degraded") && condition.Status == operatorv1.ConditionTrue
}

func describe(condition operatorv1.OperatorCondition) string {
	return fmt.Sprintf("%s=%s (%s): %s", condition.Type, condition.Status, condition.Reason, condition.Message)
}

// explain quotes what the operator has to say about a failure.
func (c *cluster) explain() string {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(c.ctx), 10*time.Second)
	defer cancel()
	etcd, err := c.Etcd(ctx)
	if err != nil {
		return fmt.Sprintf("etcd/cluster cannot be read: %v", err)
	}
	lines := []string{fmt.Sprintf("At %s etcd/cluster is at revision %d and says:", time.Now().Format(time.TimeOnly), etcd.Status.LatestAvailableRevision)}
	for _, condition := range etcd.Status.Conditions {
		if alarming(condition) {
			lines = append(lines, describe(condition))
		}
	}
	return strings.Join(lines, "\n  ")
}

// condition passes if a condition has this status, and each word in its reason or message.
func (c *cluster) condition(name string, status operatorv1.ConditionStatus, words ...string) check {
	return func(ctx context.Context) error {
		etcd, err := c.Etcd(ctx)
		if err != nil {
			return err
		}
		for _, condition := range etcd.Status.Conditions {
			if condition.Type != name {
				continue
			}
			if condition.Status != status {
				return fmt.Errorf("expected %s, found %s", status, describe(condition))
			}
			return contains(describe(condition), words...)
		}
		return fmt.Errorf("etcd/cluster has no condition %s", name)
	}
}

// awaitStatus waits for a condition to be True and to hold the words.
func (c *cluster) awaitStatus(name string, words ...string) {
	c.t.Helper()
	c.await(fmt.Sprintf("%s to say %q", name, words), c.condition(name, operatorv1.ConditionTrue, words...))
}

// undegraded reads the CR, because the ClusterOperator hides ten minutes of Degraded.
func (c *cluster) undegraded(ctx context.Context) error {
	etcd, err := c.Etcd(ctx)
	if err != nil {
		return err
	}
	for _, condition := range etcd.Status.Conditions {
		if degraded(condition) {
			return fmt.Errorf("found %s", describe(condition))
		}
	}
	return nil
}

// recovered waits for a settled cluster with nothing left to complain of.
func (c *cluster) recovered(voters ...string) {
	c.t.Helper()
	c.settle(voters...)
	c.await("every Degraded condition to be False", c.undegraded)
}

func contains(text string, words ...string) error {
	for _, word := range words {
		if !strings.Contains(text, word) {
			return fmt.Errorf("%q is not in: %.1000s", word, text)
		}
	}
	return nil
}

// reports passes if ClusterOperator etcd has a condition with this status.
func (c *cluster) reports(name configv1.ClusterStatusConditionType, status configv1.ConditionStatus) check {
	return func(ctx context.Context) error {
		co, err := c.Config.ConfigV1().ClusterOperators().Get(ctx, "etcd", metav1.GetOptions{})
		if err == nil && !slices.ContainsFunc(co.Status.Conditions, func(have configv1.ClusterOperatorStatusCondition) bool {
			return have.Type == name && have.Status == status
		}) {
			err = fmt.Errorf("co/etcd lacks %s=%s: %v", name, status, co.Status.Conditions)
		}
		return err
	}
}

// calm fails only on a bad report, and not on a request that was lost.
func (c *cluster) calm(ctx context.Context) error {
	if c.reports(configv1.OperatorDegraded, configv1.ConditionTrue)(ctx) == nil || c.reports(configv1.OperatorAvailable, configv1.ConditionFalse)(ctx) == nil {
		return errors.New(c.explain())
	}
	return nil
}
