package catalog

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// rivalry is how lately, or for how long, another timeline must have been written too for "latest" to be in doubt.
const rivalry = time.Hour

// ErrAmbiguous means that the admin has to choose.
var ErrAmbiguous = errors.New("is on more than one timeline")

// Route is how to get to a target.
type Route struct {
	Timeline Timeline
	// Objects are all of that timeline.
	Objects Catalog
	// Bases can each be started from, the best first.
	Bases []Object
	// Through is the last revision to apply. Before that, a change after Time ends the way, if that is set.
	Through int64
	Time    time.Time
}

// Route never bridges a gap, and never guesses between timelines.
func (c Catalog) Route(t Target) (Route, error) {
	timelines := c.Timelines()
	if t.Timeline != "" {
		at := slices.IndexFunc(timelines, t.allows)
		if at < 0 {
			return Route{}, fmt.Errorf("the archive has no timeline %.60q; it has %v", t.Timeline, timelines)
		}
		timelines = timelines[at : at+1]
	}
	asked := t
	if t.Latest() && len(timelines) > 0 {
		if err := c.doubtLatest(asked, timelines); err != nil {
			return Route{}, err
		}
		timelines = timelines[len(timelines)-1:]
		t.Revision = c.On(timelines[0]).End().Revision
	}
	var found []Timeline
	var route Route
	for _, line := range timelines {
		objects := c.On(line)
		for _, w := range objects.Windows() {
			if t.Within(w) {
				found, route = append(found, line), objects.route(t, w)
				break
			}
		}
	}
	if len(found) > 1 {
		return Route{}, c.ambiguous(asked, found)
	} else if len(found) == 0 {
		return Route{}, c.Where(func(o Object) bool { return t.allows(o.Timeline) }).missing(asked)
	}
	return route, nil
}

// doubtLatest refuses to take the timeline that ends last for the latest, if it has a rival or no base.
func (c Catalog) doubtLatest(t Target, timelines []Timeline) error {
	if rivals := c.rivals(timelines); len(rivals) > 1 {
		return c.ambiguous(t, rivals)
	}
	if n := len(timelines); n > 1 && len(c.On(timelines[n-1]).Windows()) == 0 {
		newest, before := timelines[n-1], timelines[n-2]
		return fmt.Errorf("the newest timeline, %s, has no base yet, so its writes cannot be restored. "+
			"For the one before, which ends at %s, give --timeline %s", newest, c.On(before).End(), before)
	}
	return nil
}

func (c Catalog) route(t Target, w Window) Route {
	r := Route{Timeline: c[0].Timeline, Objects: c, Through: w.Last.Revision, Time: t.Time}
	if t.Revision != 0 {
		r.Through = t.Revision
	}
	for _, base := range slices.Backward(c.Of(Base)) {
		if base.Last >= w.First.Revision && base.Last <= r.Through && t.compare(Moment{base.Last, base.Until}) >= 0 {
			r.Bases = append(r.Bases, base)
		}
	}
	return r
}

// Latest picks the newest object of a level that is not past the route's end.
func (r Route) Latest(level Level) (Object, bool) {
	found := r.Objects.Of(level).Where(func(o Object) bool { return o.Last <= r.Through && (r.Time.IsZero() || !o.Until.After(r.Time)) })
	return found.Newest(), len(found) > 0
}

// rivals are the timelines that ran beside the one that ends last, until lately or for long: an old cluster that outlived a restore, or a copy.
func (c Catalog) rivals(timelines []Timeline) []Timeline {
	last := c.On(timelines[len(timelines)-1])
	since := later(last[0].From, last.End().Time.Add(-rivalry))
	return slices.DeleteFunc(slices.Clone(timelines), func(line Timeline) bool {
		other := c.On(line)
		return !other.End().Time.After(since) && !other.ranBeside(last)
	})
}

// ranBeside reports whether two timelines were those of two clusters, and not of one before and after a restore.
func (c Catalog) ranBeside(other Catalog) bool {
	if len(c) == 0 || len(other) == 0 {
		return false
	}
	both := later(c[0].From, other[0].From).Add(rivalry)
	return c.End().Time.After(both) && other.End().Time.After(both)
}

func (c Catalog) ambiguous(t Target, timelines []Timeline) error {
	var choices []string
	for _, line := range timelines {
		choices = append(choices, fmt.Sprintf("--timeline %s, which ends at %s", line, c.On(line).End()))
	}
	return fmt.Errorf("%s %w, since a restored cluster ran beside the old one. Give %s", t, ErrAmbiguous, strings.Join(choices, ", or "))
}

// missing names the good moments on either side of a target.
func (c Catalog) missing(t Target) error {
	var before, after Moment
	for _, line := range c.Timelines() {
		for _, w := range c.On(line).Windows() {
			if passed := t.Latest() || t.compare(w.Last) > 0; passed && w.Last.Time.After(before.Time) {
				before = w.Last
			} else if !passed && (after.Revision == 0 || w.First.Time.Before(after.Time)) {
				after = w.First.Onward()
			}
		}
	}
	beyond := slices.ContainsFunc(c.Segments(), func(o Object) bool { return o.Until.After(before.Time) })
	switch {
	case before.Revision == 0 && after.Revision == 0:
		return errors.New("the archive holds no base yet, so nothing can be restored from it")
	case before.Revision == 0:
		return fmt.Errorf("%s is before the archive. The first good moment is %s", t, after)
	case after.Revision != 0:
		return fmt.Errorf("%s lies in a gap of the archive. The last good moment before it is %s, and the next is %s", t, before, after)
	case beyond:
		return fmt.Errorf("%s cannot be reached, since a segment is missing after revision %d. The last good moment is %s; give --to-revision %[2]d",
			t, before.Revision, before)
	}
	return fmt.Errorf("%s is after the end of the archive. The last good moment is %s; give --to latest", t, before)
}

// Spooled picks the changes of the timeline whose newest stretch in a spool has a target. A node is on one at a time.
func (c Catalog) Spooled(t Target) (Catalog, error) {
	var stretches []string
	for _, line := range slices.Backward(c.Timelines()) {
		run := c.On(line).LastStretch()
		if t.allows(line) && t.Within(run) {
			return c.On(line), nil
		}
		stretches = append(stretches,
			fmt.Sprintf("on timeline %s the first good moment is %s and the last good moment is %s", line, run.First.Onward(), run.Last))
	}
	if len(stretches) == 0 {
		return nil, errors.New("this node has neither a store nor changes in its spool; use another master, or give --kit")
	}
	return nil, fmt.Errorf("%s is not in this node's spool: %s", t, strings.Join(stretches, "; "))
}
