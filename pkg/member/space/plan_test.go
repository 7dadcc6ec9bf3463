package space

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/quorate-io/quorate/pkg/cluster"
)

const mib = 1 << 20

// full builds members a, b, c at their quota of 100 MiB. The first leads.
func full() (f Facts) {
	for i, name := range []string{"a", "b", "c"} {
		f.Members = append(f.Members, Member{
			cluster.Member{ID: cluster.ID(i + 1), Name: name, Leader: i == 0},
			cluster.Storage{Size: 100 * mib, InUse: 10 * mib, Quota: 100 * mib, Free: 1 << 40},
		})
	}
	return f
}

// heal runs one attempt, in which a defragmentation leaves so many bytes.
func heal(f Facts, after int64) (story string) {
	for range 10 {
		step := Next(f)
		if step.Action != Defragment {
			return story + string(step.Action)
		}
		story, f.Done = story+step.Member.Name+" ", append(f.Done, step.Member.ID)
		f.Members[step.Member.ID-1].Size = after
	}
	return story
}

func TestNext(t *testing.T) {
	for name, tc := range map[string]struct {
		change func(*Facts)
		after  int64
		want   string
	}{
		"history":              {func(*Facts) {}, 10 * mib, "b c a disarm"},
		"one nearly full":      {func(f *Facts) { f.Members[0].Size = 94 * mib }, 10 * mib, "b c a disarm"},
		"one was away":         {func(f *Facts) { f.Members[0].Size, f.Members[1].Size = mib, mib }, 10 * mib, "c disarm"},
		"live data":            {func(f *Facts) { f.Live = 96 * mib }, 0, "full"},
		"overhead":             {func(f *Facts) { f.Live = 80 * mib }, 97 * mib, "b full"},
		"no second try":        {func(f *Facts) { f.Live, f.Futile = 79*mib, 80*mib }, 0, "full"},
		"keys were deleted":    {func(f *Facts) { f.Live, f.Futile = 40*mib, 80*mib }, 50 * mib, "b c a disarm"},
		"a small disk":         {func(f *Facts) { f.Members[2].Free = mib }, 0, "wait"},
		"someone is at it":     {func(f *Facts) { f.Members[2].Defragmenting = true }, 0, "wait"},
		"quota raised on some": {func(f *Facts) { f.Live, f.Members[0].Quota = 96*mib, 1<<30 }, 0, "full"},
		"quota raised on all": {func(f *Facts) {
			f.Live, f.Members[0].Quota, f.Members[1].Quota, f.Members[2].Quota = 96*mib, 150*mib, 150*mib, 150*mib
		}, 0, "disarm"},
	} {
		f := full()
		if tc.change(&f); heal(Facts{Members: slices.Clone(f.Members), Live: f.Live, Futile: f.Futile}, tc.after) != tc.want {
			t.Errorf("%s: got %q, want %q", name, heal(f, tc.after), tc.want)
		}
	}
}

func TestAnAttemptEndsAndDisarmsOnlyWithRoom(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size, f := rapid.Int64Range(1, 120*mib), full()
		for i := range f.Members {
			f.Members[i].Size, f.Members[i].Free = size.Draw(t, "size"), 10*size.Draw(t, "free")
		}
		story := heal(f, size.Draw(t, "after"))
		if len(strings.Fields(story)) > 4 || strings.HasSuffix(story, "disarm") && slices.ContainsFunc(f.Members, Member.over) {
			t.Fatalf("%s, leaving %+v", story, f.Members)
		}
	})
}

func TestUsageNamesTheLargestPrefixes(t *testing.T) {
	var u Usage
	for key, size := range map[string]int{"/k/events/ns/a": 3 * mib, "/k/events/ns/b/c": mib, "/k/minions/n": 2 * mib, "bare\n": 1024} {
		u.add([]byte(key), size)
	}
	if want := `6.0 MiB of live data: 4.0 MiB under "/k/events/ns/", 2.0 MiB under "/k/minions/", 1.0 KiB under ""`; u.String() != want {
		t.Errorf("got %s", u)
	}
}
