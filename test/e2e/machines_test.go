//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	machinev1beta1 "github.com/openshift/api/machine/v1beta1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
)

var quorumHook = machinev1beta1.LifecycleHook{Name: "EtcdQuorumOperator", Owner: "clusteroperator/etcd"}

func TestMachines(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{MachineAPI: true})
	c.run("api-servers-learn-late", apiServersLearnLate)
	c.run("several-machines-deleted", severalMachinesDeleted)
	c.run("machine-set-replicas", machineSetReplicas)
	c.run("dead-member-blocks-own-removal", func(c *cluster) {
		c.run("two-of-five", func(c *cluster) { deadMachinesDeleted(c, 5, 2) })
		c.run("one-of-three", func(c *cluster) { deadMachinesDeleted(c, 3, 1) })
	})
}

// machineAPI makes sure that every node has a Machine, and each Machine the hook.
func (c *cluster) machineAPI() {
	c.t.Helper()
	c.must(c.EnableMachineAPI(c.ctx))
	c.await("a hook on every Machine", c.hooked(c.nodes()...))
}

func (c *cluster) hooked(nodes ...string) check {
	return func(ctx context.Context) error {
		for _, node := range nodes {
			machine, err := c.MachineObject(ctx, node)
			if err != nil {
				return err
			}
			if hooks := machine.Spec.LifecycleHooks.PreDrain; !slices.Contains(hooks, quorumHook) {
				return fmt.Errorf("the preDrain hooks of Machine %s are %v", node, hooks)
			}
		}
		return nil
	}
}

// released passes if the Machines have lost the hook, or have gone since.
func (c *cluster) released(nodes ...string) check {
	return func(ctx context.Context) error {
		for _, node := range nodes {
			switch machine, err := c.MachineObject(ctx, node); {
			case apierrors.IsNotFound(err):
			case err != nil:
				return err
			case slices.Contains(machine.Spec.LifecycleHooks.PreDrain, quorumHook):
				return fmt.Errorf("the hook is still on Machine %s", node)
			}
		}
		return nil
	}
}

func (c *cluster) machinesGone(nodes ...string) check {
	return func(ctx context.Context) (err error) {
		for _, node := range nodes {
			_, getErr := c.MachineObject(ctx, node)
			err = errors.Join(err, gone("Machine "+node, getErr))
		}
		return err
	}
}

func (c *cluster) deleteMachines(nodes ...string) {
	c.t.Helper()
	for _, node := range nodes {
		c.retry(func(ctx context.Context) error { return lab.IgnoreNotFound(c.DeleteMachine(ctx, node)) })
	}
}

func machineAPIAppearsLater(c *cluster) {
	if len(c.nodes()) == 3 {
		c.resize(4)
	}
	_, operator := c.operator()
	victim := c.bystanders()[0]
	others := c.undisturbed(without(c.nodes(), victim)...)
	c.machineAPI()
	// Three voters remain, so this one needs no replacement.
	c.deleteMachines(victim)
	c.await("the Machine to go", c.machinesGone(victim))
	c.recovered()
	c.must(others(c.ctx))
	if !operator.Alive() {
		c.fatalf("The operator restarted.")
	}
}

// stutter delays the members' replies unevenly, by stopping one at a time for
// less than a heartbeat. Unlike netem, that needs nothing of the kernel.
func (c *cluster) stutter(nodes ...string) (finish func()) {
	c.t.Helper()
	var processes []lab.Process
	for _, node := range nodes {
		processes = append(processes, c.etcdProcess(node))
	}
	random := c.random()
	return c.background("uneven latency", func(ctx context.Context) error {
		for ; ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
			// A signal fails only if the member has left.
			if process := processes[random.IntN(len(processes))]; process.Signal(syscall.SIGSTOP) == nil {
				time.Sleep(time.Duration(random.IntN(80)) * time.Millisecond)
				_ = process.Signal(syscall.SIGCONT)
			}
		}
		return nil
	})
}

func healthyMemberRemovedTooSoon(c *cluster) {
	c.resize(3)
	c.machineAPI()
	victim := c.bystanders()[0]
	others, members := c.undisturbed(without(c.nodes(), victim)...), c.sameMembers()
	record, writes, steady := c.recordMembers(), c.write(), c.stutter(c.nodes()...)
	c.deleteMachines(victim)
	c.awaitStatus("EtcdMembersProgressing", "AwaitingReplacement", victim)
	c.keep(hold(10*time.Minute), victim+" to stay until it is replaced", all(members, c.running(victim)))
	c.retry(c.hooked(victim))
	replacement := c.addNode()
	c.await("the Machine to go", c.machinesGone(victim))
	steady()
	c.recovered()
	h := record()
	c.votersWent(h, 3, 4, 3)
	c.joinedOnce(h, replacement)
	c.must(others(c.ctx))
	writes.noneLost()
}

func severalMachinesDeleted(c *cluster) {
	c.resize(3)
	c.machineAPI()
	victims := c.bystanders()
	survivor, record, writes := c.undisturbed(without(c.nodes(), victims...)...), c.recordMembers(), c.write()
	c.deleteMachines(victims...)
	c.must(c.AddNodes(c.ctx, lab.NodeSpec{Name: c.newName()}, lab.NodeSpec{Name: c.newName()}))
	c.await("both Machines to go", c.machinesGone(victims...))
	c.recovered()
	c.neverBelow(record(), 3)
	c.must(survivor(c.ctx))
	writes.noneLost()
}

func machineSetReplicas(c *cluster) {
	c.must(c.CreateControlPlaneMachineSet(c.ctx, 5))
	c.resize(5)
	c.machineAPI()
	victim, record := c.bystanders()[0], c.recordMembers()
	c.deleteMachines(victim)
	c.awaitStatus("EtcdMembersProgressing", "AwaitingReplacement", victim, "5 voters must remain")
	c.addNode()
	c.await("the Machine to go", c.machinesGone(victim))
	c.recovered()
	c.votersWent(record(), 5, 6, 5)
	c.retry(func(ctx context.Context) error {
		return lab.IgnoreNotFound(c.Dynamic.Resource(lab.ControlPlaneMachineSetResource).Namespace(lab.MachineNamespace).Delete(ctx, "cluster", metav1.DeleteOptions{}))
	})
}

func deadMachinesDeleted(c *cluster, voters, dead int) {
	c.resize(voters)
	c.machineAPI()
	victims := c.bystanders()[:dead]
	survivors, record := c.undisturbed(without(c.nodes(), victims...)...), c.recordMembers()
	c.powerOff(victims...)
	writes := c.write()
	flowing := writes.neverStop()
	c.deleteMachines(victims...)
	c.await("the hooks to be released", c.released(victims...))
	if listed := fetch(c, c.Members); len(listed) != voters-dead {
		c.fatalf("The hooks were released while the members are %v.", listed)
	}
	// A drain would wait for the dead kubelets until their Nodes turn NotReady.
	for _, victim := range victims {
		c.must(c.DeleteNode(c.ctx, victim))
	}
	c.await("the Machines to go", c.machinesGone(victims...))
	c.resize(3)
	c.recovered()
	c.neverBelow(record(), voters-dead)
	c.must(survivors(c.ctx))
	flowing()
	writes.noneLost()
}

// apiServersLearnLate plays the kube-apiserver operator, with two API servers.
func apiServersLearnLate(c *cluster) {
	const namespace = "openshift-kube-apiserver"
	c.resize(3)
	c.machineAPI()
	victim := c.bystanders()[0]
	hosts, servers := without(c.nodes(), victim), c.Operator.OperatorV1().KubeAPIServers()
	publish := func(revision int) {
		var urls []string
		for _, node := range c.nodes() {
			urls = append(urls, fmt.Sprintf(`"https://%s:2379"`, c.address(node)))
		}
		c.must(c.Apply(c.ctx, &corev1.ConfigMap{
			TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"},
			ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: fmt.Sprintf("config-%d", revision)},
			Data:       map[string]string{"config.yaml": `{"apiServerArguments":{"etcd-servers":[` + strings.Join(urls, ",") + `]}}`},
		}))
	}
	runAt := func(first, second int32) {
		c.retry(func(ctx context.Context) error {
			object, err := servers.Get(ctx, "cluster", metav1.GetOptions{})
			if err != nil {
				return err
			}
			object.Status.NodeStatuses = []operatorv1.NodeStatus{{NodeName: hosts[0], CurrentRevision: first}, {NodeName: hosts[1], CurrentRevision: second}}
			_, err = servers.UpdateStatus(ctx, object, metav1.UpdateOptions{})
			return err
		})
	}
	c.must(c.CreateKubeAPIServer(c.ctx))
	publish(1)
	// The CRD wants a new entry to be bare.
	runAt(0, 0)
	runAt(1, 1)

	record := c.recordMembers()
	c.deleteMachines(victim)
	replacement := c.addNode()
	c.awaitStatus("EtcdMembersProgressing", "AwaitingAPIServers", victim, replacement)
	publish(2)
	runAt(2, 1)
	c.keep(glance, victim+" to stay while one API server lacks its replacement", c.running(victim))
	c.retry(all(c.hooked(victim), c.votersAre(c.nodes()...)))
	runAt(2, 2)
	c.await("the Machine to go", c.machinesGone(victim))
	c.recovered()
	c.votersWent(record(), 3, 4, 3)
	c.retry(func(ctx context.Context) error {
		return lab.IgnoreNotFound(servers.Delete(ctx, "cluster", metav1.DeleteOptions{}))
	})
}
