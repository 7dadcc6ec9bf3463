package operator

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/klog/v2"
)

// stay is how many seconds the operator's pod stays on a node with each taint, as its manifest says.
var stay = map[string]int64{corev1.TaintNodeUnreachable: 5, corev1.TaintNodeNotReady: 30}

// ShortenTolerations makes the operator's pod leave a dead node as soon after a takeover as after an
// install. The cluster-version operator keeps the earlier operator's longer tolerations beside ours, and
// Kubernetes goes by the first that matches. A running pod's times may change, so this restarts nothing,
// and leaves the Deployment to its owner.
func ShortenTolerations(ctx context.Context, pods coreclient.PodInterface, name string) {
	backoff := wait.Backoff{Duration: time.Second, Factor: 2, Cap: time.Minute, Steps: 7}
	ctx, cancel := context.WithTimeout(ctx, time.Hour)
	defer cancel()
	_ = backoff.DelayFunc().Until(ctx, true, true, func(ctx context.Context) (bool, error) {
		err := shortenTolerations(ctx, pods, name)
		if err != nil {
			klog.Warningf("This pod may be slow to leave a dead node, as its tolerations cannot be checked or shortened: %v", err)
		}
		return err == nil, nil
	})
}

func shortenTolerations(ctx context.Context, pods coreclient.PodInterface, name string) error {
	pod, err := pods.Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	want := shortened(pod.Spec.Tolerations)
	if equality.Semantic.DeepEqual(want, pod.Spec.Tolerations) {
		return nil
	}
	// The API server refuses a list that lacks a toleration added since.
	list, err := json.Marshal(want)
	if err == nil {
		_, err = pods.Patch(ctx, name, types.MergePatchType, []byte(`{"spec":{"tolerations":`+string(list)+`}}`), metav1.PatchOptions{})
	}
	return err
}

// shortened caps every toleration of those taints, so their order does not matter.
func shortened(tolerations []corev1.Toleration) []corev1.Toleration {
	tolerations = slices.Clone(tolerations)
	for i, t := range tolerations {
		if most, ok := stay[t.Key]; ok && t.Effect == corev1.TaintEffectNoExecute && (t.TolerationSeconds == nil || *t.TolerationSeconds > most) {
			tolerations[i].TolerationSeconds = &most
		}
	}
	return tolerations
}
