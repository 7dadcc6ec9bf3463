package preflight

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/retry"
)

func TestDisagreements(t *testing.T) {
	live := []cluster.Member{{ID: 1}, {ID: 2}, {ID: 3}, {ID: 4, Learner: true}}
	if got := Disagreements(live, map[cluster.ID]bool{1: false, 2: true, 4: true, 9: false}); !slices.Equal(got, []cluster.ID{2, 3, 9}) {
		t.Errorf("a stale learner, a missing member and a zombie gave %v", got)
	}
}

// changing is a member whose list moves on with each read, and stays at the last. A nil list is a read that fails.
type changing struct {
	lists [][]cluster.Member
	// zombie, if set, is in the database alone.
	zombie  cluster.ID
	backups int
}

var errNoQuorum = errors.New("no quorum")

func (c *changing) list(context.Context) ([]cluster.Member, error) {
	now := c.lists[0]
	if len(c.lists) > 1 {
		c.lists = c.lists[1:]
	}
	if now == nil {
		return nil, errNoQuorum
	}
	return now, nil
}

func (c *changing) backUp(ctx context.Context) (roles, error) {
	c.backups++
	members, err := c.list(ctx)
	if err != nil {
		return nil, failedBackup{err}
	}
	stored := rolesOf(members)
	if c.zombie != 0 {
		stored[c.zombie] = false
	}
	return stored, nil
}

func (c *changing) compare(ctx context.Context) ([]cluster.ID, error) {
	return compareStores(ctx, retry.Pace{}, c.backUp, c.list)
}

// replacement is each list that a cluster has while member 4 takes the place of 3.
var replacement = [][]cluster.Member{
	{{ID: 1}, {ID: 2}, {ID: 3}},
	{{ID: 1}, {ID: 2}},
	{{ID: 1}, {ID: 2}, {ID: 4, Learner: true}},
	{{ID: 1}, {ID: 2}, {ID: 4}},
}

func TestOnlyDriftIsADisagreementWhileAMemberIsReplaced(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var c changing
		var want []cluster.ID
		if rapid.Bool().Draw(t, "drift") {
			c.zombie, want = 9, []cluster.ID{9}
		}
		for _, list := range replacement[:3] {
			c.lists = append(c.lists, slices.Repeat([][]cluster.Member{list}, rapid.IntRange(0, 4).Draw(t, "reads"))...)
		}
		c.lists = append(c.lists, replacement[3])
		if got, err := c.compare(t.Context()); err != nil || !slices.Equal(got, want) {
			t.Fatalf("got %v and %v, want %v", got, err, want)
		}
	})
}

func TestWhatIsTriedAgain(t *testing.T) {
	calm := replacement[0]
	for name, tc := range map[string]struct {
		changing
		backups int
		failed  bool
	}{
		"nothing, if the stores agree":  {changing{lists: [][]cluster.Member{calm}}, 1, false},
		"nothing, if they have drifted": {changing{lists: [][]cluster.Member{calm}, zombie: 9}, 1, false},
		"a list before the backup":      {changing{lists: [][]cluster.Member{nil, nil, calm}}, 1, false},
		"a list after the backup":       {changing{lists: [][]cluster.Member{calm, calm, nil, calm}}, 2, false},
		"no backup that failed":         {changing{lists: [][]cluster.Member{calm, nil, calm}}, 1, true},
	} {
		_, err := tc.compare(t.Context())
		if tc.changing.backups != tc.backups || (err != nil) != tc.failed || errors.As(err, new(failedBackup)) != tc.failed {
			t.Errorf("%s: %d backups gave %v", name, tc.changing.backups, err)
		}
	}
}

func TestStoresThatCannotBeComparedDoNotPass(t *testing.T) {
	c := changing{lists: [][]cluster.Member{nil}}
	_, err := compareStores(t.Context(), retry.Pace{Every: time.Millisecond, Limit: time.Millisecond}, c.backUp, c.list)
	if !errors.Is(err, errNoQuorum) {
		t.Errorf("got %v", err)
	}
}
