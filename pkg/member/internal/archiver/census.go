package archiver

import (
	"context"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/api/v3/mvccpb"

	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
	"github.com/quorate-io/quorate/pkg/internal/past"
	"github.com/quorate-io/quorate/pkg/internal/usage"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

const (
	censusInterval = 2 * time.Minute
	// recount bounds the drift from changes whose previous value was compacted before capture.
	recount = 24 * time.Hour
)

func (n node) censusFile() string { return filepath.Join(string(n.spool()), "census.json") }

// usage answers `oc etcd top`. Unasked, it also renews an old count.
func (n node) usage(ctx context.Context, q usage.Question, unasked bool) (report usage.Report, err error) {
	err = n.recall(ctx, func(r recall) error {
		now := time.Now()
		counter, err := r.tally(ctx, q, now, unasked)
		if err != nil {
			return err
		}
		status, err := r.member.status(ctx)
		if err != nil {
			return err
		}
		// Without it the quota is unknown.
		launch, _ := n.root.Launch().Read()
		own := usage.Report{Size: status.DbSize, InUse: status.DbSizeInUse, Quota: launch.Quota, Full: alarmed(status, pb.AlarmType_NOSPACE)}
		report = counter.Report(own, q.Scope, now)
		return nil
	})
	return report, err
}

// tally brings the kept census up to date from the spool, or counts afresh where that cannot be done.
func (r recall) tally(ctx context.Context, q usage.Question, now time.Time, unasked bool) (*usage.Counter, error) {
	since := now.Add(-time.Duration(q.Seconds * float64(time.Second)))
	if r.empty() {
		since = now
	} else if since.Before(r.window.First.Time) {
		since = r.window.First.Time
	}
	// One that cannot be read is counted again.
	census, _ := disk.Record[usage.Census](r.censusFile()).Read()
	inReach := !r.empty() && r.window.First.Revision <= census.Revision && census.Revision <= r.revision
	drifted := unasked && now.Sub(census.Counted) > recount
	stale := census.Timeline != r.timeline.String() || !inReach || drifted
	if stale {
		census = usage.Census{Timeline: r.timeline.String(), Revision: r.revision, Counted: now}
	}
	counter := usage.NewCounter(census, since)
	if stale {
		if err := r.count(ctx, counter, unasked); err != nil {
			return nil, err
		}
	}
	if r.empty() {
		return counter, nil
	}
	after := min(census.Revision, past.Query{Since: since}.Start(r.spooled, r.window))
	if err := r.changes(ctx, past.Query{After: after}, func(c *segment.Change) bool { counter.Note(c); return false }, nil); err != nil {
		return nil, err
	}
	r.keep(counter.Census(r.revision))
	return counter, nil
}

// count reads all of etcd, from a follower if one serves. It leaves that at least half of its time, and more if nobody waits.
func (r recall) count(ctx context.Context, counter *usage.Counter, unasked bool) error {
	m, rest := r.member, time.Duration(1)
	if status, err := m.status(ctx); err == nil && leads(status) {
		if m, err = r.bystander(ctx, r.timeline); err != nil {
			return err
		}
		defer func() { _ = m.Close() }()
	}
	if unasked {
		rest = 3
	}
	return m.each(ctx, "\x00", "\x00", r.revision, rest, func(kv *mvccpb.KeyValue) error {
		counter.Count(kv.Key, kv.Size())
		return nil
	})
}

// keep does not sync, which would cost etcd's disk. A count that is lost or torn is made again.
func (n node) keep(census usage.Census) {
	if err := os.WriteFile(n.censusFile(), format.Encode(census), 0o600); err != nil {
		log.Print(err)
	}
}

// filling is what the archiver learns from a census.
type filling struct {
	Filler health.Filler `json:"filler"`
	// Pressing is true once the database takes over half of its quota.
	Pressing bool `json:"pressing"`
}

func (n node) filling(ctx context.Context) (filling, error) {
	yield()
	report, err := n.usage(ctx, usage.Question{Seconds: usage.FillerWindow.Seconds()}, true)
	return filling{report.Filler(), report.Quota > 0 && report.Size > report.Quota/2}, err
}

// censusApart keeps the count's memory out of the archiver. It waits first, so that a member which has just started is left alone.
func (a *archiver) censusApart(ctx context.Context) {
	select {
	case <-ctx.Done():
		return
	case <-time.After(censusInterval):
	}
	// A failure leaves no answer, and so no filler.
	out, _ := exec.CommandContext(ctx, "/proc/self/exe", "archive", "census").Output()
	answer, _ := format.Decode[archive.Answer[filling]](out)
	if answer.Fault.Code != "" {
		log.Print("counting what fills etcd: ", answer.Fault)
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.filled = answer.Value
}
