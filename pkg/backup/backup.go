// Package backup takes, finds and verifies backups, in the format that
// OpenShift's runbooks know: a snapshot, and an archive of the static pods' files.
package backup

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// StampLayout is the time in a backup's file names. We write UTC.
const StampLayout = "2006-01-02_150405"

const dirtyMark = "__POSSIBLY_DIRTY__"

var snapshotName = regexp.MustCompile(`^snapshot_(\d{4}-\d\d-\d\d_\d{6})(` + dirtyMark + `)?\.db$`)

// Backup names the files of one backup.
type Backup struct {
	Snapshot string
	// Resources is empty for a bare snapshot.
	Resources string
	// Taken is zero if the name does not say.
	Taken time.Time
	// Dirty means that it was forced, and its two files may not agree.
	Dirty bool
}

func named(dir string, taken time.Time, dirty bool) Backup {
	stamp := taken.Format(StampLayout)
	if dirty {
		stamp += dirtyMark
	}
	return Backup{
		Snapshot:  filepath.Join(dir, "snapshot_"+stamp+".db"),
		Resources: filepath.Join(dir, "static_kuberesources_"+stamp+".tar.gz"),
		Taken:     taken, Dirty: dirty,
	}
}

// at describes the backup that a snapshot belongs to.
func at(snapshot string) Backup {
	match := snapshotName.FindStringSubmatch(filepath.Base(snapshot))
	if match == nil {
		return Backup{Snapshot: snapshot}
	}
	taken, err := time.Parse(StampLayout, match[1])
	if err != nil {
		return Backup{Snapshot: snapshot}
	}
	b := named(filepath.Dir(snapshot), taken, match[2] != "")
	if _, err := os.Stat(b.Resources); errors.Is(err, fs.ErrNotExist) {
		b.Resources = ""
	}
	return b
}

// List returns the backups in a folder, oldest first. It reads names only.
func List(dir string) (backups []Backup, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if b := at(filepath.Join(dir, entry.Name())); !b.Taken.IsZero() {
			backups = append(backups, b)
		}
	}
	return backups, err
}

// Find returns the backup that a path stands for: the file itself, the newest
// in a folder, or else that folder's only .db file.
func Find(path string) (Backup, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Backup{}, fmt.Errorf("no backup: %w", err)
	}
	if !info.IsDir() {
		return at(path), nil
	}
	backups, err := List(path)
	if err != nil {
		return Backup{}, err
	}
	if len(backups) > 0 {
		return backups[len(backups)-1], nil
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return Backup{}, err
	}
	var bare []string
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ".db") {
			bare = append(bare, entry.Name())
		}
	}
	switch len(bare) {
	case 0:
		return Backup{}, fmt.Errorf("%s holds no snapshot_<time>.db, and no other .db file", path)
	case 1:
		return at(filepath.Join(path, bare[0])), nil
	}
	return Backup{}, fmt.Errorf("%s holds %s, and the names do not say which is newest; give the file's path", path, strings.Join(bare, ", "))
}

// Verify reads both files whole.
func (b Backup) Verify() (Contents, error) {
	if b.Resources != "" {
		if _, err := ReadArchive(b.Resources); err != nil {
			return Contents{}, err
		}
	}
	if err := CheckSum(b.Snapshot); err != nil {
		return Contents{}, err
	}
	return Scan(b.Snapshot, nil)
}
