package control

import (
	"maps"
	"sync"

	"github.com/quorate-io/quorate/pkg/account"
)

// Reported knows which conditions our controllers own, and what causes them.
type Reported struct {
	mu     sync.Mutex
	owners map[string][]Condition
	causes map[string][]account.Cause
}

func (r *Reported) set(controller string, conditions []Condition) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.owners == nil {
		r.owners = map[string][]Condition{}
	}
	r.owners[controller] = conditions
}

// Explain records what causes a condition at present, if anything.
func (r *Reported) Explain(conditionType string, causes []account.Cause) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.causes == nil {
		r.causes = map[string][]account.Cause{}
	}
	r.causes[conditionType] = causes
}

// Causes brings earlier ones up to date. Like their conditions, they stand until their controller has run.
func (r *Reported) Causes(earlier map[string][]account.Cause) map[string][]account.Cause {
	r.mu.Lock()
	defer r.mu.Unlock()
	causes := map[string][]account.Cause{}
	maps.Copy(causes, earlier)
	maps.Copy(causes, r.causes)
	maps.DeleteFunc(causes, func(_ string, of []account.Cause) bool { return len(of) == 0 })
	return causes
}

// Types lists the conditions. Complete is false until every controller has made a full pass.
func (r *Reported) Types() (types []string, complete bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, conditions := range r.owners {
		if conditions == nil {
			return nil, false
		}
		for _, c := range conditions {
			types = append(types, c.Type)
		}
	}
	return types, true
}
