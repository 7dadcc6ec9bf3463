package operator

import (
	"cmp"
	"context"
	"slices"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/management"

	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

// defaultRevisionLimit is library-go's.
const defaultRevisionLimit = 5

// pruner runs library-go's prune controller only when it may have work. That one does not look at the
// management state, and logs a line whenever it has nothing to do.
func pruner(env control.Env, library factory.Controller) factory.Controller {
	configMaps := env.Informers.InformersFor(names.Namespace).Core().V1().ConfigMaps()
	sync := func(ctx context.Context, syncContext factory.SyncContext) error {
		spec, status, _, err := env.Status.GetStaticPodOperatorState()
		if err != nil || !mayPrune(spec, status) {
			return err
		}
		return library.Sync(ctx, syncContext)
	}
	return factory.New().WithInformers(env.Status.Informer(), configMaps.Informer()).WithSync(sync).ToController(library.Name(), env.Recorder)
}

// mayPrune is false while any node's revisions to keep reach back to the first.
func mayPrune(spec *operatorv1.StaticPodOperatorSpec, status *operatorv1.StaticPodOperatorStatus) bool {
	succeeded, failed := cmp.Or(spec.SucceededRevisionLimit, defaultRevisionLimit), cmp.Or(spec.FailedRevisionLimit, defaultRevisionLimit)
	keepsFirst := func(s operatorv1.NodeStatus) bool {
		return s.CurrentRevision > 0 && s.CurrentRevision <= succeeded || s.LastFailedRevision > 0 && s.LastFailedRevision <= failed
	}
	overLimit := succeeded > 0 && status.LatestAvailableRevision > succeeded
	return management.IsOperatorManaged(spec.ManagementState) && overLimit &&
		len(status.NodeStatuses) > 0 && !slices.ContainsFunc(status.NodeStatuses, keepsFirst)
}
