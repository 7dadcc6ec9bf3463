package agent

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"strconv"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
)

// drainLimit is below the 7 s after which etcd cuts its clients off by itself.
const drainLimit = 6 * time.Second

// drain shortens etcd's stop. On SIGTERM etcd sends its clients elsewhere and
// then waits for their streams, but a watch never ends by itself. Once every
// read and write has been answered, we close what is left; watches resume on
// another member.
func (a *agent) drain(ctx context.Context) {
	launch, running := a.running()
	if !running {
		return
	}
	last := -1.0
	disk.AwaitFor(ctx, drainLimit, 50*time.Millisecond, func() bool {
		if _, running := a.running(); !running {
			return true
		}
		sockets, listening, err := clientSockets(launch.PID)
		defer func() {
			for _, fd := range sockets {
				_ = unix.Close(fd)
			}
		}()
		if err != nil {
			log.Printf("leaving etcd to stop by itself: %v", err)
			return true
		}
		if listening {
			return false
		}
		metrics, err := a.metrics(ctx)
		started, open := calls(metrics)
		quiet := err == nil && open <= 0 && started == last
		last = started
		if !quiet {
			return len(sockets) == 0
		}
		log.Printf("closing %d client connections that hold only streams", len(sockets))
		for _, fd := range sockets {
			_ = unix.Shutdown(fd, unix.SHUT_RD)
		}
		return true
	})
}

// clientSockets borrows a process's connections on the client port, and reports whether it still accepts more.
func clientSockets(pid int) (sockets []int, listening bool, err error) {
	process, err := unix.PidfdOpen(pid, 0)
	if err != nil {
		return nil, false, fmt.Errorf("opening process %d: %w", pid, err)
	}
	defer func() { _ = unix.Close(process) }()
	dir := fmt.Sprintf("/proc/%d/fd/", pid)
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, false, err
	}
	for _, entry := range entries {
		if info, err := os.Stat(dir + entry.Name()); err != nil || info.Mode()&os.ModeSocket == 0 {
			continue
		}
		number, _ := strconv.Atoi(entry.Name())
		fd, err := unix.PidfdGetfd(process, number, 0)
		if errors.Is(err, unix.EBADF) {
			continue
		} else if err != nil {
			return sockets, false, fmt.Errorf("borrowing a socket of process %d: %w", pid, err)
		}
		ours := localPort(fd) == names.ClientPort
		if accepts, _ := unix.GetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_ACCEPTCONN); ours && accepts == 0 {
			sockets = append(sockets, fd)
			continue
		}
		listening = listening || ours
		_ = unix.Close(fd)
	}
	return sockets, listening, nil
}

func localPort(fd int) int {
	address, _ := unix.Getsockname(fd)
	switch a := address.(type) {
	case *unix.SockaddrInet4:
		return a.Port
	case *unix.SockaddrInet6:
		return a.Port
	}
	return 0
}

const (
	holdInterval = 200 * time.Millisecond
	// standDownLimit is when an etcd that does not stop is killed.
	standDownLimit = 20 * time.Second
)

// standDown stops etcd for a recovery. The agent then ends too, and reads its CAs again when it returns.
func (a *agent) standDown(ctx context.Context) error {
	log.Print("a recovery command needs the member stopped")
	signalled := 0
	if disk.AwaitFor(ctx, standDownLimit, holdInterval/4, func() bool {
		// The launcher may have been about to become etcd.
		if launch, running := a.running(); running && launch.PID != signalled {
			signalled = launch.PID
			_ = syscall.Kill(launch.PID, syscall.SIGTERM)
			a.drain(ctx)
		}
		return !a.root.RunLock().Held()
	}) || signalled == 0 {
		return nil
	}
	return syscall.Kill(signalled, syscall.SIGKILL)
}
