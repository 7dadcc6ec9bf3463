package undo

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/past"
)

// Root is an object that the admin has named.
type Root struct {
	Item
	// Its deletion went on from one revision to the other. Both are 0 if it was only changed.
	Began, Ended int64
	At           time.Time
	// Timed is true if the admin gave the time, and Selected if they gave labels in place of its name.
	Timed, Selected bool
}

// Roots finds the last deletion of each object in a scope. With a time it finds the version of then, and the first deletion after that.
func Roots(ctx context.Context, source past.Source, scope past.Scope, at time.Time) (roots []Root, err error) {
	found, size := map[past.Key]*Root{}, 0
	var order []past.Key
	put := func(v past.Version, r Root) error {
		if found[v.Key] == nil {
			order = append(order, v.Key)
			size += len(v.Value)
		}
		found[v.Key] = &r
		if size > MaxBytes {
			return ErrTooMuch
		}
		return nil
	}
	if !at.IsZero() {
		if err := source(ctx, past.Query{Scope: scope, Mode: past.Ends, Until: at, Unchanged: true}, func(v past.Version) error {
			if v.State == past.Deleted {
				return put(v, Root{})
			}
			return put(v, Root{Item: ItemOf(v), At: at})
		}); err != nil {
			return nil, err
		}
	}
	err = source(ctx, past.Query{Scope: scope, Mode: past.Dooms, Since: at}, func(v past.Version) error {
		switch r := found[v.Key]; {
		case v.State == past.Doomed && at.IsZero():
			return put(v, Root{Item: ItemOf(v), Began: v.Revision, Ended: math.MaxInt64, At: v.At})
		case r == nil:
		case v.State == past.Doomed && r.Began == 0:
			r.Began, r.Ended = v.Revision, math.MaxInt64
		case v.State == past.Deleted && r.Began != 0:
			r.Ended = min(r.Ended, v.Revision)
		}
		return nil
	})
	for _, key := range order {
		if r := found[key]; r.Name != "" {
			r.Timed, r.Selected = !at.IsZero(), scope.Name == ""
			roots = append(roots, *r)
		}
	}
	return roots, err
}

// oneDeletion is the longest pause between two things that one command, and the controllers after it, delete.
const oneDeletion = time.Minute

// Latest keeps the roots of the last deletion. Labels also match all that was ever pruned or replaced.
func Latest(roots []Root) []Root {
	slices.SortStableFunc(roots, func(a, b Root) int { return b.At.Compare(a.At) })
	for i := 1; i < len(roots); i++ {
		if roots[i-1].At.Sub(roots[i].At) > oneDeletion {
			return roots[:i]
		}
	}
	return roots
}

// contains reports whether the API server deletes an object along with the root, owned or not.
func (r Root) contains(v past.Version, defined past.Kind) bool {
	meanwhile := r.Began != 0 && r.Began <= v.Revision && v.Revision <= r.Ended
	inNamespace := r.Kind == past.Namespaces && v.Key.Namespace == r.Name
	ofDefinition := r.Kind == past.Definitions && v.Key.Kind == defined
	return meanwhile && (inNamespace || ofDefinition)
}
