package disk

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/retry"
)

// Lock is a lock file. The kernel releases it when its holder dies, and others
// can ask whether it is held without taking it.
type Lock string

// RunLock is held by the launcher and then by etcd, for as long as it lives.
func (r Root) RunLock() Lock { return Lock(filepath.Join(r.State(), "run.lock")) }

// InstallLock is held by whoever may write the manifest.
func (r Root) InstallLock() Lock { return Lock(filepath.Join(r.State(), "install.lock")) }

// AgentLock is held by the agent for as long as it listens.
func (r Root) AgentLock() Lock { return Lock(filepath.Join(r.State(), "agent.lock")) }

// HoldLock is held by a recovery that needs the member stopped. The pod's programs then
// end by themselves: a kubelet that has not reached the API since it started stops no pod.
func (r Root) HoldLock() Lock { return Lock(filepath.Join(r.State(), "hold.lock")) }

// AwaitRelease keeps a program of the member pod from starting during a recovery.
// It reports false if the pod was replaced meanwhile.
func (r Root) AwaitRelease(ctx context.Context, pod PodUID) bool {
	if !r.HoldLock().Held() {
		return true
	}
	released := retry.Await(ctx, retry.Pace{Every: 100 * time.Millisecond}, func() bool { return !r.HoldLock().Held() })
	manifest, _ := os.ReadFile(r.Manifest())
	return released && bytes.Contains(manifest, []byte(pod))
}

// ErrLocked means that another process holds the lock.
var ErrLocked = files.ErrLocked

// Try takes the lock if it is free. Closing the file releases it.
func (l Lock) Try() (*os.File, error) { return lockFile(files.OS.Lock(string(l))) }

// Take waits for the lock.
func (l Lock) Take(ctx context.Context) (f *os.File, err error) {
	return lockFile(files.Take(ctx, files.OS, string(l), 0))
}

func lockFile(lock io.Closer, err error) (*os.File, error) {
	f, _ := lock.(*os.File)
	return f, err
}

// Held reports whether anyone holds the lock.
func (l Lock) Held() bool { return files.OS.Held(string(l)) }
