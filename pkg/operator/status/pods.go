package status

import (
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

// pods reports member pods that cannot start, or that the kubelet does not have.
func pods(state observe.State) []control.Condition {
	var failing, missing []*cluster.Wait
	for _, n := range state.Hosts() {
		pod := state.Objects.PodOn(n, names.MemberApp)
		if pod == nil {
			installed := slices.ContainsFunc(n.Installers, func(i cluster.Installer) bool {
				return i.Phase == cluster.InstallerSucceeded && state.Now.Sub(i.Since) >= blip
			})
			if installed && n.Report == nil {
				missing = append(missing, cluster.Waitf("MissingStaticPod", "Node %s runs no member pod. If its manifest was moved away, "+
					"put it back or change spec.forceRedeploymentReason; otherwise see the kubelet's log", n.Name))
			}
			continue
		}
		for _, c := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
			if w := c.State.Waiting; w != nil && w.Reason != "ContainerCreating" && w.Reason != "PodInitializing" {
				failing = append(failing, cluster.Waitf("Error", "Container %s of pod %s is in %s; see its log", c.Name, pod.Name, w.Reason))
			}
		}
	}
	return []control.Condition{control.When("StaticPodsDegraded", failing...), control.When("MissingStaticPodControllerDegraded", missing...)}
}

// upToDate reports whether every node's member pod has been started from this
// release, every member answers with its version, and the cluster version has followed.
func upToDate(state observe.State, release control.Release) bool {
	hosts, version := state.Hosts(), state.LatestImage.Version
	rendered := state.LatestImage.Name == release.EtcdImage && version.Known() && state.ClusterMinor == version.Minor &&
		state.Objects.LatestPod.Data["version"] == release.OperatorVersion
	otherVersion := func(m cluster.Member) bool { return !m.Bootstrap && m.Version != version }
	behind := func(n cluster.Node) bool { return !runsRelease(state, n, release) }
	return rendered && !slices.ContainsFunc(state.Members, otherVersion) && len(hosts) > 0 && !slices.ContainsFunc(hosts, behind)
}

// runsRelease reports whether a node's etcd runs on the latest revision, from a pod that this release rendered.
func runsRelease(state observe.State, n cluster.Node, release control.Release) bool {
	pod := state.Objects.PodOn(n, names.MemberApp)
	if pod == nil || staticpod.RevisionOf(pod) != state.Latest {
		return false
	}
	failed := n.Failure != nil && n.Failure.Revision == state.Latest
	if !n.Runs(state.Latest) || !n.Report.Running || failed {
		return false
	}
	return pod.Spec.Containers[0].Image == release.EtcdImage && pod.Annotations[staticpod.OperatorImageAnnotation] == release.OperatorImage
}
