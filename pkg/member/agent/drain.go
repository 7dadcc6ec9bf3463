package agent

import (
	"context"
	"errors"
	"log"
	"time"

	"golang.org/x/sys/unix"

	"github.com/quorate-io/quorate/pkg/cluster"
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
	flows, farewell := flows{}, &farewell{}
	// etcd closes its two ports in either order, and the second only once the first is empty.
	retry.Await(ctx, retry.Pace{Every: drainInterval, Limit: 2 * s.patience}, func() bool {
		if s.gone() {
			return true
		}
		late := patient.Err() != nil
		grpcClosed, grpcEmpty, grpcErr := s.cut(s.grpc, func(sockets []int) []int {
			if late {
				return sockets
			}
			// A reply is sent long after its handler has returned.
			idle, answered := flows.idle(sockets, time.Now()), farewell.answered(sockets, time.Now())
			if s.quiet(patient) && answered {
				return idle
			}
			return nil
		})
		httpClosed, httpEmpty, httpErr := s.cut(s.http, func(sockets []int) []int { return cluster.Filter(sockets, func(int) bool { return late }) })
		if err := errors.Join(grpcErr, httpErr); err != nil {
			log.Printf("leaving etcd to stop by itself: %v", err)
			return true
		}
		// With both ports open so late, it is only the agent that was told to stop.
		return grpcEmpty && httpEmpty || late && !grpcClosed && !httpClosed
	})
}

// cut ends the connections of a port that accepts no more, as far as they are due.
func (s stopping) cut(port int, due func(sockets []int) []int) (closed, empty bool, err error) {
	sockets, listening, err := clientSockets(s.pid, port)
	defer func() {
		for _, fd := range sockets {
			_ = unix.Close(fd)
		}
	}()
	if err != nil || listening {
		return false, false, err
	}
	if len(sockets) == 0 {
		return true, true, nil
	}
	if ending := due(sockets); len(ending) > 0 {
		log.Printf("closing %d of the last %d client connections of port %d", len(ending), len(sockets), port)
		// Only for reading, so that what the kernel holds still goes out.
		for _, fd := range ending {
			_ = unix.Shutdown(fd, unix.SHUT_RD)
		}
	}
	return true, false, nil
}
