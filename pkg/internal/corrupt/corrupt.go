// Package corrupt decides whose data is wrong when etcd has raised CORRUPT.
package corrupt

import (
	"fmt"
	"slices"
	"strings"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// Hash is a member's digest of its keys, from a compaction up to a revision.
type Hash struct {
	Revision, Compacted int64
	Sum                 uint32
}

// Verdict parts the members. One that is away and not accused is neither.
type Verdict struct{ Sound, Guilty []cluster.Member }

// Judge needs a majority of all voters to agree, not counting those that etcd accuses. An alarm for member 0 accuses nobody.
func Judge(members []cluster.Member, hashes map[cluster.ID]Hash, accused []cluster.ID) (v Verdict, err error) {
	voters := cluster.View{Members: members}.Voters()
	camps := map[Hash][]cluster.Member{}
	var agreed Hash
	var found []string
	for _, m := range voters {
		hash, answers := hashes[m.ID]
		if !answers {
			found = append(found, m.Name+" does not answer")
			continue
		}
		found = append(found, fmt.Sprintf("%s has hash %x from revision %d to %d", m.Name, hash.Sum, hash.Compacted, hash.Revision))
		if slices.Contains(accused, m.ID) {
			found[len(found)-1] += ", and is accused"
			continue
		}
		camps[hash] = append(camps[hash], m)
		if len(camps[hash]) >= cluster.Quorum(len(voters)) {
			agreed, v.Sound = hash, camps[hash]
		}
	}
	if v.Sound == nil {
		return v, fmt.Errorf("no majority of the %d voters agrees: %s. Start those that are away, or restore a backup",
			len(voters), strings.Join(found, "; "))
	}
	v.Guilty = cluster.Filter(members, func(m cluster.Member) bool {
		hash, answers := hashes[m.ID]
		return slices.Contains(accused, m.ID) || answers && hash != agreed
	})
	return v, nil
}

// Heard fails unless each guilty member has the verdict on its own node, or will get it from any sound member.
func (v Verdict) Heard(told []cluster.ID) error {
	untold := func(m cluster.Member) bool { return !slices.Contains(told, m.ID) }
	guilty, sound := cluster.Filter(v.Guilty, untold), cluster.Filter(v.Sound, untold)
	if len(guilty) > 0 && len(sound) > 0 {
		return fmt.Errorf("%s must hear its verdict before it resumes, and neither its agent nor that of %s takes it", guilty[0].Name, sound[0].Name)
	}
	return nil
}

func (v Verdict) String() string {
	text := fmt.Sprintf("%d voters agree", len(v.Sound))
	for _, m := range v.Guilty {
		text += ", and " + m.Name + " is condemned"
	}
	return text
}
