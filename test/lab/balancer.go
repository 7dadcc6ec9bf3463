package lab

import (
	"context"
	"log"
	"time"
)

const (
	// Longer than an election, even at the Slower hardware speed.
	outageGrace = 6 * time.Second
	// By now gRPC is backing off for long, and a real API server would have
	// been restarted by its liveness probe.
	longOutage = 45 * time.Second
)

// balance plays the load balancer on port 443: it refuses callers while etcd has
// no quorum. An API server that merely hung would keep a booting kubelet from
// starting its etcd for two minutes.
func (a *apiServers) balance(ctx context.Context) error {
	for first := true; ctx.Err() == nil; first = false {
		closed := time.Now()
		for a.serving.Load() == nil || !a.storageServes(ctx) {
			if !Sleep(ctx, 100*time.Millisecond) {
				return ctx.Err()
			}
		}
		if !first && time.Since(closed) > longOutage {
			a.restart.Store(true)
		}
		log.Print("the API is open")
		open, shut := context.WithCancel(ctx)
		go func() {
			defer shut()
			a.awaitOutage(open)
		}()
		err := relay(open, hostPort(anyAddress, apiPort), a.dial)
		failed := open.Err() == nil
		shut()
		if failed {
			return err
		}
		log.Print("the API is closed: etcd has no quorum")
	}
	return ctx.Err()
}

func (a *apiServers) awaitOutage(ctx context.Context) {
	for served := time.Now(); time.Since(served) < outageGrace && Sleep(ctx, 500*time.Millisecond); {
		if addrs, err := a.lab.memberAddrs(); err == nil && len(addrs) == 0 {
			return
		}
		if a.storageServes(ctx) {
			served = time.Now()
		}
	}
}

// storageServes asks etcd, and then the API server in case it is only the lab's
// own credentials that etcd refuses.
func (a *apiServers) storageServes(ctx context.Context) bool {
	probe, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	if _, err := a.lab.Members(probe); err == nil {
		return true
	}
	probe, cancel = context.WithTimeout(ctx, time.Second)
	defer cancel()
	return a.serving.Load().client.Get().AbsPath("/livez/etcd").Do(probe).Error() == nil
}
