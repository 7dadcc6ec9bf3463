// Package preflight examines one member before etcd's minor version changes, and backs it up.
package preflight

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"os"
	"time"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/migrate/v2data"
	"github.com/quorate-io/quorate/pkg/progress"
	"github.com/quorate-io/quorate/pkg/settings"
)

const (
	series = "upgrade"
	// keep is how many of these backups a node holds.
	keep = 2
	// patience covers the pull of the image, and the first delivery after a takeover.
	patience = 10 * time.Minute
)

// Run returns what speaks against moving this node's member to the version that appears in a file.
func Run(ctx context.Context, root disk.Root, versionFile, backupDir string, log *progress.Log) ([]cluster.Objection, error) {
	return examine(ctx, root, versionFile, backupDir, true, log)
}

// Check is Run without the backup, and without what only that can show.
func Check(ctx context.Context, root disk.Root, versionFile, backupDir string, log *progress.Log) ([]cluster.Objection, error) {
	return examine(ctx, root, versionFile, backupDir, false, log)
}

func examine(ctx context.Context, root disk.Root, versionFile, backupDir string, withBackup bool, log *progress.Log) ([]cluster.Objection, error) {
	var pool etcdclient.Pool
	target, status, err := awaitVersions(ctx, root, &pool, versionFile)
	if err != nil {
		return nil, err
	}
	log.Sayf("This member runs etcd %s, and the image holds %s", status.Version, target)
	if status.Version.Minor == target.Minor {
		return nil, nil
	}
	var found []cluster.Objection
	object := func(check cluster.Check, format string, args ...any) {
		found = append(found, cluster.Objection{Check: check, Message: fmt.Sprintf("%.800s", fmt.Sprintf(format, args...))})
	}
	leavesV2 := status.Version.Minor <= 5 && target.Minor > 5
	if leavesV2 {
		if data, err := v2data.Find(datadir.Dir(root.Data())); err != nil {
			object(cluster.CheckV2, "the v2 store cannot be read: %v. Rebuild this member", err)
		} else if data != "" {
			object(cluster.CheckV2, "%s", v2data.Advice(data))
		}
	}
	if err := disk.Room(backupDir, cluster.Storage{Size: status.Size}.BackupNeeds()); err != nil {
		object(cluster.CheckDisk, "%v", err)
		return found, nil
	}
	if !withBackup {
		return found, nil
	}
	backUp := func(ctx context.Context) (roles, error) {
		options := backup.Options{Root: root, Dir: backupDir, Local: true, Log: log}
		result, err := backup.TakeInSeries(ctx, options, series, backup.Retention{Count: keep})
		if err != nil {
			return nil, failedBackup{err}
		}
		log.Sayf("Saved and verified %s", result.Snapshot)
		return result.Learners, nil
	}
	var differ []cluster.ID
	if leavesV2 {
		differ, err = compareStores(ctx, retry.Pace{Every: time.Second, Limit: patience}, backUp, func(ctx context.Context) ([]cluster.Member, error) {
			list, err := pool.List(ctx, []netip.Addr{settings.Loopback}, 0)
			return list.Members, err
		})
	} else {
		_, err = backUp(ctx)
	}
	switch {
	case errors.As(err, new(failedBackup)):
		object(cluster.CheckBackup, "the backup failed: %v. Remove the cause", err)
	case err != nil:
		return nil, err
	case len(differ) > 0:
		object(cluster.CheckMembership, "the two membership stores disagree about the members %v. "+
			"Restart this member on the newest etcd 3.5, or rebuild it", differ)
	}
	return found, nil
}

// awaitVersions waits until the new image has given its version, and the member serves.
func awaitVersions(ctx context.Context, root disk.Root, pool *etcdclient.Pool, file string) (target cluster.Version, s etcdclient.Status, err error) {
	err = retry.Until(ctx, retry.Pace{Every: 100 * time.Millisecond, Limit: patience}, func(ctx context.Context) (err error) {
		text, _ := os.ReadFile(file)
		if target = cluster.ParseVersion(string(text)); !target.Known() {
			return errors.New("the new image gave no version")
		}
		if _, err = root.Connect(pool); err == nil {
			s, err = pool.Serves(ctx, settings.Loopback)
		}
		return err
	})
	return target, s, err
}
