//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
)

// TestLabFaults shows that the lab's own commands do what scripts rely on.
func TestLabFaults(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{Etcd: "3.6.5"})
	c.run("object-count", labObjectCount)
	c.run("recover", labRecover)
	c.run("block", labBlock)
	c.run("stopped-kubelet", labStoppedKubelet)
	c.run("drain-and-reboot", labDrainAndReboot)
	c.run("slow-disk", labSlowDisk)
	c.run("late-mount", labLateMount)
	c.run("volume", labVolume)
	c.run("reapply", labReapply)
	c.run("minor-upgrade", labMinorUpgrade)
}

func (c *cluster) labSays(args ...string) string {
	c.t.Helper()
	out, err := c.Run(c.ctx, append([]string{"lab"}, args...)...)
	c.must(err)
	return out
}

func labObjectCount(c *cluster) {
	inPod := func(line string) string {
		return c.oc("exec", "-n", lab.EtcdNamespace, "etcd-"+c.nodes()[0], "-c", "etcdctl", "--", "/bin/sh", "-c", "set -o pipefail; "+line)
	}
	counts := inPod(`etcdctl get / --prefix --keys-only | sed '/^$/d' | cut -d/ -f3 | sort | uniq -c | sort -hr | column -t`)
	if !regexp.MustCompile(`(?m)^\d+ +configmaps$`).MatchString(counts) {
		c.fatalf("The object count is:\n%s", counts)
	}
	if got := inPod(`printf '1M a\n512K b\n' | sort -h | column -t`); got != "512K  b\n1M    a\n" {
		c.fatalf("Sizes come out as %q.", got)
	}
}

func labRecover(c *cluster) {
	node := c.nodes()[0]
	c.must(contains(c.labSays("node", "recover", node, "--", "cluster-restore", "--help"), "--skip-hash-check"))
	c.retry(func(ctx context.Context) error {
		_, err := c.Run(ctx, "lab", "node", "recover", node, "--", "etcd-quota")
		return err
	})
	var exit *exec.ExitError
	_, err := c.Run(c.ctx, "lab", "node", "recover", node, "--", "cluster-restore", "--no-such-flag")
	if !errors.As(err, &exit) || !strings.Contains(err.Error(), "unknown flag: --no-such-flag") {
		c.fatalf("A bad flag gave %v.", err)
	}
}

// dials passes if a connection from one node to another's kubelet opens, or else if it hears nothing at all.
func (c *cluster) dials(from, to string, opens bool) check {
	return func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		conn, err := c.DialOn(ctx, from, "tcp", netip.AddrPortFrom(c.address(to), 10250).String())
		if err == nil {
			conn.Close()
		}
		if silent := errors.Is(err, context.DeadlineExceeded) || os.IsTimeout(err); opens && err != nil || !opens && !silent {
			return fmt.Errorf("dialling %s from %s gave %s", to, from, fmt.Sprint(err))
		}
		return nil
	}
}

func labBlock(c *cluster) {
	a, b, other := c.nodes()[0], c.nodes()[1], c.nodes()[2]
	c.labSays("node", "block", a, b)
	c.must(c.dials(a, b, false)(c.ctx))
	c.retry(all(c.dials(b, a, true), c.dials(a, other, true), c.dials(other, b, true)))
	c.labSays("node", "rejoin", b)
	c.retry(c.dials(a, b, true))
}

func labStoppedKubelet(c *cluster) {
	node := c.nodes()[0]
	etcd, answers := c.etcdProcess(node), c.dials(c.nodes()[1], node, true)
	c.must(c.StopKubelet(c.ctx, node))
	c.keep(4*time.Second, "etcd to run without a kubelet", func(ctx context.Context) error {
		if answered := answers(ctx) == nil; answered || !etcd.Alive() {
			return fmt.Errorf("the kubelet answers: %t; etcd runs: %t", answered, etcd.Alive())
		}
		return nil
	})
	c.must(c.StartKubelet(c.ctx, node))
	c.await("the kubelet to answer", answers)
	c.settle()
}

func labDrainAndReboot(c *cluster) {
	drained, undrained := c.bystanders()[0], c.bystanders()[len(c.bystanders())-1]
	peer := without(c.nodes(), drained)[0]
	members, oneDown, writes := c.sameMembers(), c.neverTwoDown(), c.write()
	guard := func(node string) func(context.Context) (*corev1.Pod, error) {
		return func(ctx context.Context) (*corev1.Pod, error) {
			return c.Kube.CoreV1().Pods(lab.EtcdNamespace).Get(ctx, "etcd-guard-"+node, metav1.GetOptions{})
		}
	}
	cordoned := func() bool { return c.oc("get", "node", drained, "-o", "jsonpath={.spec.unschedulable}") == "true" }

	old := fetch(c, guard(drained))
	c.labSays("node", "drain", drained)
	if now, err := guard(drained)(c.ctx); !cordoned() || err == nil && now.UID == old.UID {
		c.fatalf("The drain left %s schedulable, or its guard there.", drained)
	}
	c.labSays("node", "block", drained, peer)
	before := c.etcdProcess(drained)
	c.labSays("node", "reboot", drained)
	if before.Alive() || cordoned() {
		c.fatalf("The reboot left the etcd of %s running, or the node cordoned.", drained)
	}
	c.must(c.dials(drained, peer, false)(c.ctx))
	c.labSays("node", "rejoin", drained)
	c.settle()

	old = fetch(c, guard(undrained))
	c.labSays("node", "shutdown", undrained)
	if now, err := guard(undrained)(c.ctx); err == nil && now.UID == old.UID && now.Status.Phase == corev1.PodRunning {
		c.fatalf("The guard of %s did not finish.", undrained)
	}
	logs := c.files(undrained, "/var/log/pods/openshift-etcd_etcd-"+undrained+"_*/etcd/*.log")
	c.must(contains(string(c.readFile(undrained, logs[len(logs)-1])), "closed etcd server"))
	c.labSays("node", "start", undrained)
	c.settle()
	c.must(members(c.ctx))
	oneDown()
	writes.noneLost()
}

// syncs counts the syncs of a member's log that took at most 32 ms, and those that took longer.
func (c *cluster) syncs(ctx context.Context, node string) (fast, slow int, err error) {
	text, err := c.get(ctx, c.metricsCredentials(), c.address(node), lab.MetricsPort, "/metrics")
	found := regexp.MustCompile(`etcd_disk_wal_fsync_duration_seconds_bucket\{le="(?:0\.032|\+Inf)"\} (\d+)`).FindAllStringSubmatch(text, -1)
	if len(found) != 2 {
		return 0, 0, errors.Join(err, errors.New("no histogram of syncs"))
	}
	fast = must(strconv.Atoi(found[0][1]))
	return fast, must(strconv.Atoi(found[1][1])) - fast, nil
}

func labSlowDisk(c *cluster) {
	node, writes := c.bystanders()[0], c.write()
	// since gives the counts from now on.
	since := func(judge func(fast, slow int) bool) check {
		var fastBefore, slowBefore int
		c.retry(func(ctx context.Context) (err error) {
			fastBefore, slowBefore, err = c.syncs(ctx, node)
			return err
		})
		return func(ctx context.Context) error {
			fast, slow, err := c.syncs(ctx, node)
			if err == nil && !judge(fast-fastBefore, slow-slowBefore) {
				err = fmt.Errorf("%d syncs were fast and %d slow", fast-fastBefore, slow-slowBefore)
			}
			return err
		}
	}
	allSlow := func(fast, slow int) bool { return fast == 0 && slow >= 20 }
	c.labSays("node", "slow-disk", node, "40ms")
	c.retry(since(func(_, slow int) bool { return slow > 1 }))
	c.awaitFor(time.Minute, "only slow syncs", since(allSlow))
	c.crash(c.etcdProcess(node))
	c.settle()
	c.awaitFor(time.Minute, "only slow syncs after a restart", since(allSlow))
	etcd := c.etcdProcess(node)
	c.labSays("node", "slow-disk", node, "0")
	c.await("fast syncs", since(func(fast, _ int) bool { return fast >= 20 }))
	if !etcd.Alive() {
		c.fatalf("Ending the delay ended etcd.")
	}
	writes.noneLost()
}

func labReapply(c *cluster) {
	in := func(args ...string) string { return c.oc(append([]string{"-n", lab.OperatorNamespace}, args...)...) }
	shows := func(object, path, want string) check {
		return func(context.Context) error {
			if got := in("get", object, "-o", "jsonpath="+path); got != want {
				return fmt.Errorf("%s of %s is %q, not %q", path, object, got, want)
			}
			return nil
		}
	}
	const deployment, service, app = "deployment/etcd-operator", "service/metrics", "{.metadata.labels.app}"
	override := configv1.ComponentOverride{Group: "apps", Kind: "Deployment", Namespace: lab.OperatorNamespace, Name: "etcd-operator", Unmanaged: true}
	sameSpec := shows(deployment, "{.metadata.generation}", in("get", deployment, "-o", "jsonpath={.metadata.generation}"))
	c.must(c.SetOverride(c.ctx, override))
	in("label", "--overwrite", deployment, service, "app=edited", "extra=kept")
	in("delete", "servicemonitors", "--all")
	c.await("the edits to be undone", all(shows(service, app, "etcd-operator"), shows(service, "{.metadata.labels.extra}", "kept"),
		func(context.Context) error { return contains(in("get", "servicemonitors", "-o", "name"), "etcd") }))
	c.must(shows(deployment, app, "edited")(c.ctx))
	override.Unmanaged = false
	c.must(c.SetOverride(c.ctx, override))
	c.await("the edit to be undone without its override", shows(deployment, app, "etcd-operator"))
	c.must(sameSpec(c.ctx))
}

func labMinorUpgrade(c *cluster) {
	history := func() string {
		return c.oc("get", "clusterversion", "version", "-o", "jsonpath={.status.history[*]['version','state']}")
	}
	before := history()
	// The install's shortened grace is an unsupported override.
	c.await("Upgradeable=False", c.reports(configv1.OperatorUpgradeable, configv1.ConditionFalse))
	if err := c.Upgrade(c.ctx, lab.UpgradeOptions{Minor: true}); !errors.Is(err, lab.ErrNotUpgradeable) || history() != before {
		c.fatalf("A minor upgrade gave %v, and the history %s.", err, history())
	}
	c.patch(`{"spec":{"unsupportedConfigOverrides":null}}`)
	c.await("Upgradeable=True", c.reports(configv1.OperatorUpgradeable, configv1.ConditionTrue))
	c.labSays("upgrade", "--minor")
	if got := history(); !strings.HasPrefix(got, "4.23.0 ") || strings.Contains(got, string(configv1.PartialUpdate)) {
		c.fatalf("The history is %s.", got)
	}
}

const followsMounts = `apiVersion: v1
kind: Pod
metadata: {name: follows-mounts, namespace: default}
spec:
  nodeName: %s
  hostNetwork: true
  automountServiceAccountToken: false
  terminationGracePeriodSeconds: 0
  tolerations: [{operator: Exists}]
  volumes: [{name: late, hostPath: {path: /var/lib/late, type: DirectoryOrCreate}}]
  containers:
  - {name: sleep, image: %q, command: [sleep, "600"], volumeMounts: [{name: late, mountPath: /late, mountPropagation: HostToContainer}]}
`

func labLateMount(c *cluster) {
	node := c.nodes()[0]
	c.apply(fmt.Sprintf(followsMounts, node, c.Release.EtcdImage))
	c.oc("wait", "--for=condition=Ready", "--timeout=2m", "pod/follows-mounts")
	c.sh(node, "mkdir /var/lib/real && echo arrived >/var/lib/real/file && mount --bind /var/lib/real /var/lib/late")
	c.must(contains(c.oc("exec", "follows-mounts", "--", "cat", "/late/file"), "arrived"))
	c.oc("delete", "pod", "follows-mounts")
}

func labVolume(c *cluster) {
	const dir, write = "/var/lib/small", "dd if=/dev/zero of=/var/lib/small/big bs=1M count=2"
	node := c.bystanders()[0]
	c.must(c.WriteNodeFile(node, dir+"/before", []byte("copied"), 0o600))
	c.must(c.AttachVolume(c.ctx, node, dir, 64<<20))
	c.must(c.FillVolume(node, dir, 1<<20))
	c.sh(node, "echo kept >"+dir+"/after")
	c.powerOff(node)
	c.powerOn(node)
	c.sh(node, "cat "+dir+"/before "+dir+"/after", "copied", "kept")
	c.refused(node, write, "No space left")
	c.must(c.FreeVolume(node, dir))
	c.sh(node, write)
	c.recovered()
}
