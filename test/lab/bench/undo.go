package bench

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/quorate-io/quorate/test/lab"
)

// timed runs oc, and records its time and the plugin's heap.
func (r *run) timed(ctx context.Context, name string, args ...string) error {
	start := time.Now()
	err := r.watchHeap(args[1], func() error {
		_, err := r.OC(ctx, args...)
		return err
	})
	r.result.Details[name+"Seconds"] = time.Since(start).Seconds()
	return err
}

// history times it, and the undo of a thousand objects beside their creation. The spool holds what the rows before have left.
func history(ctx context.Context, r *run) error {
	r.start = time.Now()
	defer r.stopClock()
	namespace, path := fmt.Sprint("undo-", r.start.Unix()), filepath.Join(r.Dir, "thousand.yaml")
	var objects strings.Builder
	for n := range 1000 {
		fmt.Fprintf(&objects, "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: c%d}, data: {value: %s}}\n", n, strings.Repeat("x", 1000))
	}
	if _, err := r.OC(ctx, "create", "namespace", namespace); err != nil {
		return err
	}
	if err := errors.Join(os.WriteFile(path, []byte(objects.String()), 0o600), r.timed(ctx, "create", "create", "--validate=false", "-n", namespace, "-f", path)); err != nil {
		return err
	}
	if _, err := r.OC(ctx, "delete", "namespace", namespace); err != nil {
		return err
	}
	delete(r.result.Details, "heapMiB")
	return errors.Join(
		r.timed(ctx, "history", "etcd", "history", "cm/c7", "-n", namespace),
		r.timed(ctx, "undo", "etcd", "undo", "ns/"+namespace, "--yes"),
		r.timed(ctx, "changes", "etcd", "changes", "--since", "1h"),
	)
}

// top is timed with no count to start from and with one, and then run over and over beside a writer.
func top(ctx context.Context, r *run) error {
	if _, err := r.atSize(ctx, large); err != nil {
		return err
	}
	r.start = time.Now()
	defer r.stopClock()
	nodes, err := r.Nodes()
	for _, node := range nodes {
		err = errors.Join(err, os.RemoveAll(r.NodePath(node, "/var/lib/etcd/spool/census.json")))
	}
	if err := errors.Join(err, r.timed(ctx, "first", "etcd", "top"), r.timed(ctx, "top", "etcd", "top")); err != nil {
		return err
	}
	client, err := r.NewClusterClient(ctx)
	if err != nil {
		return err
	}
	defer client.Close()
	var waited [2]time.Duration
	var writes [2]int
	for round := range 20 {
		asking, ended := round%2, make(chan error, 1)
		go func() {
			if asking == 0 {
				lab.Sleep(ctx, time.Second)
				ended <- nil
				return
			}
			_, err := r.OC(ctx, "etcd", "top")
			ended <- err
		}()
		for len(ended) == 0 && err == nil && lab.Sleep(ctx, 20*time.Millisecond) {
			start := time.Now()
			_, err = client.Put(ctx, churnPrefix, "x")
			waited[asking], writes[asking] = waited[asking]+time.Since(start), writes[asking]+1
		}
		if err := errors.Join(err, <-ended); err != nil {
			return err
		}
	}
	r.result.Details["writeMillis"], r.result.Details["writeMillisBesideTop"] = 1000*waited[0].Seconds()/float64(writes[0]), 1000*waited[1].Seconds()/float64(writes[1])
	return nil
}
