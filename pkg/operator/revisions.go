package operator

import (
	"context"
	"slices"
	"strconv"

	"github.com/openshift/library-go/pkg/operator/v1helpers"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/quorate-io/quorate/pkg/names"
)

// forwardOnly keeps library-go's revision controller from sticking on a latest
// revision whose ConfigMaps are gone, as when a cache from before a restore has
// set it. That controller would lower the number, which the CRD forbids. Shown
// no older revision, it makes the next one.
type forwardOnly struct {
	cached, live coreclient.ConfigMapsGetter
	status       v1helpers.OperatorClient
}

type forwardOnlyIn struct {
	coreclient.ConfigMapInterface
	live   coreclient.ConfigMapInterface
	status v1helpers.OperatorClient
}

func (f forwardOnly) ConfigMaps(namespace string) coreclient.ConfigMapInterface {
	return forwardOnlyIn{f.cached.ConfigMaps(namespace), f.live.ConfigMaps(namespace), f.status}
}

func (f forwardOnlyIn) List(ctx context.Context, options metav1.ListOptions) (*corev1.ConfigMapList, error) {
	_, status, _, err := f.status.GetOperatorState()
	if err != nil {
		return nil, err
	}
	list, err := f.ConfigMapInterface.List(ctx, options)
	latest := names.Revisioned("revision-status", status.LatestAvailableRevision)
	isLatest := func(c corev1.ConfigMap) bool { return c.Name == latest }
	if err != nil || status.LatestAvailableRevision == 0 || slices.ContainsFunc(list.Items, isLatest) {
		return list, err
	}
	// The cache may only be behind.
	if _, err := f.live.Get(ctx, latest, metav1.GetOptions{}); !apierrors.IsNotFound(err) {
		return list, err
	}
	list.Items = slices.DeleteFunc(list.Items, func(c corev1.ConfigMap) bool {
		revision, _ := strconv.Atoi(c.Data["revision"])
		return revision < int(status.LatestAvailableRevision)
	})
	return list, nil
}
