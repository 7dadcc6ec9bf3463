package agent

import (
	"context"
	"errors"

	"github.com/quorate-io/quorate/pkg/internal/node"
)

// leave stops etcd, and returns once its clients have gone. Nothing keeps it stopped, so it is back in seconds if no removal follows.
func (a *agent) leave(ctx context.Context) error {
	_, step, err := a.host.Step(ctx, node.Leave{})
	if err != nil {
		return err
	}
	if step.Do != node.Stop {
		return errors.New(step.Why.Message)
	}
	a.drain(context.WithoutCancel(ctx))
	return nil
}
