//go:build e2e

package e2e

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/quorate-io/quorate/test/lab"
)

const (
	memberDir = dataDir + "/member"
	stateDir  = resourcesDir + "/etcd-state"

	witnessCount = 20
	// markDelay lets the agents note how far their members have come, which they do each second.
	markDelay = 3 * time.Second
)

var errLost = errors.New("acknowledged writes are lost")

// witnesses are acknowledged writes, made at a chosen moment through a chosen member.
type witnesses struct {
	c      *cluster
	prefix string
}

func (c *cluster) witness(node string) witnesses {
	c.t.Helper()
	w, client := witnesses{c, "/quorate-e2e/witness/" + rand.Text() + "/"}, c.client(node)
	for n := range witnessCount {
		fetch(c, func(ctx context.Context) (*clientv3.PutResponse, error) {
			return client.Put(ctx, fmt.Sprint(w.prefix, n), "x")
		})
	}
	return w
}

func (w witnesses) read(ctx context.Context, node string) error {
	client, err := w.c.EtcdClient(node)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	got, err := client.Get(ctx, w.prefix, clientv3.WithPrefix(), clientv3.WithCountOnly())
	if err != nil {
		return fmt.Errorf("the member on %s does not serve: %w", node, err)
	}
	if got.Count != witnessCount {
		return fmt.Errorf("%w: %s serves without %d of %d", errLost, node, witnessCount-got.Count, witnessCount)
	}
	return nil
}

// neverMissed passes unless one of the members serves without the writes.
func (w witnesses) neverMissed(nodes ...string) check {
	return func(ctx context.Context) error {
		for _, node := range nodes {
			if err := w.read(ctx, node); errors.Is(err, errLost) {
				return err
			}
		}
		return nil
	}
}

// kept waits for each member to serve, and demands that it then has the writes.
func (w witnesses) kept(nodes ...string) {
	w.c.t.Helper()
	for _, node := range nodes {
		var verdict error
		w.c.awaitFor(bootPatience, node+" to serve", func(ctx context.Context) error {
			if verdict = w.read(ctx, node); errors.Is(verdict, errLost) {
				return nil
			}
			return verdict
		})
		w.c.must(verdict)
	}
}

func (c *cluster) copyTree(from, to string) {
	c.t.Helper()
	c.must(errors.Join(os.RemoveAll(to), os.MkdirAll(filepath.Dir(to), 0o755)))
	c.must(lab.CopyTree(c.ctx, from, to))
}

// copyOf keeps paths of a running node as a power cut would leave them, until they are put back.
func (c *cluster) copyOf(node string, paths ...string) (putBack func()) {
	c.t.Helper()
	store := c.t.TempDir()
	agent := fetch(c, func(context.Context) (lab.Process, error) { return c.helper(node, "agent") })
	thawAgent, thawEtcd := c.freeze(agent), c.freeze(c.etcdProcess(node))
	for _, path := range paths {
		c.copyTree(c.NodePath(node, path), filepath.Join(store, path))
	}
	thawEtcd()
	thawAgent()
	c.retry(c.serve(node))
	return func() {
		c.t.Helper()
		for _, path := range paths {
			c.copyTree(filepath.Join(store, path), c.NodePath(node, path))
		}
	}
}

// crashWith makes a change that only the node's next etcd sees. It spares the minutes of a boot with no API.
func (c *cluster) crashWith(node string, change func()) {
	c.t.Helper()
	etcd := c.etcdProcess(node)
	c.freeze(etcd)
	change()
	c.crash(etcd)
}

// catch returns within milliseconds of a process appearing on a node.
func (c *cluster) catch(node, what string, wanted func(lab.Process) bool) lab.Process {
	c.t.Helper()
	for start := time.Now(); time.Since(start) < patience; time.Sleep(2 * time.Millisecond) {
		processes, err := c.Processes(node)
		c.must(err)
		if i := slices.IndexFunc(processes, wanted); i >= 0 {
			return processes[i]
		}
	}
	c.fatalf("%s never ran %s.", node, what)
	return lab.Process{}
}

// logged passes once a container of the node's member pod has logged each of the words since a moment.
func (c *cluster) logged(since time.Time, node, container string, words ...string) check {
	return func(context.Context) error {
		files, err := filepath.Glob(c.NodePath(node, "/var/log/pods/"+lab.EtcdNamespace+"_etcd-*/"+container+"/*.log"))
		var recent []string
		for _, file := range files {
			text, _ := os.ReadFile(file) // The kubelet deletes old ones.
			for line := range strings.Lines(string(text)) {
				stamp, rest, _ := strings.Cut(line, " ")
				if at, err := time.Parse(time.RFC3339Nano, stamp); err == nil && at.After(since) {
					recent = append(recent, rest)
				}
			}
		}
		if err = errors.Join(err, contains(strings.Join(recent, ""), words...)); err != nil {
			return fmt.Errorf("the log of %s on %s: %w", container, node, err)
		}
		return nil
	}
}

// agentSays passes if the node's report holds the words.
func (c *cluster) agentSays(as credentials, node string, words ...string) check {
	address := c.address(node)
	return func(ctx context.Context) error {
		report, err := c.get(ctx, as, address, lab.ReadyzPort, "/status")
		if err != nil {
			return err
		}
		return contains(report, words...)
	}
}

// recoveredFromOutage does not trust status from before the outage.
func (c *cluster) recoveredFromOutage() {
	c.t.Helper()
	c.awaitOperator()
	c.recovered()
}

// overhear samples the node's report. Its check passes once that has held the words, however briefly.
func (c *cluster) overhear(node string, words ...string) check {
	c.t.Helper()
	var heard atomic.Bool
	says := c.agentSays(c.clientCredentials(), node, words...)
	c.always("a record of the reports", func(ctx context.Context) error {
		// The node may be off.
		ctx, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		if !heard.Load() && says(ctx) == nil {
			heard.Store(true)
		}
		return nil
	})
	return func(context.Context) error {
		if !heard.Load() {
			return fmt.Errorf("no report of %s has said %q", node, words)
		}
		return nil
	}
}

// note waits for what is said during a fault, and leaves the verdict until the behaviour has been judged.
func (c *cluster) note(passes check) error {
	ctx, cancel := context.WithTimeout(c.ctx, time.Minute)
	defer cancel()
	return lab.Eventually(ctx, passes)
}

// neverRunsAs passes unless the node's etcd answers under an ID.
func (c *cluster) neverRunsAs(node string, id uint64) check {
	return func(ctx context.Context) error {
		if status, err := c.MemberStatus(ctx, node); err == nil && status.Header.MemberId == id {
			return fmt.Errorf("%s runs as member %x again", node, id)
		}
		return nil
	}
}

// awaitRemoval is stricter than rebuilds: the node's data must not run until its member is gone.
func (c *cluster) awaitRemoval(node string, id uint64) {
	c.t.Helper()
	var ran error
	c.soon("the member of "+node+" to be removed", func(ctx context.Context) error {
		if ran = c.neverRunsAs(node, id)(ctx); ran != nil {
			return nil
		}
		return c.removed(id)(ctx)
	})
	c.must(ran)
}

// gone passes if each member serves without the writes, as after a restore from before them.
func (w witnesses) gone(nodes ...string) check {
	return func(ctx context.Context) error {
		for _, node := range nodes {
			if err := w.read(ctx, node); !errors.Is(err, errLost) {
				return errors.Join(err, fmt.Errorf("%s is not known to be without them", node))
			}
		}
		return nil
	}
}
