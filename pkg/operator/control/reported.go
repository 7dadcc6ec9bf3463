package control

import "sync"

// Reported knows which conditions our controllers own.
type Reported struct {
	mu     sync.Mutex
	owners map[string][]Condition
}

func (r *Reported) set(controller string, conditions []Condition) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.owners == nil {
		r.owners = map[string][]Condition{}
	}
	r.owners[controller] = conditions
}

// Types lists them. Complete is false until every controller has made a full pass.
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
