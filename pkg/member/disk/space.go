package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"golang.org/x/sys/unix"
)

// Room returns an error unless a folder, which need not exist yet, can take so many bytes.
func Room(dir string, need int64) error {
	var stat unix.Statfs_t
	err := unix.Statfs(dir, &stat)
	for at := dir; errors.Is(err, fs.ErrNotExist) && at != filepath.Dir(at); {
		at = filepath.Dir(at)
		err = unix.Statfs(at, &stat)
	}
	if err != nil {
		return fmt.Errorf("measuring %s: %w", dir, err)
	}
	if free := stat.Bavail * uint64(stat.Bsize); free < uint64(need) {
		return fmt.Errorf("%s has %d MiB free and needs %d MiB; free some space there", dir, free>>20, need>>20+1)
	}
	return nil
}
