package bench

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"syscall"
	"time"

	"github.com/quorate-io/quorate/test/lab"
)

// install runs from deploying the operator to a settled cluster.
func install(ctx context.Context, r *run) error {
	if err := r.Bootstrap(ctx); err != nil {
		return err
	}
	if err := r.AddNodes(ctx, r.InitialNodes()...); err != nil {
		return err
	}
	return r.measure(ctx, func() error {
		err := r.Install(ctx)
		r.result.Seconds = r.InstallTime.Seconds()
		return err
	})
}

// rollout runs from changing forceRedeploymentReason to a settled cluster.
func rollout(ctx context.Context, r *run) error {
	return r.measure(ctx, func() error {
		if err := r.ForceRedeploy(ctx); err != nil {
			return err
		}
		return r.WaitSettled(ctx)
	})
}

// replaceDestroyed runs from a blank node being Ready to a settled cluster.
func replaceDestroyed(ctx context.Context, r *run) error {
	victim, err := r.follower(ctx)
	if err != nil {
		return err
	}
	return r.measure(ctx, func() error {
		if err := r.Terminate(ctx, victim); err != nil {
			return err
		}
		if err := r.AddNode(ctx, "master-replacement"); err != nil {
			return err
		}
		r.start = time.Now()
		return r.WaitSettled(ctx)
	})
}

// wipeMember runs from a member losing its data to its settling under a new ID.
func wipeMember(ctx context.Context, r *run) error {
	victim, err := r.follower(ctx)
	if err != nil {
		return err
	}
	r.rebuilt[victim] = true
	old, memberErr := r.Member(ctx, victim)
	etcd, processErr := r.EtcdProcess(victim)
	if err := errors.Join(memberErr, processErr); err != nil {
		return err
	}
	return r.measure(ctx, func() error {
		// Frozen first, so that it writes nothing into the emptied folder.
		if err := etcd.Signal(syscall.SIGSTOP); err != nil {
			return err
		}
		if err := errors.Join(r.EmptyData(victim), etcd.Signal(syscall.SIGKILL)); err != nil {
			return err
		}
		return lab.Eventually(ctx, func(ctx context.Context) error {
			member, err := r.Member(ctx, victim)
			if err != nil {
				return err
			}
			if member.ID == old.ID {
				return fmt.Errorf("%s still has its old member ID", victim)
			}
			return r.CheckSettled(ctx)
		})
	})
}

// replaceMachine runs from the new node being Ready to the deleted, healthy
// Machine being gone and the cluster settled.
func replaceMachine(ctx context.Context, r *run) error {
	const replacement = "master-new-machine"
	victim, err := r.follower(ctx)
	if err != nil {
		return err
	}
	nodes, err := r.Nodes()
	if err != nil {
		return err
	}
	if err := r.EnableMachineAPI(ctx); err != nil {
		return err
	}
	if err := lab.Eventually(ctx, func(ctx context.Context) error {
		machine, err := r.MachineObject(ctx, victim)
		if err == nil && len(machine.Spec.LifecycleHooks.PreDrain) == 0 {
			err = fmt.Errorf("the operator has set no preDrain hook on Machine %s", victim)
		}
		return err
	}); err != nil {
		return err
	}
	return r.measure(ctx, func() error {
		if err := r.DeleteMachine(ctx, victim); err != nil {
			return err
		}
		if err := r.AddNode(ctx, replacement); err != nil {
			return err
		}
		r.start = time.Now()
		voters := append(slices.DeleteFunc(nodes, func(node string) bool { return node == victim }), replacement)
		return lab.Eventually(ctx, func(ctx context.Context) error {
			if _, err := r.Machine(victim); !errors.Is(err, lab.ErrNoMachine) {
				return errors.Join(fmt.Errorf("%s has not been destroyed", victim), r.CheckSettled(ctx, voters...))
			}
			return r.CheckSettled(ctx, voters...)
		})
	})
}

// upgrade runs from applying a release with the next minor etcd to its version
// being reported and the cluster settled. A plain rollout just before is its measure.
func upgrade(ctx context.Context, r *run) error {
	leader, err := r.Leader(ctx)
	if err != nil {
		return err
	}
	status, err := r.MemberStatus(ctx, leader)
	if err != nil {
		return err
	}
	var minor int
	if _, err := fmt.Sscanf(status.Version, "3.%d", &minor); err != nil {
		return err
	}
	if err := r.PrepareUpgrade(ctx, lab.UpgradeOptions{Etcd: fmt.Sprint("3.", minor+1)}); err != nil {
		return err
	}
	if err := rollout(ctx, r); err != nil {
		return err
	}
	plain := r.result.Seconds
	r.result.Seconds, r.result.Details["rolloutSeconds"], r.result.Details["databaseMiB"] = 0, plain, float64(status.DbSize>>20)
	err = r.measure(ctx, func() error {
		if err := r.StartUpgrade(ctx); err != nil {
			return err
		}
		return errors.Join(lab.Eventually(ctx, r.CheckUpgraded), r.WaitSettled(ctx))
	})
	r.result.Details["ratio"] = r.result.Seconds / plain
	return err
}
