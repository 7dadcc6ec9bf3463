package launcher

import (
	"fmt"
	"log"

	"github.com/quorate-io/quorate/pkg/internal/etcdlog"
	"github.com/quorate-io/quorate/pkg/settings"
)

// snapshotEvery is the number of entries after which etcd 3.6 takes a raft snapshot. 3.5 lets ten times as many pass.
const snapshotEvery = 10_000

// readyReplay keeps etcd from starting on a misdated snapshot, and returns the flags that keep it from writing one.
func (l *launcher) readyReplay() (flags []string, err error) {
	name, err := l.dir.ShelveAnachronism()
	if err != nil {
		return nil, err
	}
	if name != "" {
		log.Printf("shelved raft snapshot %s, whose voters are older than its members", name)
	}
	snapshots, err := etcdlog.Snapshots(l.dir.Database())
	if err != nil {
		return nil, err
	}
	var from uint64
	if len(snapshots) > 0 {
		from = etcdlog.IndexIn(snapshots[len(snapshots)-1])
	}
	_, applied, err := l.dir.Members()
	if err != nil {
		// etcd must get to try, since its failure is what has the data checked.
		log.Print(err)
	}
	return replayFlags(l.record.Minor, from, applied), nil
}

// replayFlags put off etcd 3.6's first snapshot until it has replayed what its database already holds.
// Shelving alone is not enough: for each new snapshot etcd purges older ones, and the log that leads up to it.
func replayFlags(minor settings.Minor, snapshot, applied uint64) []string {
	if minor != 6 || applied <= snapshot+snapshotEvery {
		return nil
	}
	return []string{fmt.Sprint("--snapshot-count=", applied-snapshot)}
}
