package rollout

import (
	"context"
	"fmt"

	"github.com/openshift/library-go/pkg/controller/factory"
	"golang.org/x/sync/errgroup"

	"github.com/quorate-io/quorate/internal/calls"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/budget"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/operator/internal/clearance"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

type controller struct {
	control.Env
	keeper *budget.Keeper
}

// New makes the rollout controller.
func New(env control.Env, keeper *budget.Keeper) factory.Controller {
	c := &controller{Env: env, keeper: keeper}
	return control.New(env, control.Spec{Name: "InstallerController", Sync: c.sync, Needs: []cluster.Part{cluster.PartLedger, cluster.PartConfig}})
}

func (c *controller) sync(ctx context.Context, state observe.State) ([]control.Condition, error) {
	plan, err := Pass(ctx, c.calls(state))
	record(state.View, plan)
	return conditions(state.View, plan), err
}

// live makes a pass's calls on the API server.
type live struct {
	calls.Turn
	c     *controller
	state observe.State
}

func (c *controller) calls(state observe.State) hands { return live{c.keeper.Calls(state), c, state} }

func (l live) Decide(ctx context.Context, act func(hands) error) error {
	return l.c.keeper.Decide(ctx, func(fresh observe.State) error { return act(l.c.calls(fresh)) })
}

// Plan disturbs no member for a revision that this release is about to supersede.
// That could finish the very upgrade that the release is rolling back.
func (l live) Plan() Plan {
	plan := Next(l.state.View)
	disturbs := plan.Grant != nil && plan.Grant.Kind != cluster.GrantRepair
	if disturbs && superseded(l.state, l.c.Release) {
		plan.Grant, plan.Wait = nil, cluster.Waitf("Superseded", "a revision with another etcd image is on its way")
	}
	return plan
}

// superseded reports whether the release has another etcd image, and nothing keeps that from becoming a revision.
func superseded(state observe.State, release control.Release) bool {
	return state.LatestImage.Name != release.EtcdImage && len(clearance.Judge(state, release).Refusals) == 0 && !clearance.SettingRefused(state)
}

func (l live) Stage(ctx context.Context, nodes []cluster.Node, target cluster.Revision) error {
	c, v := l.c, l.state.View
	source, err := c.Source.ConfigMaps.Get(names.Revisioned(names.PodConfig, target))
	if err != nil {
		return err
	}
	// Another operator made it. Ours follows as soon as the upgrade's checks pass.
	if source.Data[names.SettingsKey] == "" {
		return nil
	}
	template, err := staticpod.Parse([]byte(source.Data[names.PodKey]))
	if err != nil {
		return fmt.Errorf("ConfigMap %s: %w", source.Name, err)
	}
	// Together they share one check for a restore, and one wait for a slow server.
	var group errgroup.Group
	for _, n := range nodes {
		group.Go(func() error {
			pod := installerPod(n, target, template.Spec.Containers[0].Image, c.Release.OperatorImage, v.Astray(n))
			created, err := c.CreatePod(ctx, staticpod.InEpoch(pod, v.Restore.Epoch), n.Name)
			if created != nil {
				c.Recorder.Eventf("RevisionStaging", "Staging revision %d on %s", target, n.Name)
			}
			return err
		})
	}
	return group.Wait()
}

func (l live) Discard(ctx context.Context, i cluster.Installer) error {
	_, err := l.c.DeletePod(ctx, i.Pod)
	if err == nil && i.Phase == cluster.InstallerFailed {
		l.c.Recorder.Warningf("InstallerFailed", "Pod %s failed: %s", i.Pod.Name, i.Message)
	}
	return err
}

func (l live) Grant(ctx context.Context, n cluster.Node, i cluster.Installer, kind cluster.Grant) error {
	if err := l.c.AnnotatePod(ctx, i.Pod, names.GrantAnnotation, string(kind)); err != nil {
		return err
	}
	restarts.WithLabelValues(string(kind)).Inc()
	l.c.Recorder.Eventf("MemberRestarting", "Starting %s on revision %d (%s)", n.Name, i.Revision, kind)
	return nil
}
