// Package progress tells an admin at a terminal what a long command is doing.
package progress

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// interval is how long a step may stay silent.
const interval = 5 * time.Second

// Log prints whole lines. A nil one prints nothing.
type Log struct {
	mu  sync.Mutex
	out io.Writer
}

// To makes a Log.
func To(out io.Writer) *Log { return &Log{out: out} }

// Sayf prints one line.
func (l *Log) Sayf(format string, args ...any) {
	if l == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	_, _ = fmt.Fprintf(l.out, format+"\n", args...)
}

// Step announces some work, and shows signs of life until it ends.
func (l *Log) Step(name string, work func() error) error { return l.Measured(name, nil, work) }

// Measured is Step for work that can say how many bytes of how many are done.
func (l *Log) Measured(name string, measure func() (done, total int64), work func() error) error {
	l.Sayf("%s", name)
	start, ended := time.Now(), make(chan struct{})
	var ticking sync.WaitGroup
	ticking.Go(func() {
		for {
			select {
			case <-ended:
				return
			case <-time.After(interval):
			}
			amount := "still at it"
			if measure != nil {
				done, total := measure()
				amount = cluster.Bytes(done) + " of " + cluster.Bytes(total)
			}
			l.Sayf("  %s after %s", amount, time.Since(start).Round(time.Second))
		}
	})
	defer ticking.Wait()
	defer close(ended)
	return work()
}
