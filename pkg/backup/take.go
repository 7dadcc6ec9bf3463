package backup

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/progress"
)

const (
	partPrefix = ".partial-backup-"
	// abandonedAfter is far beyond the longest silence of a transfer that lives.
	abandonedAfter = 10 * time.Minute
)

// Options describes one backup.
type Options struct {
	Root disk.Root
	// Dir is created if it is missing.
	Dir string
	// Force goes ahead during a rollout or without a quorum, and marks the files.
	Force bool
	// Local takes the snapshot from this node's member, even if that leads.
	Local bool
	// Progressing, if set, names the StaticPods whose operators are rolling out.
	Progressing func(context.Context) ([]string, error)
	Log         *progress.Log
}

// Result is a backup that has been verified.
type Result struct {
	Backup
	Contents
	Source Source
}

// Take backs up the cluster of the node that it runs on. The files get their
// names only once both are verified and on disk, the snapshot last.
func Take(ctx context.Context, o Options) (Result, error) {
	result, err := o.takeAndRecord(ctx)
	if err == nil {
		o.warnIfCramped(result.Source.Status.InUse)
	}
	return result, err
}

func (o Options) takeAndRecord(ctx context.Context) (Result, error) {
	result, err := o.take(ctx)
	outcome := cluster.Backups{Succeeded: time.Now()}
	if err != nil {
		outcome = cluster.Backups{Failed: time.Now(), Error: fmt.Sprintf("%.400s", err)}
	}
	// The agent passes this on to the operator's metrics.
	if _, statErr := os.Stat(o.Root.State()); statErr == nil {
		before, _ := o.Root.Backups().Read()
		if err := o.Root.Backups().Write(before.Merge(outcome)); err != nil {
			o.Log.Sayf("The outcome will not show in the metrics: %v", err)
		}
	}
	return result, err
}

// TakeInSeries takes a backup into a new folder below o.Dir, and then applies the retention.
func TakeInSeries(ctx context.Context, o Options, series string, retention Retention) (Result, error) {
	if strings.ContainsRune(series, filepath.Separator) || retention.Count < 0 || retention.Bytes < 0 {
		return Result{}, errors.New("a series needs a name without a slash, and limits that are not negative")
	}
	if !retention.covers(series, series) {
		return Result{}, fmt.Errorf("the pattern %q does not match the series %q", retention.Among, series)
	}
	top := o.Dir
	o.Dir = SeriesFolder(top, series, time.Now())
	result, err := o.takeAndRecord(ctx)
	if err != nil {
		// Only an empty folder goes. Retention still runs, since a full disk may be the cause.
		_ = os.Remove(o.Dir)
		return result, errors.Join(err, retention.Apply(top, series, "", o.Log))
	}
	// What the retention deletes may make the room.
	err = retention.Apply(top, series, o.Dir, o.Log)
	o.warnIfCramped(result.Source.Status.InUse)
	return result, err
}

func (o Options) take(ctx context.Context) (Result, error) {
	if err := o.steady(ctx); err != nil {
		return Result{}, fmt.Errorf("%w, so the snapshot might not agree with the static pods' files; try again later, or use --force", err)
	}
	var pool etcdclient.Pool
	assignment, err := o.Root.Connect(&pool)
	if err != nil {
		return Result{}, fmt.Errorf("a backup is taken as root on a control plane node, with that node's certificates: %w", err)
	}
	archive, absent, err := gather(o.Root)
	if err != nil {
		return Result{}, err
	}
	if len(absent) > 0 {
		o.Log.Sayf("This node has no files of %s, so the archive holds none", strings.Join(absent, ", "))
	}
	if o.Local {
		assignment.Peers = nil
	}
	sources, err := findSources(ctx, &pool, assignment, o.Force)
	if err != nil {
		return Result{}, err
	}
	if err := disk.MakeDir(o.Dir); err != nil {
		return Result{}, err
	}
	sweep(o.Dir)
	if err := o.checkRoom(sources[0].Status.Size); err != nil {
		return Result{}, err
	}
	for _, source := range sources {
		result, failure := o.takeFrom(ctx, &pool, source, archive)
		if failure == nil {
			return result, nil
		}
		err = errors.Join(err, failure)
		// Another member does not help against our own disk.
		if ctx.Err() != nil || errors.As(failure, new(*fs.PathError)) {
			break
		}
	}
	return Result{}, err
}

func (o Options) steady(ctx context.Context) error {
	if o.Force {
		return nil
	}
	if probation, err := o.Root.Probation().Read(); err == nil && !o.Local {
		return fmt.Errorf("revision %d of etcd is being installed on this node", probation.Revision)
	}
	if o.Progressing == nil {
		return nil
	}
	busy, err := o.Progressing(ctx)
	if err != nil {
		return fmt.Errorf("a rollout cannot be ruled out (%w)", err)
	}
	if len(busy) > 0 {
		return fmt.Errorf("the operator of %s is progressing", strings.Join(busy, " and "))
	}
	return nil
}

func (o Options) takeFrom(ctx context.Context, pool *etcdclient.Pool, source Source, archive Archive) (Result, error) {
	r := Result{Source: source}
	taken := time.Now().UTC().Truncate(time.Second)
	snapshot, err := os.CreateTemp(o.Dir, partPrefix)
	if err != nil {
		return r, err
	}
	defer discard(snapshot)
	resources, err := os.CreateTemp(o.Dir, partPrefix)
	if err != nil {
		return r, err
	}
	defer discard(resources)

	if err := o.fetch(ctx, pool, source, snapshot); err != nil {
		return r, fmt.Errorf("fetching the snapshot: %w", err)
	}
	if err := o.Log.Step("Verifying it", func() error {
		var work errgroup.Group
		work.Go(snapshot.Sync)
		work.Go(func() (err error) { r.Contents, err = Scan(snapshot.Name(), nil); return err })
		work.Go(func() error {
			if err := errors.Join(archive.write(resources, taken), resources.Sync()); err != nil {
				return err
			}
			_, err := ReadArchive(resources.Name())
			return err
		})
		return work.Wait()
	}); err != nil {
		return r, err
	}
	r.Backup = Vacant(o.Dir, taken, o.Force)
	if err := errors.Join(os.Rename(resources.Name(), r.Resources), disk.SyncDir(o.Dir)); err != nil {
		return r, err
	}
	if err := errors.Join(os.Rename(snapshot.Name(), r.Snapshot), disk.SyncDir(o.Dir)); err != nil {
		return r, errors.Join(err, disk.Remove(r.Snapshot), disk.Remove(r.Resources))
	}
	return r, nil
}

// fetch compares the checksum as the snapshot streams in.
func (o Options) fetch(ctx context.Context, pool *etcdclient.Pool, source Source, to io.Writer) error {
	sum := newSummer()
	step := fmt.Sprintf("Fetching a snapshot from member %s at %s", source.Status.Member, source.Address)
	measure := func() (int64, int64) { return sum.size.Load(), source.Status.Size }
	return o.Log.Measured(step, measure, func() error {
		buffered := bufio.NewWriterSize(to, 1<<20)
		if err := pool.Snapshot(ctx, source.Address, io.MultiWriter(buffered, sum)); err != nil {
			return err
		}
		return errors.Join(buffered.Flush(), sum.check())
	})
}

// Vacant names a backup without replacing one of the same second.
func Vacant(dir string, taken time.Time, dirty bool) Backup {
	for ; ; taken = taken.Add(time.Second) {
		b := named(dir, taken, dirty)
		if _, err := os.Lstat(b.Snapshot); err != nil {
			return b
		}
	}
}

func discard(part *os.File) {
	_ = part.Close()
	// This fails once the file has its final name.
	_ = os.Remove(part.Name())
}

// sweep removes what backups that were killed have left.
func sweep(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasPrefix(entry.Name(), partPrefix) && time.Since(info.ModTime()) > abandonedAfter {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
