package lab

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"syscall"
	"time"

	"k8s.io/client-go/informers"
	"k8s.io/client-go/rest"
)

// The health checks of OpenShift's load balancer on premises.
const (
	checkInterval = 5 * time.Second
	checkTimeout  = 10 * time.Second
	failuresToGo  = 3
)

// errShuttingDown takes a server out at once. OpenShift's servers serve on until the checks have
// taken them out, and the lab's short shutdown delay is over before that.
var errShuttingDown = errors.New("it is shutting down")

// balancer passes connections round the servers whose /readyz passes. It never asks etcd,
// and leaves open connections alone.
type balancer struct {
	// backends names the servers, and says where each listens now.
	backends func() map[string]netip.AddrPort
	ready    func(context.Context, netip.AddrPort) error

	mu   sync.Mutex
	in   []string
	turn int
}

func (b *balancer) run(ctx context.Context) error {
	checked := map[string]bool{}
	for Sleep(ctx, 100*time.Millisecond) {
		for name := range b.backends() {
			if !checked[name] {
				checked[name] = true
				go b.check(ctx, name)
			}
		}
	}
	return ctx.Err()
}

func (b *balancer) check(ctx context.Context, name string) {
	for failures := 0; ctx.Err() == nil; Sleep(ctx, checkInterval) {
		address, listed := b.backends()[name]
		if !listed {
			b.admit(name, false)
			continue
		}
		if err := b.ready(ctx, address); err == nil {
			failures = 0
			b.admit(name, true)
		} else if failures++; failures >= failuresToGo || errors.Is(err, errShuttingDown) {
			b.admit(name, false)
		}
	}
}

func (b *balancer) admit(name string, in bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch at := slices.Index(b.in, name); {
	case in && at < 0:
		b.in = append(b.in, name)
	case !in && at >= 0:
		b.in = slices.Delete(b.in, at, at+1)
	default:
		return
	}
	log.Printf("the load balancer has %v", b.in)
}

// dial moves on from a server that has closed its port since its last check. See errShuttingDown.
func (b *balancer) dial(ctx context.Context) (conn net.Conn, err error) {
	b.mu.Lock()
	in, first := slices.Clone(b.in), b.turn
	b.turn++
	b.mu.Unlock()
	backends := b.backends()
	err = errors.New("the load balancer has no server")
	for i := range in {
		if address, listed := backends[in[(first+i)%len(in)]]; listed {
			if conn, err = dialTCP(ctx, address); !errors.Is(err, syscall.ECONNREFUSED) {
				break
			}
		}
	}
	return conn, err
}

// machineBackends lists the masters and the bootstrap machine, with power or without.
func (l *Lab) machineBackends() map[string]netip.AddrPort {
	machines, _ := l.Machines() // The next look makes up for a failed one.
	backends := map[string]netip.AddrPort{}
	for _, m := range machines {
		if m.Role == RoleMaster || m.Role == roleBootstrap {
			backends[m.Name] = netip.AddrPortFrom(m.IP(), serverPort)
		}
	}
	return backends
}

// askReady asks one server's /readyz, on a connection of its own.
func (l *Lab) askReady(ctx context.Context, address netip.AddrPort) error {
	config, err := rest.TLSConfigFor(l.REST)
	if err != nil {
		return err
	}
	config.ServerName = "kubernetes"
	client := http.Client{Timeout: checkTimeout, Transport: &http.Transport{TLSClientConfig: config, DialContext: l.Dial, DisableKeepAlives: true}}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://"+address.String()+"/readyz", nil)
	if err != nil {
		return err
	}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if checks, _ := io.ReadAll(response.Body); bytes.Contains(checks, []byte("[-]shutdown failed")) {
		return fmt.Errorf("the API server at %s is not ready: %w", address, errShuttingDown)
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the API server at %s is not ready: %s", address, response.Status)
	}
	return nil
}

// serviceDialer routes the kubernetes Service as the cluster's network does: by the endpoints that the
// servers derive from their leases, as last heard through the API, and with no health check.
func (l *Lab) serviceDialer(ctx context.Context) func(context.Context) (net.Conn, error) {
	factory := informers.NewSharedInformerFactoryWithOptions(l.Kube, 0, informers.WithNamespace("default"))
	endpointSlices := factory.Discovery().V1().EndpointSlices().Lister().EndpointSlices("default")
	factory.Start(ctx.Done())
	return func(ctx context.Context) (net.Conn, error) {
		slice, err := endpointSlices.Get("kubernetes")
		if err != nil || len(slice.Endpoints) == 0 {
			return nil, errors.Join(errors.New("the Service has no endpoints"), err)
		}
		address, err := netip.ParseAddr(slice.Endpoints[rand.IntN(len(slice.Endpoints))].Addresses[0])
		if err != nil {
			return nil, err
		}
		return dialTCP(ctx, netip.AddrPortFrom(address, serverPort))
	}
}
