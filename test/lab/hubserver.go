package lab

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"net"
	"net/netip"
	"os/exec"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"time"
)

const (
	apiStartTimeout = 2 * time.Minute
	apiStopTimeout  = 10 * time.Second
)

// APIServerStats count the starts of the server beside the bridge.
type APIServerStats struct {
	// Starts counts servers that became ready, the first included.
	Starts int
	// Failures counts servers that never did: they were locked out of etcd, or
	// it had no quorum. The previous server keeps serving meanwhile.
	Failures int
	// Credentials are those of the serving one.
	Credentials EtcdCredentials
}

// APIServerStats reports how the server beside the bridge has followed etcd's certificates.
func (l *Lab) APIServerStats() (APIServerStats, error) {
	var stats APIServerStats
	err := readJSON(l.path("apiserver", "stats.json"), &stats)
	return stats, err
}

// hubServer keeps one API server beside the bridge. New endpoints or certificates
// start a second, which takes over once it is ready. An outage restarts nothing.
type hubServer struct {
	lab     *Lab
	serving atomic.Pointer[serverProcess] // nil before the first
}

type serverProcess struct {
	cmd     *exec.Cmd
	address netip.AddrPort
	access  etcdAccess
	exited  atomic.Bool
}

func (h *hubServer) backends() map[string]netip.AddrPort {
	if serving := h.serving.Load(); serving != nil {
		return map[string]netip.AddrPort{string(OneAPIServer): serving.address}
	}
	return nil
}

func (h *hubServer) dial(ctx context.Context) (net.Conn, error) {
	serving := h.serving.Load()
	if serving == nil {
		return nil, errors.New("no API server has started")
	}
	return dialTCP(ctx, serving.address)
}

func (h *hubServer) run(ctx context.Context) error {
	var stats APIServerStats
	for generation := 0; Sleep(ctx, 100*time.Millisecond); {
		var wanted etcdAccess
		if err := errors.Join(readJSON(h.lab.path(apiCredentials), &wanted.EtcdCredentials), readJSON(h.lab.path(apiEndpoints), &wanted.Servers)); errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		serving := h.serving.Load()
		if serving != nil && !serving.exited.Load() && wanted.equal(serving.access) {
			continue
		}
		generation++
		next, err := h.start(ctx, uint16(serverPort+generation%1000), wanted)
		if err != nil {
			log.Printf("API server %d failed: %v", generation, err)
			stats.Failures++
			Sleep(ctx, time.Second)
		} else {
			log.Printf("API server %d serves from %v", generation, wanted.Servers)
			h.serving.Store(next)
			if serving != nil {
				serving.stop()
			}
			stats.Credentials = wanted.EtcdCredentials
			stats.Starts++
		}
		if err := writeJSON(h.lab.path("apiserver", "stats.json"), stats); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (h *hubServer) start(ctx context.Context, port uint16, access etcdAccess) (*serverProcess, error) {
	l := h.lab
	// Each server has its own files, as it rereads them at every handshake.
	dir := l.path("apiserver", strconv.Itoa(int(port)))
	files, err := l.serverFiles(access)
	if err := errors.Join(err, writeFiles(dir, files)); err != nil {
		return nil, err
	}
	cmd, err := l.startProgram(ctx, "kube-apiserver", append(l.serverArgs(dir),
		"--etcd-servers="+strings.Join(access.Servers, ","),
		"--bind-address="+loopback.String(),
		fmt.Sprintf("--secure-port=%d", port),
		"--advertise-address="+l.Options.IP.primary(gatewayHost).String(),
		"--endpoint-reconciler-type=none",
		"--shutdown-watch-termination-grace-period=2s",
		"--audit-log-path="+l.path("logs", fmt.Sprintf("audit-%d.log", port)),
	)...)
	if err != nil {
		return nil, err
	}
	server := &serverProcess{cmd: cmd, address: netip.AddrPortFrom(loopback, port), access: access}
	ctx, cancel := context.WithTimeout(ctx, apiStartTimeout)
	defer cancel()
	go func() {
		log.Printf("API server on port %d ended: %v", port, cmd.Wait())
		server.exited.Store(true)
		cancel()
	}()
	if err := Eventually(ctx, func(ctx context.Context) error { return l.askReady(ctx, server.address) }); err != nil {
		server.stop()
		return nil, err
	}
	return server, nil
}

// stop lets requests in flight finish. Signals fail only if it has ended already.
func (s *serverProcess) stop() {
	_ = s.cmd.Process.Signal(syscall.SIGTERM)
	time.AfterFunc(apiStopTimeout, func() { _ = s.cmd.Process.Kill() })
}

// dialSingleNode is the localhost of a single node's server, which can only live on that node.
func (l *Lab) dialSingleNode(ctx context.Context) (net.Conn, error) {
	nodes, err := l.Nodes()
	if len(nodes) == 0 {
		return nil, errors.Join(errors.New("the node is off"), err)
	}
	return l.DialOn(ctx, nodes[0], "tcp", hostPort(loopback, ClientPort))
}
