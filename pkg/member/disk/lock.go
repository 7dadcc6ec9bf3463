package disk

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sys/unix"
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
	released := Await(ctx, 100*time.Millisecond, func() bool { return !r.HoldLock().Held() })
	manifest, _ := os.ReadFile(r.Manifest())
	return released && bytes.Contains(manifest, []byte(pod))
}

// ErrLocked means that another process holds the lock.
var ErrLocked = errors.New("held by another process")

// Try takes the lock if it is free. Closing the file releases it.
func (l Lock) Try() (*os.File, error) {
	if err := MakeDir(filepath.Dir(string(l))); err != nil {
		return nil, err
	}
	f, err := os.OpenFile(string(l), os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	if err := unix.FcntlFlock(f.Fd(), unix.F_OFD_SETLK, &unix.Flock_t{Type: unix.F_WRLCK}); err != nil {
		_ = f.Close()
		if errors.Is(err, unix.EAGAIN) || errors.Is(err, unix.EACCES) {
			err = ErrLocked
		}
		return nil, fmt.Errorf("%s: %w", l, err)
	}
	return f, nil
}

// Take waits for the lock.
func (l Lock) Take(ctx context.Context) (f *os.File, err error) {
	Await(ctx, 50*time.Millisecond, func() bool {
		f, err = l.Try()
		return !errors.Is(err, ErrLocked)
	})
	return f, err
}

// Held reports whether anyone holds the lock.
func (l Lock) Held() bool {
	f, err := os.Open(string(l))
	if err != nil {
		return false
	}
	defer func() { _ = f.Close() }()
	probe := unix.Flock_t{Type: unix.F_WRLCK}
	return unix.FcntlFlock(f.Fd(), unix.F_OFD_GETLK, &probe) == nil && probe.Type != unix.F_UNLCK
}

// Await checks a condition at once and then at intervals, and reports whether
// it held before the context ended.
func Await(ctx context.Context, interval time.Duration, done func() bool) bool {
	for !done() {
		select {
		case <-ctx.Done():
			return false
		case <-time.After(interval):
		}
	}
	return true
}

// AwaitFor is Await with a time limit of its own.
func AwaitFor(ctx context.Context, limit, interval time.Duration, done func() bool) bool {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	return Await(ctx, interval, done)
}
