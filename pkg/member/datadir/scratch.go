package datadir

import (
	"os"

	"github.com/quorate-io/quorate/pkg/internal/aside"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// Scratch is where recovery works. It never holds the only copy of anything.
func (d Dir) Scratch() string { return d.folder().Scratch() }

// Aside holds old data.
func (d Dir) Aside() string { return d.folder().Aside() }

func (d Dir) folder() aside.Folder { return aside.Folder{Disk: files.OS, Path: string(d)} }

// CopyTo copies a stopped member.
func (d Dir) CopyTo(other Dir) error {
	if err := disk.MakeDir(string(other)); err != nil {
		return err
	}
	return os.CopyFS(other.member(), os.DirFS(d.member()))
}
