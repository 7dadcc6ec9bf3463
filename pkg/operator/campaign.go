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
	c := &campaign{pod: pod, replicaSet: os.Getenv(standby.ReplicaSetVariable), free: free, stop: stop}
	config := election.Config{
		Leases: free.Kube.CoordinationV1().Leases(names.OperatorNamespace), Pods: free.Kube.CoreV1().Pods(names.OperatorNamespace),
		Server: link, Pod: pod,
	}
	keepsStandby := pod
	if c.isStandby() {
		keepsStandby = ""
		config.Watched = watchLease(ctx, watch.Kube)
		config.Wanted = func(ctx context.Context) bool { yes, _ := c.wanted(ctx); return yes }
	}
	c.candidate = election.New(config)

	err = run(ctx, cc, release, server{link, c.candidate}, keepsStandby, c.win)
	stop(err)
	c.holding.Wait()
	if c.held && !errors.Is(context.Cause(ctx), election.ErrLost) && !errors.Is(err, rewind.ErrRewound) {
		c.release(ctx)
	}
	return outcome(parent, err, context.Cause(ctx))
}

// campaign is one pod's bid for the lease.
type campaign struct {
	pod string
	// replicaSet is the one that a standby stands in for. The operator's own pod has none.
	replicaSet string
	free       observe.Clients
	candidate  *election.Candidate
	stop       context.CancelCauseFunc

	held    bool
	holding sync.WaitGroup
}

func (c *campaign) isStandby() bool { return c.replicaSet != "" }

func (c *campaign) wanted(ctx context.Context) (bool, error) {
	return standby.Wanted(ctx, c.free.Kube, c.replicaSet)
}

// win returns once we hold the lease, which is renewed from then on. Until then a standby is the sentry.
func (c *campaign) win(ctx context.Context, env control.Env) error {
	waiting, endWait := context.WithCancel(ctx)
	defer endWait()
	env.Clients = c.free
	node := os.Getenv(standby.NodeVariable)
	if c.isStandby() {
		go func() {
			if err := (&standby.Sentry{Env: env, Node: node}).Run(waiting); err != nil {
				c.stop(err)
			}
		}()
	}
	if err := c.candidate.Campaign(ctx); err != nil {
		return err
	}
	c.held = true
	c.holding.Go(func() { c.stop(c.candidate.Hold(ctx)) })
	if c.isStandby() {
		env.Recorder.Warningf("StandbyTookOver", "The operator on %s stopped renewing its lease, so %s acts until a new pod asks for that", node, c.pod)
		go retry.Repeat(ctx, wantedInterval, func() {
			if yes, err := c.wanted(ctx); !yes && err == nil {
				c.stop(errUnwanted)
			}
		})
	}
	return nil
}

func (c *campaign) release(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), releaseLimit)
	defer cancel()
	if err := c.candidate.Release(ctx); err != nil {
		klog.Warningf("The lease is left to run out: %v", err)
	}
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
