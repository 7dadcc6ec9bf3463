package bench

import (
	"context"
	"fmt"
	"time"

	"github.com/quorate-io/quorate/test/lab"
)

// largeJoin runs from a blank node being Ready to a settled cluster, with 1 GiB
// to copy. etcd's own share runs from its process starting on that node to its
// having applied all that was there before.
func largeJoin(ctx context.Context, r *run) error {
	const joiner = "master-large"
	if err := r.Step("Write 1 GiB", func() error { return r.Fill(ctx, large) }); err != nil {
		return err
	}
	if err := r.WaitSettled(ctx); err != nil {
		return err
	}
	leader, err := r.Leader(ctx)
	if err != nil {
		return err
	}
	before, err := r.MemberStatus(ctx, leader)
	if err != nil {
		return err
	}
	return r.measure(ctx, func() error {
		if err := r.AddNode(ctx, joiner); err != nil {
			return err
		}
		r.start = time.Now()
		// The launcher may wait before it becomes etcd, so fork time would be early.
		if err := lab.Eventually(ctx, func(context.Context) error {
			_, err := r.EtcdProcess(joiner)
			return err
		}); err != nil {
			return err
		}
		etcdStarted := time.Now()
		if err := lab.Eventually(ctx, func(ctx context.Context) error {
			status, err := r.MemberStatus(ctx, joiner)
			if err == nil && status.RaftAppliedIndex < before.RaftIndex {
				err = fmt.Errorf("%s has applied %d of %d entries", joiner, status.RaftAppliedIndex, before.RaftIndex)
			}
			return err
		}); err != nil {
			return err
		}
		transfer := time.Since(etcdStarted).Seconds()
		err := r.WaitSettled(ctx)
		r.stopClock()
		r.result.Details["databaseMiB"] = float64(before.DbSize >> 20)
		r.result.Details["etcdTransferSeconds"] = transfer
		r.result.Details["overheadSeconds"] = r.result.Seconds - transfer
		return err
	})
}
