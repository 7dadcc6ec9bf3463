package lab

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"

	"golang.org/x/sys/unix"

	"github.com/quorate-io/quorate/test/lab/tools"
)

const (
	// DataDir is where a node keeps its member's data.
	DataDir = "/var/lib/etcd"
	// filler is the file that takes a volume's free space.
	filler = "lab-filler"
)

// AttachVolume gives a folder of a machine an ext4 file system of its own, with the files
// that it has now. Every boot mounts it. A running machine is power-cycled for that; one
// that is off stays off. NodePath goes on showing what the mount hides: use LivePath.
func (l *Lab) AttachVolume(ctx context.Context, node, dir string, size int64) error {
	return l.change(node, func(m *Machine) error {
		image := l.volumeImage(node, dir)
		if exists(image) {
			return fmt.Errorf("%s has a volume at %s already", node, dir)
		}
		wasRunning := m.Running()
		if err := l.powerOff(ctx, m); err != nil {
			return err
		}
		err := formatVolume(ctx, image, l.NodePath(node, dir), size)
		if !wasRunning {
			return err
		}
		return errors.Join(err, l.powerOn(ctx, m))
	})
}

func formatVolume(ctx context.Context, image, files string, size int64) error {
	if err := errors.Join(os.MkdirAll(files, 0o755), os.MkdirAll(filepath.Dir(image), 0o755)); err != nil {
		return err
	}
	// No blocks are reserved, since all that runs on a node is root.
	if _, err := tools.Output(exec.CommandContext(ctx, "mkfs.ext4", "-q", "-m0", "-b4096", "-d", files, image, fmt.Sprint(size>>10, "k"))); err != nil {
		return errors.Join(err, os.RemoveAll(image))
	}
	return nil
}

func (l *Lab) volumeImage(node, dir string) string {
	return l.path("machines", node, "volumes", url.PathEscape(filepath.Clean("/"+dir)))
}

// volumes maps a machine's mount points to their images.
func (l *Lab) volumes(node string) map[string]string {
	volumes := map[string]string{}
	entries, _ := os.ReadDir(l.path("machines", node, "volumes")) // Most machines have none.
	for _, entry := range entries {
		if dir, err := url.PathUnescape(entry.Name()); err == nil {
			volumes[dir] = l.volumeImage(node, dir)
		}
	}
	return volumes
}

// LivePath is NodePath through the mounts of a running machine. It holds until the power goes.
func (l *Lab) LivePath(node, path string) (string, error) {
	m, err := l.runningMachine(node)
	if err != nil {
		return "", err
	}
	return m.live(filepath.Clean("/" + path)), nil
}

// DataPath is the host's path to a node's DataDir. One on a volume needs the machine to run.
func (l *Lab) DataPath(node string) (string, error) {
	if exists(l.volumeImage(node, DataDir)) {
		return l.LivePath(node, DataDir)
	}
	return l.NodePath(node, DataDir), nil
}

// FillVolume takes all but so many bytes of a volume, in place of what it took before.
func (l *Lab) FillVolume(node, dir string, leave int64) error {
	if err := l.FreeVolume(node, dir); err != nil {
		return err
	}
	path, err := l.LivePath(node, filepath.Join(dir, filler))
	if err != nil {
		return err
	}
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	defer f.Close()
	// Blocks of deleted files come free only with the journal's next commit.
	if err := unix.Syncfs(int(f.Fd())); err != nil {
		return err
	}
	var stat unix.Statfs_t
	if err := unix.Fstatfs(int(f.Fd()), &stat); err != nil {
		return err
	}
	free := int64(stat.Bavail) * stat.Bsize
	if free <= leave {
		return fmt.Errorf("%s on %s has only %d bytes free", dir, node, free)
	}
	// Others write meanwhile. An allocation that runs out keeps what it got.
	if err := unix.Fallocate(int(f.Fd()), 0, 0, free-leave); !errors.Is(err, unix.ENOSPC) {
		return err
	}
	return nil
}

// FreeVolume gives back what FillVolume took.
func (l *Lab) FreeVolume(node, dir string) error {
	// Any other folder is on the host's disk.
	if !exists(l.volumeImage(node, dir)) {
		return fmt.Errorf("%s has no volume at %s", node, dir)
	}
	path, err := l.LivePath(node, filepath.Join(dir, filler))
	if err != nil {
		return err
	}
	return os.RemoveAll(path)
}
