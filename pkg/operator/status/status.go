// Package status says how the members and their pods are doing.
//
// Reads: the view, the member pods.
// Writes: conditions, and the ClusterOperator's versions.
// Promise: unknown health is never reported as health.
package status

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	libstatus "github.com/openshift/library-go/pkg/operator/status"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/internal/view"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

const (
	// blip outlasts an election or one lost probe, which are no news.
	blip = 8 * time.Second
	// firstRead allows for a slow API server.
	firstRead = time.Minute
)

// New makes the controller. It only reports, so it runs while unmanaged too.
func New(env control.Env, versions libstatus.VersionGetter) factory.Controller {
	sync := func(_ context.Context, state observe.State) ([]control.Condition, error) {
		if !state.Listed && state.Now.Sub(state.UnlistedSince) < blip {
			return nil, observe.ErrWarmingUp
		}
		if versions.GetVersions()["operator"] != env.Release.OperatorVersion && upToDate(state, env.Release) {
			versions.SetVersion("etcd", env.Release.EtcdVersion)
			versions.SetVersion("operator", env.Release.OperatorVersion)
		}
		return slices.Concat(
			Members(state.View),
			Bootstrap(state.View, state.Objects.Etcd.Status.Conditions),
			[]control.Condition{hosts(state.View), objects(state.View), control.When("EtcdLinksDegraded", state.Severed())},
			pods(state),
			pause(state.Objects.Etcd.Annotations[names.PauseAnnotation]),
		), nil
	}
	return control.New(env, control.Spec{Name: "EtcdMembersController", Unmanaged: true, Sync: sync})
}

// Members words the health of the voters.
func Members(v cluster.View) []control.Condition {
	available := control.Condition{Type: "EtcdMembersAvailable", Status: true, Wait: cluster.Wait{Reason: "EtcdQuorate"}}
	if !v.Listed {
		available.Status, available.Wait = false, *v.NoQuorum()
		available.Unknown = v.Lacks(cluster.PartHealth) != nil
		return []control.Condition{available, control.When("EtcdMembersDegraded", v.NoQuorum())}
	}
	voters := v.Voters()
	ill := cluster.Filter(voters, func(m cluster.Member) bool {
		return m.Health != cluster.Healthy && (v.Now.Sub(m.Since) >= blip || lacksEtcd(v, m))
	})
	if len(ill) == 0 {
		degraded := control.Fine("EtcdMembersDegraded", false)
		degraded.Message = "No unhealthy members found"
		available.Message = fmt.Sprintf("%d members are available", len(voters))
		return []control.Condition{available, degraded}
	}
	parts := []string{fmt.Sprintf("%d of %d members are available", len(voters)-len(ill), len(voters))}
	var ailments []string
	for _, m := range ill {
		parts = append(parts, v.NameOf(m)+" is unhealthy")
		ailments = append(ailments, v.Ailment(m))
	}
	available.Message = strings.Join(parts, ", ")
	degraded := cluster.Waitf("UnhealthyMembers", "%s: %s", available.Message, strings.Join(ailments, "; "))
	// A quorum has confirmed the list, so it is we who cannot reach them.
	if len(voters)-len(ill) < cluster.Quorum(len(voters)) {
		degraded = cluster.Waitf(view.CannotSee, "etcd has a quorum, but the operator can see only %d of %d members serve: %s",
			len(voters)-len(ill), len(voters), strings.Join(ailments, "; "))
		available.Message = degraded.Message
	}
	return []control.Condition{available, control.When("EtcdMembersDegraded", degraded)}
}

// objects names those that the operator cannot read. Only the controllers that need one wait for it.
func objects(v cluster.View) control.Condition {
	var faults []*cluster.Wait
	for _, part := range slices.Sorted(maps.Keys(v.Unknown)) {
		if why := v.Lacks(part); part != cluster.PartHealth && (why.Reason != view.NotReadYet || v.Age(part) >= firstRead) {
			faults = append(faults, why)
		}
	}
	return control.When("EtcdObjectsDegraded", faults...)
}

// hosts passes on the faults that the nodes have found themselves, and a lost role.
func hosts(v cluster.View) control.Condition {
	var faults []*cluster.Wait
	for _, n := range v.Nodes {
		if n.Unlabelled {
			faults = append(faults, cluster.Waitf("RoleLabelMissing",
				"Node %[1]s runs a member and lacks the label %[2]s. Put it back with: oc label node %[1]s %[2]s= "+
					"Or remove the member with: oc annotate node %[1]s %[3]s=true", n.Name, names.MasterLabel, names.RetireAnnotation))
		}
		if n.Report == nil {
			continue
		}
		// With a quorum to write this status, the operator follows a move by itself.
		for _, notice := range cluster.Filter(n.Report.Notices, func(r reason.Reason) bool { return r.Code != reason.AddressMoved }) {
			faults = append(faults, cluster.Waitf(string(notice.Code), "%s: %s", n.Name, notice.Message))
		}
	}
	return control.When("EtcdHostsDegraded", faults...)
}

// lacksEtcd reports whether a member's node says why it runs no etcd, which is no blip.
func lacksEtcd(v cluster.View, m cluster.Member) bool {
	n, _ := v.NodeOf(m)
	return n.Report.Blank()
}

// pause shows the pause annotation. An upgrade would stall on it, so it blocks one.
func pause(annotation string) []control.Condition {
	paused, err := cluster.ParsePause(annotation)
	upgradeable := control.Fine("AutomaticRepairUpgradeable", len(paused) == 0)
	if len(paused) > 0 {
		upgradeable.Wait = *cluster.Waitf("Paused", "Paused by the annotation %s on etcd/cluster: %s", names.PauseAnnotation, paused)
	}
	var bad *cluster.Wait
	if err != nil {
		bad = cluster.Waitf("BadAnnotation", "%v", err)
	}
	return []control.Condition{upgradeable, control.When("AutomaticRepairDegraded", bad)}
}
