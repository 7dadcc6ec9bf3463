package clearance

import (
	"fmt"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/lineage"
	"github.com/quorate-io/quorate/pkg/migrate/v2data"
)

// BackupFolder is where the preflight keeps its backups, for the way out of a downgrade.
const BackupFolder = "/var/lib/etcd-backup"

func objectf(check cluster.Check, format string, args ...any) cluster.Objection {
	return cluster.Objection{Check: check, Message: fmt.Sprintf(format, args...)}
}

// objections are those that the view alone can raise against a version.
func (f Facts) objections(target cluster.Version) (found []cluster.Objection) {
	switch now := f.ClusterMinor; {
	case target.Minor < oldestMinor || target.Minor > newestMinor:
		return append(found, objectf(cluster.CheckMinorStep,
			"This operator runs etcd 3.%d to 3.%d. Use a release with one of those", oldestMinor, newestMinor))
	case now == 0:
		return nil
	case target.Minor > now+1:
		return append(found, objectf(cluster.CheckMinorStep,
			"The cluster runs 3.%d, and etcd moves one minor version at a time. Upgrade to a release with 3.%d first", now, now+1))
	case target.Minor < now:
		return append(found, objectf(cluster.CheckDowngrade,
			"The cluster version is already 3.%d, and an older etcd would not start. Stay on a release with 3.%d, "+
				"or restore the backup from before the upgrade, in %s on each node", now, now, BackupFolder))
	case target.Minor == now:
		return f.alarms()
	case !lineage.At(f.Restore).Admits(f.Probed.Epoch):
		// That backup holds the new release too, which would undo the way back at once.
		found = append(found, objectf(cluster.CheckRestored,
			"The cluster was restored from a backup that was taken for this very upgrade. Apply the earlier release"))
	}
	for _, m := range f.Voters() {
		if n, _ := f.NodeOf(m); m.Health != cluster.Healthy || !n.Ready {
			found = append(found, objectf(cluster.CheckHealth, "%s or its node is not healthy, so it cannot be checked. Repair or replace it", f.NameOf(m)))
		}
	}
	return append(found, f.foreseeable(target.Minor)...)
}

func (f Facts) alarms() []cluster.Objection {
	if slices.ContainsFunc(f.Members, func(m cluster.Member) bool { return m.Alarmed }) {
		return []cluster.Objection{objectf(cluster.CheckAlarms, "etcd has raised an alarm. See `etcdctl alarm list`, and clear its cause")}
	}
	return nil
}

// foreseeable is what would stop the next minor version, given the newest that can come.
func (f Facts) foreseeable(upTo int) []cluster.Objection {
	found := f.alarms()
	for _, m := range f.Voters() {
		name, storage := f.NameOf(m), f.StorageOf(m)
		least := cluster.Version{Minor: m.Version.Minor, Patch: minimumPatch[m.Version.Minor]}
		if m.Version.Minor < upTo && m.Version.Patch < least.Patch {
			found = append(found, objectf(cluster.CheckPatch,
				"%s runs etcd %s, and 3.%d needs %s or later on every member. Upgrade to a release with that first",
				name, m.Version, least.Minor+1, least))
		}
		if n, _ := f.NodeOf(m); n.Report != nil && n.Report.V2Data != "" {
			found = append(found, objectf(cluster.CheckV2, "On %s %s", name, v2data.Advice(n.Report.V2Data)))
		}
		if storage.Size > 0 && storage.Free < storage.BackupNeeds() {
			found = append(found, objectf(cluster.CheckDisk, "%s has no room for a backup beside its data. Free some space in /var/lib/etcd", name))
		}
	}
	return found
}
