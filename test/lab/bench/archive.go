package bench

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
	"golang.org/x/sync/errgroup"

	"github.com/quorate-io/quorate/test/lab"
)

const (
	// churnPrefix holds churnKeys keys, which the writers change over and over.
	churnPrefix = "/quorate-lab/churn/"
	churnKeys   = 10_000
	writers     = 64
	million     = 1_000_000
)

func (r *run) archive(ctx context.Context, args ...string) (string, error) {
	return r.Run(ctx, append([]string{"oc", "etcd", "archive"}, args...)...)
}

// thenDisable keeps a row's uploads out of the rows after it.
func thenDisable(row func(context.Context, *run) error) func(context.Context, *run) error {
	return func(ctx context.Context, r *run) error {
		if err := row(ctx, r); err != nil {
			return err
		}
		_, err := r.archive(ctx, "disable")
		return err
	}
}

func (r *run) kit() string { return filepath.Join(r.Dir, "kit.json") }

// churn puts so many values as fast as etcd takes them.
func (r *run) churn(ctx context.Context, puts int64, size int) (took time.Duration, revision int64, err error) {
	client, err := r.NewClusterClient(ctx)
	if err != nil {
		return 0, 0, err
	}
	defer client.Close()
	var next atomic.Int64
	start, padding := time.Now(), strings.Repeat("x", size)
	group, writing := errgroup.WithContext(ctx)
	for range writers {
		group.Go(func() (err error) {
			for n := next.Add(1); n <= puts && err == nil; n = next.Add(1) {
				_, err = client.Put(writing, fmt.Sprint(churnPrefix, n%churnKeys), fmt.Sprint(n, padding))
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return 0, 0, err
	}
	took = time.Since(start)
	now, err := client.Get(ctx, churnPrefix, clientv3.WithCountOnly())
	if err != nil {
		return 0, 0, err
	}
	return took, now.Header.Revision, nil
}

// archiveCost measures what the archive takes from an idle cluster and from a busy one, and how soon a write is safe.
func archiveCost(ctx context.Context, r *run) error {
	const puts, rounds = 30_000, 3
	details := r.result.Details
	r.start = time.Now()
	defer r.stopClock()
	if err := r.EnableArchive(ctx, r.kit()); err != nil {
		return err
	}
	lab.Sleep(ctx, 15*time.Second)
	quiet := time.Now()
	lab.Sleep(ctx, idleWindow)
	sent, err := r.StorePuts()
	if err != nil {
		return err
	}
	details["idlePutsPerMinute"] = float64(len(slices.DeleteFunc(sent, func(p lab.StorePut) bool { return p.At.Before(quiet) }))) / idleWindow.Minutes()
	if details["safeP99Seconds"], err = r.timeToSafety(ctx); err != nil {
		return err
	}
	costed := func(state string) (time.Duration, error) {
		before := r.cpuByRole()
		took, _, err := r.churn(ctx, puts, 1<<10)
		after := r.cpuByRole()
		for _, role := range []string{"etcd", "archiver"} {
			details[role+"MicrosPerWrite"+state] += float64((after[role] - before[role]).Microseconds()) / (rounds * puts)
		}
		return took, err
	}
	// They take turns, since the database grows.
	var on, off time.Duration
	for range rounds {
		monitor := r.StartMonitor(ctx)
		withIt, onErr := costed("On")
		details["archiverMiB"] = max(details["archiverMiB"], float64(monitor.Stop().PeakRSS[archiverProcess])/(1<<20))
		_, disableErr := r.archive(ctx, "disable")
		_, captureErr := r.archive(ctx, "capture", "off")
		without, offErr := costed("Off")
		if err := errors.Join(onErr, disableErr, captureErr, offErr, r.EnableArchive(ctx, r.kit())); err != nil {
			return err
		}
		on, off = on+withIt, off+without
	}
	details["writesOn"], details["writesOff"], details["percent"] = rounds*puts/on.Seconds(), rounds*puts/off.Seconds(), 100*off.Seconds()/on.Seconds()
	return nil
}

const archiverProcess = "quorate-member archiver"

// timeToSafety is the 99th percentile from a write's answer to the store's answer to the segment that holds it.
func (r *run) timeToSafety(ctx context.Context) (seconds float64, err error) {
	client, err := r.NewClusterClient(ctx)
	if err != nil {
		return 0, err
	}
	defer client.Close()
	answered := map[int64]time.Time{}
	for start := time.Now(); time.Since(start) < 30*time.Second; lab.Sleep(ctx, 20*time.Millisecond) {
		put, err := client.Put(ctx, churnPrefix, "x")
		if err != nil {
			return 0, err
		}
		answered[put.Header.Revision] = time.Now()
	}
	var waits []float64
	err = lab.Eventually(ctx, func(context.Context) error {
		puts, err := r.StorePuts()
		for _, put := range puts {
			var first, last int64
			if _, err := fmt.Sscanf(path.Base(put.Path), "%d-%d.", &first, &last); err != nil || path.Base(path.Dir(put.Path)) != "0" {
				continue
			}
			for revision := first; revision <= last; revision++ {
				if at, ours := answered[revision]; ours {
					waits = append(waits, put.At.Sub(at).Seconds())
					delete(answered, revision)
				}
			}
		}
		if len(answered) > 0 {
			return errors.Join(err, fmt.Errorf("%d writes have not reached the store", len(answered)))
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	slices.Sort(waits)
	return waits[len(waits)*99/100], nil
}

// export times the making of a backup from the store, and records the heap that it took.
func (r *run) export(ctx context.Context, to ...string) error {
	dir := filepath.Join(r.Dir, "export")
	r.start = time.Now()
	defer r.stopClock()
	return errors.Join(r.watchHeap("export", func() error {
		_, err := r.archive(ctx, append([]string{"export", "--kit", r.kit(), dir}, to...)...)
		return err
	}), os.RemoveAll(dir))
}

// archiveBase uploads a base of a size, and exports it.
func archiveBase(size int64) func(context.Context, *run) error {
	return func(ctx context.Context, r *run) error {
		if _, err := r.atSize(ctx, size); err != nil {
			return err
		}
		monitor, start := r.StartMonitor(ctx), time.Now()
		err := r.EnableArchive(ctx, r.kit())
		r.result.Details["enableSeconds"], r.result.Details["archiverMiB"] = time.Since(start).Seconds(), float64(monitor.Stop().PeakRSS[archiverProcess])/(1<<20)
		return errors.Join(err, r.export(ctx, "--to", "latest"))
	}
}

// archiveFold builds the database from a base and a million changes, and compares that with putting them.
func archiveFold(ctx context.Context, r *run) error {
	if _, err := r.atSize(ctx, small); err != nil {
		return err
	}
	if err := r.EnableArchive(ctx, r.kit()); err != nil {
		return err
	}
	before, beforeErr := r.archive(ctx, "list")
	put, revision, err := r.churn(ctx, million, 100)
	lab.Sleep(ctx, 5*time.Second)
	after, afterErr := r.archive(ctx, "list")
	if err := errors.Join(beforeErr, err, afterErr); err != nil {
		return err
	} else if strings.Count(after, "\nBase") != strings.Count(before, "\nBase") {
		return errors.New("a base was taken meanwhile, so fewer changes would be applied")
	}
	err = r.export(ctx, "--to-revision", fmt.Sprint(revision))
	r.result.Details["putSeconds"], r.result.Details["timesFaster"] = put.Seconds(), put.Seconds()/r.result.Seconds
	return err
}
