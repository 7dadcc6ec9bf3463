package observe

import (
	"context"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/view"
	"github.com/quorate-io/quorate/pkg/names"
)

// seated names the nodes that a member or a guard is tied to.
func seated(o Objects) (nodes []string) {
	ledger, _ := view.Objects(o).ReadLedger()
	for _, seat := range ledger.Seats {
		nodes = append(nodes, seat.NodeName)
	}
	for _, pod := range o.Pods {
		if pod.Labels[names.AppLabel] == names.GuardApp && pod.Spec.NodeName != "" {
			nodes = append(nodes, pod.Spec.NodeName)
		}
	}
	slices.Sort(nodes)
	return slices.Compact(nodes)
}

func hasNode(nodes []*corev1.Node, name string) bool {
	return slices.ContainsFunc(nodes, func(n *corev1.Node) bool { return n.Name == name })
}

// strays watches by name each seated node that the watches by role lack. To those, a Node that has lost its label looks deleted.
type strays struct {
	kube kubernetes.Interface

	mu      sync.Mutex
	ctx     context.Context
	watches map[string]stray
	// last holds the nodes as they were last given, and stands in while a watch starts.
	last []*corev1.Node
}

type stray struct {
	cache.SharedIndexInformer
	stop context.CancelFunc
}

func (s *strays) start(stop <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ctx, s.watches = wait.ContextForChannel(stop), map[string]stray{}
}

// complete adds the seated nodes that exist without a role.
func (s *strays) complete(nodes []*corev1.Node, seated []string) ([]*corev1.Node, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ctx == nil {
		return nil, ErrWarmingUp
	}
	missing := cluster.Filter(seated, func(name string) bool { return !hasNode(nodes, name) })
	for name, watch := range s.watches {
		if !slices.Contains(missing, name) {
			watch.stop()
			delete(s.watches, name)
		}
	}
	var err error
	for _, name := range missing {
		watch := s.watch(name)
		switch {
		case watch.HasSynced():
			for _, item := range watch.GetStore().List() {
				nodes = append(nodes, item.(*corev1.Node))
			}
		case s.last == nil:
			err = ErrWarmingUp
		default:
			nodes = append(nodes, cluster.Filter(s.last, func(n *corev1.Node) bool { return n.Name == name })...)
		}
	}
	if err == nil {
		s.last = append([]*corev1.Node{}, nodes...)
	}
	return nodes, err
}

func (s *strays) watch(name string) stray {
	if _, watched := s.watches[name]; !watched {
		ctx, stop := context.WithCancel(s.ctx)
		s.watches[name] = stray{coreinformers.NewFilteredNodeInformer(s.kube, 0, nil, Named(name)), stop}
		go s.watches[name].RunWithContext(ctx)
	}
	return s.watches[name]
}
