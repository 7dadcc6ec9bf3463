//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	clientv3 "go.etcd.io/etcd/client/v3"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
)

// rolloutPatience allows for the API servers rolling twice, one node at a time.
const rolloutPatience = 7 * time.Minute

func TestMastersInstall(t *testing.T) {
	t.Parallel()
	c := bootstrap(t, lab.Options{APIServers: lab.APIServersOnMasters})
	c.run("bootstrap-wait", bootstrapIgnoresAPIServers)
	c.run("api-servers", apiServersAreOpenShifts)
	c.run("rollout", rolloutFailsNoRequest)
	c.run("api-delay", apiDelay)
}

func (c *cluster) awaitAPIServers() {
	c.t.Helper()
	c.awaitFor(rolloutPatience, "the API servers to catch up", c.CheckAPIServers)
}

// recoveredElsewhere is recovered for a restore at new addresses, whose last restart follows the API servers' rollout.
func (c *cluster) recoveredElsewhere() {
	c.t.Helper()
	c.awaitFor(bootPatience, "three voters", c.votersAre(c.nodes()...))
	c.awaitAPIServers()
	c.recovered()
}

// bootstrapIgnoresAPIServers holds their rollout from the moment that two of them serve.
func bootstrapIgnoresAPIServers(c *cluster) {
	c.must(c.AddNodes(c.ctx, c.InitialNodes()[:2]...))
	c.must(c.DeployOperator(c.ctx))
	c.awaitFor(rolloutPatience, "two masters to run API servers", func(ctx context.Context) error {
		return c.apiServerRevisions(ctx, 2)
	})
	c.must(c.HoldAPIServers(true))
	c.must(c.AddNodes(c.ctx, c.InitialNodes()[2]))
	c.must(c.WaitForCEO(c.ctx))
	c.finishInstall()
	if c.CheckAPIServers(c.ctx) == nil {
		c.fatalf("The API servers know the third voter, although they were held.")
	}
	c.must(c.HoldAPIServers(false))
	c.awaitAPIServers()
	c.recovered()
}

// apiServerRevisions passes once so many nodes have finished installing a server.
func (c *cluster) apiServerRevisions(ctx context.Context, nodes int) error {
	object, err := c.Operator.OperatorV1().KubeAPIServers().Get(ctx, "cluster", metav1.GetOptions{})
	if err != nil {
		return err
	}
	done := slices.DeleteFunc(object.Status.NodeStatuses, func(s operatorv1.NodeStatus) bool { return s.CurrentRevision == 0 })
	if len(done) < nodes {
		return fmt.Errorf("only %d nodes have a revision", len(done))
	}
	return nil
}

func apiServersAreOpenShifts(c *cluster) {
	want := []string{"https://localhost:2379"}
	for _, node := range c.nodes() {
		want = append(want, fmt.Sprintf("https://%s:2379", c.address(node)))
	}
	slices.Sort(want)
	servers, err := c.APIServers()
	c.must(err)
	var hosts []string
	for _, s := range servers {
		if hosts = append(hosts, s.Node); !slices.Equal(s.EtcdServers, want) {
			c.fatalf("The server on %s dials %q.", s.Node, s.EtcdServers)
		}
	}
	if !slices.Equal(hosts, c.nodes()) {
		c.fatalf("The servers run on %q.", hosts)
	}
	client := c.client(hosts[0])
	c.await("a lease for each server", func(ctx context.Context) error {
		leases, err := client.Get(ctx, "/kubernetes.io/masterleases/", clientv3.WithPrefix())
		if err == nil && len(leases.Kvs) != len(hosts) {
			err = fmt.Errorf("there are %d", len(leases.Kvs))
		}
		return err
	})
}

// requests runs an ordinary client of the API until finish, which returns its figures.
func (c *cluster) requests() (finish func() lab.RequestStats) {
	c.t.Helper()
	client, err := c.StartAPIClient(c.ctx)
	c.must(err)
	c.t.Cleanup(func() { client.Stop() })
	return func() lab.RequestStats {
		c.t.Helper()
		stats := client.Stop()
		c.t.Logf("%d API requests answered, %d failed, the longest took %s. %s", stats.Answered, stats.Failed, stats.Longest, strings.Join(stats.Errors, "\n"))
		if stats.Answered == 0 {
			c.fatalf("No API request was answered.")
		}
		return stats
	}
}

func (c *cluster) noneFailed(stats lab.RequestStats) {
	c.t.Helper()
	if stats.Failed > 0 {
		c.fatalf("%d API requests failed.", stats.Failed)
	}
}

func rolloutFailsNoRequest(c *cluster) {
	requests, writes, oneDown := c.requests(), c.write(), c.neverTwoDown()
	c.redeploy()
	c.recovered()
	oneDown()
	writes.noneLost()
	c.noneFailed(requests())
}

func apiDelay(c *cluster) {
	const delay = 2 * time.Second
	c.must(c.DelayAPI(delay))
	start := time.Now()
	_, err := c.OC(c.ctx, "get", "--raw", "/version")
	c.must(errors.Join(err, c.DelayAPI(0)))
	if took := time.Since(start); took < delay {
		c.fatalf("A call took only %s.", took)
	}
	c.recovered()
}

func TestMastersReplacement(t *testing.T) {
	t.Parallel()
	c := onMasters(t, lab.Options{MachineAPI: true})
	c.run("healthy-machine", healthyMachineAwaitsAPIServers)
	c.run("dead-kubelet", deadKubelet)
}

func healthyMachineAwaitsAPIServers(c *cluster) {
	c.machineAPI()
	victim := c.bystanders()[0]
	survivors, record, writes, requests := c.undisturbed(without(c.nodes(), victim)...), c.recordMembers(), c.write(), c.requests()
	c.must(c.HoldAPIServers(true))
	c.deleteMachines(victim)
	replacement := c.addNode()
	c.awaitStatus("EtcdMembersProgressing", "AwaitingAPIServers", victim, replacement)
	c.keep(glance/3, victim+" to stay while the API servers lack its replacement", c.running(victim))
	c.must(c.HoldAPIServers(false))
	c.awaitFor(rolloutPatience, "the Machine to go", c.machinesGone(victim))
	c.recovered()
	c.awaitAPIServers()
	c.votersWent(record(), 3, 4, 3)
	c.must(survivors(c.ctx))
	writes.noneFailed()
	c.noneFailed(requests())
}

// deadKubelet leaves a master's etcd and API server running, with nothing to update that server or its guard.
func deadKubelet(c *cluster) {
	c.machineAPI()
	victim := c.bystanders()[0]
	survivors, record, writes := c.undisturbed(without(c.nodes(), victim)...), c.recordMembers(), c.write()
	c.must(c.StopKubelet(c.ctx, victim))
	c.deleteMachines(victim)
	c.addNode()
	c.must(c.serve(victim)(c.ctx))
	c.await("the Machine to go", c.machinesGone(victim))
	c.recovered()
	c.votersWent(record(), 3, 4, 3)
	c.must(survivors(c.ctx))
	writes.noneLost()
}

// TestMastersRotation has no shortened grace: the operator has to go by what the API servers have rolled out.
func TestMastersRotation(t *testing.T) {
	t.Parallel()
	c := onMasters(t, lab.Options{})
	node := c.bystanders()[0]
	restored := c.backUp(node)
	c.run("conformance", signerReachesAPIServers)
	c.run("restore-from-before", func(c *cluster) {
		c.sh(node, restore, "The old data is kept")
		c.await("the API to serve the backup's data", restored)
		c.recovered()
		c.awaitAPIServers()
		c.await("every node to serve the backup's certificates", c.servesSecrets(c.nodes()...))
	})
}

func signerReachesAPIServers(c *cluster) {
	trusted, writes, requests := c.mutualTrust(), c.write(), c.requests()
	c.await("a new signer", c.deleteSecrets("etcd-signer"))
	c.awaitFor(rolloutPatience, "leaves of the new CA to be served", c.servesUnder("etcd-signer", lab.ClientPort, lab.PeerPort))
	c.awaitFor(rolloutPatience, "every API server to use a client certificate of the new CA", func(ctx context.Context) error {
		if !signedBy(c.certificate("etcd-client"), c.certificate("etcd-signer")) {
			return errors.New("etcd-client is of the old CA")
		}
		return c.CheckAPIServers(ctx)
	})
	c.recovered()
	trusted()
	writes.noneLost()
	c.noneFailed(requests())
}

func TestMastersRecovery(t *testing.T) {
	t.Parallel()
	c := onMasters(t, lab.Options{})
	c.run("restore-after-outage", restoreAfterOutage)
	c.run("lost-quorum", lostQuorum)
}

// restoreAfterOutage leaves the API servers without etcd until they are slow to try it again.
func restoreAfterOutage(c *cluster) {
	node := c.bystanders()[0]
	restored := c.backUp(node)
	servers, err := c.APIServers()
	c.must(err)
	for _, node := range c.nodes() {
		c.sh(node, disable, "etcd is stopped")
	}
	c.keep(80*time.Second, "the outage to restart no API server", func(context.Context) error {
		if slices.ContainsFunc(servers, func(s lab.APIServer) bool { return !s.Alive() }) {
			return errors.New("one has ended")
		}
		return nil
	})
	c.sh(node, restore, "The old data is kept")
	c.await("the API to serve the backup's data", restored)
	if slices.ContainsFunc(servers, func(s lab.APIServer) bool { return s.Node == node && s.Alive() }) {
		c.t.Errorf("The API server on %s was left to its back-off.", node)
	}
	c.staysUntilClientsFollow(node)
	c.recovered()
	c.awaitAPIServers()
}

// openFiles counts those of a node's etcd, most of which are API servers' connections. One that does not run has none.
func (c *cluster) openFiles(node string) int {
	etcd, _ := c.EtcdProcess(node)
	files, _ := os.ReadDir(fmt.Sprintf("/proc/%d/fd", etcd.PID))
	return len(files)
}

// staysUntilClientsFollow waits for the restored member's restart.
func (c *cluster) staysUntilClientsFollow(node string) {
	restored, others, own, best := c.etcdProcess(node), without(c.nodes(), node), 0, 0
	c.awaitFor(rolloutPatience, "the restored pod to be replaced", func(context.Context) error {
		if !restored.Alive() {
			return nil
		}
		own = max(own, c.openFiles(node))
		for _, other := range others {
			best = max(best, c.openFiles(other))
		}
		return errors.New("its etcd runs")
	})
	if c.t.Logf("It had up to %d files open, and the others up to %d.", own, best); own == 0 || best < own/2 {
		c.fatalf("The restored member was restarted before the API servers had found another.")
	}
}
