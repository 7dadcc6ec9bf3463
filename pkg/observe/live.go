package observe

import (
	"context"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/config"
	"github.com/quorate-io/quorate/pkg/names"
)

// Live reads from the API server all that a disruption depends on. All is asked at once, since each
// round counts on a slow server.
func (s *Source) Live(ctx context.Context) (Objects, error) {
	o, err := s.Cached()
	if err != nil {
		return o, err
	}
	core, get := s.live.Kube.CoreV1(), metav1.GetOptions{}
	known := o
	var machinesErr error
	group, reading := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		o.Etcd, err = s.live.Operator.OperatorV1().Etcds().Get(reading, names.Cluster, get)
		return err
	})
	group.Go(func() (err error) {
		o.Budget, err = orNil(s.live.Kube.PolicyV1().PodDisruptionBudgets(names.Namespace).Get(reading, names.Budget, get))
		return err
	})
	group.Go(func() (err error) {
		o.Ledger, err = orNil(core.ConfigMaps(names.Namespace).Get(reading, names.Ledger, get))
		return err
	})
	group.Go(func() (err error) {
		o.Turn, err = orNil(core.ConfigMaps(names.Namespace).Get(reading, names.Turn, get))
		return err
	})
	group.Go(func() error {
		if _, unknown := known.Unknown[cluster.PartMachines]; !unknown {
			o.Machines, machinesErr = s.machines.live(reading, s.live.Dynamic)
		}
		return nil
	})
	group.Go(func() error {
		pods, err := core.Pods(names.Namespace).List(reading, metav1.ListOptions{})
		if err == nil {
			o.Pods = pointers(pods.Items)
		}
		return err
	})
	group.Go(func() (err error) {
		o.Nodes, err = s.liveNodes(reading, known)
		return err
	})
	if err := group.Wait(); err != nil {
		return o, err
	}
	if machinesErr != nil {
		o.Unknown[cluster.PartMachines] = unknown(machinesErr)
	}
	for _, part := range []cluster.Part{cluster.PartLedger, cluster.PartTurn, cluster.PartConfig, cluster.PartMachines} {
		o.AsOf[part] = time.Now()
	}
	o.Delivered = s.delivered(o)
	o.LatestPod, _ = s.ConfigMaps.Get(names.Revisioned(names.PodConfig, o.Etcd.Status.LatestAvailableRevision))
	if mayHideDrain(o.build(Probe{}, time.Now())) {
		o.Nodes, err = s.liveNodes(ctx, o)
	}
	return o, err
}

// mayHideDrain reports whether the Nodes must be read once more. A drain cordons and then evicts, so a guard
// that is missing from a node without a cordon may have gone between the two reads. A turn's own guard is known to be away.
func mayHideDrain(v cluster.View) bool {
	return v.Guarded() && slices.ContainsFunc(v.Nodes, func(n cluster.Node) bool {
		_, guarded := v.GuardOn(n.Name)
		return !guarded && !n.Cordoned && (v.Turn == nil || v.Turn.Node != n.Name)
	})
}

// liveNodes lists the nodes with a role, and gets those that have lost theirs.
func (s *Source) liveNodes(ctx context.Context, known Objects) ([]*corev1.Node, error) {
	client, roles := s.live.Kube.CoreV1().Nodes(), roleLabels
	if known.Infrastructure != nil && config.TopologyOf(known.Infrastructure) != cluster.WithArbiter {
		roles = []string{names.MasterLabel}
	}
	lists := make([][]*corev1.Node, len(roles))
	group, reading := errgroup.WithContext(ctx)
	for i, role := range roles {
		group.Go(func() error {
			list, err := client.List(reading, metav1.ListOptions{LabelSelector: role})
			if err == nil {
				lists[i] = pointers(list.Items)
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	nodes := slices.Concat(lists...)
	for _, name := range seated(known) {
		// One that the watches do not have either is gone.
		if hasNode(nodes, name) || !hasNode(known.Nodes, name) {
			continue
		}
		node, err := orNil(client.Get(ctx, name, metav1.GetOptions{}))
		if err != nil {
			return nil, err
		} else if node != nil {
			nodes = append(nodes, node)
		}
	}
	return nodes, nil
}

func orNil[T any](object *T, err error) (*T, error) {
	if apierrors.IsNotFound(err) {
		return nil, nil
	}
	return object, err
}

func pointers[T any](items []T) []*T {
	list := make([]*T, len(items))
	for i := range items {
		list[i] = &items[i]
	}
	return list
}
