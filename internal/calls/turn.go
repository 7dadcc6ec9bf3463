package calls

import (
	"context"
	"errors"
	"fmt"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// Take gets the turn for a member and moves leadership off it. Call it within
// Decide. If it returns a Wait, or an error, the member must not be disturbed.
func Take(ctx context.Context, c Turn, m cluster.Member, purpose cluster.Purpose) (*cluster.Wait, error) {
	v := c.View()
	if wait := v.MayDisturb(m, purpose); wait != nil {
		return wait, nil
	}
	turn := v.TurnFor(purpose, m)
	if v.Turn == nil {
		if err := c.BeginTurn(ctx, turn); err != nil {
			return nil, err
		}
	}
	wait, err := secure(ctx, c, turn)
	if wait != nil || err != nil {
		return wait, errors.Join(err, c.EndTurn(ctx))
	}
	return nil, nil
}

func secure(ctx context.Context, c Turn, turn cluster.Turn) (*cluster.Wait, error) {
	guard, guarded := c.View().GuardOn(turn.Node)
	// An unready guard holds no budget to spend, and may have no kubelet to finish its eviction.
	spent := guarded && !guard.Ready && turn.Purpose == cluster.Removal
	if spent {
		if err := c.DeleteGuard(ctx, guard); err != nil {
			return nil, fmt.Errorf("deleting %s: %w", guard.Pod.Name, err)
		}
	} else if guarded {
		if wait, err := c.Evict(ctx, guard); wait != nil || err != nil {
			return wait, err
		}
	}
	// No drain can pass from here on. One that passed before shows now.
	v, err := c.Fresh(ctx)
	if err != nil {
		return nil, err
	}
	if _, stayed := v.GuardOn(turn.Node); spent && stayed {
		return cluster.Waitf("GuardNotReady", "the guard of %s has just changed", turn.Node), nil
	}
	m, ok := v.Member(turn.Member)
	if !ok {
		return cluster.Waitf("MemberGone", "it is no longer a member"), nil
	}
	if wait := v.MayDisturb(m, turn.Purpose); wait != nil {
		return wait, nil
	}
	if successor, ok := v.Successor(m); ok && m.Leader {
		if err := c.MoveLeader(ctx, v, m, successor, turn.Purpose); err != nil {
			return nil, fmt.Errorf("moving leadership off %s: %w", v.NameOf(m), err)
		}
	}
	return nil, nil
}
