// Package operator wires the controllers together.
package operator

import (
	"context"
	"errors"
	"fmt"

	"github.com/openshift/library-go/pkg/controller/controllercmd"
	"github.com/openshift/library-go/pkg/controller/factory"
	libstatus "github.com/openshift/library-go/pkg/operator/status"

	"github.com/quorate-io/quorate/pkg/operator/backups"
	"github.com/quorate-io/quorate/pkg/operator/budget"
	"github.com/quorate-io/quorate/pkg/operator/certsigner"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/operator/delivery"
	"github.com/quorate-io/quorate/pkg/operator/endpoints"
	"github.com/quorate-io/quorate/pkg/operator/fsync"
	"github.com/quorate-io/quorate/pkg/operator/internal/election"
	"github.com/quorate-io/quorate/pkg/operator/internal/leadership"
	"github.com/quorate-io/quorate/pkg/operator/internal/protection"
	"github.com/quorate-io/quorate/pkg/operator/internal/standby"
	"github.com/quorate-io/quorate/pkg/operator/internal/uplink"
	"github.com/quorate-io/quorate/pkg/operator/maintenance"
	"github.com/quorate-io/quorate/pkg/operator/membership"
	"github.com/quorate-io/quorate/pkg/operator/node"
	"github.com/quorate-io/quorate/pkg/operator/publish"
	"github.com/quorate-io/quorate/pkg/operator/quorumguard"
	"github.com/quorate-io/quorate/pkg/operator/rewind"
	"github.com/quorate-io/quorate/pkg/operator/rollout"
	"github.com/quorate-io/quorate/pkg/operator/status"
	"github.com/quorate-io/quorate/pkg/operator/takeover"
	"github.com/quorate-io/quorate/pkg/operator/targetconfig"
	"github.com/quorate-io/quorate/pkg/operator/upgrade"
)

// Run runs every controller until the context ends. The caller sees to it that no other operator does.
func Run(ctx context.Context, cc *controllercmd.ControllerContext, release control.Release) error {
	link, err := uplink.New(cc.KubeConfig)
	if err != nil {
		return err
	}
	return run(ctx, cc, release, server{link, nil}, "", func(context.Context, control.Env) error { return nil })
}

// server is the API server as the controllers know it.
type server struct {
	*uplink.Link
	candidate *election.Candidate
}

func (s server) Acting() bool { return s.candidate == nil || s.candidate.Acting() }

// run starts the watches at once, and the controllers when elected returns. Pod is the one that keeps a standby, if any.
func run(ctx context.Context, cc *controllercmd.ControllerContext, release control.Release, api server, pod string,
	elected func(context.Context, control.Env) error,
) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	w, err := wire(cc, release, api, stop)
	if err != nil {
		return err
	}
	controllers, err := w.controllers(pod)
	if err != nil {
		return err
	}
	w.startWatches(ctx.Done())
	if err = elected(ctx, w.env); err == nil {
		for _, controller := range controllers {
			go controller.Run(ctx, 1)
		}
		err = w.env.Observer.Run(ctx)
	}
	if cause := context.Cause(ctx); errors.Is(cause, rewind.ErrRewound) {
		return fmt.Errorf("starting afresh: %w", cause)
	}
	return err
}

// controllers makes them all. They add watches, so this comes before those start.
func (w wiring) controllers(pod string) ([]factory.Controller, error) {
	env := w.env
	configs, install := w.configs.Config().V1(), w.install.Core().V1().ConfigMaps()
	keeper := budget.New(env)
	versions := libstatus.NewVersionGetter()
	// Setting a version wakes library-go's status controller, which by itself
	// would notice up to a minute late that Degraded has outlasted its grace.
	announce := func() { versions.SetVersion("raw-internal", env.Release.OperatorVersion) }
	announce()
	env.Observer.Subscribe(announce)
	copier, err := newCopier(env)
	if err != nil {
		return nil, err
	}
	return append(libraryControllers(env),
		membership.New(env, keeper),
		certsigner.New(env, configs.FeatureGates()),
		quorumguard.New(env, keeper),
		node.New(env),
		rollout.New(env, keeper),
		maintenance.New(env, keeper),
		leadership.New(env, keeper),
		standby.New(env, pod),
		backups.New(env),
		upgrade.New(env),
		takeover.New(env, libraryConditions),
		delivery.New(env),
		delivery.NewScripts(env),
		endpoints.New(env),
		targetconfig.New(env, install),
		targetconfig.NewObserver(env, configs.APIServers(), install, copier),
		status.New(env, versions),
		fsync.New(env),
		protection.New(env),
		publish.New(env),
		copier,
		w.clusterOperatorStatus(versions),
	), nil
}
