package datadir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// keepAside is how many old copies a node keeps.
const keepAside = 3

// Aside holds old data. It is inside the data directory, which may be a disk of
// its own, so that setting aside is one rename.
func (d Dir) Aside() string { return filepath.Join(string(d), "set-aside") }

// Clear makes way for a new member that needs so many free bytes. What is there
// is set aside. Older copies make room if they must; the newest never does.
func (d Dir) Clear(state cluster.Data, now time.Time, need uint64) error {
	_, err := os.Lstat(d.member())
	occupied := !errors.Is(err, fs.ErrNotExist)
	// Oldest first: the names begin with the time.
	all, _ := filepath.Glob(filepath.Join(d.Aside(), "*"))
	// What failed joins leave is counted apart, or it would push out real data.
	hollow := func(path string) bool { return strings.HasSuffix(path, "-"+string(cluster.DataEmpty)) }
	leftovers, copies := cluster.Filter(all, hollow), slices.DeleteFunc(all, hollow)
	for _, path := range leftovers[:max(0, len(leftovers)-keepAside+1)] {
		if err := os.RemoveAll(path); err != nil {
			return err
		}
	}
	keep, least := keepAside, 1
	// What holds no data does not count as the newest copy.
	if occupied && state != cluster.DataEmpty {
		keep, least = keepAside-1, 0
	}
	for {
		free, err := disk.Free(string(d))
		if err != nil {
			return err
		}
		if uint64(free) >= need && len(copies) <= keep {
			break
		}
		if len(copies) <= least {
			return fmt.Errorf("%s needs %d MiB free to join while its old data is kept; free some space there", d, need>>20)
		}
		if err := os.RemoveAll(copies[0]); err != nil {
			return err
		}
		copies = copies[1:]
	}
	if !occupied {
		return nil
	}
	if err := disk.MakeDir(d.Aside()); err != nil {
		return err
	}
	if err := os.Rename(d.member(), filepath.Join(d.Aside(), now.UTC().Format("2006-01-02_150405.000")+"-"+string(state))); err != nil {
		return err
	}
	return errors.Join(disk.SyncDir(d.Aside()), disk.SyncDir(string(d)))
}
