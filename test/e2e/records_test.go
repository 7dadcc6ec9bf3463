//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/quorate-io/quorate/test/lab"
)

const fenceFile = stateDir + "/fence.json"

func TestBadRecords(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	c.run("unreadable-record", func(c *cluster) {
		c.run("fence", damagedFence)
		c.run("newer-fence", newerFence)
		c.run("verdict", damagedVerdict)
	})
	c.run("epoch-out-of-range", epochOutOfRange)
}

// comesBack makes a change while the node is off, after which its member has to serve again as it was.
func (c *cluster) comesBack(node string, change func()) {
	c.t.Helper()
	members, others := c.sameMembers(), c.running(without(c.nodes(), node)...)
	c.powerCycle(node, change)
	c.soon(node+" to serve", c.serve(node))
	c.recovered()
	c.must(all(members, others)(c.ctx))
}

func damagedFence(c *cluster) {
	victim, cut := c.bystanders()[0], []byte(`{"version": 1, "data": {"epo`)
	c.comesBack(victim, func() { c.must(c.WriteNodeFile(victim, fenceFile, cut, 0o600)) })
	if !bytes.Equal(c.readFile(victim, fenceFile+".damaged"), cut) {
		c.fatalf("The damaged fence was not kept as it was.")
	}
}

func newerFence(c *cluster) {
	victim, newer := c.bystanders()[1], []byte(`{"version": 99, "data": {"epoch": "of a later release"}}`)
	c.comesBack(victim, func() {
		c.must(c.WriteNodeFile(victim, fenceFile, newer, 0o600))
		c.boot(victim)
		c.awaitMemberPod(victim)
		c.keep(glance, "a newer record to be left alone", func(context.Context) error {
			now, err := os.ReadFile(c.NodePath(victim, fenceFile))
			if err == nil && !bytes.Equal(now, newer) {
				err = fmt.Errorf("it became %s", now)
			}
			return err
		})
		c.must(os.Remove(c.NodePath(victim, fenceFile)))
	})
}

func damagedVerdict(c *cluster) {
	victim := c.bystanders()[0]
	named := c.overhear(victim, "VerdictDamaged")
	c.rebuilds(victim, func(old uint64) {
		c.powerCycle(victim, func() { c.must(c.WriteNodeFile(victim, verdictFile, []byte(`{"version": 1, "da`), 0o600)) })
		c.awaitRemoval(victim, old)
	})
	c.must(named(c.ctx))
}

// tell posts news of a restore to a node's agent, and returns the status of its answer.
func (c *cluster) tell(as credentials, node, news string) int {
	c.t.Helper()
	config := &tls.Config{}
	as.apply(config)
	client := http.Client{Timeout: glance, Transport: &http.Transport{DialContext: c.Dial, DisableKeepAlives: true, TLSClientConfig: config}}
	url := "https://" + netip.AddrPortFrom(c.address(node), lab.ReadyzPort).String() + "/epoch"
	request, err := http.NewRequestWithContext(c.ctx, http.MethodPost, url, strings.NewReader(`{"version": 1, "data": `+news+`}`))
	c.must(err)
	response, err := client.Do(request)
	c.must(err)
	c.must(response.Body.Close())
	return response.StatusCode
}

func epochOutOfRange(c *cluster) {
	leader, victim, _ := c.trio()
	members, client := c.undisturbed(c.nodes()...), c.clientCredentials()
	if status := c.tell(client, victim, "{}"); status != http.StatusOK {
		c.fatalf("The agent answers %d to no news at all.", status)
	}
	for _, epoch := range []int64{math.MaxInt64, 1<<40 + 1} {
		// It names a member, so that nothing but the epoch is wrong with it.
		status := c.tell(client, victim, fmt.Sprintf(`{"epoch": %d, "clusterID": "abc123", "node": %q, "address": %q, "revision": 1}`,
			epoch, leader, c.address(leader)))
		c.keep(glance/2, "nothing to stop", members)
		if status < http.StatusBadRequest {
			c.fatalf("Epoch %d was answered with %d.", epoch, status)
		}
	}
	c.recovered()
}

func TestForeignData(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	c.run("foreign-data-resumed", func(c *cluster) {
		c.run("another-cluster", anotherClustersData)
		c.run("restored-by-etcdutl", restoredByEtcdutl)
	})
}

// onForeignData cuts a node off, and restarts its etcd on a cluster of one member at an address.
// The node's own data returns with putBack. The check asks the node's agent from inside.
func (c *cluster) onForeignData(node string, address netip.Addr) (ask func(path string, words ...string) check, putBack func()) {
	c.t.Helper()
	dir, client, own := c.t.TempDir(), c.clientCredentials(), c.address(node)
	peer := "https://" + netip.AddrPortFrom(address, lab.PeerPort).String()
	_, err := c.Run(c.ctx, "env", "ETCDCTL_ENDPOINTS=https://"+netip.AddrPortFrom(own, lab.ClientPort).String(),
		"etcdctl", "snapshot", "save", dir+"/snapshot.db")
	c.must(err)
	_, err = c.Run(c.ctx, "etcdutl", "snapshot", "restore", dir+"/snapshot.db", "--data-dir", dir+"/data", "--name", node,
		"--initial-cluster", node+"="+peer, "--initial-advertise-peer-urls", peer, "--initial-cluster-token", "another")
	c.must(err)

	const kept = "/var/lib/etcd-own-member"
	c.must(c.Isolate(node))
	c.crashWith(node, func() {
		c.must(os.Rename(c.NodePath(node, memberDir), c.NodePath(node, kept)))
		c.copyTree(dir+"/data/member", c.NodePath(node, memberDir))
	})
	inside := func(ctx context.Context, network, address string) (net.Conn, error) {
		return c.DialOn(ctx, node, network, address)
	}
	ask = func(path string, words ...string) check {
		return func(ctx context.Context) error {
			answer, err := getVia(ctx, inside, client, own, lab.ReadyzPort, path)
			return errors.Join(err, contains(answer, words...))
		}
	}
	return ask, func() {
		c.must(errors.Join(os.RemoveAll(c.NodePath(node, memberDir)), os.Rename(c.NodePath(node, kept), c.NodePath(node, memberDir))))
	}
}

func anotherClustersData(c *cluster) {
	victim, members, start := c.bystanders()[0], c.sameMembers(), time.Now()
	// An address on the lab's network that no machine gets.
	ask, putBack := c.onForeignData(victim, netip.MustParseAddr("10.77.0.200"))
	c.keep(2*glance, "the foreign data not to run", func(ctx context.Context) error {
		if ask("/readyz")(ctx) == nil {
			return fmt.Errorf("%s serves it", victim)
		}
		return nil
	})
	c.soon(victim+" to say why it waits", all(c.logged(start, victim, "etcd", "belongs to cluster"), ask("/status", "DataForeign")))
	c.powerCycle(victim, func() {
		putBack()
		c.must(c.Rejoin(victim))
	})
	c.recovered()
	c.must(members(c.ctx))
}

func restoredByEtcdutl(c *cluster) {
	leader, other, victim := c.trio()
	others, writes := c.running(leader, other), c.witness(leader)
	ask, _ := c.onForeignData(victim, c.address(victim))
	c.soon("the restored data to serve", ask("/readyz"))

	etcd, start := c.etcdProcess(victim), time.Now()
	c.must(c.Rejoin(victim))
	c.awaitFor(2*glance, "it to stop once the assigned cluster answers", ended(etcd))
	c.soon(victim+" to say why it waits", all(c.logged(start, victim, "etcd", "belongs to cluster"), ask("/status", "DataForeign")))
	c.must(os.Rename(c.NodePath(victim, memberDir), c.NodePath(victim, "/var/lib/etcd-foreign-member")))
	writes.kept(c.nodes()...)
	c.recoveredFromOutage()
	c.must(others(c.ctx))
}

func TestNodeFiles(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	c.run("files-emptied", func(c *cluster) {
		c.run("bundle", func(c *cluster) { c.mends("REVISION/configmaps/etcd-all-bundles/server-ca-bundle.crt") })
		c.run("revision", func(c *cluster) { c.mends("REVISION/configmaps", "REVISION/etcd-pod.yaml", "REVISION/bin/etcdctl") })
		c.run("delivery", func(c *cluster) {
			c.mends(certsDir+"/secrets", certsDir+"/configmaps", certsDir+"/node.json", certsDir+"/bin", "/usr/local/bin")
		})
		c.run("program", func(c *cluster) { c.mends("REVISION/bin/quorate-member") })
		c.run("manifest", func(c *cluster) { c.mends(manifest) })
	})
	c.run("manifest-copy-left", manifestCopyLeft)
}

// mends empties every file at or below the paths, as a power cut can, and demands that each is written again.
func (c *cluster) mends(paths ...string) {
	c.t.Helper()
	// A node makes its spare copies within this time of its pod's start.
	const spareDelay = 10 * time.Second
	victim, revision := c.bystanders()[0], fmt.Sprintf("%s/etcd-pod-%d", resourcesDir, c.revision())
	time.Sleep(time.Until(c.etcdProcess(victim).Started().Add(spareDelay)))
	var emptied []string
	c.comesBack(victim, func() {
		for _, path := range paths {
			c.must(filepath.Walk(c.NodePath(victim, strings.Replace(path, "REVISION", revision, 1)), func(file string, info fs.FileInfo, err error) error {
				if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
					return err
				}
				emptied = append(emptied, file)
				return os.Truncate(file, 0)
			}))
		}
		if len(emptied) == 0 {
			c.fatalf("%q hold no file.", paths)
		}
	})
	c.soon(fmt.Sprintf("%d files to be written again", len(emptied)), func(context.Context) (err error) {
		for _, file := range emptied {
			if info, statErr := os.Stat(file); statErr != nil || info.Size() == 0 {
				err = errors.Join(err, fmt.Errorf("%s is empty or gone", file))
			}
		}
		return err
	})
}

func manifestCopyLeft(c *cluster) {
	const leftover = manifest + ".backup"
	// The rollout would take this node first.
	victim := c.bystanders()[0]
	members, member, writes, text := c.sameMembers(), c.running(victim), c.write(), c.readFile(victim, manifest)
	c.must(c.WriteNodeFile(victim, leftover, text, 0o600))
	c.redeploy()
	c.keep(time.Minute, "no restart beside the copy", member)
	c.awaitStatus(hostsDegraded, "ManifestCopied", filepath.Base(leftover))
	if !bytes.Equal(c.readFile(victim, leftover), text) {
		c.fatalf("The copy was changed.")
	}
	c.must(os.Remove(c.NodePath(victim, leftover)))
	c.await("the rollout to go on", all(c.condition(hostsDegraded, operatorv1.ConditionFalse), c.atRevision(victim, c.revision())))
	c.recovered()
	c.must(members(c.ctx))
	writes.noneLost()
}
