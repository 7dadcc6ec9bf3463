package tools

import (
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
)

// HandOver gives a file or folder to whoever ran sudo, who could otherwise neither read nor remove it.
func HandOver(path string) error {
	uid, uidErr := strconv.Atoi(os.Getenv("SUDO_UID"))
	gid, gidErr := strconv.Atoi(os.Getenv("SUDO_GID"))
	if uidErr != nil || gidErr != nil || os.Geteuid() != 0 {
		return nil
	}
	return filepath.WalkDir(path, func(path string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		return os.Lchown(path, uid, gid)
	})
}
