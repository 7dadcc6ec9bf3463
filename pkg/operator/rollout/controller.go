package rollout

import (
	"context"
	"errors"
	"fmt"

	"github.com/openshift/library-go/pkg/controller/factory"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/budget"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/operator/upgrade"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

type controller struct {
	control.Env
	keeper *budget.Keeper
}

// New makes the rollout controller.
func New(env control.Env, keeper *budget.Keeper) factory.Controller {
	c := &controller{Env: env, keeper: keeper}
	return control.New(env, control.Spec{Name: "InstallerController", Sync: c.sync})
}

func (c *controller) sync(ctx context.Context, state observe.State) ([]control.Condition, error) {
	plan := c.next(state)
	record(state.View, plan)
	if state.Topology.Unsupported() != nil {
		return conditions(state.View, plan), nil
	}
	err := c.stage(ctx, plan, state.View)
	// A cache that has the turn and not yet its grant would discard a working installer.
	if plan.Grant != nil || plan.EndTurn || len(plan.Discard) > 0 {
		err = errors.Join(err, c.keeper.Decide(ctx, func(fresh observe.State) error { return c.apply(ctx, fresh, c.next(fresh)) }))
	}
	return conditions(state.View, plan), err
}

// next disturbs no member for a revision that this release is about to supersede.
// That could finish the very upgrade that the release is rolling back.
func (c *controller) next(state observe.State) Plan {
	plan := Next(state.View)
	if plan.Grant != nil && plan.Grant.Kind != cluster.GrantRepair && state.LatestImage.Name != c.Release.EtcdImage &&
		len(upgrade.Judge(state, c.Release).Refusals) == 0 && !upgrade.SettingRefused(state) {
		plan.Grant, plan.Wait = nil, cluster.Waitf("Superseded", "a revision with another etcd image is on its way")
	}
	return plan
}

func (c *controller) stage(ctx context.Context, plan Plan, v cluster.View) error {
	if len(plan.Stage) == 0 {
		return nil
	}
	source, err := c.Source.ConfigMaps.Get(names.Revisioned(names.PodConfig, plan.Target))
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
	for _, n := range plan.Stage {
		pod := installerPod(n, plan.Target, template.Spec.Containers[0].Image, c.Release.OperatorImage, v.Astray(n))
		created, err := c.CreatePod(ctx, staticpod.InEpoch(pod, v.Restore.Epoch), n.Name)
		if err != nil {
			return err
		}
		if created != nil {
			c.Recorder.Eventf("RevisionStaging", "Staging revision %d on %s", plan.Target, n.Name)
		}
	}
	return nil
}

func (c *controller) apply(ctx context.Context, state observe.State, plan Plan) error {
	for _, i := range plan.Discard {
		if _, err := c.DeletePod(ctx, i.Pod); err != nil {
			return err
		}
		if i.Phase == cluster.InstallerFailed {
			c.Recorder.Warningf("InstallerFailed", "Pod %s failed: %s", i.Pod.Name, i.Message)
		}
	}
	if plan.EndTurn {
		return c.keeper.Release(ctx, state.Objects.Turn)
	}
	grant := plan.Grant
	if grant == nil {
		return nil
	}
	if grant.Kind != cluster.GrantRepair {
		m, _ := state.MemberOn(grant.Node)
		if wait, err := c.keeper.Take(ctx, state, m, cluster.Restart); wait != nil || err != nil {
			return err
		}
	}
	if err := c.AnnotatePod(ctx, grant.Installer.Pod, names.GrantAnnotation, string(grant.Kind)); err != nil {
		return err
	}
	restarts.WithLabelValues(string(grant.Kind)).Inc()
	c.Recorder.Eventf("MemberRestarting", "Starting %s on revision %d (%s)", grant.Node.Name, plan.Target, grant.Kind)
	return nil
}
