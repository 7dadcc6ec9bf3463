package agent

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"strconv"
	"time"

	"golang.org/x/sys/unix"

	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/names"
)

const (
	// callPatience is how long a stop waits for calls in flight. Left alone, etcd waits
	// its whole request timeout, which in OpenShift's build is about the pod's grace period.
	callPatience  = 6 * time.Second
	drainInterval = 50 * time.Millisecond
)

// drain shortens etcd's stop. On SIGTERM etcd sends its clients elsewhere and
// then waits for their streams, but a watch never ends by itself. Once every
// read and write has been answered, or has had its time, we close what is left;
// watches resume on another member.
func (a *agent) drain(ctx context.Context) {
	pid, running := a.running()
	if !running {
		return
	}
	last := -1.0
	stopping{
		pid: pid, grpc: names.ClientPort, http: names.HTTPPort, patience: callPatience,
		gone: func() bool { _, running := a.running(); return !running },
		quiet: func(ctx context.Context) bool {
			metrics, err := a.metrics(ctx)
			started, open := calls(metrics)
			quiet := err == nil && open <= 0 && started == last
			last = started
			return quiet
		},
	}.drain(ctx)
}

// stopping is a server that has probably been told to stop.
type stopping struct {
	pid, grpc, http int
	patience        time.Duration
	gone            func() bool
	// quiet reports whether the gRPC port holds only streams.
	quiet func(context.Context) bool
}

func (s stopping) drain(ctx context.Context) {
	patient, cancel := context.WithTimeout(ctx, s.patience)
	defer cancel()
	// etcd closes its two ports in either order, and the second only once the first is empty.
	retry.Await(ctx, retry.Pace{Every: drainInterval, Limit: 2 * s.patience}, func() bool {
		if s.gone() {
			return true
		}
		late := patient.Err() != nil
		grpcClosed, grpcEmpty, grpcErr := s.cut(s.grpc, func() bool { return late || s.quiet(patient) })
		httpClosed, httpEmpty, httpErr := s.cut(s.http, func() bool { return late })
		if err := errors.Join(grpcErr, httpErr); err != nil {
			log.Printf("leaving etcd to stop by itself: %v", err)
			return true
		}
		// With both ports open so late, it is only the agent that was told to stop.
		return grpcEmpty && httpEmpty || late && !grpcClosed && !httpClosed
	})
}

// cut ends the connections of a port that accepts no more, if they are due.
func (s stopping) cut(port int, due func() bool) (closed, empty bool, err error) {
	sockets, listening, err := clientSockets(s.pid, port)
	defer func() {
		for _, fd := range sockets {
			_ = unix.Close(fd)
		}
	}()
	if err != nil || listening {
		return false, false, err
	}
	if len(sockets) > 0 && due() {
		log.Printf("closing the last %d client connections of port %d", len(sockets), port)
		// Only for reading, so that an answer which is on its way still goes out.
		for _, fd := range sockets {
			_ = unix.Shutdown(fd, unix.SHUT_RD)
		}
	}
	return true, len(sockets) == 0, nil
}

// clientSockets borrows a process's connections on a port, and reports whether it still accepts more.
func clientSockets(pid, port int) (sockets []int, listening bool, err error) {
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
		ours := localPort(fd) == port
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
