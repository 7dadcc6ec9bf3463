package operator

import (
	"context"
	"errors"
	"os"
	"sync"
	"time"

	"github.com/openshift/library-go/pkg/controller/controllercmd"
	coordinationv1 "k8s.io/api/coordination/v1"
	coordinationinformers "k8s.io/client-go/informers/coordination/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/klog/v2"

	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/operator/internal/election"
	"github.com/quorate-io/quorate/pkg/operator/internal/standby"
	"github.com/quorate-io/quorate/pkg/operator/internal/uplink"
	"github.com/quorate-io/quorate/pkg/operator/rewind"
)

const (
	// releaseLimit is within the pod's grace period. After it the lease runs out by itself.
	releaseLimit = 25 * time.Second
	// wantedInterval is how often a standby that acts asks whether the operator has been stopped.
	wantedInterval = 5 * time.Second
)

var errUnwanted = errors.New("the operator has been scaled down or replaced")

// Campaign is Run for the operator's pod or its standby, of which only the one that holds the lease acts.
func Campaign(ctx context.Context, cc *controllercmd.ControllerContext, release control.Release, pod string) error {
	link, err := uplink.New(cc.KubeConfig)
	if err != nil {
		return err
	}
	// These write without the lease.
	free, freeErr := newClients(link.Config(nil))
	watch, watchErr := newClients(link.WatchConfig(nil))
	if err := errors.Join(freeErr, watchErr); err != nil {
		return err
	}
	parent := ctx
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	config := election.Config{Leases: free.Kube.CoordinationV1().Leases(names.OperatorNamespace), Pods: free.Kube.CoreV1().Pods(names.OperatorNamespace), Server: link, Pod: pod}
	replicaSet := os.Getenv(standby.ReplicaSetVariable)
	wanted := func(ctx context.Context) (bool, error) { return standby.Wanted(ctx, free.Kube, replicaSet) }
	if replicaSet != "" {
		pod, config.Watched = "", watchLease(ctx, watch.Kube)
		config.Wanted = func(ctx context.Context) bool { yes, _ := wanted(ctx); return yes }
	}
	candidate := election.New(config)
	var holding sync.WaitGroup
	held := false
	err = run(ctx, cc, release, server{link, candidate}, pod, func(ctx context.Context, env control.Env) error {
		waiting, endWait := context.WithCancel(ctx)
		defer endWait()
		if env.Clients = free; replicaSet != "" {
			go func() {
				if err := (&standby.Sentry{Env: env, Node: os.Getenv(standby.NodeVariable)}).Run(waiting); err != nil {
					stop(err)
				}
			}()
		}
		if err := candidate.Campaign(ctx); err != nil {
			return err
		}
		held = true
		holding.Go(func() { stop(candidate.Hold(ctx)) })
		if replicaSet != "" {
			env.Recorder.Warningf("StandbyTookOver", "The operator on %s stopped renewing its lease, so %s acts until a new pod asks for that", os.Getenv(standby.NodeVariable), config.Pod)
			go retry.Repeat(ctx, wantedInterval, func() {
				if yes, err := wanted(ctx); !yes && err == nil {
					stop(errUnwanted)
				}
			})
		}
		return nil
	})
	stop(err)
	if holding.Wait(); held && !errors.Is(context.Cause(ctx), election.ErrLost) && !errors.Is(err, rewind.ErrRewound) {
		releasing, cancel := context.WithTimeout(context.WithoutCancel(ctx), releaseLimit)
		defer cancel()
		if err := candidate.Release(releasing); err != nil {
			klog.Warningf("The lease is left to run out: %v", err)
		}
	}
	return outcome(parent, err, context.Cause(ctx))
}

// outcome is nil for an end that was asked for.
func outcome(parent context.Context, err, cause error) error {
	switch {
	case err != nil && !errors.Is(err, context.Canceled):
		return err
	case parent.Err() != nil || errors.Is(cause, election.ErrAsked) || errors.Is(cause, errUnwanted):
		klog.Infof("Stopped: %v", cause)
		return nil
	}
	return cause
}

func watchLease(ctx context.Context, kube kubernetes.Interface) func() *coordinationv1.Lease {
	informer := coordinationinformers.NewFilteredLeaseInformer(kube, names.OperatorNamespace, 0, nil, observe.Named(names.Lease))
	go informer.RunWithContext(ctx)
	return func() *coordinationv1.Lease {
		for _, item := range informer.GetStore().List() {
			return item.(*coordinationv1.Lease)
		}
		return nil
	}
}
