package undo

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/quorate-io/quorate/pkg/internal/past"
	"github.com/quorate-io/quorate/pkg/plugin/internal/naming"
)

// Mark is the annotation of an object that has come back. It holds the UID that the object had, so that another run knows it.
const Mark = "quorate.io/undone-uid"

// Fate is what becomes of an object.
type Fate string

// The fates. A plan has the first two where its outcome has the third.
const (
	Create    Fate = "create"
	Overwrite Fate = "overwrite"
	Restored  Fate = "restored"
	There     Fate = "already-there"
	Remade    Fate = "remade-by-controller"
	Finished  Fate = "finished"
	Lost      Fate = "not-restored"
)

// Step is one object's part.
type Step struct {
	past.Key
	Fate Fate   `json:"fate"`
	Note string `json:"note,omitempty"`
	// Empty is true for a claim that comes back without what its volume held.
	Empty bool `json:"volumeLost,omitempty"`

	// wave is its place in the order. The steps of one run side by side.
	wave   [2]int
	object past.Object
	// free is a volume that still points at the claim's old UID.
	free string
}

// Writes reports whether a plan has anything to do for it.
func (s Step) Writes() bool { return s.Fate == Create || s.Fate == Overwrite }

// Live is what the cluster has now.
type Live struct {
	// Objects holds those that exist among the items and their namespaces.
	Objects map[past.Key]metav1.ObjectMeta
	// Unserved are the kinds that the API server does not know, and Unread those that it would not list.
	Unserved map[past.Kind]bool
	Unread   map[past.Kind]error
	// Owners gives the UID that each owner has now, if it is no item and exists.
	Owners map[types.UID]types.UID
	// Volumes holds those that the claims name, and that exist.
	Volumes map[string]corev1.PersistentVolume
	// Retained are those that do not, and whose disks may.
	Retained map[string]bool
}

func namespaceKey(name string) past.Key { return past.Key{Kind: past.Namespaces, Name: name} }

type planner struct {
	Live
	items     map[past.Key]Item
	byUID     map[types.UID]Item
	defined   map[past.Kind]bool
	overwrite bool
}

// Plan orders the steps. An error means that nothing should be touched. The first items are the roots.
func Plan(roots []Root, items []Item, live Live, overwrite bool) (steps []Step, err error) {
	p := planner{live, map[past.Key]Item{}, map[types.UID]Item{}, map[past.Kind]bool{}, overwrite}
	for _, item := range items {
		p.items[item.Key], p.byUID[item.Object.UID] = item, item
		if item.Kind == past.Definitions && item.Fault == nil {
			p.defined[naming.DefinitionOf(item.Object).Kind()] = true
		}
	}
	for _, r := range roots {
		if why := p.obstacle(r.Item); why != "" {
			return nil, fmt.Errorf("%s cannot come back: %s", r.Key, why)
		}
	}
	for i, item := range items {
		var root *Root
		if i < len(roots) {
			root = &roots[i]
		}
		steps = append(steps, p.step(item, root))
	}
	slices.SortStableFunc(steps, func(a, b Step) int {
		return cmp.Or(
			slices.Compare(a.wave[:], b.wave[:]),
			cmp.Compare(a.Kind.String(), b.Kind.String()), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name),
		)
	})
	return steps, nil
}

// step decides on one item. Root is nil for one that only went along.
func (p planner) step(item Item, root *Root) Step {
	step := Step{Key: item.Key, object: item.Object, wave: [2]int{Rank(item.Kind), p.depth(item, 0)}}
	if named := root != nil && !root.Selected; !named && item.Fault == nil {
		step.Fate = Omit(item, p.items)
	}
	if step.Fate == "" {
		step.Fate, step.Note = p.fate(item, root != nil && root.reverts())
	}
	// What an earlier undo brought back may be of another time.
	if step.Fate == There && p.overwrite && root != nil && root.Timed {
		step.Fate = Overwrite
	}
	if step.Fate == Create && item.Kind == claims {
		p.rebind(&step)
	} else if step.Fate == Create && item.Kind == imageStreams {
		step.Note = "its tags that were built or pushed stay empty until they are pushed again"
	}
	return step
}

// reverts reports whether the version is from a time or a backup, and so may differ from a live one with the same UID.
func (r Root) reverts() bool { return r.Began == 0 || r.At.IsZero() }

func (p planner) obstacle(item Item) string {
	namespace, there := p.Objects[namespaceKey(item.Namespace)]
	_, returns := p.items[namespaceKey(item.Namespace)]
	switch own := p.Objects[item.Key]; {
	case item.Fault != nil:
		return item.Fault.Error()
	case p.Unread[item.Kind] != nil:
		return p.Unread[item.Kind].Error()
	case own.DeletionTimestamp != nil:
		return "it is still terminating. Wait until it has gone, or remove what its finalizers wait for, and run this again"
	case namespace.DeletionTimestamp != nil:
		return "its namespace is still terminating. Wait until that has gone, and undo namespace/" + item.Namespace
	case item.Namespace != "" && !there && !returns:
		return "its namespace has gone; undo namespace/" + item.Namespace
	case p.Unserved[item.Kind] && !p.defined[item.Kind]:
		return fmt.Sprintf("the API server does not serve %s %s. If its definition was deleted, undo crd/%s",
			item.Object.APIVersion, item.Object.Kind, item.Kind)
	}
	return ""
}

func (p planner) fate(item Item, reverts bool) (Fate, string) {
	own, exists := p.Objects[item.Key]
	same := own.UID == item.Object.UID
	switch why := p.obstacle(item); {
	case why != "":
		return Lost, why
	case !exists:
		return Create, ""
	case p.overwrite && (reverts || own.Annotations[Mark] != string(item.Object.UID)):
		return Overwrite, ""
	case same && reverts && item.Kind != past.Namespaces:
		return Lost, "it exists; give --overwrite to revert it to that version"
	case same || own.Annotations[Mark] == string(item.Object.UID):
		return There, ""
	case comesWithNamespace(item.Key):
		return Remade, fmt.Sprintf("each namespace gets one; if you had changed it, undo %s/%s with --overwrite", item.Kind, item.Name)
	}
	return Lost, "it has been created again since, and is left as it is; give --overwrite to replace it"
}

// depth puts owners first. References can form a circle.
func (p planner) depth(item Item, above int) (depth int) {
	const deepest = 6
	for _, ref := range item.Object.OwnerReferences {
		if owner, ok := p.byUID[ref.UID]; ok && above < deepest {
			depth = max(depth, 1+p.depth(owner, above+1))
		}
	}
	return depth
}

// rebind gives a claim its volume again, if that is still its own.
func (p planner) rebind(step *Step) {
	name := volumeOf(p.items[step.Key])
	volume, exists := p.Volumes[name]
	ref := cmp.Or(volume.Spec.ClaimRef, &corev1.ObjectReference{})
	_, returns := p.items[past.Key{Kind: volumes, Name: name}]
	retains := volume.Spec.PersistentVolumeReclaimPolicy == corev1.PersistentVolumeReclaimRetain
	going := volume.DeletionTimestamp != nil || volume.Status.Phase == corev1.VolumeReleased && !retains
	switch {
	case name == "" || !exists && returns:
	case !exists && p.Retained[name]:
		step.Fate, step.Note = Lost, "its volume has gone, but the disk was retained; undo pv/"+name+", and run this again"
	case !exists || going:
		step.Empty, step.Note = true, "volume "+name+" was deleted with all that it held, so the claim asks for an empty one"
	case ref.UID == step.object.UID:
		step.free = name
	case ref.UID != "" || ref.Name != "" && (ref.Name != step.Name || ref.Namespace != step.Namespace):
		step.Fate, step.Note = Lost, fmt.Sprintf("volume %s now belongs to claim %s in %s", name, ref.Name, ref.Namespace)
	}
}
