package evidence

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/names"
)

const (
	maxRoots         = 16
	maxPathBelowRoot = 8
)

// tops are the folders of a root.
var tops = []string{"namespaces", "cluster-scoped-resources", "etcd_info"}

// archive sorts files by their root: the folder that holds namespaces/ and its siblings.
type archive struct {
	roots    map[string]*collector
	stamps   map[string][]time.Time
	failures []failure
	parsed   int
}

type failure struct {
	path string
	err  error
}

// Read reads a must-gather or the output of `oc adm inspect`: a folder, any folder within that, a tar or a zip.
// It also takes etcd's ClusterOperator or a member's log alone, and "-" is standard input.
// It fails only if it finds nothing about etcd.
func Read(path string) (*Evidence, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		if root, found := rootAbove(path); found {
			if e, err := read(root, defaultLimits); err == nil {
				return e, nil
			}
		}
	}
	return read(path, defaultLimits)
}

func read(path string, limits limits) (*Evidence, error) {
	a := &archive{roots: map[string]*collector{}, stamps: map[string][]time.Time{}}
	w := walker{limits: limits, reader: a.reader, failed: a.fail, lone: a.lone}
	if err := w.walk(path); err != nil {
		a.failures = append([]failure{{"", err}}, a.failures...)
	}
	roots := slices.DeleteFunc(slices.Sorted(maps.Keys(a.roots)), func(root string) bool { return a.roots[root].weight() == 0 })
	switch {
	case len(roots) == 0 && len(a.failures) > 0:
		return nil, fmt.Errorf("%s: %w", strings.TrimSuffix(path+"/"+fmt.Sprintf("%.300s", a.failures[0].path), "/"), a.failures[0].err)
	case len(roots) == 0:
		return nil, fmt.Errorf("%s holds nothing about etcd; collect it with `oc adm must-gather` or `oc adm inspect co/etcd`", path)
	}
	for _, root := range roots {
		a.date(root)
	}
	best := slices.MaxFunc(roots, func(x, y string) int {
		return cmp.Or(cmp.Compare(a.roots[x].weight(), a.roots[y].weight()), a.roots[x].Taken.Compare(a.roots[y].Taken))
	})
	c := a.roots[best]
	c.Source = path
	if len(roots) > 1 {
		c.gap("There are %d collections, and only the fullest and newest is read: %s", len(roots), cmp.Or(best, "."))
	}
	a.noteFailures(best)
	c.noteLogs()
	return c.finish(), nil
}

// noteFailures counts as damage what could not be read of a root's own files, or of what holds the root.
func (a *archive) noteFailures(root string) {
	c := a.roots[root]
	for _, f := range a.failures {
		name, within := strings.CutPrefix(f.path, root)
		_, _, ours := locate(f.path)
		switch {
		case strings.HasPrefix(root, f.path):
			c.damage(cmp.Or(f.path, "The archive"), f.err)
		case within && ours:
			c.damage(name, f.err)
		case within:
			c.gap("%s: %v", name, f.err)
		}
	}
}

func (a *archive) fail(path string, err error) {
	if len(a.failures) < 1000 {
		a.failures = append(a.failures, failure{path, err})
	}
}

// weight counts the main kinds of evidence.
func (c *collector) weight() (kinds int) {
	for _, has := range []bool{c.Etcd != nil || c.Operator != nil, len(c.Pods) > 0 || len(c.Logs) > 0 || c.Account != nil, len(c.Etcdctl.Members) > 0} {
		if has {
			kinds++
		}
	}
	return kinds
}

func (a *archive) reader(path string) func(io.Reader) error {
	if folder, ok := strings.CutSuffix("/"+path, "/timestamp"); ok && len(a.stamps) < 1000 {
		return func(r io.Reader) error {
			a.stamps[strings.TrimPrefix(folder+"/", "/")] = readStamps(r)
			return nil
		}
	}
	root, read, ok := locate(path)
	if !ok {
		return nil
	}
	return func(r io.Reader) error {
		if a.roots[root] == nil {
			if len(a.roots) == maxRoots {
				return limitError{fmt.Errorf("it holds over %d collections; give the path of one", maxRoots)}
			}
			a.roots[root] = newCollector(&a.parsed)
		}
		return read(a.roots[root], r)
	}
}

type fileReader func(*collector, io.Reader) error

// locate reads a path from its end, since any folders may come before the root.
func locate(path string) (root string, read fileReader, ok bool) {
	parts := strings.Split(path, "/")
	// macOS adds these beside every file that it packs.
	if strings.HasPrefix(parts[len(parts)-1], "._") {
		return "", nil, false
	}
	for at := len(parts) - 2; at >= max(0, len(parts)-maxPathBelowRoot); at-- {
		top, below := strings.ToLower(parts[at]), parts[at+1:]
		// The operand's folder may have been sent by itself.
		if at == 0 && top == names.Namespace {
			top, below = "namespaces", parts
		}
		if !slices.Contains(tops, top) {
			continue
		}
		if read = readerOf(top, strings.Split(strings.ToLower(strings.Join(below, "/")), "/")); read != nil {
			return strings.TrimPrefix(strings.Join(parts[:at], "/")+"/", "/"), read, true
		}
	}
	return "", nil, false
}

func readerOf(top string, parts []string) fileReader {
	file := parts[len(parts)-1]
	switch namespace := parts[0]; {
	case top == "etcd_info":
		if q := question(strings.TrimSuffix(file, ".json")); len(parts) == 1 && slices.Contains(questions, q) {
			return func(c *collector, r io.Reader) error {
				if err := c.Etcdctl.read(q, r); err != nil {
					c.gap("etcd_info/%s: %v", file, err)
				}
				return nil
			}
		}
	case top == "cluster-scoped-resources":
		return objectReader("", parts)
	case len(parts) == 7 && parts[1] == "pods" && strings.HasSuffix(file, ".log") && wantsLog(namespace, parts[3]):
		return func(c *collector, r io.Reader) error { return c.readLog(parts[2], parts[3], r) }
	case len(parts) == 4 && parts[1] == "pods" && file == parts[2]+".yaml":
		if read := objectReader(namespace, []string{"core", "pods", file}); read != nil {
			return func(c *collector, r io.Reader) error {
				if c.Pods[parts[2]] != nil {
					return nil
				}
				return read(c, r)
			}
		}
	default:
		return objectReader(namespace, parts[1:])
	}
	return nil
}

func wantsLog(namespace, container string) bool {
	return namespace == names.Namespace && slices.Contains([]string{"etcd", "etcd-member", AgentContainer}, container)
}

func (c *collector) readLog(pod, container string, r io.Reader) error {
	if c.Logs[pod] == nil {
		if len(c.Logs) == maxMembers {
			return fmt.Errorf("only the logs of %d members are read", maxMembers)
		}
		c.Logs[pod] = &Log{}
	}
	return c.Logs[pod].Add(container, r)
}

// objectReader takes GROUP/PLURAL.yaml or GROUP/PLURAL/NAME.yaml.
func objectReader(namespace string, parts []string) fileReader {
	if len(parts) < 2 || len(parts) > 3 || !strings.HasSuffix(parts[len(parts)-1], ".yaml") {
		return nil
	}
	collection := Collection{namespace, parts[0], strings.TrimSuffix(parts[1], ".yaml")}
	at := slices.IndexFunc(sources, func(s source) bool { return s.Collection == collection })
	if at < 0 {
		return nil
	}
	return func(c *collector, r io.Reader) error {
		var bad error
		complete, err := eachObject(r, func(text []byte) error {
			if !sources[at].wants(text) {
				return nil
			}
			// One bad item leaves the others readable.
			if bad = cmp.Or(sources[at].add(c, text), bad); errors.Is(bad, errTooMuch) {
				return bad
			}
			return nil
		})
		if err = cmp.Or(err, bad); err == nil && !complete {
			err = errors.New("it is empty or cut short")
		}
		// must-gather has a file for each Node, and pods/ only for some pods.
		c.Listed[collection] = c.Listed[collection] || err == nil && (len(parts) == 2 || collection == Nodes)
		return err
	}
}

// readStamps reads when collecting began and ended, as Go prints times.
func readStamps(r io.Reader) (stamps []time.Time) {
	// Without it the logs give the time.
	_ = eachLine(io.LimitReader(r, 4096), func(line []byte, _ bool) error {
		if words := strings.Fields(string(line)); len(words) >= 3 {
			if at, err := time.Parse("2006-01-02 15:04:05 -0700", strings.Join(words[:3], " ")); err == nil {
				stamps = append(stamps, at.UTC())
			}
		}
		return nil
	})
	return stamps
}

// date finds when etcd's part was collected, which can be long before a must-gather ends.
func (a *archive) date(root string) {
	c := a.roots[root]
	later := func(at time.Time) {
		if at.After(c.Taken) {
			c.Taken = at.UTC()
		}
	}
	for _, log := range c.Logs {
		later(log.Last)
	}
	if c.Account != nil {
		later(c.Account.View.Now)
	}
	if c.Etcd != nil {
		for _, condition := range c.Etcd.Status.Conditions {
			later(condition.LastTransitionTime.Time)
		}
	}
	var stamps []time.Time
	for _, folder := range slices.Sorted(maps.Keys(a.stamps)) {
		if strings.HasPrefix(root, folder) && len(a.stamps[folder]) > 0 {
			stamps = a.stamps[folder]
		}
	}
	if len(stamps) == 0 {
		c.gap("The file timestamp is missing, so times are judged from the newest log line or condition")
		return
	}
	later(stamps[0])
	if len(stamps) > 1 && c.Taken.After(stamps[len(stamps)-1]) {
		c.Taken = stamps[len(stamps)-1]
	}
}
