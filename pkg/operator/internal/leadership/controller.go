package leadership

import (
	"context"
	"fmt"
	"net/netip"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/budget"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

type controller struct {
	control.Env
	keeper *budget.Keeper
	// lead has the member at an address take over.
	lead func(context.Context, netip.Addr) error
	last time.Time
}

// New makes the leadership controller.
func New(env control.Env, keeper *budget.Keeper) factory.Controller {
	c := &controller{Env: env, keeper: keeper, lead: agents.Client{Pool: env.Observer.Pool, Pages: &agents.Pages{}}.Lead}
	return control.New(env, control.Spec{Name: "LeadershipController", Sync: c.sync, Needs: []cluster.Part{cluster.PartTurn, cluster.PartConfig}})
}

func (c *controller) sync(ctx context.Context, state observe.State) ([]control.Condition, error) {
	if next(state.View, c.last) == nil {
		return nil, nil
	}
	return nil, c.keeper.Decide(ctx, func(fresh observe.State) error {
		m := next(fresh.View, c.last)
		if m == nil {
			return nil
		}
		ctx, end, err := c.Observer.Pool.Fenced(ctx)
		if err != nil {
			return err
		}
		err = c.lead(ctx, observe.Dial(fresh.View, m.to))
		end(err)
		if err != nil {
			return fmt.Errorf("moving leadership to %s: %w", fresh.NameOf(m.to), err)
		}
		c.last = time.Now()
		control.CountRepair("move-leader")
		c.Recorder.Eventf("LeaderMoved", "Moved leadership to %s: %s", fresh.NameOf(m.to), m.why)
		return nil
	})
}
