package rebuild

import (
	"context"
	"errors"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/aside"
	"github.com/quorate-io/quorate/pkg/internal/fencing"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// tellFor is how long the restored node keeps trying to reach the old members.
const tellFor = 30 * 24 * time.Hour

// ErrFenced is joined to a failure that came after the point of no return.
var ErrFenced = errors.New("the old cluster may be stopped, and its data is kept. Remove the cause and run this again")

func (j *Job) commit(ctx context.Context, stop *Stopping, accepted Planned, staged *Staged) error {
	if !j.Goal.founds() {
		return j.swapFiles(ctx, staged)
	}
	f, err := j.gather(ctx, nil)
	if err != nil {
		return err
	}
	// Any new question is asked while all still runs.
	if err := j.replan(f, accepted, staged); err != nil {
		return err
	}
	swap, err := j.stopAndSeal(ctx, stop, staged)
	if err != nil {
		return err
	}
	survey := f.Survey
	if j.Goal == Regain {
		survey.Others = j.Site.Hold(ctx, survey.Others)
		defer j.Site.Release(context.WithoutCancel(ctx), survey.Others)
	}
	post, err := fencing.Open(ctx, j.Disk, j.Host.Root.State())
	if err != nil {
		return err
	}
	if f, err = j.gather(ctx, &survey); err == nil {
		err = errors.Join(j.replan(f, accepted, staged), ctx.Err())
	}
	if err == nil {
		err = j.cross(ctx, post, stop, f, staged, swap)
	}
	if err = errors.Join(err, post.Close()); err != nil {
		return err
	}
	// The kubelet makes API calls before it starts a pod, and each hangs for half a minute once etcd is gone. So after
	// a restore the other members stop last. The new member waits for the hold to end, so it never runs beside them.
	if j.Goal == Restore {
		j.Site.AwaitPod(ctx)
		j.Site.Order(ctx, f.Others, staged.Restore)
	}
	return nil
}

// stopAndSeal stops this node's member, and stages what had to wait for that.
func (j *Job) stopAndSeal(ctx context.Context, stop *Stopping, staged *Staged) (swap aside.Swap, err error) {
	if err := stop.Park(ctx); err != nil {
		return swap, err
	}
	if err := stop.Hold(ctx); err != nil {
		return swap, err
	}
	if staged.Seal != nil {
		if err := staged.Seal(ctx); err != nil {
			return swap, err
		}
	}
	if err := j.Host.StageMark(&staged.Files, staged.Restore); err != nil {
		return swap, err
	}
	return j.Host.Folder().Prepare(staged.Data, j.Host.Now())
}

func (j *Job) replan(f Facts, accepted Planned, staged *Staged) error {
	now, err := j.plan(f)
	if err != nil {
		return err
	}
	return accepted.Holds(f, now, staged.Restore)
}

// cross passes the point of no return: from the fence on, no old member runs once it hears from this node.
func (j *Job) cross(ctx context.Context, post *fencing.Post, stop *Stopping, f Facts, staged *Staged, swap aside.Swap) error {
	a := f.Assignment.Value
	post.Learn(a.ClusterID, a.Restore, staged.Restore)
	post.Fence.GiveUp = f.Now.Add(tellFor)
	for _, peer := range f.Others {
		post.Fence.Untold = append(post.Fence.Untold, peer.Address)
	}
	if err := post.Save(); err != nil {
		return err
	}
	stop.Keep()
	ctx = context.WithoutCancel(ctx)
	if j.Goal == Regain {
		// Only the log of a member that has stopped for good proves anything, and an older agent holds none.
		final := j.Site.Hold(ctx, j.Site.Order(ctx, f.Others, staged.Restore))
		j.said = nil
		_ = j.say(Compare(f.Origin, final).Note(f.Origin.Log))
	}
	err := staged.Files.Commit()
	if err == nil {
		err = j.Host.Swap(swap)
	}
	if err != nil {
		return errors.Join(err, ErrFenced)
	}
	if err := swap.Tidy(); err != nil {
		_ = j.say(Note{reason.Unreadable.Saying("%v", err), Warning})
	}
	if swap.Kept != "" {
		_ = j.say(Note{OldMember.Saying("The old data is kept in %s", swap.Kept), Remark})
	}
	if err := staged.Start.Commit(); err != nil {
		return errors.Join(err, ErrFenced)
	}
	return nil
}

// swapFiles commits a job that begins no epoch.
func (j *Job) swapFiles(ctx context.Context, staged *Staged) error {
	if _, err := j.Source.Describe(ctx); err != nil {
		return err
	}
	if j.Host != nil {
		// The courier writes the same files under this lock.
		post, err := fencing.Open(ctx, j.Disk, j.Host.Root.State())
		if err != nil {
			return err
		}
		defer func() { _ = post.Close() }()
		if s := j.Host.Load(); s.Line().Outdates(s.Assignment.Value.Restore) {
			return reason.Restored.Saying("this node's files are from before %s", s.Line().Head)
		}
	}
	if err := staged.Files.Commit(); err != nil {
		return err
	}
	return staged.Start.Commit()
}
