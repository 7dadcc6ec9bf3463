package lab

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"log"
	"os"
	"slices"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const (
	// minReady stands for OpenShift's 30 s.
	minReady     = 3 * time.Second
	heldRollout  = "apiserver/held"
	mirrorPrefix = "kube-apiserver-"
)

// HoldAPIServers keeps the masters' API servers at their revisions, or lets them roll again.
func (l *Lab) HoldAPIServers(held bool) error {
	switch {
	case !l.onMasters():
		return errors.New("only API servers on the masters roll out: use `lab up --apiservers masters`")
	case held:
		return writeFile(l.path(heldRollout), nil, 0o644)
	}
	return os.RemoveAll(l.path(heldRollout))
}

// serverRollout is what the kube-apiserver operator sees.
type serverRollout struct {
	*operatorv1.KubeAPIServer
	masters []string
	pods    map[string]*corev1.Pod
}

func (l *Lab) observeServers(ctx context.Context) (r serverRollout, err error) {
	var errs [3]error
	var nodes *corev1.NodeList
	var pods *corev1.PodList
	r.KubeAPIServer, errs[0] = l.Operator.OperatorV1().KubeAPIServers().Get(ctx, "cluster", metav1.GetOptions{})
	nodes, errs[1] = l.Kube.CoreV1().Nodes().List(ctx, metav1.ListOptions{LabelSelector: roleLabel(RoleMaster)})
	pods, errs[2] = l.Kube.CoreV1().Pods(APIServerNamespace).List(ctx, metav1.ListOptions{})
	if err := errors.Join(errs[:]...); err != nil {
		return r, err
	}
	for _, node := range nodes.Items {
		r.masters = append(r.masters, node.Name)
	}
	r.pods = map[string]*corev1.Pod{}
	for i, pod := range pods.Items {
		r.pods[pod.Name] = &pods.Items[i]
	}
	return r, nil
}

// serves reports whether the node's server has been Ready at that revision for long enough.
func (r serverRollout) serves(node string, revision int32) bool {
	pod := r.pods[mirrorPrefix+node]
	return pod != nil && pod.Labels["revision"] == fmt.Sprint(revision) &&
		(revision != r.Status.LatestAvailableRevision || pod.Annotations[digestAnnotation] == r.Status.LatestAvailableRevisionReason) &&
		slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
			return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue && time.Since(c.LastTransitionTime.Time) >= minReady
		})
}

// runServerOperator plays cluster-kube-apiserver-operator.
func (l *Lab) runServerOperator(ctx context.Context) {
	reconcile(ctx, "kube-apiserver operator", time.Second, func(ctx context.Context) error {
		r, err := l.observeServers(ctx)
		if err != nil {
			return err
		}
		// Each step ends the pass, as the resource's rules allow only one kind of change in a write.
		changed := r.followNodes()
		if !changed {
			changed, err = l.makeServerRevision(ctx, r)
		}
		if !changed && !exists(l.path(heldRollout)) {
			var rollErr error
			changed, rollErr = l.rollServers(ctx, r)
			err = errors.Join(err, rollErr)
		}
		if changed {
			if _, err = l.Operator.OperatorV1().KubeAPIServers().UpdateStatus(ctx, r.KubeAPIServer, metav1.UpdateOptions{}); err == nil {
				log.Printf("the API servers' latest revision is %d: %s", r.Status.LatestAvailableRevision, r)
			}
		}
		return err
	})
}

func (r serverRollout) String() (text string) {
	for _, s := range r.Status.NodeStatuses {
		text += fmt.Sprintf("%s has %d and wants %d; ", s.NodeName, s.CurrentRevision, max(s.CurrentRevision, s.TargetRevision))
	}
	return text
}

func (r serverRollout) followNodes() (changed bool) {
	before := len(r.Status.NodeStatuses)
	statuses := slices.DeleteFunc(r.Status.NodeStatuses, func(s operatorv1.NodeStatus) bool { return !slices.Contains(r.masters, s.NodeName) })
	changed = len(statuses) != before
	for _, node := range r.masters {
		if !slices.ContainsFunc(statuses, func(s operatorv1.NodeStatus) bool { return s.NodeName == node }) {
			statuses, changed = append(statuses, operatorv1.NodeStatus{NodeName: node}), true
		}
	}
	r.Status.NodeStatuses = statuses
	return changed
}

// serverDigest covers all that makes a new revision. With the release's version in it, the servers upgrade beside etcd.
func (l *Lab) serverDigest(ctx context.Context, r serverRollout) (etcdAccess, string, error) {
	access, accessErr := l.publishedAccess(ctx)
	version, err := l.Config.ConfigV1().ClusterVersions().Get(ctx, "version", metav1.GetOptions{})
	if err := errors.Join(accessErr, err); err != nil {
		return access, "", err
	}
	return access, fmt.Sprintf("%x", sha256.Sum256(fmt.Appendln(nil, access, version.Status.Desired.Version, r.Spec.ForceRedeploymentReason))), nil
}

func (l *Lab) makeServerRevision(ctx context.Context, r serverRollout) (made bool, err error) {
	access, digest, err := l.serverDigest(ctx, r)
	if err != nil || digest == r.Status.LatestAvailableRevisionReason {
		return false, err
	}
	revision := r.Status.LatestAvailableRevision + 1
	files, err := l.revisionFiles(revision, access, digest)
	if err != nil {
		return false, err
	}
	for o, data := range revisionObjects(files) {
		meta := metav1.ObjectMeta{Namespace: APIServerNamespace, Name: o.name(revision)}
		if o.secret() {
			err = l.Apply(ctx, &corev1.Secret{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"}, ObjectMeta: meta, StringData: data})
		} else {
			err = l.Apply(ctx, &corev1.ConfigMap{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"}, ObjectMeta: meta, Data: data})
		}
		if err != nil {
			return false, err
		}
	}
	r.Status.LatestAvailableRevision, r.Status.LatestAvailableRevisionReason = revision, digest
	return true, nil
}

// rollServers takes one node at a time. One that cannot finish blocks the rest.
func (l *Lab) rollServers(ctx context.Context, r serverRollout) (changed bool, err error) {
	latest, pods := r.Status.LatestAvailableRevision, l.Kube.CoreV1().Pods(APIServerNamespace)
	s := r.next()
	switch {
	case s == nil:
		return false, nil
	case s.TargetRevision == 0:
		s.TargetRevision = latest
		return true, nil
	}
	switch installer := r.pods[installerName(s.NodeName, s.TargetRevision)]; {
	case installer == nil:
		_, err = pods.Create(ctx, l.installerPod(s.NodeName, s.TargetRevision), metav1.CreateOptions{})
	case installer.Status.Phase == corev1.PodFailed:
		err = pods.Delete(ctx, installer.Name, metav1.DeleteOptions{})
	case installer.Status.Phase != corev1.PodSucceeded:
	case r.serves(s.NodeName, s.TargetRevision):
		s.CurrentRevision, s.TargetRevision, changed = s.TargetRevision, 0, true
	case s.TargetRevision < latest:
		s.TargetRevision, changed = latest, true
	}
	return changed, err
}

// next is the node under way, or else one that does not serve, or else the one furthest behind.
func (r serverRollout) next() *operatorv1.NodeStatus {
	var behind []*operatorv1.NodeStatus
	for i, s := range r.Status.NodeStatuses {
		if s.CurrentRevision < r.Status.LatestAvailableRevision {
			behind = append(behind, &r.Status.NodeStatuses[i])
		}
	}
	if len(behind) == 0 {
		return nil
	}
	rank := func(s *operatorv1.NodeStatus) int32 {
		if !r.serves(s.NodeName, s.CurrentRevision) {
			return 0
		}
		return s.CurrentRevision
	}
	return slices.MinFunc(behind, func(a, b *operatorv1.NodeStatus) int {
		return cmp.Or(cmp.Compare(b.TargetRevision, a.TargetRevision), cmp.Compare(rank(a), rank(b)))
	})
}

// checkMastersServe passes once the bootstrap machine's server may go.
func (l *Lab) checkMastersServe(ctx context.Context) error {
	r, err := l.observeServers(ctx)
	if err != nil {
		return err
	}
	serving := slices.DeleteFunc(slices.Clone(r.Status.NodeStatuses), func(s operatorv1.NodeStatus) bool {
		return s.CurrentRevision == 0 || !r.serves(s.NodeName, s.CurrentRevision)
	})
	if len(serving) < min(2, l.Options.Replicas) {
		return fmt.Errorf("too few masters run an API server: %s", r)
	}
	return nil
}

func (l *Lab) checkServerRollout(ctx context.Context) error {
	r, err := l.observeServers(ctx)
	if err != nil {
		return err
	}
	if _, digest, err := l.serverDigest(ctx, r); err != nil || digest != r.Status.LatestAvailableRevisionReason || r.followNodes() {
		return errors.Join(errors.New("the API servers are about to get a new revision or node"), err)
	}
	for _, s := range r.Status.NodeStatuses {
		if latest := r.Status.LatestAvailableRevision; s.CurrentRevision != latest || !r.serves(s.NodeName, latest) {
			return fmt.Errorf("the API server on %s does not serve at revision %d: %s", s.NodeName, latest, r)
		}
	}
	return nil
}
