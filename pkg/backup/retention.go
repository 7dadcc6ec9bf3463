package backup

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/progress"
)

var seriesFolder = regexp.MustCompile(`^backup-(.*)-(\d{4}-\d\d-\d\d_\d{6})$`)

// Retention limits a series of backups. A zero field is no limit.
type Retention struct {
	Count int
	Bytes int64
	// Among, if set, is a pattern of path.Match. All series that it matches count as one.
	Among string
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
		tooMany := r.Count > 0 && count > r.Count
		tooLarge := r.Bytes > 0 && size > r.Bytes
		if !k.Complete || tooMany || tooLarge {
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
	if r.Count == 0 && r.Bytes == 0 {
		return nil
	}
	kept, err := r.list(dir, series)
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
		// A clock that was ahead makes older backups look newer than the one just taken.
		if k.Dir == verified {
			continue
		}
		log.Sayf("Deleting %s, which is past the retention", k.Dir)
		if err := os.RemoveAll(k.Dir); err != nil {
			return err
		}
	}
	return nil
}

// covers reports whether another series counts with one's own.
func (r Retention) covers(own, other string) bool {
	if r.Among == "" {
		return own == other
	}
	matches, _ := path.Match(r.Among, other)
	return matches
}

// list returns the folders that count with a series, newest first.
func (r Retention) list(dir, series string) (kept []Kept, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		match := seriesFolder.FindStringSubmatch(entry.Name())
		if match == nil || !r.covers(series, match[1]) || !entry.IsDir() {
			continue
		}
		if _, err := time.Parse(StampLayout, match[2]); err != nil {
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
	stamp := func(k Kept) string { return k.Dir[len(k.Dir)-len(StampLayout):] }
	slices.SortStableFunc(kept, func(a, b Kept) int { return cmp.Compare(stamp(b), stamp(a)) })
	return kept, err
}
