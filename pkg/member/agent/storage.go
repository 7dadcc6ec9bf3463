package agent

import (
	"context"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/member/space"
	"github.com/quorate-io/quorate/pkg/migrate/v2data"
)

func (a *agent) storage() cluster.Storage {
	if _, running := a.running(); !running {
		return cluster.Storage{}
	}
	status := a.lastStatus()
	// A disk that cannot be measured counts as full.
	free, _ := disk.Free(a.root.Data())
	return cluster.Storage{
		Size: status.Size, InUse: status.InUse, Quota: a.launch().Quota, Free: free,
		Defragmenting: datadir.Dir(a.root.Data()).Defragmenting(),
	}
}

// healSpace runs apart from the other duties, since a defragmentation can take minutes.
func (a *agent) healSpace(ctx context.Context) {
	healer := space.Healer{Web: &a.web}
	retry.Repeat(ctx, time.Second, func() {
		if status := a.lastStatus(); !status.Full {
			healer.Round(ctx, status, nil)
		} else if assignment, err := a.root.Assignment().Read(); err == nil {
			healer.Round(ctx, status, assignment.Paused)
		}
	})
}

// v2Interval paces a reading of the whole log.
const v2Interval = time.Minute

// watchV2 tells of data that would stop etcd 3.6, long before an upgrade is tried.
func (a *agent) watchV2(ctx context.Context) {
	retry.Await(ctx, retry.Pace{Every: time.Second}, func() bool { return a.lastStatus().Version.Known() })
	if a.lastStatus().Version.Minor > 5 {
		return
	}
	for ctx.Err() == nil {
		started := time.Now()
		if found, err := v2data.Find(datadir.Dir(a.root.Data())); err == nil {
			a.v2Data.Store(&found)
		}
		select {
		case <-ctx.Done():
		case <-time.After(max(v2Interval, 100*time.Since(started))):
		}
	}
}
