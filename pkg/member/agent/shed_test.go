package agent

import (
	"net"
	"net/netip"
	"os"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/retry"
)

func TestClientsAreShedOnlyWithSomewhereToGo(t *testing.T) {
	for l, want := range map[lag]bool{{peerServes: true}: true, {}: false, {peerServes: true, paused: true}: false, {peerServes: true, working: true}: false} {
		if l.sheds() != want {
			t.Errorf("%+v: want %t", l, want)
		}
	}
}

func TestABackupIsALongCallAndAWatchIsNot(t *testing.T) {
	if open := longCalls([]byte(`grpc_server_started_total{grpc_method="Snapshot"} 3
grpc_server_started_total{grpc_method="Watch"} 90
grpc_server_handled_total{grpc_code="OK",grpc_method="Snapshot"} 1
grpc_server_handled_total{grpc_code="Canceled",grpc_method="Snapshot"} 1
`)); open != 1 {
		t.Errorf("got %v", open)
	}
}

func TestSheddingEndsTheStreamsOfAServerThatGoesOn(t *testing.T) {
	h := holdCalls(t)
	shed(h.pid, h.grpc)
	if !retry.Await(t.Context(), retry.Pace{Every: 10 * time.Millisecond, Limit: time.Minute}, func() bool { return h.ended.Load() == 1 }) {
		t.Errorf("%d calls have ended", h.ended.Load())
	}
}

func TestAPortThatHasAcceptedNobodyIsUnused(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	port := int(netip.MustParseAddrPort(listener.Addr().String()).Port())
	waiting, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = waiting.Close() })
	if !unused(os.Getpid(), port) {
		t.Error("a client that waits to be accepted counts")
	}
	if h := holdCalls(t); unused(h.pid, h.grpc) {
		t.Error("a client with a call in flight does not count")
	}
}

func TestAStartIsNoStall(t *testing.T) {
	services := map[rune]service{'-': serviceUnused, 's': serviceStalled, 'f': serviceFine}
	// One look a second, and the first at which the clients are due to go.
	for looks, want := range map[string]int{
		"------sssf": -1, "----sssssss": 10, "fssssss": 6, "sssssss": 6, "fsssfsss": -1, "fsss--------": -1,
	} {
		var s stall
		got := -1
		for second, look := range looks {
			if s.due(services[look], time.Unix(int64(second), 0)) && got < 0 {
				got = second
			}
		}
		if got != want {
			t.Errorf("%s: due at %d, want %d", looks, got, want)
		}
	}
}
