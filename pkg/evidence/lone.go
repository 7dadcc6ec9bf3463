package evidence

import (
	"bufio"
	"bytes"
	"io"
	"path/filepath"
	"regexp"
	"slices"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

var (
	logLine    = regexp.MustCompile(`\{"level":"|\d [IWECN] \| |(?m)^(\S+Z )?(panic: |#### attempt)`)
	objectHead = regexp.MustCompile(`(?m)^\s*"?apiVersion"?:`)
	memberName = regexp.MustCompile(`"name":"([a-z0-9][a-z0-9.-]{0,252})","data-dir"|dataDir is present on (\S{1,253})`)
)

// lone reads a file that was sent by itself: the output of `oc get co etcd -o yaml`, or one member's log.
func (a *archive) lone(text *bufio.Reader) error {
	head, _ := text.Peek(maxLine)
	c := newCollector(&a.parsed)
	switch {
	case objectHead.Match(head[:min(len(head), 200)]):
		if !bytes.Contains(head, []byte("ClusterOperator")) {
			return errUnknownFile
		}
		a.roots[""] = c
		return objectReader("", []string{"config.openshift.io", "clusteroperators.yaml"})(c, text)
	case logLine.Match(head):
		name := "the member"
		if match := memberName.FindSubmatch(head); match != nil {
			name = string(match[1]) + string(match[2])
		}
		a.roots[""] = c
		return c.readLog("etcd-"+name, "etcd", withLineFeeds(text, head))
	}
	return errUnknownFile
}

// withLineFeeds mends a text whose head ends its lines with CR alone.
func withLineFeeds(text io.Reader, head []byte) io.Reader {
	if head = bytes.TrimSpace(head); bytes.ContainsRune(head, '\n') || !bytes.ContainsRune(head, '\r') {
		return text
	}
	return transform.NewReader(text, runes.Map(func(r rune) rune {
		if r == '\r' {
			return '\n'
		}
		return r
	}))
}

// rootAbove finds the collection that a folder is a part of.
func rootAbove(path string) (root string, found bool) {
	path, err := filepath.Abs(path)
	for range maxPathBelowRoot {
		parent := filepath.Dir(path)
		if err == nil && slices.Contains(tops, filepath.Base(path)) {
			return parent, true
		}
		path = parent
	}
	return "", false
}
