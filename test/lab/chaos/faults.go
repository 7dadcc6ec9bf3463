package chaos

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/quorate-io/quorate/test/lab"
)

// noEffect says why a step did nothing. Any other error ends the run.
type noEffect struct{ error }

func harmless(err error) error {
	if err == nil {
		return nil
	}
	return noEffect{err}
}

// strike causes a step's faults, ends them, and waits for three voters to serve again.
func (r *run) strike(ctx context.Context, step Step) error {
	nodes, err := r.Nodes()
	if err != nil {
		return err
	}
	victim := r.pick(ctx, step.Slot)
	targets := map[string]Kind{victim: step.Kind}
	if step.Also != "" {
		targets[nodes[(slices.Index(nodes, victim)+1)%len(nodes)]] = step.Also
	}
	if step.Kind == Blackout {
		targets = map[string]Kind{"": Blackout}
	}
	if step.Kind.losesData() {
		if err := r.await(ctx, func(ctx context.Context) error { return r.witness.release(ctx, victim) }); err != nil {
			return fmt.Errorf("no member lists the members: %w", err)
		}
	}
	r.witness.findOperator()
	var faults errgroup.Group
	for node, kind := range targets {
		defer r.witness.excuse(node, kind)()
		faults.Go(func() error {
			return r.note(MemberFaults, kind, node, func() error { return r.fault(ctx, kind, node, step) })
		})
	}
	if err := faults.Wait(); err != nil {
		return err
	}
	if err := r.awaitRecovery(ctx); err != nil {
		return fmt.Errorf("the cluster did not recover from %v: %w", targets, err)
	}
	return nil
}

func (r *run) fault(ctx context.Context, kind Kind, node string, step Step) error {
	switch kind {
	case PowerCut:
		return r.powerCut(ctx, step, kind, node)
	case Blackout:
		nodes, err := r.Nodes()
		if err != nil {
			return err
		}
		return r.powerCut(ctx, step, kind, nodes...)
	case Partition:
		if err := r.Isolate(node); err != nil {
			return err
		}
		r.holdAway(ctx, step, kind, node)
		return r.Rejoin(node)
	case OneWay:
		return r.blockOneWay(ctx, step, node)
	case Freeze:
		return r.freeze(ctx, step, node)
	case Kill:
		_, err := r.signalEtcd(ctx, node, syscall.SIGKILL)
		return err
	case Wipe, Revert:
		return r.loseData(ctx, step, kind, node)
	case Destroy:
		return r.replace(ctx, node)
	case FullDisk:
		r.failWrites(ctx, step, node)
		return nil
	case FullVolume:
		return r.fillVolume(ctx, step, node)
	}
	return fmt.Errorf("%q is no fault of a member", kind)
}

// holdAway lets the step's time pass, in which these members cannot be counted on.
func (r *run) holdAway(ctx context.Context, step Step, why Kind, nodes ...string) {
	for _, node := range nodes {
		defer r.witness.absent(node, why)()
	}
	lab.Sleep(ctx, step.Hold)
}

// powerCut closes the dead processes' connections in half of the steps, and lets them hang in the others.
func (r *run) powerCut(ctx context.Context, step Step, kind Kind, nodes ...string) error {
	off := r.PowerOff
	if step.Strength >= 0.5 {
		off = r.PowerOffSilently
	}
	if err := r.power(ctx, off, nodes...); err != nil {
		return err
	}
	r.holdAway(ctx, step, kind, nodes...)
	return r.power(ctx, r.PowerOn, nodes...)
}

func (r *run) power(ctx context.Context, change func(context.Context, string) error, nodes ...string) error {
	r.machines.RLock()
	defer r.machines.RUnlock()
	var together errgroup.Group
	for _, node := range nodes {
		together.Go(func() error { return change(ctx, node) })
	}
	return together.Wait()
}

func (r *run) replace(ctx context.Context, node string) error {
	r.added++
	replacement := fmt.Sprintf("master-%d", voters-1+r.added)
	defer r.witness.absent(node, Destroy)()
	defer r.witness.excuse(replacement, Kill)()
	return errors.Join(r.power(ctx, r.Terminate, node), r.power(ctx, r.AddNode, replacement))
}

// blockOneWay drops what the node opens to one peer or to both, or what both open to it.
func (r *run) blockOneWay(ctx context.Context, step Step, node string) error {
	nodes, err := r.Nodes()
	if err != nil {
		return err
	}
	peers := slices.DeleteFunc(nodes, func(name string) bool { return name == node })
	variants := [][][2]string{
		{{node, peers[0]}},
		{{node, peers[0]}, {node, peers[1]}},
		{{peers[0], node}, {peers[1], node}},
	}
	for _, link := range variants[scale(step, 0, len(variants))] {
		err = errors.Join(err, r.Block(link[0], link[1]))
	}
	lab.Sleep(ctx, step.Hold)
	return errors.Join(err, r.Rejoin(node))
}

// signalEtcd waits for a process, since the operator may be restarting it just now.
func (r *run) signalEtcd(ctx context.Context, node string, signal syscall.Signal) (etcd lab.Process, err error) {
	ctx, cancel := context.WithTimeout(ctx, 20*time.Second)
	defer cancel()
	err = lab.Eventually(ctx, func(context.Context) (err error) {
		if etcd, err = r.EtcdProcess(node); err != nil {
			return err
		}
		return etcd.Signal(signal)
	})
	return etcd, harmless(err)
}

func (r *run) freeze(ctx context.Context, step Step, node string) error {
	etcd, err := r.signalEtcd(ctx, node, syscall.SIGSTOP)
	if err != nil {
		return err
	}
	back := r.witness.absent(node, Freeze)
	// A frozen member that is being restarted gets killed, which ends the fault early.
	repeatFor(ctx, step.Hold, etcd.Alive)
	back()
	_ = etcd.Signal(syscall.SIGCONT)
	return nil
}

// repeatFor calls do until the time is up, or it returns false.
func repeatFor(ctx context.Context, limit time.Duration, do func() bool) {
	for end := time.Now().Add(limit); time.Now().Before(end) && do() && lab.Sleep(ctx, 20*time.Millisecond); {
	}
}

func (r *run) sideFault(kind Kind) error {
	if kind == KillOperator {
		return harmless(r.KillOperator())
	}
	r.witness.apiKilled()
	return harmless(r.KillAPIServer())
}
