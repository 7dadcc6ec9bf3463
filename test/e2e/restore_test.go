//go:build e2e

package e2e

import (
	"archive/tar"
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/informers"

	"github.com/quorate-io/quorate/test/lab"
)

func TestRestore(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	c.run("restore-destroys-before-checking", restoreChecksFirst)
	c.run("restore-rewinds-revision", restoreRewindsRevision)
	c.run("power-cut", powerCutInRestore)
	c.run("old-majority-returns", oldMajorityReturns)
}

func TestRestoreOldBackup(t *testing.T) {
	t.Parallel()
	c := rotating(t)
	c.run("incumbent-archive-and-disabled-members", restoreIncumbentBackup)
	c.run("before-rotation-and-replacement", restoreFromBeforeEverything)
}

// mark makes a ConfigMap that tells one moment's data from another's.
func (c *cluster) mark() (name string) {
	c.t.Helper()
	name = "mark-" + strings.ToLower(rand.Text())
	c.apply(fmt.Sprintf(`{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":%q}}`, name))
	return name
}

// backUp returns the check that the cluster holds what it did then, and nothing later.
func (c *cluster) backUp(node string) (restored check) {
	c.t.Helper()
	before := c.mark()
	c.must(os.RemoveAll(c.NodePath(node, backupDir)))
	c.sh(node, backUp)
	after := c.mark()
	return func(ctx context.Context) error {
		_, beforeErr := c.Kube.CoreV1().ConfigMaps("default").Get(ctx, before, metav1.GetOptions{})
		_, afterErr := c.Kube.CoreV1().ConfigMaps("default").Get(ctx, after, metav1.GetOptions{})
		return errors.Join(beforeErr, gone("what was written after the backup", afterErr))
	}
}

func restoreChecksFirst(c *cluster) {
	node := c.bystanders()[0]
	c.backUp(node)
	members, writes := all(c.undisturbed(c.nodes()...), c.sameMembers()), c.write()
	files := c.files(node, backupDir+"/*")
	snapshot, archive := c.readFile(node, files[0]), c.readFile(node, files[1])
	flipped := bytes.Clone(snapshot)
	flipped[len(flipped)/2] ^= 1
	escaping := tarball(c, map[string]string{"static-pod-resources/etcd-pod-1/../../../escaped": "x"})
	for _, bad := range []struct {
		snapshot, archive []byte
		word              string
	}{
		{snapshot[:len(snapshot)/2+7], archive, "cut short"},
		{c.readDatabase(node), archive, "no checksum"},
		{flipped, archive, "checksum does not match"},
		{nil, archive, "empty"},
		{snapshot, escaping, "points outside"},
		{snapshot, archive[:len(archive)/2], "unusable"},
	} {
		c.must(c.WriteNodeFile(node, "/tmp/bad/"+filepath.Base(files[0]), bad.snapshot, 0o600))
		c.must(c.WriteNodeFile(node, "/tmp/bad/"+filepath.Base(files[1]), bad.archive, 0o600))
		c.refused(node, "cluster-restore.sh /tmp/bad", bad.word)
	}
	// The small disk exists for this command alone.
	c.refused(node, "unshare -m sh -c 'mount -t tmpfs -o size=10m small /var/lib/etcd && "+restore+"'", "free some space")
	c.sh(node, restoreDryRun, "Nothing was changed")
	c.sh(node, disable+" --dry-run", "Would move")
	c.must(members(c.ctx))
	writes.noneFailed()

	restored := c.backUp(node)
	c.must(c.WriteNodeFile(node, dataDir+"/etcd_perf.0.0", []byte("left by a benchmark"), 0o600))
	c.sh(node, restore, "The old data is kept")
	c.recovered()
	c.retry(restored)
	if len(c.files(node, dataDir+"/etcd_perf*")) > 0 || len(c.files(node, asideDir+"/*/strays/etcd_perf*")) != 1 {
		c.fatalf("The stray file was not moved aside.")
	}
	for _, node := range c.nodes() {
		c.newestSetAside(node)
	}
}

func tarball(c *cluster, files map[string]string) []byte {
	var out bytes.Buffer
	zipped := gzip.NewWriter(&out)
	entries := tar.NewWriter(zipped)
	for name, content := range files {
		c.must(entries.WriteHeader(&tar.Header{Name: name, Mode: 0o600, Size: int64(len(content))}))
		_, err := entries.Write([]byte(content))
		c.must(err)
	}
	c.must(errors.Join(entries.Close(), zipped.Close()))
	return out.Bytes()
}

func restoreRewindsRevision(c *cluster) {
	node, kept := c.bystanders()[0], c.mark()
	factory := informers.NewSharedInformerFactoryWithOptions(c.Kube, 0, informers.WithNamespace("default"))
	seen := factory.Core().V1().ConfigMaps().Lister().ConfigMaps("default")
	factory.Start(c.ctx.Done())
	restored, later := c.backUp(node), c.mark()
	client := c.client(node)
	var last atomic.Int64
	var writes errgroup.Group
	writes.SetLimit(16)
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	for n := range 3000 {
		writes.Go(func() error {
			put, err := client.Put(ctx, fmt.Sprint("/quorate-e2e/later/", n), "x")
			if err == nil && n == 2999 {
				last.Store(put.Header.Revision)
			}
			return err
		})
	}
	c.must(writes.Wait())
	c.retry(func(context.Context) error { _, err := seen.Get(later); return err })

	c.sh(node, restore)
	c.recovered()
	c.retry(restored)
	now := fetch(c, func(ctx context.Context) (*clientv3.GetResponse, error) { return client.Get(ctx, "x") }).Header.Revision
	if _, err := client.Get(c.ctx, "x", clientv3.WithRev(last.Load())); now <= last.Load() || !errors.Is(err, rpctypes.ErrCompacted) {
		c.fatalf("The revision went from %d to %d, and a read at the old one gives: %v", last.Load(), now, err)
	}
	c.oc("label", "configmap", kept, "changed=yes")
	c.await("the informer to follow", func(context.Context) error {
		if changed, err := seen.Get(kept); err != nil || changed.Labels["changed"] != "yes" {
			return errors.New("it has not seen the change")
		}
		_, err := seen.Get(later)
		return gone("a later object", err)
	})
}

// powerCutInRestore cuts the power as the old cluster is stopped, and again as the data is replaced.
func powerCutInRestore(c *cluster) {
	node := c.bystanders()[0]
	restored := c.backUp(node)
	const witness = "/quorate-e2e/only-in-the-old-data"
	client := c.client(node)
	fetch(c, func(ctx context.Context) (*clientv3.PutResponse, error) { return client.Put(ctx, witness, "x") })
	for _, moment := range []string{"Stopping this node's member", "The old data is kept"} {
		ctx, cancel := context.WithTimeout(c.ctx, singlePatience)
		c.t.Cleanup(cancel)
		cmd, err := c.NodeCommand(ctx, node, strings.Fields(restore)...)
		c.must(err)
		out, err := cmd.StdoutPipe()
		c.must(errors.Join(err, cmd.Start()))
		for lines := bufio.NewScanner(out); !strings.Contains(lines.Text(), moment); {
			if !lines.Scan() {
				c.fatalf("The restore never said %q.", moment)
			}
		}
		c.powerOff(node)
		if cmd.Wait() == nil {
			c.fatalf("The restore finished before the power cut.")
		}
		c.must(c.PowerOn(c.ctx, node))
	}
	c.sh(node, restore)
	c.recovered()
	c.retry(restored)
	c.sh(node, "grep -rlF "+witness+" "+asideDir)
}

func oldMajorityReturns(c *cluster) {
	away := c.bystanders()
	node := without(c.nodes(), away...)[0]
	restored, old := c.backUp(node), c.member(away[0]).ID
	c.must(c.Isolate(node))
	c.refused(node, "echo no | script -qec '"+restore+"' /dev/null", "Make sure that they are off", "nothing was changed")
	c.sh(node, restore, "WARNING", c.address(away[0]).String(), c.address(away[1]).String())
	c.retry(c.serve(away...))
	c.must(c.Rejoin(node))
	c.await("the old members to go", c.removed(old))
	c.recovered()
	c.retry(restored)
}

// restoreIncumbentBackup pairs a bare snapshot with an archive as cluster-etcd-operator lays it out.
func restoreIncumbentBackup(c *cluster) {
	const stamp, scheduler = "_2026-01-02_030405", "apiVersion: v1\nkind: List\nitems: []\n"
	node := c.bystanders()[0]
	before := c.mark()
	c.must(c.WriteNodeFile(node, backupDir+"/static_kuberesources"+stamp+".tar.gz", tarball(c, map[string]string{
		"static-pod-resources/etcd-pod-8/configmaps/etcd-endpoints/1234":         "192.0.2.1",
		"static-pod-resources/etcd-pod-8/secrets/etcd-all-certs/etcd-peer-a.key": "of another node",
		"static-pod-resources/kube-scheduler-pod-5/kube-scheduler-pod.yaml":      scheduler,
	}), 0o600))
	_, err := c.Run(c.ctx, "env", fmt.Sprintf("ETCDCTL_ENDPOINTS=https://%s:2379", c.address(node)),
		"etcdctl", "snapshot", "save", c.NodePath(node, backupDir+"/snapshot"+stamp+".db"))
	c.must(err)
	for _, node := range c.nodes() {
		c.sh(node, disable, "etcd is stopped")
		if process, err := c.EtcdProcess(node); err == nil {
			c.fatalf("Process %d still runs on %s.", process.PID, node)
		}
	}
	c.sh(node, restore, "runs no etcd")
	c.recovered()
	c.configMap("default", before)
	if string(c.readFile(node, "/etc/kubernetes/manifests/kube-scheduler-pod.yaml")) != scheduler {
		c.fatalf("The scheduler's manifest was not put back.")
	}
}

func restoreFromBeforeEverything(c *cluster) {
	bystanders := c.bystanders()
	node, victim := bystanders[0], bystanders[1]
	restored, revision := c.backUp(node), c.revision()
	c.must(c.Terminate(c.ctx, victim))
	c.addNode()
	c.settle()
	c.await("a new signer", c.deleteSecrets("etcd-signer"))
	c.awaitRotation()
	c.revise(func() { c.patch(annotation("quorate.io/drop-old-signers", "true")) })
	c.awaitRotation()

	c.sh(node, restore, "new ones from the cluster's signer", "Keeping Node")
	c.equipAPIServer(node)
	c.recovered()
	c.retry(restored)
	if now := c.revision(); now != revision {
		c.fatalf("The restored cluster is at revision %d, not %d.", now, revision)
	}
	c.await("every node to serve the backup's certificates", c.servesSecrets(c.nodes()...))
}
