//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
)

// nodes names the nodes that have power.
func (c *cluster) nodes() []string {
	c.t.Helper()
	nodes, err := c.Nodes()
	c.must(err)
	return nodes
}

func without(nodes []string, gone ...string) []string {
	return slices.DeleteFunc(slices.Clone(nodes), func(node string) bool { return slices.Contains(gone, node) })
}

func (c *cluster) address(node string) netip.Addr {
	c.t.Helper()
	m, err := c.Machine(node)
	c.must(err)
	return m.IP()
}

func (c *cluster) member(node string) *lab.Member {
	c.t.Helper()
	return fetch(c, func(ctx context.Context) (*lab.Member, error) { return c.Member(ctx, node) })
}

func (c *cluster) memberIDs() map[string]uint64 {
	c.t.Helper()
	ids := map[string]uint64{}
	for _, member := range fetch(c, c.Members) {
		ids[member.Name] = member.ID
	}
	return ids
}

func (c *cluster) etcdProcess(node string) lab.Process {
	c.t.Helper()
	return fetch(c, func(context.Context) (lab.Process, error) { return c.EtcdProcess(node) })
}

// operator finds the operator's node and process, waiting out a move or a back-off.
func (c *cluster) operator() (node string, process lab.Process) {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	c.must(lab.Eventually(ctx, func(ctx context.Context) (err error) {
		if node, process, err = c.OperatorProcess(); err != nil {
			return err
		}
		holder, err := c.LeaseHolder(ctx)
		if err == nil && (holder.Spec.NodeName != node || isStandby(holder.Name)) {
			err = fmt.Errorf("the operator runs on %s, but its lease is held by %s", node, holder.Name)
		}
		return err
	}))
	return node, process
}

func isStandby(pod string) bool { return strings.HasPrefix(pod, "etcd-operator-standby") }

// standby waits for one that has had the time to fill its caches.
func (c *cluster) standby() (node string, process lab.Process) {
	c.t.Helper()
	c.await("a standby", func(context.Context) (err error) {
		if node, process, err = c.StandbyProcess(); err == nil && time.Since(process.Started()) < 5*time.Second {
			err = fmt.Errorf("the one on %s has only just started", node)
		}
		return err
	})
	return node, process
}

// bystanders puts the leader on the operator's node, and names the other nodes.
// A fault on those costs neither an election nor a move of the operator.
func (c *cluster) bystanders() []string {
	c.t.Helper()
	operator, _ := c.operator()
	c.must(c.MoveLeader(c.ctx, operator))
	return without(c.nodes(), operator)
}

// addNode boots a blank master under a name that no machine of this test had.
func (c *cluster) addNode() string {
	c.t.Helper()
	name := c.newName()
	c.must(c.AddNode(c.ctx, name))
	return name
}

// powerOn restores power and waits for the Nodes.
func (c *cluster) powerOn(nodes ...string) {
	c.t.Helper()
	c.boot(nodes...)
	for _, node := range nodes {
		c.awaitFor(bootPatience, node+" to be Ready", func(ctx context.Context) error { return c.WaitNodeReady(ctx, node) })
	}
}

// powerOnWithoutAPI restores power and waits only for the etcd processes.
func (c *cluster) powerOnWithoutAPI(nodes ...string) {
	c.t.Helper()
	c.boot(nodes...)
	for _, node := range nodes {
		c.awaitFor(bootPatience, "etcd to start on "+node, func(context.Context) error {
			_, err := c.EtcdProcess(node)
			return err
		})
	}
}

func (c *cluster) powerOff(nodes ...string) {
	c.t.Helper()
	for _, node := range nodes {
		c.must(c.PowerOff(c.ctx, node))
	}
}

// running passes for as long as the nodes keep the etcd processes that they have now.
func (c *cluster) running(nodes ...string) check {
	c.t.Helper()
	processes := map[string]lab.Process{}
	for _, node := range nodes {
		processes[node] = c.etcdProcess(node)
	}
	return func(context.Context) error {
		for node, process := range processes {
			if !process.Alive() {
				return fmt.Errorf("the etcd on %s was stopped", node)
			}
		}
		return nil
	}
}

// undisturbed is running, and also demands that no revision is made.
func (c *cluster) undisturbed(nodes ...string) check {
	c.t.Helper()
	before := c.revision()
	return all(c.running(nodes...), func(ctx context.Context) error {
		now, err := c.Revision(ctx)
		if err == nil && now != before {
			err = fmt.Errorf("revision %d was made after %d", now, before)
		}
		return err
	})
}

var addedNodes atomic.Int32

// newName counts on from master-5, past the initial nodes of any lab.
func (c *cluster) newName() string { return fmt.Sprintf("master-%d", 4+addedNodes.Add(1)) }

// awaitOperator waits for the operator to renew its lease. Until then, status is from before an outage.
func (c *cluster) awaitOperator() {
	c.t.Helper()
	start := time.Now()
	c.await("the operator to lead", func(ctx context.Context) error {
		lease, err := c.Kube.CoordinationV1().Leases(lab.OperatorNamespace).Get(ctx, "openshift-cluster-etcd-operator-lock", metav1.GetOptions{})
		if err == nil && (lease.Spec.RenewTime == nil || lease.Spec.RenewTime.Time.Before(start)) {
			err = fmt.Errorf("its lease was last renewed at %v", lease.Spec.RenewTime)
		}
		return err
	})
}

// once is one restart for each node.
func once(nodes []string) map[string]int {
	restarts := map[string]int{}
	for _, node := range nodes {
		restarts[node] = 1
	}
	return restarts
}

func (c *cluster) boot(nodes ...string) {
	c.t.Helper()
	for _, node := range nodes {
		c.must(c.PowerOn(c.ctx, node))
	}
}

// powerCycle makes a change while the node is off. It does not wait for the Node.
func (c *cluster) powerCycle(node string, change func()) {
	c.t.Helper()
	c.powerOff(node)
	change()
	c.boot(node)
}

// awaitMemberPod waits out a boot with no API, whether or not etcd then starts.
func (c *cluster) awaitMemberPod(nodes ...string) {
	c.t.Helper()
	for _, node := range nodes {
		c.awaitFor(bootPatience, "the member pod to start on "+node, func(context.Context) error {
			_, err := c.helper(node, "agent")
			return err
		})
	}
}

// trio names the leader, which runs the operator, and the two followers.
func (c *cluster) trio() (leader, first, second string) {
	c.t.Helper()
	followers := c.bystanders()
	return without(c.nodes(), followers...)[0], followers[0], followers[1]
}

func (c *cluster) client(node string) *clientv3.Client {
	c.t.Helper()
	client, err := c.EtcdClient(node)
	c.must(err)
	return client
}

func (c *cluster) serve(nodes ...string) check {
	return func(ctx context.Context) (err error) {
		for _, node := range nodes {
			err = errors.Join(err, c.CheckMember(ctx, node))
		}
		return err
	}
}
