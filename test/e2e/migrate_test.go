//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"maps"
	"net"
	"net/http"
	"net/url"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
	"go.uber.org/zap"

	"github.com/quorate-io/quorate/test/lab/tools"
)

func try(t *testing.T, args ...string) (string, error) {
	out, err := exec.CommandContext(t.Context(), args[0], args[1:]...).CombinedOutput()
	return string(out), err
}

func run(t *testing.T, args ...string) string {
	t.Helper()
	out, err := try(t, args...)
	if err != nil {
		t.Fatalf("%q: %v: %s", args, err, out)
	}
	return out
}

func freeURLs(count int) (urls []string) {
	for range count {
		listener := must(net.Listen("tcp", "127.0.0.1:0"))
		defer listener.Close()
		urls = append(urls, "http://"+listener.Addr().String())
	}
	return urls
}

// serve runs a member in each folder until stop. Prepare, if given, gets each one's flags of identity first.
func serve(t *testing.T, etcd string, dirs []string, prepare func(flags []string), extra ...string) (urls []string, stop func()) {
	ports := freeURLs(2 * len(dirs))
	urls, peers := ports[:len(dirs)], ports[len(dirs):]
	var members []string
	for i, peer := range peers {
		members = append(members, fmt.Sprintf("m%d=%s", i, peer))
	}
	var running []*exec.Cmd
	stop = sync.OnceFunc(func() {
		for _, cmd := range running {
			_ = cmd.Process.Kill()
			_ = cmd.Wait()
		}
	})
	t.Cleanup(stop)
	for i, dir := range dirs {
		flags := []string{fmt.Sprint("--name=m", i), "--data-dir=" + dir, "--initial-advertise-peer-urls=" + peers[i], "--initial-cluster=" + strings.Join(members, ",")}
		if prepare != nil {
			prepare(flags)
		}
		cmd := exec.Command(etcd, slices.Concat(flags, extra, []string{"--listen-peer-urls=" + peers[i], "--listen-client-urls=" + urls[i], "--advertise-client-urls=" + urls[i]})...)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		running = append(running, cmd)
	}
	client := connect(t, urls[0])
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	if _, err := client.Get(ctx, "health"); err != nil {
		t.Fatalf("%s does not serve: %v", etcd, err)
	}
	return urls, stop
}

func connect(t *testing.T, url string) *clientv3.Client {
	client := must(clientv3.New(clientv3.Config{Endpoints: []string{url}, Logger: zap.NewNop()}))
	t.Cleanup(func() { client.Close() })
	return client
}

func v2(t *testing.T, server, method, path string, form url.Values) {
	request := must(http.NewRequestWithContext(t.Context(), method, server+"/v2/keys"+path+"?"+form.Encode(), nil))
	if response := must(http.DefaultClient.Do(request)); response.Body.Close() != nil || response.StatusCode >= 500 {
		t.Fatalf("%s %s: %s", method, path, response.Status)
	}
}

// writeV2 makes every kind of v2 write, on both sides of a snapshot.
func writeV2(t *testing.T, server string) {
	for i := range 60 {
		key := fmt.Sprintf("/old/%d/key ü", i)
		v2(t, server, "PUT", key, url.Values{"value": {fmt.Sprint("first\n", i)}})
		v2(t, server, "PUT", key, url.Values{"value": {"swapped"}, "prevValue": {fmt.Sprint("first\n", i-i%2)}})
		v2(t, server, "PUT", key, url.Values{"value": {"refused"}, "prevExist": {"false"}})
		v2(t, server, "POST", "/old/queue", url.Values{"value": {fmt.Sprint(i)}})
		if i%7 == 0 {
			v2(t, server, "DELETE", fmt.Sprint("/old/", i), url.Values{"recursive": {"true"}})
		}
	}
	v2(t, server, "PUT", "/old/lived", url.Values{"value": {"for an hour"}, "ttl": {"3600"}})
}

func dump(t *testing.T, server string) map[string]string {
	values := map[string]string{}
	for _, kv := range must(connect(t, server).Get(t.Context(), "/", clientv3.WithPrefix())).Kvs {
		values[string(kv.Key)] = string(kv.Value)
	}
	return values
}

// TestMigrate needs no lab.
func TestMigrate(t *testing.T) {
	t.Parallel()
	cache := must(tools.NewCache(t.Output()))
	old, oldCtl, err := cache.OldEtcd(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	current, operator := must(cache.Etcd(t.Context(), tools.DefaultEtcd)), must(tools.Checkout())+"/bin/cluster-etcd-operator"
	for _, size := range []int{1, 3} {
		t.Run(fmt.Sprint(size, "-members"), func(t *testing.T) {
			folders := func() (dirs []string) {
				for range size {
					dirs = append(dirs, filepath.Join(t.TempDir(), "data dir"))
				}
				return dirs
			}
			dirs, output := folders(), t.TempDir()
			urls, stop := serve(t, old, dirs, nil, "--enable-v2", "--snapshot-count=150")
			writeV2(t, urls[0])
			// The kill comes before this has reached the database.
			must(connect(t, urls[0]).Put(t.Context(), "/v3", "kept"))
			migrate := []string{operator, "migrate", "--data-dir", dirs[0], "--output-dir", output}
			if out, err := try(t, migrate...); err == nil || !strings.Contains(out, "is running") {
				t.Errorf("A running member gives: %s", out)
			}
			stop()

			sums := func() string { return run(t, "find", dirs[0], "-type", "f", "-exec", "sha256sum", "{}", "+") }
			before := sums()
			run(t, append(migrate, "--dry-run")...)
			run(t, migrate...)
			t.Log(run(t, migrate...))
			snapshots := must(filepath.Glob(output + "/*"))
			if !strings.Contains(before, ".snap") || sums() != before || len(snapshots) != 2 {
				t.Fatalf("The output holds %q, and the data went from\n%s\nto\n%s", snapshots, before, sums())
			}
			urls, _ = serve(t, current+"/etcd", folders(), func(flags []string) {
				run(t, append([]string{current + "/etcdutl", "snapshot", "restore", snapshots[1]}, flags...)...)
			})
			ours, client := dump(t, urls[size-1]), connect(t, urls[0])
			lease := clientv3.LeaseID(must(client.Get(t.Context(), "/old/lived")).Kvs[0].Lease)
			if ttl := must(client.TimeToLive(t.Context(), lease)).GrantedTTL; ttl < 3000 || ttl > 3600 {
				t.Errorf("An hour became %d s.", ttl)
			}

			run(t, oldCtl, "migrate", "--data-dir", dirs[0])
			urls, _ = serve(t, old, []string{dirs[0]}, nil, "--force-new-cluster")
			theirs := dump(t, urls[0])
			// etcdctl moves the consistent index past a v3 write that is only in the log.
			theirs["/v3"] = "kept"
			if len(theirs) < 100 || !maps.Equal(ours, theirs) {
				t.Errorf("We have\n%q\nand etcdctl migrate has\n%q", ours, theirs)
			}
		})
	}
}

// singleMasterMigration has etcd 3.4 add v2 keys to the cluster's own data, and brings both back on one node.
func singleMasterMigration(c *cluster) {
	const node, oldData = "master-0", "/home/core/old"
	old, oldCtl, err := must(tools.NewCache(c.t.Output())).OldEtcd(c.ctx)
	c.must(err)
	restored := c.backUp(node)
	urls, stop := serve(c.t, old, []string{c.NodePath(node, oldData)}, func(flags []string) {
		run(c.t, append([]string{oldCtl, "snapshot", "restore", c.NodePath(node, c.files(node, backupDir+"/*.db")[0])}, flags...)...)
	}, "--enable-v2")
	writeV2(c.t, urls[0])
	stop()
	for range 2 {
		c.sh(node, certsDir+"/bin/cluster-etcd-operator migrate --data-dir "+oldData+" --output-dir /home/core/migrated", "Moved and verified")
	}
	c.sh(node, "cluster-restore.sh /home/core/migrated")
	c.recovered()
	c.retry(restored)
	c.must(contains(fetch(c, func(ctx context.Context) (string, error) { return c.Run(ctx, "etcdctl", "get", "/old/lived") }), "for an hour"))
}
