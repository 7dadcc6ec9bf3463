package diagnose

import (
	"errors"
	"fmt"
	"strings"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/quorate-io/quorate/pkg/account"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/names"
)

func (q *inquiry) unmanaged() bool {
	return q.e.Etcd != nil && q.e.Etcd.Spec.ManagementState == operatorv1.Unmanaged
}

func (q *inquiry) stoppedOperator() {
	if !operatorDown(q.e) {
		return
	}
	lines := []string{"No Ready pod of the operator is in " + names.OperatorNamespace}
	for _, pod := range pods(q.e, isOperator) {
		lines = append(lines, fmt.Sprintf("Pod %s on %q is %s", pod.Name, pod.Spec.NodeName, pod.Status.Phase))
	}
	q.report(Finding{"OperatorDown", Warning, "The etcd operator is not running", lines,
		"Nothing is repaired, renewed or rolled out without it, and its conditions are out of date.",
		"See `oc describe deployment etcd-operator -n " + names.OperatorNamespace + "` and its pod's log."})
}

// otherConditions passes on what the operator reports and no rule has explained.
func (q *inquiry) otherConditions() {
	for _, c := range q.conditions() {
		if strings.HasSuffix(c.Type, "Degraded") && c.Status == operatorv1.ConditionTrue && !q.quoted[c.Type] {
			q.report(Finding{"OperatorDegraded", Warning, "The operator reports " + c.Type, q.quote(c.Type),
				"A controller cannot do its work.", "Act on the condition's message."})
		}
	}
}

func (q *inquiry) notes() {
	for _, n := range q.Nodes {
		if n.Cordoned {
			q.report(Finding{Kind: "Cordoned", Severity: Note, Summary: n.Name + " is cordoned, which can hold back drains and restarts of the other masters"})
		}
	}
	if q.unmanaged() {
		q.report(Finding{Kind: "Unmanaged", Severity: Note, Summary: "The operator is Unmanaged, so it repairs nothing"})
	} else if len(q.Paused) > 0 {
		q.report(Finding{Kind: "Paused", Severity: Note, Summary: fmt.Sprintf("The annotation %s pauses: %s", names.PauseAnnotation, q.Paused)})
	}
	for _, c := range q.conditions() {
		if strings.HasSuffix(c.Type, "Progressing") && c.Status == operatorv1.ConditionTrue && !q.quoted[c.Type] {
			q.report(Finding{Kind: "InProgress", Severity: Note, Summary: "The operator is at work", Evidence: q.quote(c.Type)})
		}
	}
}

// Deaf says why the operator would not act on a request, or returns nil.
func Deaf(e *evidence.Evidence) error {
	switch q := (inquiry{e: e}); {
	case e.Account == nil:
		return fmt.Errorf("only Quorate takes requests, and its ConfigMap %s/%s cannot be read, or is not the running operator's",
			names.Namespace, account.Name)
	case operatorDown(e):
		return errors.New("the operator is not running")
	case q.unmanaged():
		return errors.New("the operator is Unmanaged; set spec.managementState of etcd/cluster to Managed")
	case len(e.Etcdctl.Alarms) > 0:
		return fmt.Errorf("etcd takes no writes under its %s alarm; see `oc etcd diagnose`", e.Etcdctl.Alarms[0].Alarm)
	}
	return nil
}
