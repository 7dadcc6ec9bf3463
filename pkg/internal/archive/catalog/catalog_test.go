package catalog

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
)

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

// at gives each revision a minute.
func at(revision int64) time.Time { return noon.Add(time.Duration(revision) * time.Minute) }

func object(level Level, first, last int64) Object {
	return Object{Level: level, Size: 1, Extent: segment.Extent{First: first, Last: last, From: at(first), Until: at(last)}}
}

func TestParseTime(t *testing.T) {
	for want, texts := range map[time.Duration][]string{
		0:                 {"2026-03-01T12:00:00Z", "2026-03-01t13:00:00+01:00", " 2026-03-01 12:00 utc\r\n", "2026-03-01 7:00 -05", "2026-03-01 14:00 UTC+02:00"},
		-10 * time.Minute: {"10m", "10M ago", "600s"},
		-25 * time.Hour:   {"1d1h", "1d 1h ago"},
	} {
		for _, text := range texts {
			if got, err := ParseTime(text, noon); err != nil || !got.Equal(noon.Add(want)) {
				t.Errorf("%q is %s, %v", text, got, err)
			}
		}
	}
	for _, text := range []string{"", "ago", "10", "-10m", "2026-03-01 12:00", "2026-03-01 12:00 CST", "2026-02-30 12:00 UTC", "12:00 UTC", "9999999h"} {
		if got, err := ParseTime(text, noon); err == nil {
			t.Errorf("%q is %s", text, got)
		}
	}
}

func TestRoute(t *testing.T) {
	old := Join([]Object{object(Base, 10, 10), object(Fresh, 11, 20), object(Fresh, 15, 30), object(Base, 50, 52), object(Fresh, 51, 60)})
	for words, target := range map[string]Target{
		"before the archive": {Time: at(9)}, "lies in a gap": {Revision: 40}, "after the end": {Revision: 61}, "no timeline": {Timeline: "x"},
	} {
		if _, err := old.Route(target); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%v: %v", target, err)
		}
	}
	restored := func(first int64) Catalog {
		c := Join([]Object{object(Base, first, first), object(Fresh, first+1, 70)})
		for i := range c {
			c[i].Timeline.Epoch, c[i].First, c[i].Last = 1, c[i].First+1000, c[i].Last+1000
		}
		return Join(old, c)
	}
	for target, through := range map[Target]int64{{}: 1070, {Time: at(25)}: 30, {Revision: 55}: 55, {Timeline: Timeline{}.String()}: 60} {
		if route, err := restored(62).Route(target); err != nil || route.Through != through || len(route.Bases) != 1 {
			t.Errorf("%v: %+v, %v", target, route, err)
		}
	}
	for _, target := range []Target{{}, {Time: at(58)}} {
		if _, err := restored(55).Route(target); !errors.Is(err, ErrAmbiguous) {
			t.Errorf("Beside the old cluster, %v: %v", target, err)
		}
	}
}

func on(epoch cluster.Epoch, objects ...Object) Catalog {
	for i := range objects {
		objects[i].Timeline.Epoch = epoch
	}
	return objects
}

func TestACopyBesideTheOriginal(t *testing.T) {
	earlier, original := on(1, object(Base, 1, 1)), on(2, object(Base, 10, 10), object(Fresh, 11, 300))
	c := Join(earlier, original, on(3, object(Base, 100, 100), object(Fresh, 101, 900)))
	if _, err := c.Route(Target{}); !errors.Is(err, ErrAmbiguous) {
		t.Errorf("Hours after the original has died: %v", err)
	}
	if ended := c.Ended(Timeline{Epoch: 3}, at(800)); len(ended) > 0 {
		t.Errorf("The copy prunes %v", ended)
	}
	if ended := Join(earlier, original).Ended(Timeline{Epoch: 2}, at(200)); len(ended) != 1 {
		t.Errorf("The original prunes %v", ended)
	}
}

func TestAdviceCanBeFollowed(t *testing.T) {
	base := object(Base, 10, 10)
	base.Until = base.Until.Add(600 * time.Millisecond)
	c := Join([]Object{base, object(Fresh, 11, 20)})
	if _, err := c.Route(Target{Time: noon}); err == nil || !strings.Contains(err.Error(), cluster.Clock(at(10).Add(time.Second))) {
		t.Errorf("The first moment is not one that it takes: %v", err)
	}
	if _, err := Join(c, on(1, object(Files, 30, 30))).Route(Target{}); err == nil || !strings.Contains(err.Error(), "--timeline "+Timeline{}.String()) {
		t.Errorf("With no base on the newest timeline: %v", err)
	}
}

func TestUpkeepKeepsEveryMomentThatIsDue(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		c := Catalog{object(Base, 1, 1)}
		for last := int64(1); last < 300; {
			first := max(last+1-random.Int64N(2), 2)
			if last += 1 + random.Int64N(4); random.IntN(60) > 0 {
				c = append(c, object(Fresh, first, last))
			}
			if random.IntN(15) == 0 {
				c = append(c, object(Base, last-random.Int64N(2), last))
			}
		}
		c = Join(c)
		after, since := c, 1+random.Int64N(400)
		for range 3 {
			for _, merge := range after.Merges(at(random.Int64N(400))) {
				if after.Reach(Moment{Revision: merge.First - 1}).Revision < merge.Last {
					t.Fatalf("seed %d: %v spans a hole", seed, merge)
				}
				after = Join(after, []Object{object(merge.Level, merge.First, merge.Last)})
			}
			after = after.Without(after.Covered())
			if anchors := after.Anchors(at(since)); len(anchors) > 0 {
				after = after.Without(after.Before(anchors[0]))
			}
		}
		if after.Safe().Revision != c.Safe().Revision {
			t.Fatalf("seed %d: the last moment was %v, and is %v", seed, c.Safe(), after.Safe())
		}
		for revision := since; revision < 305; revision += 3 {
			_, was := c.Route(Target{Revision: revision})
			if _, is := after.Route(Target{Revision: revision}); (was == nil) != (is == nil) {
				t.Fatalf("seed %d: for revision %d it said %v, and says %v", seed, revision, was, is)
			}
		}
	}
}

func TestUnsent(t *testing.T) {
	stored := Catalog{object(Base, 10, 10), object(Fresh, 11, 20), object(Fresh, 31, 40)}
	if first, last, ok := Unsent(stored, Catalog{object(Fresh, 5, 50)}); !ok || first != 21 || last != 30 {
		t.Errorf("The hole is %d to %d, %t", first, last, ok)
	}
	if why := BaseDue(stored, Catalog{object(Fresh, 25, 50)}, noon); why == "" {
		t.Error("A hole that the spool cannot fill asks for no base.")
	}
}

func FuzzParse(f *testing.F) {
	f.Add(object(Base, 1, 2).Name())
	f.Add("2026-03-01 12:00 +01")
	f.Fuzz(func(t *testing.T, text string) {
		if o, ok := Parse(text, 0); ok && o.Name() != text {
			t.Errorf("%q is read as %q", text, o.Name())
		}
		if at, err := ParseTime(text, noon); err == nil && at.Unix() <= 0 {
			t.Errorf("%q is %s", text, at)
		}
	})
}

func FuzzSpan(f *testing.F) {
	f.Add("7d")
	f.Add("1D 2h 0.5m")
	f.Add("9999d239999h")
	f.Fuzz(func(t *testing.T, text string) {
		span, err := ParseSpan(text)
		if err != nil {
			return
		}
		if at, err := ParseTime(text+" ago", noon); span < 0 || err != nil || !at.Equal(Stamp(noon.Add(-span))) {
			t.Errorf("%q is %s, and that long ago is %s: %v", text, span, at, err)
		}
	})
}

// FuzzTarget holds that a time which is printed can be given back.
func FuzzTarget(f *testing.F) {
	f.Add("latest", int64(0))
	f.Add("", int64(7))
	f.Add("2026-03-01T14:05:00.5+02:00", int64(0))
	f.Add("2026-03-01 14:05 Europe/Berlin", int64(0))
	f.Fuzz(func(t *testing.T, to string, revision int64) {
		target, err := ParseTarget(to, revision, "", noon)
		if err != nil || target.Time.IsZero() || target.Time.Year() > 9999 {
			return
		}
		again, err := ParseTarget(target.String(), 0, "", noon)
		if err != nil || target.Revision != 0 || !again.Time.Equal(target.Time.Truncate(time.Second)) {
			t.Errorf("%q is %+v, and comes back as %+v: %v", to, target, again, err)
		}
	})
}
