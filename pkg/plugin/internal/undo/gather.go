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

// Gather adds what went along with the roots. The garbage collector takes an owner first, so one pass finds all.
// A backup has no such order, and is gone through until nothing is added.
func Gather(ctx context.Context, source past.Source, roots []Root) (items []Item, err error) {
	g := gathering{roots: roots, taken: map[past.Key]bool{}, owners: map[types.UID]bool{}, doomed: map[past.Key]time.Time{}}
	for _, r := range roots {
		g.items = append(g.items, r.Item)
		g.taken[r.Key] = true
		g.defined = append(g.defined, naming.DefinitionOf(r.Object).Kind())
		if r.Began != 0 {
			g.owners[r.Object.UID] = true
		}
	}
	q := deletionsAround(roots)
	for g.again = len(g.owners) > 0; g.again && err == nil; {
		g.again = false
		err = source(ctx, q, g.consider)
	}
	return g.items, err
}

// deletionsAround asks for all deletions that the roots can have caused.
func deletionsAround(roots []Root) past.Query {
	q := past.Query{Scope: past.Scope{Namespace: roots[0].Namespace}, Mode: past.Dooms, After: math.MaxInt64}
	for _, r := range roots {
		if r.Began != 0 {
			q.After = min(q.After, r.Began-1)
		}
		if r.Namespace != q.Namespace {
			q.Namespace = ""
		}
	}
	if len(roots) == 1 && roots[0].Kind == past.Namespaces {
		q.Namespace, q.Global = roots[0].Name, true
	}
	return q
}

// gathering is what Gather has found so far.
type gathering struct {
	roots []Root
	// defined holds, for each root, the kind that it defines.
	defined []past.Kind

	items []Item
	size  int
	taken map[past.Key]bool
	// owners are the items that were deleted, and doomed says when that began.
	owners map[types.UID]bool
	doomed map[past.Key]time.Time
	// again asks for another pass.
	again bool
}

// consider takes an object if it went along.
func (g *gathering) consider(v past.Version) error {
	if v.State != past.Doomed {
		return nil
	}
	unordered := v.Revision == math.MaxInt64
	if g.taken[v.Key] {
		if _, known := g.doomed[v.Key]; !known {
			g.doomed[v.Key] = v.At
			g.again = g.again || unordered
		}
		return nil
	}
	item := ItemOf(v)
	switch {
	case g.contained(v):
	case item.Fault != nil && g.suspect(v):
		item.Fault = fmt.Errorf("it may have gone along, and cannot be read: %w", item.Fault)
	case !g.owned(item, v.At):
		return nil
	}
	g.items = append(g.items, item)
	g.taken[v.Key] = true
	g.owners[item.Object.UID] = true
	g.doomed[v.Key] = v.At
	g.again = unordered
	if g.size += len(v.Value); g.size > MaxBytes {
		return ErrTooMuch
	}
	return nil
}

func (g *gathering) contained(v past.Version) bool {
	for i, r := range g.roots {
		if r.contains(v, g.defined[i]) {
			return true
		}
	}
	return false
}

// suspect goes by place and time, for an object whose owners cannot be read.
func (g *gathering) suspect(v past.Version) bool {
	return slices.ContainsFunc(g.roots, func(r Root) bool {
		return r.Namespace != "" && r.Namespace == v.Key.Namespace && g.follows(r.Key, v.At)
	})
}

func (g *gathering) owned(item Item, at time.Time) bool {
	return slices.ContainsFunc(ownersOf(item), func(uid types.UID) bool { return g.owners[uid] }) ||
		item.Kind == endpoints && g.follows(past.Key{Kind: services, Namespace: item.Namespace, Name: item.Name}, at)
}

// follows reports whether a time is within the same deletion as an item's.
func (g *gathering) follows(k past.Key, at time.Time) bool {
	began, went := g.doomed[k]
	return went && at.Sub(began) <= oneDeletion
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
