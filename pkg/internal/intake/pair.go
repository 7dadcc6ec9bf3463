package intake

import (
	"path"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// findArchive looks beside a snapshot, and then beside the file that it links to.
// It returns neither archive nor warning for a bare snapshot.
func findArchive(snapshot file, beside func(name string) ([]file, error)) (*file, []reason.Reason, error) {
	places := []string{snapshot.name}
	if path.Dir(snapshot.real) != path.Dir(snapshot.name) {
		places = append(places, snapshot.real)
	}
	var doubtful []file
	for _, place := range places {
		files, err := beside(place)
		if err != nil {
			return nil, nil, err
		}
		archive, strays := pair(snapshot, files)
		if archive != nil {
			return archive, nil, nil
		}
		doubtful = append(doubtful, strays...)
	}
	const cost = "so only the static pods' files, certificates and encryption keys of this node and of the snapshot are at hand"
	switch {
	case len(doubtful) > 0:
		return nil, []reason.Reason{ArchiveMissing.Saying("the names do not say whether %s goes with %s, %s. "+
			"To use an archive, name the two snapshot_<time>.db and static_kuberesources_<time>.tar.gz",
			labels(distinct(doubtful)), snapshot.label, cost)}, nil
	case snapshot.named(snapshotName):
		return nil, []reason.Reason{ArchiveMissing.Saying("%s has no static_kuberesources_<time>.tar.gz beside it, %s", snapshot.label, cost)}, nil
	}
	return nil, nil, nil
}

// pair returns a snapshot's archive among the files of one folder, or else the archives that no snapshot claims.
func pair(snapshot file, files []file) (archive *file, strays []file) {
	match := func(a, b file) bool { return a.stamp().known() && a.stamp() == b.stamp() }
	unmatched := func(these, those []file) []file {
		return distinct(cluster.Filter(these, func(a file) bool {
			return !slices.ContainsFunc(those, func(b file) bool { return match(a, b) })
		}))
	}
	archives := cluster.Filter(files, file.isArchive)
	snapshots := append(cluster.Filter(files, file.isSnapshot), snapshot)
	if own := cluster.Filter(archives, func(a file) bool { return match(a, snapshot) }); len(own) > 0 {
		named := slices.IndexFunc(own, func(a file) bool { return a.named(archiveName) })
		return &own[max(named, 0)], nil
	}
	strays = unmatched(archives, snapshots)
	if len(strays) != 1 || len(unmatched(snapshots, archives)) != 1 {
		return nil, strays
	}
	// A file that kept its name may have lost its partner, and two stamps that differ are two backups.
	keptName := snapshot.named(snapshotName) || strays[0].named(archiveName)
	bothStamped := strays[0].stamp().known() && snapshot.stamp().known()
	if keptName || bothStamped {
		return nil, strays
	}
	return &strays[0], nil
}
