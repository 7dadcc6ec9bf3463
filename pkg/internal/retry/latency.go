package retry

import (
	"slices"
	"sync"
	"time"
)

const (
	maxDoublings = 3
	// longest bounds a deadline.
	longest = 40 * time.Second
	// memory outlasts the back-off of a caller that keeps failing.
	memory = 20 * time.Minute
	// maxRemembered bounds the memory of calls that were never made again.
	maxRemembered = 1000
)

// The budget of extra calls, which hedges and retries share. It covers a burst while a member is
// dead. After that a server gets a tenth more than it has answered, and a trickle.
const (
	burst     = 20
	perAnswer = 0.1
	perSecond = 0.5
)

// Latency is what has been learned of one server's speed. The zero value takes it for fast.
type Latency struct {
	mu sync.Mutex
	// recent is how long the last reads took, the newest last.
	recent [3]time.Duration
	// spent is how much of the budget was in use at spentAt.
	spent   float64
	spentAt time.Time
	// misses counts deadlines that ran out one after the other, the last of them at missed.
	misses int
	missed time.Time
	// slow are the calls that were slow since the server last proved fast, the last of them at slowAt.
	slow   map[string]bool
	slowAt time.Time
}

// Usual is the median of the last reads, so one stall does not change it.
func (l *Latency) Usual() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.usual()
}

func (l *Latency) usual() time.Duration {
	sorted := l.recent
	slices.Sort(sorted[:])
	return sorted[1]
}

// Answered records how long a read took.
func (l *Latency) Answered(took time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.recent = [3]time.Duration{l.recent[1], l.recent[2], took}
	l.refill(perAnswer)
}

func (l *Latency) refill(calls float64) {
	now := time.Now()
	l.spent, l.spentAt = max(0, l.spent-calls-perSecond*now.Sub(l.spentAt).Seconds()), now
}

// Spend reports whether the budget allows one extra call, and books it.
func (l *Latency) Spend() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.refill(0)
	if l.spent+1 > burst {
		return false
	}
	l.spent++
	return true
}

// refund gives back the hedges of a read that one of them won: the tries before it had stalled, and cost the server nothing.
func (l *Latency) refund(hedges int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.refill(float64(hedges))
}

// Limit is how long a call may take, starting now: least, or more if reads are slow or calls keep running out of time.
func (l *Latency) Limit(least time.Duration) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	if time.Since(l.slowAt) > memory {
		l.misses, l.slow = 0, nil
	}
	// One miss is more likely a dead member than a slow server.
	doubled := least << min(max(l.misses-1, 0), maxDoublings)
	return max(least, min(longest, max(doubled, 3*l.usual(), 2*l.recent[2])))
}

// Deadline is Limit for a call that is made. Call done when it has ended. The name tells the same call when it is made again.
func (l *Latency) Deadline(name string, least time.Duration) (limit time.Duration, done func()) {
	began, limit := time.Now(), l.Limit(least)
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
