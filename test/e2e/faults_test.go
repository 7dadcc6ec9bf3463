//go:build e2e

package e2e

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"syscall"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/quorate-io/quorate/test/lab"
)

const (
	manifest       = "/etc/kubernetes/manifests/etcd-pod.yaml"
	parkedManifest = "/etc/kubernetes/etcd-pod.yaml.parked"
)

var seed = flag.Uint64("seed", 1, "seeds the offsets and orders of races")

func (c *cluster) random() *rand.Rand {
	c.t.Logf("Using -seed=%d", *seed)
	return rand.New(rand.NewPCG(*seed, 0))
}

// stopEtcd moves the manifest away, as runbooks do.
func (c *cluster) stopEtcd(node string) {
	c.t.Helper()
	process := c.etcdProcess(node)
	c.must(os.Rename(c.NodePath(node, manifest), c.NodePath(node, parkedManifest)))
	c.await("the etcd on "+node+" to stop", ended(process))
}

func (c *cluster) startEtcd(node string) {
	c.t.Helper()
	c.must(os.Rename(c.NodePath(node, parkedManifest), c.NodePath(node, manifest)))
}

// freeze stops a process until thaw, or the end of the case.
func (c *cluster) freeze(process lab.Process) (thaw func()) {
	c.t.Helper()
	c.must(process.Signal(syscall.SIGSTOP))
	// This fails only if the process has ended meanwhile.
	thaw = func() { _ = process.Signal(syscall.SIGCONT) }
	c.t.Cleanup(thaw)
	return thaw
}

// jsonOrNull makes an empty value remove its key in a merge patch.
func jsonOrNull(value string) string {
	if value == "" {
		return "null"
	}
	return fmt.Sprintf("%q", value)
}

func annotation(key, value string) string {
	return fmt.Sprintf(`{"metadata":{"annotations":{%q:%s}}}`, key, jsonOrNull(value))
}

// pause sets the pause annotation; "" resumes everything.
func (c *cluster) pause(repairs string) {
	c.t.Helper()
	c.patch(annotation("quorate.io/pause", repairs))
}

// pauseAndWait returns once the operator has seen the pause.
func (c *cluster) pauseAndWait(repair string) {
	c.t.Helper()
	c.pause(repair)
	c.await("the pause to show", c.condition("AutomaticRepairUpgradeable", "False", "Paused", repair))
}

func (c *cluster) retire(node, value string) {
	c.t.Helper()
	c.patchNode(node, annotation("quorate.io/retire-member", value))
}

func (c *cluster) patchNode(node, patch string) {
	c.t.Helper()
	c.retry(func(ctx context.Context) error {
		_, err := c.Kube.CoreV1().Nodes().Patch(ctx, node, types.MergePatchType, []byte(patch), metav1.PatchOptions{})
		return err
	})
}

// freezeOperators stops the standby too, which would take over.
func (c *cluster) freezeOperators() (thaw func()) {
	c.t.Helper()
	_, operator := c.operator()
	_, standby := c.standby()
	thawStandby, thawOperator := c.freeze(standby), c.freeze(operator)
	return func() { thawOperator(); thawStandby() }
}

// ended passes once a process is gone.
func ended(process lab.Process) check {
	return func(context.Context) error {
		if process.Alive() {
			return fmt.Errorf("process %d still runs", process.PID)
		}
		return nil
	}
}

func (c *cluster) crash(process lab.Process) {
	c.t.Helper()
	c.must(process.Signal(syscall.SIGKILL))
	c.retry(ended(process))
}
