// Package undo brings back what one deletion took, through the API server.
package undo

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/quorate-io/quorate/pkg/internal/past"
	"github.com/quorate-io/quorate/pkg/plugin/internal/manifest"
	"github.com/quorate-io/quorate/pkg/plugin/internal/naming"
)

// MaxBytes bounds what one command holds of objects.
const MaxBytes = 96 << 20

// ErrTooMuch is the refusal past that.
var ErrTooMuch = fmt.Errorf("those objects take over %d MiB; pick fewer, by kind or with -n or -l", MaxBytes>>20)

// Item is an object as it is to come back.
type Item struct {
	past.Key
	Object past.Object
	// Fault says why its content is unknown.
	Fault error
}

// ItemOf parses a version.
func ItemOf(v past.Version) Item {
	o, err := v.Object()
	o.ManagedFields = nil
	return Item{v.Key, o, err}
}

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
			order, size = append(order, v.Key), size+len(v.Value)
		}
		if found[v.Key] = &r; size > MaxBytes {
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
	return r.Began <= v.Revision && v.Revision <= r.Ended && r.Began != 0 &&
		(r.Kind == past.Namespaces && v.Key.Namespace == r.Name || r.Kind == past.Definitions && v.Key.Kind == defined)
}

// Gather adds what went along with the roots. The garbage collector takes an owner first, so one pass finds all.
// A backup has no such order, and is gone through until nothing is added.
func Gather(ctx context.Context, source past.Source, roots []Root) (items []Item, err error) {
	q := past.Query{Scope: past.Scope{Namespace: roots[0].Namespace}, Mode: past.Dooms, After: math.MaxInt64}
	taken, owners, defined := map[past.Key]bool{}, map[types.UID]bool{}, make([]past.Kind, len(roots))
	for i, r := range roots {
		items, taken[r.Key], defined[i] = append(items, r.Item), true, naming.DefinitionOf(r.Object).Kind()
		if r.Began != 0 {
			q.After, owners[r.Object.UID] = min(q.After, r.Began-1), true
		}
		if r.Namespace != q.Namespace {
			q.Namespace = ""
		}
	}
	if len(roots) == 1 && roots[0].Kind == past.Namespaces {
		q.Namespace, q.Global = roots[0].Name, true
	}
	doomed := map[past.Key]time.Time{}
	for size, again := 0, len(owners) > 0; again && err == nil; {
		again = false
		err = source(ctx, q, func(v past.Version) error {
			if _, known := doomed[v.Key]; v.State == past.Doomed && taken[v.Key] && !known {
				doomed[v.Key], again = v.At, again || v.Revision == math.MaxInt64
			}
			if v.State != past.Doomed || taken[v.Key] {
				return nil
			}
			follows := func(k past.Key) bool { at, went := doomed[k]; return went && v.At.Sub(at) <= oneDeletion }
			item := ItemOf(v)
			owned := slices.ContainsFunc(ownersOf(item), func(uid types.UID) bool { return owners[uid] }) ||
				item.Kind == endpoints && follows(past.Key{Kind: services, Namespace: item.Namespace, Name: item.Name})
			contained := false
			for i := 0; i < len(roots) && !contained; i++ {
				contained = roots[i].contains(v, defined[i])
			}
			// Its owners cannot be read either.
			suspect := func(r Root) bool { return r.Namespace != "" && r.Namespace == item.Namespace && follows(r.Key) }
			if !contained && item.Fault != nil && slices.ContainsFunc(roots, suspect) {
				owned, item.Fault = true, fmt.Errorf("it may have gone along, and cannot be read: %w", item.Fault)
			}
			if !owned && !contained {
				return nil
			}
			doomed[v.Key] = v.At
			items, taken[v.Key], owners[item.Object.UID], again = append(items, item), true, true, v.Revision == math.MaxInt64
			if size += len(v.Value); size > MaxBytes {
				return ErrTooMuch
			}
			return nil
		})
	}
	return items, err
}

// ownersOf adds the account of a token to the references. The token controller deletes it with that.
func ownersOf(item Item) (uids []types.UID) {
	for _, ref := range item.Object.OwnerReferences {
		uids = append(uids, ref.UID)
	}
	if account := item.Object.Annotations[corev1.ServiceAccountUIDKey]; account != "" && item.Kind == secrets {
		uids = append(uids, types.UID(account))
	}
	return uids
}

// Retained finds the claims' volumes that the cluster lacks, although their disks were to be kept.
func Retained(ctx context.Context, source past.Source, items []Item, live Live) (map[string]bool, error) {
	retained := map[string]bool{}
	if !slices.ContainsFunc(items, func(item Item) bool {
		name := volumeOf(item)
		_, exists := live.Volumes[name]
		return name != "" && !exists
	}) {
		return retained, nil
	}
	gone, err := Roots(ctx, source, past.Scope{Kinds: []past.Kind{volumes}}, time.Time{})
	for _, r := range gone {
		volume, _ := manifest.Read[corev1.PersistentVolume](r.Object)
		retained[r.Name] = volume.Spec.PersistentVolumeReclaimPolicy == corev1.PersistentVolumeReclaimRetain
	}
	return retained, err
}

// volumeOf is the volume that a claim names, or "".
func volumeOf(item Item) string {
	if item.Kind != claims {
		return ""
	}
	claim, _ := manifest.Read[corev1.PersistentVolumeClaim](item.Object)
	return claim.Spec.VolumeName
}
