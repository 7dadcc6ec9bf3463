package datadir

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"

	"github.com/quorate-io/quorate/pkg/internal/aside"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// Scratch is where recovery works. It never holds the only copy of anything.
func (d Dir) Scratch() string { return d.folder().Scratch() }

// Aside holds old data.
func (d Dir) Aside() string { return d.folder().Aside() }

func (d Dir) folder() aside.Folder { return aside.Folder{Disk: files.OS, Path: string(d)} }

// InUse reports whether any etcd, ours or not, has the database open.
func (d Dir) InUse() bool {
	f, err := os.Open(d.Database())
	if err != nil {
		return false
	}
	defer func() { _ = f.Close() }()
	return errors.Is(unix.Flock(int(f.Fd()), unix.LOCK_SH|unix.LOCK_NB), unix.EWOULDBLOCK)
}

// CopyTo copies a stopped member.
func (d Dir) CopyTo(other Dir) error {
	if err := disk.MakeDir(string(other)); err != nil {
		return err
	}
	return os.CopyFS(other.member(), os.DirFS(d.member()))
}
