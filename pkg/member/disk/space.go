package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"golang.org/x/sys/unix"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// Free is the space left for a folder, which need not exist yet.
func Free(dir string) (int64, error) {
	var stat unix.Statfs_t
	err := unix.Statfs(dir, &stat)
	for at := dir; errors.Is(err, fs.ErrNotExist) && at != filepath.Dir(at); {
		at = filepath.Dir(at)
		err = unix.Statfs(at, &stat)
	}
	if err != nil {
		return 0, fmt.Errorf("measuring %s: %w", dir, err)
	}
	return int64(stat.Bavail) * stat.Bsize, nil
}

// Room returns an error unless a folder can take so many bytes.
func Room(dir string, need int64) error {
	free, err := Free(dir)
	if err == nil && free < need {
		err = fmt.Errorf("%s has %s free and needs %s; free some space there", dir, cluster.Bytes(free), cluster.Bytes(need))
	}
	return err
}
