//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/minio/minio-go/v7"
	operatorv1 "github.com/openshift/api/operator/v1"
	clientv3 "go.etcd.io/etcd/client/v3"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
)

// archiveStatus is what scripts read of `oc etcd archive status -o json`.
type archiveStatus struct {
	Protected        bool
	Timeline         string
	FirstRecoverable time.Time
	LastRecoverable  time.Time
	Gaps             []json.RawMessage
	LastDrill        struct {
		At     time.Time
		Passed bool
	}
	Fault struct{ Code, Message string }
}

func (c *cluster) archiveStatus() (s archiveStatus, err error) {
	exit, out, said := c.plugin("archive", "status", "-o", "json")
	if err := json.Unmarshal([]byte(out), &s); err != nil || s.Protected != (exit == 0) {
		return s, fmt.Errorf("status exits with %d: %s%s", exit, out, said)
	}
	return s, nil
}

// archived waits until the store has the present moment, and demands that it has all since the first.
func (c *cluster) archived() (s archiveStatus) {
	c.t.Helper()
	now := time.Now()
	c.await("the store to have this moment", func(context.Context) (err error) {
		if s, err = c.archiveStatus(); err == nil && (!s.Protected || s.LastRecoverable.Before(now)) {
			err = fmt.Errorf("%+v", s)
		}
		return err
	})
	if len(s.Gaps) > 0 {
		c.fatalf("The archive has gaps: %s", s.Gaps)
	}
	return s
}

// enableArchive returns the path of the kit.
func (c *cluster) enableArchive(url string, flags ...string) string {
	c.t.Helper()
	members := c.undisturbed(c.nodes()...)
	c.pluginSays(0, "Protected", append([]string{"archive", "enable", url}, flags...)...)
	c.must(members(c.ctx))
	c.awaitStatus("ArchiveKitMissing")
	_, kit, _ := c.plugin("archive", "kit")
	c.retry(c.condition("ArchiveKitMissing", operatorv1.ConditionFalse))
	path := filepath.Join(c.t.TempDir(), "the kit.json")
	c.must(os.WriteFile(path, []byte(kit), 0o600))
	return path
}

// moment is a time with a mark on either side. Its check passes if the cluster has the first alone.
func (c *cluster) moment() (at string, restored check) {
	before := c.mark()
	time.Sleep(time.Second)
	at = time.Now().Format(time.RFC3339Nano)
	time.Sleep(time.Second)
	after := c.mark()
	return at, func(ctx context.Context) error {
		_, beforeErr := c.Kube.CoreV1().ConfigMaps("default").Get(ctx, before, metav1.GetOptions{})
		_, afterErr := c.Kube.CoreV1().ConfigMaps("default").Get(ctx, after, metav1.GetOptions{})
		return errors.Join(beforeErr, gone("what was written after that moment", afterErr))
	}
}

func TestArchiveStore(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{Store: true})
	c.pluginSays(1, "no store is set up", "archive", "status")
	c.pluginSays(1, "does not exist", "archive", "enable", strings.Replace(c.StoreURL(), lab.Bucket, "no-bucket", 1))
	c.pluginSays(1, "not the same store", "archive", "enable", "file:///var/log")
	c.oc("create", "secret", "generic", "precious-name", "--from-literal=key=precious-value")
	kit := c.enableArchive(c.StoreURL())
	c.run("drill", func(c *cluster) {
		c.pluginSays(0, "has the live cluster's hash", "archive", "drill")
		c.pluginSays(0, "passed on", "archive", "status")
		c.pluginSays(0, "Base", "archive", "list")
	})
	c.run("export", func(c *cluster) { exportedBackup(c, kit) })
	c.run("nothing-readable", nothingReadable)
	c.run("settings-deleted", func(c *cluster) {
		c.oc("delete", "secret", "-n", lab.EtcdNamespace, "etcd-archive")
		c.await("the same kit", func(context.Context) error {
			_, again, _ := c.plugin("archive", "kit")
			return contains(again, string(must(os.ReadFile(kit))))
		})
	})
	c.run("faults", storeFaults)
	c.run("failed-drill", failedDrill)
	c.run("folder", folderStore)
}

func exportedBackup(c *cluster, kit string) {
	node := c.bystanders()[0]
	members, dir := c.undisturbed(c.nodes()...), c.NodePath(node, backupDir)
	c.archived()
	c.pluginSays(0, "The moment is", "archive", "export", "--kubeconfig", os.DevNull, "--kit", kit, "--to", "latest", dir)
	c.soundBackup(node, backupDir)
	c.sh(node, drillBackup, "The drill passed")
	c.sh(node, "cluster-restore.sh --drill --to latest -o json", "The drill passed", `"drill":true`)
	c.pluginSays(0, backupDir, "archive", "list")
	c.must(members(c.ctx))
	c.recovered()
}

// objects shows each object of the store.
func (c *cluster) objects(visit func(client *minio.Client, name string)) {
	client := must(c.StoreClient())
	for object := range client.ListObjectsIter(c.ctx, lab.Bucket, minio.ListObjectsOptions{Recursive: true}) {
		c.must(object.Err)
		visit(client, object.Key)
	}
}

func nothingReadable(c *cluster) {
	seen := 0
	c.objects(func(client *minio.Client, name string) {
		content := must(io.ReadAll(must(client.GetObject(c.ctx, lab.Bucket, name, minio.GetObjectOptions{}))))
		if seen++; !bytes.HasPrefix(content, []byte("QUORATE-SEALED")) || bytes.Contains(content, []byte("precious")) || bytes.Contains(content, []byte("secrets/")) {
			c.fatalf("%s can be read.", name)
		}
	})
	if seen < 3 {
		c.fatalf("The store holds %d objects.", seen)
	}
}

func storeFaults(c *cluster) {
	members, calm, writes := c.undisturbed(c.nodes()...), c.neverDegraded(), c.write()
	for _, fault := range []struct {
		state lab.StoreState
		code  string
	}{{lab.StoreSlow, "StoreSlow"}, {lab.StoreFull, "StoreFull"}, {lab.StoreRefusing, "StoreRefusedCredentials"}, {lab.StoreDown, "StoreUnreachable"}} {
		c.must(c.SetStore(fault.state))
		c.await("status to say "+fault.code, func(context.Context) error {
			s, err := c.archiveStatus()
			return errors.Join(err, contains(s.Fault.Code, fault.code))
		})
	}
	since := time.Now()
	c.awaitStatus("ArchiveLagging", "StoreUnreachable")
	c.retry(c.hasMetrics(`openshift_etcd_operator_unprotected{condition="ArchiveLagging"} 1`))
	c.keep(max(hold(10*time.Minute)-time.Since(since), time.Second), "a settled cluster", func(ctx context.Context) error { return c.CheckSettled(ctx) })
	c.must(c.SetStore(lab.StoreFine))
	c.archived()
	c.retry(c.condition("ArchiveLagging", operatorv1.ConditionFalse))
	calm()
	c.must(members(c.ctx))
	writes.noneFailed()
	c.pluginSays(0, "passed", "archive", "drill")
}

func failedDrill(c *cluster) {
	c.objects(func(client *minio.Client, name string) {
		if strings.Contains(name, "/base/") {
			must(client.PutObject(c.ctx, lab.Bucket, name, strings.NewReader("rot"), 3, minio.PutObjectOptions{}))
		}
	})
	c.pluginSays(1, "was altered", "archive", "drill")
	c.awaitStatus("ArchiveDrillFailed", "was altered")
	c.pluginSays(1, "the last drill failed", "archive", "status")
	c.pluginSays(0, "Protected", "archive", "enable", c.StoreURL())
	c.pluginSays(0, "passed", "archive", "drill")
	c.retry(c.condition("ArchiveDrillFailed", operatorv1.ConditionFalse))
}

func folderStore(c *cluster) {
	c.pluginSays(1, "archive disable", "archive", "capture", "off")
	c.pluginSays(0, "no store is set up", "archive", "disable")
	c.pluginSays(0, "Capture is off", "archive", "capture", "off")
	c.await("the spools to go", func(context.Context) error {
		if left := c.files(c.nodes()[0], "/var/lib/etcd/spool/*/0/*"); len(left) > 0 {
			return fmt.Errorf("%v are left", left)
		}
		return nil
	})
	c.enableArchive("file://"+lab.SharePath, "--drill-every", "1m")
	enabled := time.Now()
	c.await("a drill that nobody asked for", func(context.Context) error {
		s, err := c.archiveStatus()
		if !s.LastDrill.Passed || s.LastDrill.At.Before(enabled) {
			return fmt.Errorf("the last is %+v: %w", s.LastDrill, err)
		}
		return nil
	})
}

func TestArchiveHasNoGap(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{Store: true, Etcd: "3.6.5"})
	c.enableArchive(c.StoreURL())
	first, writes := c.archived().FirstRecoverable, c.write()
	across := func(name string, change func(*cluster)) {
		c.run(name, func(c *cluster) {
			change(c)
			if now := c.archived().FirstRecoverable; !now.Equal(first) {
				c.fatalf("The archive began at %s, and now at %s.", first, now)
			}
		})
	}
	across("leader-change", func(c *cluster) {
		_, follower, _ := c.trio()
		c.must(c.MoveLeader(c.ctx, follower))
	})
	across("replaced-leader", func(c *cluster) {
		leader := c.bystanders()[0]
		c.must(c.MoveLeader(c.ctx, leader))
		c.must(c.Terminate(c.ctx, leader))
		c.must(c.MoveLeader(c.ctx, func() string { added := c.addNode(); c.recovered(); return added }()))
	})
	across("defragmentation", func(c *cluster) { c.pluginSays(0, "", "defrag") })
	across("rollout", func(c *cluster) {
		c.revise(func() { c.knobs(`{"quotaBytes":50000000}`) })
		c.settle()
	})
	across("nospace", func(c *cluster) {
		c.must(c.Overflow(c.ctx, false))
		c.await("writes to be accepted", c.CheckWritable)
	})
	across("upgrade-with-the-store-down", func(c *cluster) {
		c.must(c.SetStore(lab.StoreDown))
		c.startUpgrade("3.6.17")
		c.upgraded("3.6.17")
		c.must(c.SetStore(lab.StoreFine))
	})
	writes.noneLost()
	c.pluginSays(0, "passed", "archive", "drill")
}

func TestArchiveRestore(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{Store: true})
	twice := func(c *cluster) {
		node := c.bystanders()[0]
		early, isEarly := c.moment()
		late, isLate := c.moment()
		time.Sleep(2 * time.Second)
		members := c.undisturbed(c.nodes()...)
		c.refused(node, "cluster-restore.sh --to 3d", "first good moment", "Nothing was changed")
		c.sh(node, "cluster-restore.sh --dry-run --to "+early, "UTC", "It drops the", "Nothing was changed")
		c.must(members(c.ctx))
		for _, to := range []struct {
			at       string
			restored check
		}{{early, isEarly}, {late, isLate}} {
			c.sh(node, "cluster-restore.sh --to "+to.at, "etcd serves")
			c.recovered()
			c.retry(to.restored)
		}
	}
	c.run("from-the-spool", twice)
	c.enableArchive(c.StoreURL())
	c.run("from-the-store", func(c *cluster) {
		twice(c)
		c.archived()
		c.pluginSays(0, "Restored from", "archive", "list")
		c.pluginSays(0, "passed", "archive", "drill")
	})
}

func TestArchiveAllDestroyed(t *testing.T) {
	t.Parallel()
	c := onMasters(t, lab.Options{Store: true, Encryption: "aesgcm"})
	kit, writes := c.enableArchive(c.StoreURL()), c.write()
	c.oc("create", "secret", "generic", "precious", "--from-literal=key=precious-value")
	client := c.client(c.nodes()[0])
	const leased = "/quorate-lab/leased"
	must(client.Put(c.ctx, leased, "x", clientv3.WithLease(must(client.Grant(c.ctx, 90)).ID)))
	time.Sleep(10 * time.Second)
	old, lost := c.nodes(), time.Now()
	c.powerOff(old...)
	writes.writer.Excuse(lost.Add(-2 * time.Second))
	for _, node := range old {
		c.must(c.Terminate(c.ctx, node))
	}
	node := c.newName()
	c.must(c.AddNodes(c.ctx, lab.NodeSpec{Name: node}, lab.NodeSpec{Name: c.newName()}, lab.NodeSpec{Name: c.newName()}))
	c.must(c.WriteNodeFile(node, "/home/core/kit.json", must(os.ReadFile(kit)), 0o600))
	c.sh(node, makeDataDir)
	c.must(contains(c.podman(node, restoreByKit), "The moment is", "new ones from the cluster's signer"))
	c.recoveredElsewhere()
	writes.noneLost()
	if got := string(c.secret("default", "precious").Data["key"]); got != "precious-value" {
		c.fatalf("The Secret holds %q.", got)
	}
	c.await("the leased key to have come back, and to expire", func(ctx context.Context) error {
		versions, err := c.client(node).Get(ctx, leased, clientv3.WithRev(must(c.client(node).Get(ctx, "/quorate.io/restore")).Kvs[0].ModRevision))
		now, nowErr := c.client(node).Get(ctx, leased)
		if err := errors.Join(err, nowErr); err != nil || versions.Count != 1 || now.Count != 0 {
			return fmt.Errorf("it was %v, and is %v: %w", versions, now, err)
		}
		return nil
	})
	c.archived()
}
