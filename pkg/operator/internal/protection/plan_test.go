package protection

import (
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/archive/seal"
	"github.com/quorate-io/quorate/pkg/internal/archive/store"
)

func TestJudge(t *testing.T) {
	start := time.Unix(1e9, 0)
	address, _ := store.ParseAddress("file:///share")
	kit := archive.Kit{Cluster: uuid.New(), Key: seal.NewKey(), Store: store.Access{Address: address}}
	down := func(_ *facts, r *cluster.Report) {
		r.Archive.Behind, r.Archive.Fault.Code = start, health.StoreUnreachable
	}
	silent := func(_ *facts, r *cluster.Report) { r.Archive = nil }
	gap := func(_ *facts, r *cluster.Report) { r.Archive.Gap = health.Gap{From: start, To: start} }
	for name, c := range map[string]struct {
		after  time.Duration
		change func(*facts, *cluster.Report)
		want   string
	}{
		"protected":             {2 * day, func(*facts, *cluster.Report) {}, ""},
		"an election":           {time.Second, silent, ""},
		"nobody uploads":        {time.Hour, silent, "ArchiveLagging=ArchiverSilent"},
		"the store is down":     {time.Hour, down, "ArchiveLagging=StoreUnreachable"},
		"and has been for days": {2 * day, down, "ArchiveLagging=StoreUnreachable NoRecentBackup=NoBackup"},
		"a gap":                 {time.Hour, gap, "ArchiveGap=Gap"},
		"an old gap":            {2 * day, gap, ""},
		"a failed drill":        {time.Hour, func(_ *facts, r *cluster.Report) { r.Archive.Drill.At = start }, "ArchiveDrillFailed=DrillFailed"},
		"new credentials":       {time.Hour, func(f *facts, _ *cluster.Report) { f.Store.SecretKey = "new" }, "ArchiveKitMissing=NotExported"},
		"no room to capture":    {time.Hour, func(_ *facts, r *cluster.Report) { r.Archive.Fault.Code = health.SpoolFull }, "ArchiveLagging=NoRoomForSpool"},
		"no base gets through":  {time.Hour, func(_ *facts, r *cluster.Report) { r.Archive.Fault.Code = health.BaseFailed }, "ArchiveLagging=BaseFailed"},
		"disabled days ago":     {2 * day, func(f *facts, r *cluster.Report) { f.Kit, r.Archive = archive.Kit{}, nil }, "NoRecentBackup=NoBackup"},
		"but with backups": {2 * day, func(f *facts, r *cluster.Report) {
			f.Kit, r.Archive, r.Backups.Succeeded = archive.Kit{}, nil, start.Add(2*day)
		}, ""},
	} {
		report := &cluster.Report{Archive: &health.Report{Uploads: true}}
		v, f := cluster.View{Now: start, Nodes: []cluster.Node{{Report: report}, {}}}, facts{Settings: archive.Settings{Kit: kit}, exported: kit.Digest(), installed: start}
		m := memory{}.with(v, f)
		c.change(&f, report)
		v.Now = start.Add(c.after)
		var got []string
		for _, condition := range judge(v, f, m.with(v, f)) {
			if condition.Status {
				got = append(got, condition.Type+"="+condition.Reason)
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: %q", name, got)
		}
	}
}
