// Package standby keeps a second operator ready on another node, and is what that one does while it waits.
//
// Reads: the Nodes, member health, the pods of the operator's namespace.
// Writes: the standby's pod. The standby itself closes the budget when the member on the operator's node fails.
// Promise: the standby ends with the pod that it stands in for.
package standby

import "github.com/quorate-io/quorate/pkg/cluster"

// post is a standby's pod.
type post struct {
	pod  cluster.PodRef
	node string
	// ours is true if it belongs to this operator's pod.
	ours, finished, deleting bool
}

// plan is the pods to delete, and the node that needs one, if any.
type plan struct {
	delete []cluster.PodRef
	create string
}

// next keeps one standby, on a master other than our own.
func next(v cluster.View, own string, posts []post) (p plan) {
	fit := func(n cluster.Node) bool { return n.Name != own && n.Ready && !n.Cordoned && !v.Leaving(n) }
	kept, occupied := false, map[string]bool{}
	for _, post := range posts {
		occupied[post.node] = true
		switch n, ok := v.Node(post.node); {
		case post.deleting:
		case kept || !post.ours || post.finished || !ok || !fit(n):
			p.delete = append(p.delete, post.pod)
		default:
			kept = true
		}
	}
	// An install is spared the load, and has the bootstrap machine to fall back on.
	if _, installing := v.BootstrapMember(); kept || installing {
		return p
	}
	for _, m := range v.HealthyVoters() {
		if n, ok := v.NodeOf(m); ok && fit(n) && !occupied[n.Name] && p.create == "" {
			p.create = n.Name
		}
	}
	return p
}
