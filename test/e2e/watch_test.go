//go:build e2e

package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"go.etcd.io/etcd/api/v3/mvccpb"
)

// background runs a watcher until the returned function is called, which fails
// the test if the watcher has given up with an error.
func (c *cluster) background(what string, watcher check) (finish func()) {
	ctx, cancel := context.WithCancel(c.ctx)
	done := make(chan struct{})
	var failure error
	go func() {
		defer close(done)
		if err := watcher(ctx); err != nil && ctx.Err() == nil {
			failure = fmt.Errorf("at %s: %w", time.Now().Format("15:04:05.000"), err)
		}
	}()
	// If the case ends early, this may be why.
	c.t.Cleanup(func() {
		cancel()
		if <-done; failure != nil {
			c.t.Errorf("Expected %s: %v", what, failure)
		}
	})
	return func() {
		c.t.Helper()
		cancel()
		if <-done; failure != nil {
			c.fatalf("The case did not keep to: %s", what)
		}
	}
}

// always samples a check in the background, ten times a second.
func (c *cluster) always(what string, passes check) (finish func()) {
	return c.background(what, func(ctx context.Context) error {
		for ; ctx.Err() == nil; time.Sleep(100 * time.Millisecond) {
			// One request that hangs must not blind the watcher.
			sample, cancel := context.WithTimeout(ctx, 30*time.Second)
			err := passes(sample)
			if cancel(); err != nil {
				return err
			}
		}
		return nil
	})
}

// eachCondition judges every version of the CR from now on, however brief. It reads them from etcd,
// since an API server that has just started cannot resume the watch of the one before it.
func (c *cluster) eachCondition(what string, judge func(operatorv1.OperatorCondition) error) (finish func()) {
	c.t.Helper()
	var seen int64
	read := func(ctx context.Context) ([]*mvccpb.KeyValue, error) {
		return c.Versions(ctx, "/kubernetes.io/operator.openshift.io/etcds/cluster", seen)
	}
	take := func(versions []*mvccpb.KeyValue) error {
		for _, version := range versions {
			var etcd operatorv1.Etcd
			if err := json.Unmarshal(version.Value, &etcd); err != nil {
				return err
			}
			for _, condition := range etcd.Status.Conditions {
				if err := judge(condition); err != nil {
					return err
				}
			}
			seen = version.ModRevision
		}
		return nil
	}
	seen = fetch(c, read)[0].ModRevision
	stop := c.always(what, func(ctx context.Context) error {
		// What cannot be read now stays in the history.
		versions, _ := read(ctx)
		return take(versions)
	})
	return func() {
		c.t.Helper()
		stop()
		c.must(take(fetch(c, read)))
	}
}

func (c *cluster) neverDegraded() (finish func()) {
	c.t.Helper()
	c.await("every Degraded condition to be False", c.undegraded)
	return c.eachCondition("no Degraded condition, even for a moment", func(condition operatorv1.OperatorCondition) error {
		if degraded(condition) {
			return fmt.Errorf("found %s", describe(condition))
		}
		return nil
	})
}

// neverTwoDown counts an etcd that is absent or frozen as down.
func (c *cluster) neverTwoDown() (finish func()) {
	nodes := c.nodes()
	return c.always("at most one member down", func(context.Context) error {
		var down []string
		for _, node := range nodes {
			process, err := c.EtcdProcess(node)
			if err != nil || frozen(process.PID) {
				down = append(down, node)
			}
		}
		if len(down) > 1 {
			return fmt.Errorf("%q are down together", down)
		}
		return nil
	})
}

func frozen(pid int) bool {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	return err == nil && strings.Contains(string(stat), ") T ")
}
