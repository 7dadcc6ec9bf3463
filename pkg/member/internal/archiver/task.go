package archiver

import "context"

// task is work that runs for as long as it is wanted.
type task struct {
	cancel context.CancelFunc
	done   chan struct{}
}

func (t *task) running() bool {
	select {
	case <-t.done:
		return false
	default:
		return t.done != nil
	}
}

func (t *task) start(ctx context.Context, work func(context.Context)) {
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	t.cancel, t.done = cancel, done
	go func() {
		defer close(done)
		defer cancel()
		work(ctx)
	}()
}

// stop does not wait, since a call to a share that has gone away may never return.
func (t *task) stop() {
	if t.cancel != nil {
		t.cancel()
	}
}

func (t *task) await() {
	if t.stop(); t.done != nil {
		<-t.done
	}
}
