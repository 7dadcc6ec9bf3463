package budget_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/rig"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/budget"
)

// take asks for the leader's turn. Meanwhile runs after the fresh view has been read.
func take(t *testing.T, r *rig.Rig, keeper *budget.Keeper, meanwhile func()) (wait *cluster.Wait, writes []string) {
	t.Helper()
	if err := keeper.Decide(t.Context(), func(state observe.State) (err error) {
		meanwhile()
		wait, err = keeper.Take(t.Context(), state, state.Members[0], cluster.Restart)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	for _, write := range r.API.Writes() {
		words := strings.Fields(write)
		writes = append(writes, words[0]+" "+words[1][strings.LastIndex(words[1], "/")+1:])
	}
	return wait, writes
}

func TestATurnIsRecordedThenEvictsThenMovesTheLeader(t *testing.T) {
	r := rig.New(t)
	r.Start()
	wait, writes := take(t, r, budget.New(r.Env), func() {})
	if wait != nil || !slices.Equal(writes, []string{"POST configmaps", "POST eviction"}) || !slices.Equal(r.Changes(), []string{"a: move leader to 2"}) {
		t.Errorf("got %+v, %q, %q", wait, writes, r.Changes())
	}
}

func TestATurnIsGivenBack(t *testing.T) {
	for want, meanwhile := range map[string]func(*rig.Rig){
		"QuorumAtRisk": func(r *rig.Rig) { r.Members[2].Set(func(s *rig.State) { s.Gone = true }) },
		"NodeDrained": func(r *rig.Rig) {
			node := r.Members[2].Node()
			node.Spec.Unschedulable = true
			r.API.Put(rig.Nodes, node)
			r.API.Delete(rig.Pods, r.Members[2].Guard().Name)
		},
		"BudgetSpent":     func(r *rig.Rig) { r.API.Refuse("eviction", metav1.Status{Code: http.StatusConflict}) },
		"EvictionRefused": func(r *rig.Rig) { r.API.Refuse("eviction", metav1.Status{Code: http.StatusForbidden}) },
	} {
		r := rig.New(t)
		r.Start()
		wait, writes := take(t, r, budget.New(r.Env), func() { meanwhile(r) })
		if wait == nil || wait.Reason != want || writes[len(writes)-1] != "DELETE etcd-turn" || len(r.Changes()) > 0 {
			t.Errorf("%s: got %+v, %q, %q", want, wait, writes, r.Changes())
		}
	}
}

func TestARefusalIsRepeatedWithoutATurn(t *testing.T) {
	r := rig.New(t)
	state, keeper := r.Start(), budget.New(r.Env)
	r.API.Refuse("eviction", metav1.Status{Code: http.StatusForbidden, Message: "not on my watch"})
	take(t, r, keeper, func() {})
	calls := keeper.Calls(state)
	if wait := calls.Refusal(t.Context(), state.Members[0]); wait == nil || !strings.Contains(wait.Message, "not on my watch") || calls.Refusal(t.Context(), state.Members[1]) != nil {
		t.Errorf("got %+v", wait)
	}
	if writes := r.API.Writes(); slices.ContainsFunc(writes, func(w string) bool { return !strings.Contains(w, "dryRun") }) {
		t.Errorf("it wrote %q", writes)
	}
}

func TestAnEvictionThatBrokeOffIsFinishedOnlyIfItSpentTheBudget(t *testing.T) {
	for spentOn, finished := range map[int]bool{0: true, 1: false} {
		r := rig.New(t)
		r.Start()
		keeper := budget.New(r.Env)
		r.API.Refuse("eviction", metav1.Status{Code: http.StatusGatewayTimeout, Reason: metav1.StatusReasonTimeout})
		err := keeper.Decide(t.Context(), func(state observe.State) error {
			spent := state.Objects.Budget.DeepCopy()
			spent.Status = policyv1.PodDisruptionBudgetStatus{DisruptedPods: map[string]metav1.Time{r.Members[spentOn].Guard().Name: metav1.Now()}}
			r.API.Put(rig.Budgets, spent)
			wait, err := keeper.Take(t.Context(), state, state.Members[0], cluster.Restart)
			if wait != nil {
				t.Errorf("it waits: %+v", wait)
			}
			return err
		})
		writes := r.API.Writes()
		deleted := slices.ContainsFunc(writes, func(w string) bool { return strings.HasPrefix(w, "DELETE "+rig.Pods) })
		if deleted != finished || (err == nil) != finished || (len(r.Changes()) > 0) != finished {
			t.Errorf("with the budget spent on guard %d: got %v, %q, %q", spentOn, err, writes, r.Changes())
		}
	}
}
