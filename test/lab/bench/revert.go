package bench

import (
	"context"
	"errors"
	"fmt"
	"os"
	"syscall"
	"time"

	"github.com/quorate-io/quorate/test/lab"
)

// revertAge is how long the cluster writes on after the copy is made.
const revertAge = 5 * time.Second

// revertMember runs from a follower booting on an old copy of its data to its voting again.
func revertMember(ctx context.Context, r *run) error {
	victim, err := r.neverRebuilt(ctx)
	if err != nil {
		return err
	}
	r.rebuilt[victim] = true
	etcd, err := r.EtcdProcess(victim)
	if err != nil {
		return err
	}
	data, old := r.NodePath(victim, "/var/lib/etcd/member"), r.NodePath(victim, "/var/lib/etcd-old-member")
	if err := etcd.Signal(syscall.SIGSTOP); err != nil {
		return err
	}
	err = lab.CopyTree(ctx, data, old)
	if err := errors.Join(err, etcd.Signal(syscall.SIGCONT)); err != nil {
		return err
	}
	return r.measure(ctx, func() error {
		lab.Sleep(ctx, revertAge)
		if err := r.PowerOff(ctx, victim); err != nil {
			return err
		}
		if err := errors.Join(os.RemoveAll(data), os.Rename(old, data)); err != nil {
			return err
		}
		r.start = time.Now()
		if err := r.PowerOn(ctx, victim); err != nil {
			return err
		}
		// A learner serves no linearizable read, and nor does a voter that has not caught up.
		if err := lab.Eventually(ctx, func(ctx context.Context) error { return r.CheckMember(ctx, victim) }); err != nil {
			return err
		}
		r.stopClock()
		return r.WaitSettled(ctx)
	})
}

// neverRebuilt makes a follower of a node that has not lost its data in an earlier
// row, since an operator may refuse to rebuild a member twice in a short time.
func (r *run) neverRebuilt(ctx context.Context) (string, error) {
	nodes, nodesErr := r.Nodes()
	operator, _, operatorErr := r.OperatorProcess()
	if err := errors.Join(nodesErr, operatorErr); err != nil {
		return "", err
	}
	for _, node := range nodes {
		if !r.rebuilt[node] && node != operator {
			return node, r.MoveLeader(ctx, operator)
		}
	}
	return "", fmt.Errorf("each of %v runs the operator or has been rebuilt", nodes)
}
