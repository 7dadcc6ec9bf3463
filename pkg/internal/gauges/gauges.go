// Package gauges reads what the operator needs from a member's metrics.
package gauges

import (
	"errors"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
)

// Syncs reads the histogram of log syncs.
func Syncs(page []byte, at time.Time) (cluster.Syncs, error) {
	const name = "etcd_disk_wal_fsync_duration_seconds"
	buckets := map[string]float64{}
	for _, bucket := range etcdclient.Samples(page, name+"_bucket") {
		buckets[bucket.Labels["le"]] = bucket.Value
	}
	count, hasCount := buckets["+Inf"]
	quick, hasQuick := buckets["1.024"]
	if !hasCount || !hasQuick {
		return cluster.Syncs{}, errors.New("they hold no histogram of log syncs")
	}
	syncs := cluster.Syncs{At: at, Count: count, Stalled: count - quick}
	for _, sum := range etcdclient.Samples(page, name+"_sum") {
		syncs.Total = time.Duration(sum.Value * float64(time.Second))
	}
	return syncs, nil
}

// Links lists the peers that a member takes for active. One that has died can stay among them.
func Links(page []byte) (peers []cluster.ID) {
	for _, sample := range etcdclient.Samples(page, "etcd_network_active_peers") {
		var id cluster.ID
		if sample.Value > 0 && id.UnmarshalText([]byte(sample.Labels["Remote"])) == nil {
			peers = append(peers, id)
		}
	}
	return peers
}
