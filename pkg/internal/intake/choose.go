package intake

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// copiedTogether is how close the times of files are after a copy that did not keep them.
const copiedTogether = 10 * time.Minute

// choose picks the newest backup by name. A modification time only ever
// warns, since copying changes it. An error reads on from the place's name.
func choose(files []file) (chosen file, warnings []reason.Reason, err error) {
	snapshots := cluster.Filter(files, file.isSnapshot)
	tars := cluster.Filter(files, func(f file) bool { return f.kind == otherTar && !f.isArchive() })
	pool := distinct(candidates(snapshots, tars))
	switch {
	case len(pool) == 0 && len(tars) > 0:
		return file{}, nil, fmt.Errorf("holds no snapshot but another tar (%s); unpack the outer one first", labels(tars))
	case len(pool) == 0:
		return file{}, nil, errors.New("holds no snapshot_<time>.db, and no other snapshot")
	case len(pool) > 1 && slices.ContainsFunc(pool, func(f file) bool { return !f.stamp().known() }):
		advice := "give the file's path"
		if pool[0].inTar {
			advice = "unpack it, and " + advice
		}
		return file{}, nil, fmt.Errorf("holds %s, and the names do not say which is newest; %s", labels(pool), advice)
	}
	chosen = slices.MaxFunc(pool, func(a, b file) int {
		// Of two forms of one backup, the plain one needs no room.
		return cmp.Or(a.stamp().taken.Compare(b.stamp().taken), cmp.Compare(len(b.packing), len(a.packing)), cmp.Compare(a.name, b.name))
	})
	for _, f := range distinct(slices.Concat(snapshots, tars)) {
		if f.identity != chosen.identity && mayBeNewer(f, chosen) {
			warnings = append(warnings, NewerBackupPassedOver.Saying(
				"%s may be a newer backup than %s, and is passed over because of its name. To restore it, give its path", f.label, chosen.label))
		}
	}
	return chosen, warnings, nil
}

// candidates are the files that look most like a backup.
func candidates(snapshots, tars []file) []file {
	named := cluster.Filter(snapshots, func(f file) bool { return f.named(snapshotName) })
	plain := cluster.Filter(snapshots, func(f file) bool { return strings.HasSuffix(f.name, ".db") })
	for _, pool := range [][]file{named, plain, snapshots} {
		if len(pool) > 0 {
			return pool
		}
	}
	return cluster.Filter(tars, func(f file) bool { return !f.inTar })
}

func mayBeNewer(f, chosen file) bool {
	taken := chosen.stamp().taken
	if f.stamp().known() && chosen.stamp().known() {
		return f.stamp().taken.After(taken)
	}
	sameCopy := chosen.modified.Sub(f.modified) < copiedTogether
	return f.modified.After(chosen.modified) || f.modified.After(taken) && sameCopy
}
