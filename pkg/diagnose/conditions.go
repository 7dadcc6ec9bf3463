package diagnose

import (
	"fmt"
	"slices"
	"strings"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/quorate-io/quorate/pkg/account"
	"github.com/quorate-io/quorate/pkg/evidence"
)

func (q *inquiry) conditions() []operatorv1.OperatorCondition { return conditions(q.e) }

const maxConditions = 200

// conditions are the operator's own, or else those that the ClusterOperator's messages are made of.
func conditions(e *evidence.Evidence) []operatorv1.OperatorCondition {
	switch {
	case e.Etcd != nil:
		return e.Etcd.Status.Conditions[:min(len(e.Etcd.Status.Conditions), maxConditions)]
	case e.Operator != nil:
		return unfold(e.Operator.Status.Conditions)
	}
	return nil
}

// unfold undoes library-go's summary, which has a line "Type: message" for each line of each condition that holds.
func unfold(summaries []configv1.ClusterOperatorStatusCondition) (all []operatorv1.OperatorCondition) {
	for _, c := range summaries {
		if c.Status != configv1.ConditionTrue || c.Type != configv1.OperatorDegraded && c.Type != configv1.OperatorProgressing {
			continue
		}
		for line := range strings.SplitSeq(c.Message, "\n") {
			name, message, _ := strings.Cut(line, ": ")
			if !strings.HasSuffix(name, string(c.Type)) || strings.Contains(name, " ") {
				name, message = string(c.Type), line
			}
			switch last := len(all) - 1; {
			case last >= 0 && all[last].Type == name:
				all[last].Message = fmt.Sprintf("%.*s\n%s", maxText, all[last].Message, message)
			case len(all) == maxConditions:
				return all
			default:
				all = append(all, operatorv1.OperatorCondition{
					Type: name, Status: operatorv1.ConditionTrue, Message: message, LastTransitionTime: c.LastTransitionTime,
				})
			}
		}
	}
	return all
}

func condition(e *evidence.Evidence, name string) operatorv1.OperatorCondition {
	for _, c := range conditions(e) {
		if c.Type == name {
			return c
		}
	}
	return operatorv1.OperatorCondition{}
}

func (q *inquiry) holds(name string) bool {
	return condition(q.e, name).Status == operatorv1.ConditionTrue
}

// quote words those of the conditions that are True.
func (q *inquiry) quote(conditions ...string) (lines []string) {
	for _, name := range conditions {
		if c := condition(q.e, name); c.Status == operatorv1.ConditionTrue {
			q.quoted[name] = true
			lines = append(lines, fmt.Sprintf("%s%s: %s", name, since(c.LastTransitionTime.Time), c.Message))
		}
	}
	return lines
}

// causedBy reports whether a condition holds for a given cause. cluster-etcd-operator
// and our first release record no causes, so their messages are searched for the words.
func (q *inquiry) causedBy(name string, cause account.Cause, words string) bool {
	if !q.holds(name) {
		return false
	}
	if a := q.e.Account; a != nil && len(a.Causes[name]) > 0 {
		return slices.Contains(a.Causes[name], cause)
	}
	return strings.Contains(condition(q.e, name).Message, words)
}
