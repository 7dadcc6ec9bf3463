package backup

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/progress"
)

// Retention limits a series of backups. A zero field is no limit.
type Retention struct {
	Count int
	Bytes int64
}

// Kept is one folder of a series.
type Kept struct {
	Dir   string
	Bytes int64
	// Complete is false for what an attempt that was killed has left.
	Complete bool
}

// Expired picks what to delete from a series that is listed newest first. Good
// is the newest backup that verifies: it stays, whatever the limits.
func (r Retention) Expired(series []Kept, good int) (expired []Kept) {
	count, size := 1, series[good].Bytes
	for i, k := range series {
		if i == good || !k.Complete && i < good {
			continue
		}
		if k.Complete {
			count, size = count+1, size+k.Bytes
		}
		if !k.Complete || r.Count > 0 && count > r.Count || r.Bytes > 0 && size > r.Bytes {
			expired = append(expired, k)
		}
	}
	return expired
}

// SeriesFolder names the folder of one backup of a series.
func SeriesFolder(dir, series string, at time.Time) string {
	return filepath.Join(dir, "backup-"+series+"-"+at.UTC().Format(StampLayout))
}

// Apply deletes the expired folders of one series. Verified names a folder that
// need not be read again. If no backup verifies, nothing is deleted.
func (r Retention) Apply(dir, series, verified string, log *progress.Log) error {
	if r == (Retention{}) {
		return nil
	}
	kept, err := listSeries(dir, series)
	if err != nil {
		return err
	}
	good := slices.IndexFunc(kept, func(k Kept) bool {
		b, err := Find(k.Dir)
		if err == nil && k.Dir != verified {
			_, err = b.Verify()
		}
		return err == nil
	})
	if good < 0 {
		return nil
	}
	for _, k := range r.Expired(kept, good) {
		log.Sayf("Deleting %s, which is past the retention", k.Dir)
		if err := os.RemoveAll(k.Dir); err != nil {
			return err
		}
	}
	return nil
}

func listSeries(dir, series string) (kept []Kept, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range slices.Backward(entries) {
		stamp, ours := strings.CutPrefix(entry.Name(), "backup-"+series+"-")
		if _, err := time.Parse(StampLayout, stamp); err != nil || !ours || !entry.IsDir() {
			continue
		}
		k := Kept{Dir: filepath.Join(dir, entry.Name())}
		files, err := os.ReadDir(k.Dir)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			if info, err := file.Info(); err == nil {
				k.Bytes += info.Size()
			}
			k.Complete = k.Complete || snapshotName.MatchString(file.Name())
		}
		kept = append(kept, k)
	}
	return kept, err
}
