// Package aside keeps old copies of a member's data, inside the data directory,
// which may be a disk of its own, so that setting one aside is a rename.
package aside

import (
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// Keep is how many copies that have voted a node keeps, and how many others.
const Keep = 3

// Label ends a copy's name. Most are a cluster.Data.
type Label string

const (
	// Hollow and Learner never voted.
	Hollow        = Label(cluster.DataEmpty)
	Learner Label = "learner"
	// Unproven may have voted. It stays as if it had, and pushes nothing out.
	Unproven Label = "unproven"
	// Replaced is what a restore has taken the place of.
	Replaced Label = "replaced"
)

// Voted reports whether data under this label may hold acknowledged writes.
func (l Label) Voted() bool { return l != Hollow && l != Learner }

// Copy is one folder that has been set aside.
type Copy struct {
	Name  string
	Label Label
	Size  int64
	// Data is false for a folder with neither log nor database.
	Data bool
}

// Expired picks what to delete from copies, oldest first, so that few remain and need bytes are free.
// What never voted goes first, and the newest that voted stays. If that is not enough, nothing goes.
func Expired(copies []Copy, free, need int64) (expired []Copy, enough bool) {
	voted := cluster.Filter(copies, func(c Copy) bool { return c.Label.Voted() })
	others := cluster.Filter(copies, func(c Copy) bool { return !c.Label.Voted() })
	precious := preciousOf(voted)
	var spare []Copy
	for _, kind := range [][]Copy{others, voted} {
		surplus := max(0, len(kind)-Keep)
		kind = slices.DeleteFunc(kind, func(c Copy) bool { return slices.Contains(precious, c) })
		surplus = min(surplus, len(kind))
		expired = append(expired, kind[:surplus]...)
		spare = append(spare, kind[surplus:]...)
	}
	for _, c := range expired {
		free += c.Size
	}
	for _, c := range spare {
		if free < need {
			expired = append(expired, c)
			free += c.Size
		}
	}
	if free < need {
		return nil, false
	}
	return expired, true
}

// preciousOf picks the newest copy that has surely voted, and all later ones that may have.
func preciousOf(voted []Copy) (precious []Copy) {
	for _, c := range voted {
		if c.Data && c.Label == Unproven {
			precious = append(precious, c)
		} else if c.Data {
			precious = []Copy{c}
		}
	}
	return precious
}
