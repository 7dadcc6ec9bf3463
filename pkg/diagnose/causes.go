package diagnose

import (
	"slices"
	"strings"

	"github.com/quorate-io/quorate/pkg/account"
)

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
