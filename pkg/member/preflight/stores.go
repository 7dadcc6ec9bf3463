package preflight

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/retry"
)

// roles says of each member whether it is a learner.
type roles = map[cluster.ID]bool

// failedBackup is an objection, where other errors leave the checks unfinished.
type failedBackup struct{ error }

var errChanging = errors.New("the members keep changing")

// compareStores backs up, and gives the members on which etcd 3.5's two stores disagree: it lists them from its v2 store,
// and 3.6 will read the database. A member that joins or leaves meanwhile would look the same, so then it starts again.
func compareStores(ctx context.Context, pace retry.Pace,
	backUp func(context.Context) (roles, error), list func(context.Context) ([]cluster.Member, error),
) (differ []cluster.ID, err error) {
	var failure error
	err = retry.Until(ctx, pace, func(ctx context.Context) error {
		before, err := list(ctx)
		if err != nil {
			return err
		}
		var stored roles
		if stored, failure = backUp(ctx); failure != nil {
			return nil //nolint:nilerr // It is not tried again.
		}
		after, err := list(ctx)
		if err != nil {
			return err
		}
		if differ = Disagreements(after, stored); len(differ) > 0 && !maps.Equal(rolesOf(before), rolesOf(after)) {
			return errChanging
		}
		return nil
	})
	if err = cmp.Or(failure, err); err != nil {
		return nil, err
	}
	return differ, nil
}

// Disagreements lists the members that the database lacks, adds, or has in another role.
func Disagreements(live []cluster.Member, stored map[cluster.ID]bool) (ids []cluster.ID) {
	rest := maps.Clone(stored)
	for _, m := range live {
		if learner, ok := rest[m.ID]; !ok || learner != m.Learner {
			ids = append(ids, m.ID)
		}
		delete(rest, m.ID)
	}
	return append(ids, slices.Sorted(maps.Keys(rest))...)
}

func rolesOf(members []cluster.Member) roles {
	all := roles{}
	for _, m := range members {
		all[m.ID] = m.Learner
	}
	return all
}
