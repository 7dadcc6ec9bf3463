package lab

import (
	"context"
	"log"
	"net"
	"os/exec"
	"time"

	"golang.org/x/sync/errgroup"
)

// runDaemon holds the hub network open, runs the Kubernetes control plane in
// it, and plays the cloud, the machine controller and the certificate follower.
func runDaemon(name string) error {
	log.SetFlags(log.LstdFlags | log.Lmicroseconds)
	l, err := Open(name)
	if err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(context.Background())
	if err := l.serveAPI(ctx, group); err != nil {
		return err
	}
	if l.Options.Store {
		group.Go(func() error { return l.serveStore(ctx) })
	}
	group.Go(func() error {
		for l.WaitAPI(ctx) != nil {
			if ctx.Err() != nil {
				return ctx.Err()
			}
		}
		common := []string{"--kubeconfig=" + l.Kubeconfig(), "--leader-elect=false", "--secure-port=0"}
		go l.keepRunning(ctx, "kube-scheduler", common...)
		go l.keepRunning(ctx, "kube-controller-manager", append([]string{
			"--root-ca-file=" + l.path("pki", "ca.crt"),
			"--service-account-private-key-file=" + l.path("pki", "service-account.key"),
			"--flex-volume-plugin-dir=" + l.path("flex-volumes"),
			// OpenShift's limits.
			"--kube-api-qps=150", "--kube-api-burst=300",
		}, common...)...)
		go l.runCloud(ctx)
		go l.runMachineController(ctx)
		go l.runCVO(ctx)
		go l.followCertificates(ctx)
		if l.onMasters() {
			go l.runServerOperator(ctx)
		} else {
			go l.followEndpoints(ctx)
		}
		return nil
	})
	return group.Wait()
}

// serveAPI opens the load balancer and the Service, and connects the daemon's own clients.
func (l *Lab) serveAPI(ctx context.Context, group *errgroup.Group) error {
	hub, front := &hubServer{lab: l}, &balancer{backends: l.machineBackends, ready: l.askReady}
	// A refused watch backs off for up to a minute. What the lab plays must not add such delays of its own.
	if err := l.connect(func(ctx context.Context, _, _ string) (conn net.Conn, err error) {
		err = Eventually(ctx, func(ctx context.Context) (err error) {
			conn, err = front.dial(ctx)
			return err
		})
		return conn, err
	}); err != nil {
		return err
	}
	service := hub.dial
	if l.onMasters() {
		service = l.serviceDialer(ctx)
	} else {
		front.backends = hub.backends
		group.Go(func() error { return hub.run(ctx) })
	}
	if !l.onMasters() && l.Options.Topology == Single {
		group.Go(func() error {
			return relay(ctx, hostPort(loopback, ClientPort), l.dialSingleNode, noDelay)
		})
	}
	group.Go(func() error { return front.run(ctx) })
	group.Go(func() error {
		return relay(ctx, hostPort(l.Options.IP.primary(gatewayHost), apiPort), front.dial, l.balancerDelay)
	})
	group.Go(func() error {
		return relay(ctx, hostPort(l.Options.IP.primary(gatewayHost), undelayedPort), front.dial, noDelay)
	})
	group.Go(func() error {
		return relay(ctx, hostPort(l.Options.IP.families()[0].apiService(), apiPort), service, l.apiDelay)
	})
	return nil
}

func (l *Lab) keepRunning(ctx context.Context, program string, args ...string) {
	for {
		cmd, err := l.startProgram(ctx, program, args...)
		if err == nil {
			err = cmd.Wait()
		}
		log.Printf("%s ended: %v", program, err)
		if !Sleep(ctx, time.Second) {
			return
		}
	}
}

func (l *Lab) startProgram(ctx context.Context, program string, args ...string) (*exec.Cmd, error) {
	out, err := openLog(l.path("logs", program+".log"))
	if err != nil {
		return nil, err
	}
	defer out.Close()
	cmd := exec.CommandContext(ctx, l.record.Tools[program], args...)
	cmd.Stdout, cmd.Stderr = out, out
	return cmd, cmd.Start()
}

// reconcile runs pass at every interval, logging each new error once. Passes
// read from caches, so an idle one costs the API server nothing.
func reconcile(ctx context.Context, name string, interval time.Duration, pass func(context.Context) error) {
	for last := ""; Sleep(ctx, interval); {
		attempt, cancel := context.WithTimeout(ctx, attemptTimeout)
		err := pass(attempt)
		cancel()
		if err == nil {
			last = ""
		} else if err.Error() != last {
			last = err.Error()
			log.Printf("%s: %s", name, last)
		}
	}
}
