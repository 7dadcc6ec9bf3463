//go:build e2e

package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/quorate-io/quorate/pkg/diagnose"
)

const diagnoseNode = "etcd-diagnose.sh"

// diagnosed demands that a fault is named first: live, and from what the real `oc adm inspect` collects.
// With -artifacts the archive and its page are kept.
func (c *cluster) diagnosed(kind diagnose.Kind, words ...string) {
	c.t.Helper()
	c.await("diagnose to name "+string(kind), func(context.Context) error {
		time.Sleep(time.Second)
		return c.namesFirst(kind, words)
	})
	dir := c.collect(string(kind))
	c.must(c.namesFirst(kind, words, "--must-gather", dir, "--html", dir+".html"))
	c.pluginSays(1, string(kind), "diagnose", "--must-gather", dir)
}

// agreed also demands it of a node.
func (c *cluster) agreed(node string, kind diagnose.Kind, words ...string) {
	c.t.Helper()
	c.diagnosed(kind, words...)
	c.nodeNames(node, kind, words...)
	c.t.Logf("Live, inspect and %s all name %s.", node, kind)
}

func (c *cluster) nodeNames(node string, kind diagnose.Kind, words ...string) {
	c.t.Helper()
	c.await(node+" to name "+string(kind), func(context.Context) error { return c.onNode(node).namesFirst(kind, words) })
}

func (c *cluster) namesFirst(kind diagnose.Kind, words []string, args ...string) error {
	return c.verdict(args...).namesFirst(kind, words)
}

// verdict is one run of diagnose.
type verdict struct {
	diagnose.Diagnosis
	status int
	err    error
}

func (c *cluster) verdict(args ...string) (v verdict) {
	status, out, progress := c.plugin(append([]string{"diagnose", "-o", "json"}, args...)...)
	if v.status = status; json.Unmarshal([]byte(out), &v.Diagnosis) != nil {
		v.err = errors.New(progress)
	}
	return v
}

func (c *cluster) onNode(node string) (v verdict) {
	cmd, err := c.NodeCommand(c.ctx, node, diagnoseNode, "-o", "json")
	if err != nil {
		return verdict{err: err}
	}
	out, err := cmd.Output()
	if exit := (*exec.ExitError)(nil); errors.As(err, &exit) {
		v.status, err = exit.ExitCode(), errors.New(string(exit.Stderr))
	}
	if bad := json.Unmarshal(out, &v.Diagnosis); bad != nil {
		v.err = errors.Join(bad, err)
	}
	return v
}

func (v verdict) namesFirst(kind diagnose.Kind, words []string) error {
	if v.err != nil || v.status != 1 || v.Findings[0].Kind != kind {
		return errors.Join(v.err, fmt.Errorf("diagnose exits with %d, and does not name %s first: %+v %q", v.status, kind, v.Findings, v.Status.Missing))
	}
	return contains(fmt.Sprint(v.Findings[0]), words...)
}

func (v verdict) calm() error {
	for _, f := range v.Findings {
		if f.Severity == diagnose.Critical {
			return fmt.Errorf("%s gives %+v", v.Status.Source, f)
		}
	}
	return v.err
}

// nothingCritical looks in all three ways, once each.
func (c *cluster) nothingCritical(node string) {
	c.t.Helper()
	c.must(errors.Join(c.verdict().calm(), c.verdict(c.collect(time.Now().Format("150405.000"))).calm(), c.onNode(node).calm()))
}

func (c *cluster) collect(name string) (dir string) {
	c.t.Helper()
	dir = filepath.Join(c.t.ArtifactDir(), name)
	// An API server keeps its connections to a member without power for a while, and inspect gives up if its first request takes one.
	c.retry(func(context.Context) error {
		// It fails for the logs of a dead node, and still writes the rest.
		_, err := c.OC(c.ctx, "adm", "inspect", "co/etcd", "--request-timeout=5s", "--dest-dir="+dir)
		if _, missing := os.Stat(filepath.Join(dir, "namespaces")); missing != nil {
			return errors.Join(errors.New("nothing was collected"), err, os.RemoveAll(dir))
		}
		return nil
	})
	return dir
}
