//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
)

// stagger outlasts an API server's patience with etcd, and the time that Kubernetes takes to call a node unreachable.
const stagger = 70 * time.Second

func TestGracefulShutdown(t *testing.T) {
	t.Parallel()
	c := onMasters(t, lab.Options{})
	c.run("without-drain", func(c *cluster) { gracefulShutdown(c, false, 0) })
	c.run("drained-and-staggered", func(c *cluster) { gracefulShutdown(c, true, stagger) })
}

// shutdownCommand finds a command of the page, as the arguments of oc.
func (c *cluster) shutdownCommand(start string) []string {
	c.t.Helper()
	page, err := os.ReadFile("../../docs/shutdown.md")
	c.must(err)
	match := regexp.MustCompile(`(?m)^ +(?:\$ )?oc (` + start + `.*)$`).FindSubmatch(page)
	if match == nil {
		c.fatalf("The page has no `oc %s`.", start)
	}
	return strings.Fields(string(match[1]))
}

func gracefulShutdown(c *cluster, drain bool, apart time.Duration) {
	nodes, members, revision, writes := c.nodes(), c.sameMembers(), c.revision(), c.write()
	c.sh(nodes[0], backUp)
	c.oc(c.shutdownCommand("adm cordon")...)
	c.must(c.cordoned(nodes...)(c.ctx))
	if drain {
		c.oc(append(append([]string{"label", "node"}, nodes...), "node-role.kubernetes.io/worker=")...)
		_, err := c.OC(c.ctx, c.shutdownCommand("adm drain")...)
		c.must(contains(fmt.Sprint(err), "disruption budget"))
	}
	var stopping errgroup.Group
	for _, node := range nodes {
		stopping.Go(func() error { return c.Shutdown(c.ctx, node) })
	}
	c.must(stopping.Wait())
	writes.writer.Stop()

	for i, node := range nodes {
		if i > 0 {
			lab.Sleep(c.ctx, apart)
		}
		c.must(c.PowerOn(c.ctx, node))
	}
	c.await("etcd to serve before any uncordon", c.serve(nodes...))
	c.await("the API to answer", c.cordoned(nodes...))
	c.must(members(c.ctx))
	c.retry(func(ctx context.Context) error {
		_, err := c.OC(ctx, c.shutdownCommand("adm uncordon")...)
		return err
	})
	c.awaitOperator()
	c.recovered()
	c.oc(c.shutdownCommand("etcd status")...)
	c.must(members(c.ctx))
	writes.noneLost()
	for _, node := range nodes {
		if aside := c.setAside(node); len(aside) > 0 {
			c.fatalf("%s was rebuilt, and set %q aside.", node, aside)
		}
	}
	if now := c.revision(); now != revision {
		c.fatalf("The shutdown led from revision %d to %d.", revision, now)
	}
}

func (c *cluster) cordoned(nodes ...string) check {
	return func(ctx context.Context) (err error) {
		for _, name := range nodes {
			var node *corev1.Node
			if node, err = c.Kube.CoreV1().Nodes().Get(ctx, name, metav1.GetOptions{}); err != nil {
				return err
			}
			if !node.Spec.Unschedulable {
				return fmt.Errorf("%s is not cordoned", name)
			}
		}
		return nil
	}
}
