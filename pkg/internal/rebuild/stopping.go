package rebuild

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/host"
	"github.com/quorate-io/quorate/pkg/internal/staging"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// installerLimit is well over the member pod's grace period.
const installerLimit = 90 * time.Second

// Stopping keeps this node's member stopped for a command. Call End in any case.
type Stopping struct {
	Host *host.Host
	Site Site

	hold, install io.Closer
	// parked are the manifests that End puts back, unless kept.
	parked []string
	kept   bool
}

// Hold stops the member. If that keeps its manifest it starts again at End, and also when the command is killed.
func (s *Stopping) Hold(ctx context.Context) (err error) {
	if s.hold != nil {
		return nil
	}
	if s.hold, err = s.Host.Disk.Lock(string(s.Host.Root.HoldLock())); err != nil {
		return err
	}
	return s.Site.AwaitStop(ctx)
}

// Park takes the member's manifest away, and keeps installers from bringing it back.
func (s *Stopping) Park(ctx context.Context) (err error) {
	root := s.Host.Root
	// An installer holds the lock until its manifest is gone, and may write that once more.
	if err := s.park(root.Manifest()); err != nil {
		return err
	}
	if s.install, err = files.Take(ctx, s.Host.Disk, string(root.InstallLock()), installerLimit); err != nil {
		return fmt.Errorf("an installer is still at work: %w", err)
	}
	return errors.Join(s.park(root.Manifest()), s.park(root.BootstrapManifest()))
}

// Parked is where runbooks expect a manifest that was taken away.
func Parked(root disk.Root, manifest string) string {
	return filepath.Join(root.Stopped(), filepath.Base(manifest))
}

// hidden lets a manifest return by a rename, which works on a full disk.
func hidden(manifest string) string { return staging.Beside(manifest + ".parked") }

func (s *Stopping) park(manifest string) error {
	d := s.Host.Disk
	text, err := d.Read(manifest)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil {
		err = files.Write(d, Parked(s.Host.Root, manifest), text, 0o600)
	}
	if err == nil {
		err = d.Rename(manifest, hidden(manifest))
	}
	if err != nil {
		return err
	}
	if !slices.Contains(s.parked, manifest) {
		s.parked = append(s.parked, manifest)
	}
	return d.Sync(filepath.Dir(manifest))
}

// Keep leaves the manifests away for good.
func (s *Stopping) Keep() { s.kept = true }

// End lets the member run, if it has a manifest.
func (s *Stopping) End() (err error) {
	for _, manifest := range s.parked {
		err = errors.Join(err, s.unpark(manifest))
	}
	for _, lock := range []io.Closer{s.install, s.hold} {
		if lock != nil {
			err = errors.Join(err, lock.Close())
		}
	}
	return err
}

// unpark leaves one of a parked manifest's two copies.
func (s *Stopping) unpark(manifest string) error {
	d := s.Host.Disk
	if s.kept {
		return d.RemoveAll(hidden(manifest))
	}
	if err := files.Move(d, hidden(manifest), manifest); err != nil {
		return err
	}
	return d.RemoveAll(Parked(s.Host.Root, manifest))
}
