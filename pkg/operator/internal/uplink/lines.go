package uplink

import (
	"cmp"
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/klog/v2"
)

const (
	// stuckAfter is how many requests in a row must go unanswered before another connection is tried.
	// One dead member makes the API server stall on a third of them.
	stuckAfter = 3
	// lastChance is what the present connection is given once another has answered.
	lastChance = 500 * time.Millisecond
)

// line is a transport with connections of its own, which reach whichever server the Service picks.
type line interface {
	http.RoundTripper
	// hangUp ends all its calls and watches.
	hangUp()
}

type tcpLine struct {
	*http.Transport
	hungUp context.Context
	cancel context.CancelFunc
}

func dialLine(config *tls.Config) line {
	l := &tcpLine{}
	l.hungUp, l.cancel = context.WithCancel(context.Background())
	l.Transport = utilnet.SetTransportDefaults(&http.Transport{TLSClientConfig: config.Clone(), DialContext: l.dial, MaxIdleConnsPerHost: 25})
	return l
}

func (l *tcpLine) hangUp() { l.cancel() }

func (l *tcpLine) dial(ctx context.Context, network, address string) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	defer context.AfterFunc(l.hungUp, cancel)()
	conn, err := (&net.Dialer{Control: giveUpSending}).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	return tiedConn{conn, context.AfterFunc(l.hungUp, func() { _ = conn.Close() })}, nil
}

// giveUpSending has the kernel drop a connection whose bytes go unacknowledged, also while we are frozen.
// It would otherwise deliver a write when a partition heals, long after another operator has taken over.
func giveUpSending(_, _ string, raw syscall.RawConn) (err error) {
	controlErr := raw.Control(func(fd uintptr) {
		err = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, int((firstDeadline + time.Second).Milliseconds()))
	})
	return cmp.Or(controlErr, err)
}

type tiedConn struct {
	net.Conn
	untie func() bool
}

func (c tiedConn) Close() error {
	c.untie()
	return c.Conn.Close()
}

// lines keeps one line in use. A server that has lost power, or its etcd, holds its connections and answers nothing.
type lines struct {
	open func() line
	// choosing lets one read at a time judge the present line.
	choosing chan struct{}

	mu      sync.Mutex
	current line
	// unanswered counts the calls on it since its last answer.
	unanswered int
}

func (l *lines) state() (current line, stuck bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.current, l.unanswered >= stuckAfter
}

// send makes a call on the present line.
func (l *lines) send(request *http.Request) (*http.Response, error) {
	l.mu.Lock()
	used := l.current
	l.unanswered++
	l.mu.Unlock()
	response, err := used.RoundTrip(request)
	if err == nil && response.StatusCode < http.StatusInternalServerError {
		l.mu.Lock()
		defer l.mu.Unlock()
		if l.current == used {
			l.unanswered = 0
		}
	}
	return response, err
}

// get makes one try of a read. A hedge goes over a new line if the present one is stuck. If it is answered there,
// and the present line still does not answer, the new one takes its place. A server that is only slow is kept.
func (l *lines) get(ctx context.Context, hedge bool, read func(context.Context, roundTripper) (*http.Response, error)) (*http.Response, error) {
	old, stuck := l.state()
	if !hedge || !stuck {
		return read(ctx, l.send)
	}
	spare, began := l.open(), time.Now()
	response, err := read(ctx, spare.RoundTrip)
	loser := spare
	defer func() { loser.hangUp() }()
	if err != nil || response.StatusCode >= http.StatusInternalServerError {
		return response, err
	}
	chance := max(lastChance, 2*time.Since(began))
	l.choosing <- struct{}{}
	defer func() { <-l.choosing }()
	stillStuck := func() bool { current, stuck := l.state(); return current == old && stuck && ctx.Err() == nil }
	if stillStuck() {
		again, cancel := context.WithTimeout(ctx, chance)
		defer cancel()
		// Its outcome shows in the line's state.
		_, _ = read(again, l.send)
	}
	if stillStuck() {
		klog.Info("The API server has fallen silent, and another answers; moving to that one")
		l.mu.Lock()
		defer l.mu.Unlock()
		loser, l.current, l.unanswered = old, spare, 0
	}
	return response, nil
}
