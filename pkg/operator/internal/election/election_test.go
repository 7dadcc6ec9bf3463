package election

import (
	"context"
	"errors"
	"math/rand/v2"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"

	"github.com/quorate-io/quorate/pkg/names"
)

// store is the API server's copy of the lease.
type store struct {
	sync.Mutex
	lease   coordinationv1.Lease
	version int
}

func (s *store) get() *coordinationv1.Lease {
	s.Lock()
	defer s.Unlock()
	s.lease.ResourceVersion = strconv.Itoa(s.version)
	return s.lease.DeepCopy()
}

// link is one candidate's way to it. Calls take its delay; a cut one loses requests, and a deaf one answers.
type link struct {
	coordinationclient.LeaseInterface
	store     *store
	delay     atomic.Int64
	cut, deaf atomic.Bool
}

func (l *link) Usual() time.Duration      { return time.Duration(l.delay.Load()) }
func (l *link) WriteLimit() time.Duration { return max(3*time.Second, 3*l.Usual()) }
func (l *link) Now() time.Time            { return time.Now() }

func (l *link) Get(context.Context, string, metav1.GetOptions) (*coordinationv1.Lease, error) {
	if time.Sleep(l.Usual()); l.cut.Load() {
		return nil, context.DeadlineExceeded
	}
	return l.store.get(), nil
}

func (l *link) Update(_ context.Context, lease *coordinationv1.Lease, _ metav1.UpdateOptions) (*coordinationv1.Lease, error) {
	time.Sleep(l.Usual())
	s := l.store
	s.Lock()
	defer s.Unlock()
	if l.cut.Load() || lease.ResourceVersion != strconv.Itoa(s.version) {
		return nil, errors.New("lost, or a conflict")
	}
	s.version++
	s.lease = *lease.DeepCopy()
	if s.lease.ResourceVersion = strconv.Itoa(s.version); l.deaf.Load() {
		return nil, context.DeadlineExceeded
	}
	return s.lease.DeepCopy(), nil
}

// pod runs one candidate after another, as the kubelet would.
type pod struct {
	link
	present atomic.Pointer[Candidate]
	terms   atomic.Int32
}

func (p *pod) acting() bool { c := p.present.Load(); return c != nil && c.Acting() }

func (p *pod) run(ctx context.Context, config Config) {
	for config.Leases, config.Server = &p.link, &p.link; ctx.Err() == nil; {
		c := New(config)
		if p.present.Store(c); c.Campaign(ctx) != nil {
			return
		}
		if p.terms.Add(1); errors.Is(c.Hold(ctx), ErrAsked) {
			_ = c.Release(ctx) // Then it runs out.
		}
	}
}

func pair(t *testing.T, scenario func(operator, standby *pod)) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		var pods sync.WaitGroup
		defer pods.Wait()
		defer stop()
		s := &store{}
		operator, standby := &pod{link: link{store: s}}, &pod{link: link{store: s}}
		pods.Go(func() { operator.run(ctx, Config{Pod: names.Operator}) })
		time.Sleep(time.Second)
		pods.Go(func() {
			standby.run(ctx, Config{Pod: names.Standby, Watched: s.get, Wanted: func(context.Context) bool { return true }})
		})
		pods.Go(func() {
			for ; ctx.Err() == nil; time.Sleep(100 * time.Millisecond) {
				if operator.acting() && standby.acting() {
					t.Error("both act")
					return
				}
			}
		})
		time.Sleep(time.Minute)
		scenario(operator, standby)
	})
}

func TestTheStandbyTakesOverAndHandsBack(t *testing.T) {
	pair(t, func(operator, standby *pod) {
		operator.cut.Store(true)
		time.Sleep(shortest + time.Second)
		if _, _, err := operator.present.Load().Permit(t.Context()); !standby.acting() || !errors.Is(err, ErrLapsed) {
			t.Errorf("the standby acts: %t, and the operator's write gets %v", standby.acting(), err)
		}
		operator.cut.Store(false)
		if time.Sleep(5 * time.Second); !operator.acting() {
			t.Error("the lease has not come back")
		}
	})
}

func TestASlowServerEndsNoTerm(t *testing.T) {
	pair(t, func(operator, standby *pod) {
		for _, delay := range []time.Duration{5 * time.Second, 10 * time.Second, 0} {
			operator.delay.Store(int64(delay))
			standby.delay.Store(int64(delay))
			if time.Sleep(10 * time.Minute); !operator.acting() || operator.terms.Load() != 1 || standby.terms.Load() != 0 {
				t.Errorf("at %s they have had %d and %d terms", delay, operator.terms.Load(), standby.terms.Load())
			}
		}
	})
}

func TestTwoNeverActAtOnce(t *testing.T) {
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 0))
		pair(t, func(operator, standby *pod) {
			pods := []*pod{operator, standby}
			for range 30 {
				p := pods[random.IntN(2)]
				p.cut.Store(random.IntN(3) == 0)
				p.deaf.Store(random.IntN(4) == 0)
				p.delay.Store(int64(time.Second) * []int64{0, 0, 2, 10}[random.IntN(4)])
				time.Sleep(time.Duration(random.IntN(40000)) * time.Millisecond)
			}
			for _, p := range pods {
				p.cut.Store(false)
				p.deaf.Store(false)
				p.delay.Store(0)
			}
			if time.Sleep(5 * time.Minute); !operator.acting() {
				t.Errorf("seed %d: the operator does not act in the end", seed)
			}
		})
	}
}
