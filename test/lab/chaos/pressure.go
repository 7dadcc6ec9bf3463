package chaos

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/quorate-io/quorate/test/lab"
)

// press slows something down for twice the step's hold, whatever else is going on.
func (r *run) press(ctx context.Context, step Step, node string) error {
	end, err := r.beginPressure(ctx, step, node)
	if err == nil {
		lab.Sleep(ctx, 2*step.Hold)
	}
	return errors.Join(err, end())
}

func (r *run) beginPressure(ctx context.Context, step Step, node string) (end func() error, err error) {
	switch step.Kind {
	case DelayAPI:
		return func() error { return r.DelayAPI(0) }, r.DelayAPI(scale(step, time.Second/4, 3*time.Second))
	case Starve:
		// On two cores that is three, which leave the lab half of one.
		stop, err := lab.Busy(ctx, 3*runtime.NumCPU()/2)
		if err != nil {
			stop = func() {}
		}
		return func() error { stop(); return nil }, err
	case SlowDisk:
		// The machine may be destroyed at any time, which ends the fault too.
		return func() error { return harmless(r.SlowDisk(ctx, node, 0)) },
			harmless(r.SlowDisk(ctx, node, scale(step, 20*time.Millisecond, 300*time.Millisecond)))
	case StoreOutage:
		states := []lab.StoreState{lab.StoreDown, lab.StoreSlow, lab.StoreFull, lab.StoreRefusing}
		return func() error { return r.SetStore(lab.StoreFine) }, r.SetStore(states[scale(step, 0, len(states))])
	}
	return func() error { return nil }, fmt.Errorf("%q is no kind of pressure", step.Kind)
}
