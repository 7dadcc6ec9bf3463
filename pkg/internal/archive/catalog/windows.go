package catalog

import (
	"fmt"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
)

// The functions here take the objects of one timeline.

// Moment is a revision, and a time at which it was the newest.
type Moment struct {
	Revision int64     `json:"revision"`
	Time     time.Time `json:"time"`
}

func (m Moment) String() string {
	return fmt.Sprintf("%s (revision %d)", cluster.Clock(m.Time), m.Revision)
}

// Onward rounds up to a second, so that a beginning which is printed can be given back.
func (m Moment) Onward() Moment {
	m.Time = m.Time.Add(time.Second - 1).Truncate(time.Second)
	return m
}

// Window is a stretch in which every moment can be restored.
type Window struct {
	First Moment `json:"first"`
	Last  Moment `json:"last"`
}

// Reach is how far the segments lead from a moment without a hole.
func (c Catalog) Reach(m Moment) Moment {
	for _, o := range c.Segments() {
		if o.First <= m.Revision+1 && o.Last >= m.Revision {
			m = Moment{o.Last, later(m.Time, o.Until)}
		}
	}
	return m
}

// Windows begin at bases, and are in order.
func (c Catalog) Windows() (windows []Window) {
	for _, base := range c.Of(Base) {
		end := c.Reach(Moment{base.First, base.Until})
		if n := len(windows); n > 0 && windows[n-1].Last.Revision >= base.First {
			if last := &windows[n-1].Last; last.Revision >= base.Last {
				last.Time = later(last.Time, end.Time)
			}
		} else if end.Revision >= base.Last {
			windows = append(windows, Window{Moment{base.Last, base.Until}, end})
		}
	}
	return windows
}

// Safe is the last moment that can be restored, or a zero one.
func (c Catalog) Safe() Moment {
	if windows := c.Windows(); len(windows) > 0 {
		return windows[len(windows)-1].Last
	}
	return Moment{}
}

// End is the last moment that anything is known of.
func (c Catalog) End() Moment {
	end := c.Safe()
	for _, o := range c.Segments() {
		if o.Last > end.Revision {
			end = Moment{o.Last, o.Until}
		}
	}
	return end
}

// Gaps lie between windows, and after the last if segments go on beyond a hole.
func (c Catalog) Gaps() (gaps []health.Gap) {
	windows := c.Windows()
	for i, w := range windows {
		if i+1 < len(windows) {
			gaps = append(gaps, health.Gap{From: w.Last.Time, To: windows[i+1].First.Onward().Time})
		} else if c.End().Revision > w.Last.Revision {
			gaps = append(gaps, health.Gap{From: w.Last.Time})
		}
	}
	return gaps
}

// Stretches are the runs of segments that have no hole. Each begins at the revision before its first change.
func (c Catalog) Stretches() (runs []Window) {
	for _, o := range c.Segments() {
		if n := len(runs); n == 0 || o.First > runs[n-1].Last.Revision+1 {
			runs = append(runs, Window{Moment{o.First - 1, o.From}, Moment{o.Last, o.Until}})
		} else if last := &runs[n-1].Last; o.Last >= last.Revision {
			*last = Moment{o.Last, later(last.Time, o.Until)}
		}
	}
	return runs
}

// LastStretch is the newest of those, or a zero one.
func (c Catalog) LastStretch() Window {
	if runs := c.Stretches(); len(runs) > 0 {
		return runs[len(runs)-1]
	}
	return Window{}
}
