package diagnose

import (
	"maps"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
)

// elections merges what all members logged, the oldest first.
func elections(e *evidence.Evidence) (all []evidence.Election) {
	terms := map[uint64]evidence.Election{}
	for _, pod := range slices.Sorted(maps.Keys(e.Logs)) {
		for term, seen := range e.Logs[pod].Elections {
			have := terms[term]
			handover := have.Handover || seen.Handover
			if have.Leader == 0 || seen.Leader != 0 && seen.At.Before(have.At) {
				have = seen
			}
			have.Handover = handover
			terms[term] = have
		}
	}
	for _, term := range slices.Sorted(maps.Keys(terms)) {
		if terms[term].Leader != 0 {
			all = append(all, terms[term])
		}
	}
	slices.SortStableFunc(all, func(a, b evidence.Election) int { return a.At.Compare(b.At) })
	return all
}

func lastLeader(e *evidence.Evidence) cluster.ID {
	if all := elections(e); len(all) > 0 {
		return all[len(all)-1].Leader
	}
	return 0
}
