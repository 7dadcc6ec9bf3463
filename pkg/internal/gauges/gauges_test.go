package gauges

import (
	"bytes"
	"testing"
	"time"
)

func FuzzPage(f *testing.F) {
	const syncs = "etcd_disk_wal_fsync_duration_seconds"
	f.Add([]byte(syncs + "_bucket{le=\"1.024\"} 1.2e+03\n" + syncs + "_bucket{le=\"+Inf\"} 1207\n" + syncs + "_sum 3.5\n"))
	f.Add([]byte("# TYPE etcd_network_active_peers gauge\netcd_network_active_peers{Local=\"1\",Remote=\"2b\"} 1\n"))
	f.Add([]byte("etcd_network_active_peers{Remote=\"2b"))
	f.Add([]byte("etcd_network_active_peers{} 1\netcd_network_active_peers{\"other\"} 1\n"))
	f.Add([]byte("<html>"))
	f.Fuzz(func(t *testing.T, page []byte) {
		if links := Links(page); len(links) > bytes.Count(page, []byte("etcd_network_active_peers")) {
			t.Fatalf("made up the links %v", links)
		}
		if _, err := Syncs(page, time.Time{}); err == nil && bytes.Count(page, []byte(syncs+"_bucket")) < 2 {
			t.Fatal("a page without the histogram was taken for a fast disk")
		}
	})
}
