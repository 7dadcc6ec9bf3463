package retry

import (
	"sync"
	"time"
)

const (
	maxDoublings = 3
	// maxStretch bounds a head start, which must leave time for the tries after it.
	maxStretch = 4
	// memory outlasts the back-off of a caller that keeps failing.
	memory = 20 * time.Minute
	// maxRemembered bounds the memory of calls that were never made again.
	maxRemembered = 1000
)

// Latency is what has been learned of one server's speed. The zero value takes it for fast.
type Latency struct {
	mu sync.Mutex
	// usual is how long a hedged read takes.
	usual time.Duration
	// misses counts deadlines that ran out one after the other, the last of them at missed.
	misses int
	missed time.Time
	// slow are the calls that were slow since the server last proved fast, the last of them at slowAt.
	slow   map[string]bool
	slowAt time.Time
}

// headStart grows with a slow server, which more reads would only slow further.
func (l *Latency) headStart(least time.Duration) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return min(max(least, 2*l.usual), maxStretch*least)
}

// answered believes good news at once, and bad news by degrees.
func (l *Latency) answered(took time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.usual = min(took, l.usual+(took-l.usual)/4)
}

// Deadline is how long a call may take, starting now: least, or up to eight times that if the server keeps
// running out of time. Call done when it has ended. The name tells the same call when it is made again.
func (l *Latency) Deadline(name string, least time.Duration) (limit time.Duration, done func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	began := time.Now()
	if began.Sub(l.slowAt) > memory {
		l.misses, l.slow = 0, nil
	}
	// One miss is more likely a dead member than a slow server.
	limit = least << min(max(l.misses-1, 0), maxDoublings)
	return limit, func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		now := time.Now()
		took := now.Sub(began)
		// Calls that stalled together are one miss.
		if took >= limit && !began.Before(l.missed) {
			l.misses, l.missed = l.misses+1, now
		}
		switch {
		case took >= least:
			if l.slow == nil || len(l.slow) >= maxRemembered {
				l.slow = map[string]bool{}
			}
			l.slow[name], l.slowAt = true, now
		// Other fast calls prove nothing: a server with a slow disk still answers from its cache.
		case took < least/2 && l.slow[name]:
			l.misses, l.slow = 0, nil
		}
	}
}
