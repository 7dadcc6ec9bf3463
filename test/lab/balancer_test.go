package lab

import (
	"context"
	"errors"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"
)

func TestBalancerTakesAServerOut(t *testing.T) {
	for failure, after := range map[error]int{errors.New("etcd does not answer"): failuresToGo, errShuttingDown: 1} {
		synctest.Test(t, func(t *testing.T) {
			b := balancer{
				in:       []string{"a"},
				backends: func() map[string]netip.AddrPort { return map[string]netip.AddrPort{"a": {}} },
				ready:    func(context.Context, netip.AddrPort) error { return failure },
			}
			go b.check(t.Context(), "a")
			for checks := 1; checks <= failuresToGo; checks++ {
				synctest.Wait()
				b.mu.Lock()
				if out := len(b.in) == 0; out != (checks >= after) {
					t.Errorf("%v: after %d checks, it has %v", failure, checks, b.in)
				}
				b.mu.Unlock()
				time.Sleep(checkInterval)
			}
		})
	}
}
