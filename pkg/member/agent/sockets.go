package agent

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"time"

	"golang.org/x/sys/unix"

	"github.com/quorate-io/quorate/pkg/cluster"
)

const (
	// lull outlasts the round trip for which a long reply waits on gRPC's flow control.
	lull = 250 * time.Millisecond
	// trickle is what watches may send within a lull. It is a quarter of gRPC's smallest window.
	trickle = 16 << 10
	// lateness is how long before we see a port closed its clients may have answered the goodbye.
	lateness = 500 * time.Millisecond
)

// flows remembers, by inode, when each socket was last seen to carry a reply.
type flows map[uint64]flow

type flow struct {
	at    time.Time
	acked uint64
}

// idle picks the sockets that have nothing left to send. One that cannot be read may have.
func (f flows) idle(sockets []int, now time.Time) []int {
	return cluster.Filter(sockets, func(fd int) bool {
		var stat unix.Stat_t
		info, err := unix.GetsockoptTCPInfo(fd, unix.IPPROTO_TCP, unix.TCP_INFO)
		if err != nil || unix.Fstat(fd, &stat) != nil {
			return false
		}
		last, seen := f[stat.Ino]
		if !seen || info.Bytes_acked-last.acked > trickle {
			last = flow{now, info.Bytes_acked}
			f[stat.Ino] = last
		}
		silent := time.Duration(info.Last_data_sent) * time.Millisecond
		return info.Notsent_bytes == 0 && info.Unacked == 0 && max(silent, now.Sub(last.at)) >= lull
	})
}

// farewell follows gRPC's goodbye, which each client answers. One that has not may still begin a write.
type farewell struct{ began, unanswered time.Time }

// answered reports whether every client has spoken since the port closed, and a lull has passed.
// All sockets wait for each: the busy ones of a stalled client can have spoken just before.
func (f *farewell) answered(sockets []int, now time.Time) bool {
	if f.began.IsZero() {
		f.began = now.Add(-lateness)
	}
	if slices.ContainsFunc(sockets, func(fd int) bool {
		info, err := unix.GetsockoptTCPInfo(fd, unix.IPPROTO_TCP, unix.TCP_INFO)
		return err != nil || time.Duration(info.Last_data_recv)*time.Millisecond > time.Since(f.began)
	}) {
		f.unanswered = now
	}
	return now.Sub(f.unanswered) >= lull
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
