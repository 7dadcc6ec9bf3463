package retry

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

var errRefused = errors.New("refused")

func TestHedged(t *testing.T) {
	// Each try answers, stalls, fails, fails for good, or is late by 2.5 s.
	for name, c := range map[string]struct {
		script string
		eager  bool
		winner int
		err    error
		tries  int32
		millis time.Duration
	}{
		"a fast server":          {script: "aaa", tries: 1},
		"two stall":              {script: "ssa", winner: 2, tries: 3, millis: 2000},
		"the first wins late":    {script: "lss", tries: 3, millis: 2500},
		"failures keep the pace": {script: "ffa", winner: 2, tries: 3, millis: 2000},
		"unless eager":           {script: "ffa", eager: true, winner: 2, tries: 3},
		"a final error":          {script: "Faa", err: errRefused, tries: 1},
		"all fail":               {script: "fff", winner: 2, err: errRefused, tries: 3, millis: 2000},
		"the last failure waits": {script: "lff", eager: true, tries: 3, millis: 2500},
		"time runs out":          {script: "sff", err: context.DeadlineExceeded, tries: 3, millis: 3500},
		"and the cause is kept":  {script: "ffffff", winner: 3, err: errRefused, tries: 4, millis: 3500},
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), 3500*time.Millisecond)
			defer cancel()
			var tries atomic.Int32
			began := time.Now()
			winner, err := Hedged(ctx, &Latency{}, Hedge{time.Second, len(c.script), c.eager}, func(ctx context.Context, try int) (int, bool, error) {
				tries.Add(1)
				switch c.script[try] {
				case 's':
					<-ctx.Done()
					return try, false, ctx.Err()
				case 'f', 'F':
					return try, c.script[try] == 'F', errRefused
				case 'l':
					time.Sleep(2500 * time.Millisecond)
				}
				return try, true, nil
			})
			if took := time.Since(began); winner != c.winner || !errors.Is(err, c.err) || tries.Load() != c.tries || took != c.millis*time.Millisecond {
				t.Errorf("%s: try %d of %d gave %v after %s", name, winner, tries.Load(), err, took)
			}
		})
	}
}

func TestASlowServerIsAskedLessOften(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var l Latency
		var got []int32
		for _, millis := range []time.Duration{240, 240, 240, 240, 1, 1, 240} {
			var tries atomic.Int32
			_, _ = Hedged(t.Context(), &l, Hedge{HeadStart: 130 * time.Millisecond, Tries: 5}, func(ctx context.Context, _ int) (any, bool, error) {
				tries.Add(1)
				select {
				case <-ctx.Done():
				case <-time.After(millis * time.Millisecond):
				}
				return nil, true, nil
			})
			got = append(got, tries.Load())
		}
		if want := []int32{2, 2, 1, 1, 1, 1, 2}; !slices.Equal(got, want) {
			t.Errorf("the tries were %v, want %v", got, want)
		}
	})
}

func TestHedgesAndRetriesShareOneBudget(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var l Latency
		var tries atomic.Int32
		var reads sync.WaitGroup
		for range 50 {
			reads.Go(func() {
				_, _ = Hedged(t.Context(), &l, Hedge{HeadStart: 100 * time.Millisecond, Tries: 5}, func(context.Context, int) (any, bool, error) {
					tries.Add(1)
					time.Sleep(time.Second)
					return nil, true, errRefused
				})
			})
		}
		if reads.Wait(); tries.Load() != 50+burst || l.Spend() {
			t.Errorf("50 reads took %d tries, or a retry was allowed after them", tries.Load())
		}
		time.Sleep(2 * time.Second)
		if !l.Spend() {
			t.Error("the budget does not recover")
		}
		time.Sleep(time.Minute)
	})
}

func TestHedgesThatWinAreFree(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var l Latency
		began := time.Now()
		for range 10 * burst {
			_, _ = Hedged(t.Context(), &l, Hedge{HeadStart: 100 * time.Millisecond, Tries: 5}, func(ctx context.Context, try int) (any, bool, error) {
				if try == 0 {
					<-ctx.Done()
				}
				return nil, true, nil
			})
		}
		if took := time.Since(began); took != 10*burst*100*time.Millisecond {
			t.Errorf("reads past a dead member took %s", took)
		}
	})
}
