// Package node reports the control plane nodes and the revisions that they run.
//
// Reads: Nodes, their agents' reports, the turn.
// Writes: status.nodeStatuses and status.readyReplicas.
// Promise: an entry never credits a machine with what its namesake ran.
package node

import (
	"context"
	"slices"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

type fields struct {
	NodeStatuses  []operatorv1.NodeStatus `json:"nodeStatuses"`
	ReadyReplicas int32                   `json:"readyReplicas"`
}

// New makes the node controller.
func New(env control.Env) factory.Controller {
	c := &controller{Env: env}
	return control.New(env, control.Spec{Name: "NodeController", Needs: []cluster.Part{cluster.PartConfig}, Sync: c.sync})
}

type controller struct {
	control.Env
	// last is the latest write, which a cache that lags does not show.
	last write
}

type write struct {
	From, To fields
	// Over is the version of the CR that From was read in.
	Over string
}

func (c *controller) sync(ctx context.Context, state observe.State) ([]control.Condition, error) {
	status := state.Objects.Etcd.Status
	have := fields{status.NodeStatuses, status.ReadyReplicas}
	want := fields{Statuses(state.View, have.NodeStatuses), int32(len(state.HealthyVoters()))}
	// Health that cannot be seen has not fallen to zero.
	if state.Lacks(cluster.PartHealth) != nil {
		want.ReadyReplicas = have.ReadyReplicas
	}
	return []control.Condition{readiness(state.View)}, c.apply(ctx, write{have, want, state.Objects.Etcd.ResourceVersion})
}

func (c *controller) apply(ctx context.Context, w write) error {
	same := equality.Semantic.DeepEqual
	if same(w.From, w.To) || same(w, c.last) {
		return nil
	}
	if err := control.PatchStatus(ctx, c.Env, w.To); err != nil {
		return err
	}
	// Events go on from what was last said, wherever the cache is.
	said := w.From
	if c.last.To.NodeStatuses != nil {
		said = c.last.To
	}
	announce(c.Env, said.NodeStatuses, w.To.NodeStatuses)
	c.last = w
	return nil
}

// Statuses is the next value of nodeStatuses. The CRD wants a new entry to be
// bare and a revision never to fall, so an entry that has to fall is dropped,
// and comes back over the next two passes.
func Statuses(v cluster.View, have []operatorv1.NodeStatus) (want []operatorv1.NodeStatus) {
	for _, n := range v.Hosts() {
		at := slices.IndexFunc(have, func(s operatorv1.NodeStatus) bool { return s.NodeName == n.Name })
		if at < 0 {
			want = append(want, operatorv1.NodeStatus{NodeName: n.Name})
			continue
		}
		s := operatorv1.NodeStatus{NodeName: n.Name, CurrentRevision: have[at].CurrentRevision}
		current := cluster.Revision(s.CurrentRevision)
		if outlived(v, n, current) {
			continue
		}
		if f := n.Failure; f != nil {
			s.LastFailedRevision, s.LastFailedTime = int32(f.Revision), &metav1.Time{Time: f.At}
			s.LastFailedReason, s.LastFailedCount, s.LastFailedRevisionErrors = "OperandFailed", 1, []string{f.Reason}
			if f.RolledBack {
				s.LastFailedReason, s.LastFallbackCount = "OperandFailedFallback", 1
			}
		}
		if revision := int32(n.Revision()); n.Report != nil && !n.Report.Installing && revision != s.LastFailedRevision {
			s.CurrentRevision = revision
		}
		if t := v.Turn; t != nil && t.Purpose == cluster.Restart && t.Node == n.Name && int32(v.Latest) > s.CurrentRevision {
			s.TargetRevision = int32(v.Latest)
		}
		want = append(want, s)
	}
	return want
}

// outlived reports whether an entry's revision was that of an earlier machine or disk.
func outlived(v cluster.View, n cluster.Node, current cluster.Revision) bool {
	if n.Revision() > 0 {
		return n.Report != nil && n.Revision() < current
	}
	// Members are tied to a Node's UID, so a new Node under an old name has none.
	_, isMember := v.MemberOn(n)
	return current > 0 && v.Listed && !isMember
}

func announce(env control.Env, have, want []operatorv1.NodeStatus) {
	before := map[string]int32{}
	for _, s := range have {
		before[s.NodeName] = s.CurrentRevision
	}
	for _, s := range want {
		if was, known := before[s.NodeName]; !known {
			env.Recorder.Eventf("MasterNodeObserved", "Observed control plane node %s", s.NodeName)
		} else if was != s.CurrentRevision {
			env.Recorder.Eventf("NodeCurrentRevisionChanged", "Node %s went from revision %d to %d", s.NodeName, was, s.CurrentRevision)
		}
		delete(before, s.NodeName)
	}
	for name := range before {
		env.Recorder.Eventf("MasterNodeRemoved", "Control plane node %s is gone or has been replaced", name)
	}
}

func readiness(v cluster.View) control.Condition {
	var waits []*cluster.Wait
	for _, n := range v.Hosts() {
		if !n.Ready {
			waits = append(waits, cluster.Waitf("MasterNodesReady", "Control plane node %s is not Ready", n.Name))
		}
	}
	c := control.When("NodeControllerDegraded", waits...)
	if !c.Status {
		c.Message = "All master nodes are ready"
	}
	return c
}
