package leadership

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/test/simulation/incident"
)

// disk gives a member one reading for each interval, in which a sync took so many milliseconds.
func disk(v *cluster.View, member int, milliseconds ...int) {
	readings := []cluster.Syncs{{}}
	for i, each := range milliseconds {
		readings = append(readings, cluster.Syncs{At: v.Now, Count: readings[i].Count + 10, Total: readings[i].Total + 10*time.Duration(each)*time.Millisecond})
	}
	v.Syncs[v.Members[member].ID] = readings
}

func alike(t interface{ Fatal(...any) }, voters int) cluster.View {
	v := incident.Settled(t, voters)
	v.Syncs = map[cluster.ID][]cluster.Syncs{}
	for i := range v.Members {
		disk(&v, i, 2, 2)
	}
	return v
}

func TestNext(t *testing.T) {
	type view = *cluster.View
	slow := func(v view) { disk(v, 0, 50, 50) }
	cut := func(v view, a, b int) { v.Cuts = append(v.Cuts, cluster.Cut{v.Members[a].ID, v.Members[b].ID}) }
	for name, tc := range map[string]struct {
		change func(view)
		rested time.Duration
		want   string
	}{
		"alike":                  {func(view) {}, time.Hour, ""},
		"slow leader":            {slow, time.Hour, "b: a log sync takes 50ms on a, and at most 2ms"},
		"just moved":             {slow, time.Minute, ""},
		"one stall":              {func(v view) { disk(v, 0, 2, 500) }, time.Hour, ""},
		"slower, but fast":       {func(v view) { disk(v, 0, 9, 9) }, time.Hour, ""},
		"slow follower":          {func(v view) { disk(v, 1, 50, 50) }, time.Hour, ""},
		"two are slow":           {func(v view) { slow(v); disk(v, 1, 50, 50) }, time.Hour, ""},
		"a peer is unread":       {func(v view) { slow(v); disk(v, 1) }, time.Hour, ""},
		"old readings":           {func(v view) { slow(v); v.Now = v.Now.Add(time.Minute) }, time.Hour, ""},
		"a member is away":       {func(v view) { slow(v); v.Members[2].Health = cluster.Unseen }, time.Hour, ""},
		"paused":                 {func(v view) { slow(v); v.Paused, _ = cluster.ParsePause("leader-move") }, time.Hour, ""},
		"during a turn":          {func(v view) { slow(v); v.Turn = &cluster.Turn{} }, time.Hour, ""},
		"cut from a follower":    {func(v view) { cut(v, 0, 1); v.Members[1].Health = cluster.Slow }, time.Minute, "c: it reaches every member, while a and b"},
		"followers cut":          {func(v view) { cut(v, 1, 2); slow(v) }, time.Hour, ""},
		"nobody reaches all":     {func(v view) { cut(v, 0, 1); cut(v, 1, 2) }, time.Hour, ""},
		"cut, and a slow bridge": {func(v view) { cut(v, 0, 1); disk(v, 2, 50, 50) }, time.Hour, "c"},
	} {
		v, got := alike(t, 3), ""
		tc.change(&v)
		if m := next(v, v.Now.Add(-tc.rested)); m != nil {
			got = v.NameOf(m.to) + ": " + m.why
		}
		if !strings.HasPrefix(got, tc.want) || (got == "") != (tc.want == "") {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestOneMoveIsEnough(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := alike(t, rapid.IntRange(3, 5).Draw(t, "voters"))
		speed := rapid.SampledFrom([]int{1, 2, 5, 10, 50, 500})
		for i := range v.Members {
			disk(&v, i, speed.Draw(t, "before"), speed.Draw(t, "since"))
		}
		if rapid.Bool().Draw(t, "cut") {
			v.Cuts = []cluster.Cut{{v.Members[rapid.IntRange(0, 1).Draw(t, "end")].ID, v.Members[2].ID}}
		}
		m := next(v, time.Time{})
		if m == nil {
			return
		}
		for i := range v.Members {
			v.Members[i].Leader = v.Members[i].ID == m.to.ID
		}
		if again := next(v, time.Time{}); again != nil {
			t.Fatalf("after the move to %s it moves to %s", m.to.Name, again.to.Name)
		}
	})
}
