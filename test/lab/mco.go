package lab

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/kubectl/pkg/drain"
)

// The timings of the machine-config operator.
const (
	drainAttempt  = 90 * time.Second
	evictionPause = 5 * time.Second
	// After this long it reports the node as degraded.
	drainLimit   = time.Hour
	nextNodeWait = 10 * time.Second
)

// cordonPauses puts the attempts at 0, 30 and 150 s. There is no fourth.
var cordonPauses = []time.Duration{0, 30 * time.Second, 2 * time.Minute}

// mco plays the machine-config operator's drain controller.
type mco struct {
	kube  kubernetes.Interface
	out   io.Writer
	now   func() time.Time
	sleep func(context.Context, time.Duration) bool
}

func (l *Lab) mco() mco { return mco{l.Kube, l.out(), time.Now, Sleep} }

// Drain cordons and drains a node as the machine-config operator does. It fails
// once the cordon has been refused three times. A held eviction is retried until
// the context's deadline, or for an hour if it has none.
func (l *Lab) Drain(ctx context.Context, node string) error { return l.mco().drain(ctx, node) }

// Uncordon makes a node schedulable, with the attempts of a cordon.
func (l *Lab) Uncordon(ctx context.Context, node string) error {
	return l.mco().cordon(ctx, node, false)
}

// Reboot shuts a node down cleanly, boots it, and uncordons it once its Node is
// Ready. It neither drains nor asks etcd.
func (l *Lab) Reboot(ctx context.Context, node string) error { return l.reboot(ctx, node, nil) }

// UpdateNodes drains and reboots the running nodes one at a time, as the
// machine-config operator does. whileOff, unless nil, is called while each node has
// no power, and the node boots when it returns.
func (l *Lab) UpdateNodes(ctx context.Context, whileOff func(ctx context.Context, node string) error) error {
	nodes, err := l.Nodes()
	if err != nil {
		return err
	}
	for i, node := range nodes {
		if i > 0 && !Sleep(ctx, nextNodeWait) {
			return ctx.Err()
		}
		// OpenShift does not drain a single node, as its pods have nowhere to go.
		if l.Options.Topology != Single {
			if err := l.Step("Drain "+node, func() error { return l.Drain(ctx, node) }); err != nil {
				return err
			}
		}
		if err := l.Step("Reboot "+node, func() error { return l.reboot(ctx, node, whileOff) }); err != nil {
			return err
		}
	}
	return nil
}

func (l *Lab) reboot(ctx context.Context, node string, whileOff func(context.Context, string) error) error {
	m, err := l.runningMachine(node)
	if err != nil {
		return err
	}
	if err := l.Shutdown(ctx, node); err != nil {
		return err
	}
	if whileOff != nil {
		if err := whileOff(ctx, node); err != nil {
			return err
		}
	}
	if err := l.PowerOn(ctx, node); err != nil || !m.IsNode() {
		return err
	}
	if err := l.WaitNodeReady(ctx, node); err != nil {
		return err
	}
	return l.Uncordon(ctx, node)
}

func (m mco) drain(ctx context.Context, node string) error {
	if _, ok := ctx.Deadline(); !ok {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, drainLimit)
		defer cancel()
	}
	if err := m.cordon(ctx, node, true); err != nil {
		return err
	}
	for start := m.now(); ; {
		// The helper's own timeout does not cover a request that hangs.
		attempt, cancel := context.WithTimeout(ctx, drainAttempt+attemptTimeout)
		err := drain.RunNodeDrain(m.helper(attempt), node)
		cancel()
		if err == nil {
			return nil
		}
		pause := time.Minute
		if m.now().Sub(start) > 10*time.Minute {
			pause = 5 * time.Minute
		}
		fmt.Fprintf(m.out, "Draining %s again in %s: %v\n", node, pause, err)
		if !m.sleep(ctx, pause) {
			return fmt.Errorf("%s was not drained after %s: %w", node, m.now().Sub(start).Round(time.Second), err)
		}
	}
}

func (m mco) cordon(ctx context.Context, name string, on bool) error {
	verb := map[bool]string{true: "cordon", false: "uncordon"}[on]
	var refusal error
	for _, pause := range cordonPauses {
		if !m.sleep(ctx, pause) {
			return fmt.Errorf("could not %s %s: %w", verb, name, errors.Join(ctx.Err(), refusal))
		}
		node, err := m.node(ctx, name)
		if err != nil {
			return err
		}
		attempt, cancel := context.WithTimeout(ctx, drainAttempt)
		refusal = drain.RunCordonOrUncordon(m.helper(attempt), node, on)
		cancel()
		if refusal == nil {
			return nil
		}
		fmt.Fprintf(m.out, "Could not %s %s: %v\n", verb, name, refusal)
	}
	return fmt.Errorf("the machine-config operator gives up after %d attempts to %s %s: %w", len(cordonPauses), verb, name, refusal)
}

// node costs no attempt however long the API is away: the real one reads a cache.
func (m mco) node(ctx context.Context, name string) (node *corev1.Node, err error) {
	if err := checkNodeName(name); err != nil {
		return nil, err
	}
	var absent error
	err = Eventually(ctx, func(ctx context.Context) (err error) {
		if node, err = m.kube.CoreV1().Nodes().Get(ctx, name, metav1.GetOptions{}); apierrors.IsNotFound(err) {
			absent, err = err, nil
		}
		return err
	})
	return node, errors.Join(absent, err)
}

func (m mco) helper(ctx context.Context) *drain.Helper {
	return &drain.Helper{
		Ctx: ctx, Client: m.kube, Out: m.out, ErrOut: m.out,
		Force: true, IgnoreAllDaemonSets: true, DeleteEmptyDirData: true,
		GracePeriodSeconds: -1, Timeout: drainAttempt, EvictErrorRetryDelay: evictionPause,
	}
}
