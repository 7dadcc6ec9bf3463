package observe

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/klog/v2"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/names"
)

var errNoClusterID = errors.New("neither the ledger nor a delivery says which cluster is ours")

// askList gets the member list, and sets the patience for the questions that follow. If it fails, the last list stays.
func (o *Observer) askList(ctx context.Context, objects Objects, before cluster.View, last probed, p *probed) {
	limit, listed := o.latency.Deadline("list", etcdclient.Timeout)
	p.Patience = min(limit, maxPatience)
	o.Pool.SetPatience(p.Patience)
	list, err := o.list(ctx, objects, before, last.via)
	listed()
	// A quick answer ends the patience that an outage has built up.
	p.Patience = min(p.Patience, o.latency.Limit(etcdclient.Timeout))
	p.Patience = min(max(p.Patience, spread*o.latency.Usual()), maxPatience)
	o.Pool.SetPatience(p.Patience)
	var restore cluster.Restore
	if err == nil {
		restore, err = o.origin(ctx, list, before.Ledger, last)
	}
	p.via, p.Listed = list.Via, err == nil
	if err != nil {
		p.ListError = explain(err)
		p.UnlistedSince = cmp.Or(last.UnlistedSince, p.Started)
		if last.UnlistedSince.IsZero() {
			klog.Warningf("listing members: %v", err)
		}
		return
	}
	p.ListError, p.UnlistedSince = "", time.Time{}
	p.ClusterID, p.Restore, p.Members = list.ClusterID, restore, list.Members
}

// list asks the voter that answered last, then the known voters, and failing that every address that might hold one.
func (o *Observer) list(ctx context.Context, objects Objects, v cluster.View, via netip.Addr) (etcdclient.List, error) {
	// Without an ID any cluster that answers would be taken for ours.
	if v.Lacks(cluster.PartLedger) != nil {
		v.Ledger.ClusterID = cmp.Or(v.Ledger.ClusterID, v.ClusterID)
		if v.Ledger.ClusterID == 0 {
			return etcdclient.List{}, errNoClusterID
		}
	}
	rounds := [][]netip.Addr{candidates(v, objects.Endpoints)}
	if slices.Contains(rounds[0], via) {
		rounds = [][]netip.Addr{{via}, rounds[0]}
	}
	// The second round is no extra load, so it is not paid from a budget.
	return retry.Hedged(ctx, &retry.Latency{}, retry.Hedge{HeadStart: max(listHeadStart, 2*o.latency.Usual()), Tries: len(rounds), Eager: true},
		func(ctx context.Context, round int) (etcdclient.List, bool, error) {
			began := time.Now()
			list, err := o.listAcross(ctx, rounds[round], v.Ledger)
			if err == nil {
				o.latency.Answered(time.Since(began))
			}
			return list, err == nil || round == len(rounds)-1, err
		})
}

// candidates are the voters' addresses and, without a present list, all that the Nodes and etcd-endpoints give.
func candidates(v cluster.View, endpoints *corev1.ConfigMap) (addresses []netip.Addr) {
	for _, m := range v.Voters() {
		addresses = append(addresses, Dial(v, m))
	}
	if !v.Listed {
		for _, n := range v.Nodes {
			addresses = append(addresses, cmp.Or(n.Primary, cmp.Or(n.Addresses...)))
		}
		if endpoints != nil {
			address, _ := netip.ParseAddr(endpoints.Annotations[names.BootstrapAddressAnnotation])
			addresses = append(addresses, address)
			for _, text := range endpoints.Data {
				address, _ := netip.ParseAddr(text)
				addresses = append(addresses, address)
			}
		}
	}
	slices.SortFunc(addresses, netip.Addr.Compare)
	return cluster.Filter(slices.Compact(addresses), netip.Addr.IsValid)
}

// explain words a failed listing in a way that does not change from probe to probe.
func explain(err error) string {
	var foreign *etcdclient.ForeignError
	if errors.As(err, &foreign) {
		return fmt.Sprintf("a member serves cluster %s, not %s. If another tool restored etcd on purpose, delete ConfigMap %s/%s",
			foreign.Found, foreign.Want, names.Namespace, names.Ledger)
	}
	if errors.Is(err, errNoClusterID) {
		return err.Error()
	}
	return etcdclient.ErrNoAnswer.Error() + "; the operator's log has each member's error"
}
