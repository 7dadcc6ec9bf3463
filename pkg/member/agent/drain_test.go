package agent

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"sync/atomic"
	"testing"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
)

// heldServer has a call in flight on each port, and like etcd waits for those when it stops.
type heldServer struct {
	stopping
	stopGRPC, stopHTTP func()
	ended              atomic.Int32
}

func holdCalls(t *testing.T) *heldServer {
	t.Helper()
	h, began := &heldServer{}, make(chan bool)
	hold := func(ctx context.Context) {
		began <- true
		<-ctx.Done()
		h.ended.Add(1)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	rpc := grpc.NewServer(grpc.UnknownServiceHandler(func(_ any, stream grpc.ServerStream) error { hold(stream.Context()); return nil }))
	go func() { _ = rpc.Serve(listener) }()
	t.Cleanup(rpc.Stop)
	conn, err := grpc.NewClient(listener.Addr().String(), grpc.WithNoProxy(), grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	if _, err := conn.NewStream(t.Context(), &grpc.StreamDesc{ServerStreams: true}, "/slow/call"); err != nil {
		t.Fatal(err)
	}
	web := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { hold(r.Context()) }))
	t.Cleanup(web.Close)
	go func() {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, web.URL, nil)
		if answer, err := web.Client().Do(request); err == nil {
			_ = answer.Body.Close()
		}
	}()
	for range 2 {
		select {
		case <-began:
		case <-time.After(time.Minute):
			t.Fatal("a call never reached the server")
		}
	}
	h.stopGRPC, h.stopHTTP = rpc.GracefulStop, func() { _ = web.Config.Shutdown(t.Context()) }
	h.stopping = stopping{
		pid: os.Getpid(), grpc: listener.Addr().(*net.TCPAddr).Port, http: web.Listener.Addr().(*net.TCPAddr).Port, patience: 2 * time.Second,
		gone: func() bool { return false }, quiet: func(context.Context) bool { return false },
	}
	return h
}

func TestSlowStop(t *testing.T) {
	for _, first := range []string{"gRPC", "HTTP"} {
		t.Run(first+" stops first", func(t *testing.T) {
			t.Parallel()
			h, stopped := holdCalls(t), make(chan bool)
			go func() {
				defer close(stopped)
				if first == "HTTP" {
					h.stopHTTP()
				}
				h.stopGRPC()
				h.stopHTTP()
			}()
			start := time.Now()
			h.drain(t.Context())
			select {
			case <-stopped:
			case <-time.After(time.Minute):
				t.Fatal("the slow calls still hold the server")
			}
			if time.Since(start) < h.patience {
				t.Error("the calls were cut before they had had their time")
			}
		})
	}
	t.Run("only the agent stops", func(t *testing.T) {
		t.Parallel()
		h := holdCalls(t)
		if h.drain(t.Context()); h.ended.Load() != 0 {
			t.Error("a server that was not stopping lost its clients")
		}
	})
}

// slowLink reads about 2 MB a second.
type slowLink struct{ net.Conn }

func (s slowLink) Read(p []byte) (int, error) {
	time.Sleep(4 * time.Millisecond)
	return s.Conn.Read(p[:min(len(p), 8<<10)])
}

// A handler returns long before its answer has left, and the rest needs the client's window updates.
func TestAStopCutsNoReply(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	answered, reply := make(chan bool), &pb.SnapshotResponse{Blob: make([]byte, 2<<20)}
	rpc := grpc.NewServer(grpc.UnknownServiceHandler(func(_ any, stream grpc.ServerStream) error {
		defer close(answered)
		return stream.SendMsg(reply)
	}))
	go func() { _ = rpc.Serve(listener) }()
	defer rpc.Stop()
	conn, err := grpc.NewClient(listener.Addr().String(), grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithStaticStreamWindowSize(64<<10),
		grpc.WithContextDialer(func(_ context.Context, address string) (net.Conn, error) {
			conn, err := net.Dial("tcp", address)
			return slowLink{conn}, err
		}))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.Close() }()
	var stopped atomic.Bool
	go func() {
		<-answered
		go func() { rpc.GracefulStop(); stopped.Store(true) }()
		stopping{
			pid: os.Getpid(), grpc: listener.Addr().(*net.TCPAddr).Port, patience: time.Minute,
			http: 1, gone: stopped.Load, quiet: func(context.Context) bool { return true },
		}.drain(t.Context())
	}()
	got := &pb.SnapshotResponse{}
	if err := conn.Invoke(t.Context(), "/large/list", &pb.SnapshotRequest{}, got); err != nil || len(got.Blob) != len(reply.Blob) {
		t.Errorf("%d bytes arrived: %v", len(got.Blob), err)
	}
}

// deafLink reads nothing until it is woken, like a client that is short of CPU.
type deafLink struct {
	net.Conn
	deaf  *atomic.Bool
	woken chan struct{}
}

func (d deafLink) Read(p []byte) (int, error) {
	n, err := d.Conn.Read(p)
	if d.deaf.Load() {
		<-d.woken
	}
	return n, err
}

// Until a client has read the server's goodbye it goes on calling, and it does not repeat a write that is cut.
func TestAStopWaitsForAClientToHearOfIt(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	watching := make(chan bool)
	rpc := grpc.NewServer(grpc.UnknownServiceHandler(func(_ any, stream grpc.ServerStream) error {
		if method, _ := grpc.MethodFromServerStream(stream); method == "/a/watch" {
			close(watching)
			<-stream.Context().Done()
		}
		return stream.SendMsg(&pb.PutResponse{})
	}))
	go func() { _ = rpc.Serve(listener) }()
	defer rpc.Stop()
	deaf, woken := &atomic.Bool{}, make(chan struct{})
	conn, err := grpc.NewClient(listener.Addr().String(), grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithContextDialer(func(_ context.Context, address string) (net.Conn, error) {
			conn, err := net.Dial("tcp", address)
			return deafLink{conn, deaf, woken}, err
		}))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.Close() }()
	if _, err := conn.NewStream(t.Context(), &grpc.StreamDesc{ServerStreams: true}, "/a/watch"); err != nil {
		t.Fatal(err)
	}
	<-watching
	time.Sleep(time.Second)

	deaf.Store(true)
	stopped := make(chan struct{})
	go func() { rpc.GracefulStop(); close(stopped) }()
	go stopping{
		pid: os.Getpid(), grpc: listener.Addr().(*net.TCPAddr).Port, http: 1, patience: time.Minute,
		gone: func() bool { return t.Context().Err() != nil }, quiet: func(context.Context) bool { return true },
	}.drain(t.Context())
	time.Sleep(3 * lull)
	time.AfterFunc(lull/2, func() { close(woken) })
	if err := conn.Invoke(t.Context(), "/a/write", &pb.PutRequest{}, &pb.PutResponse{}); err != nil {
		t.Errorf("the write failed: %v", err)
	}
	select {
	case <-stopped:
	case <-time.After(time.Minute / 2):
		t.Error("the watch still holds the server")
	}
}
