// Package lastwords finds why etcd exited, in the container logs that the kubelet keeps.
package lastwords

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/quorate-io/quorate/pkg/internal/causes"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

const (
	// tailBytes holds a panic's stack or etcd's usage text, and what came before.
	tailBytes = 256 << 10
	maxWords  = 400
)

// Of is the last explanation that a pod's etcd gave.
func Of(root disk.Root, pod disk.PodUID) string {
	for _, path := range logs(root, pod) {
		if words := cause(Tail(path, tailBytes)); words != "" {
			return fmt.Sprintf("%.*s", maxWords, words)
		}
	}
	return "nothing in its log"
}

// Before is for the launcher, whose own log is the newest. It has a code only if the run
// just before ended on words that prove something: an exit over a flag, a port or memory does not.
func Before(root disk.Root, pod disk.PodUID) reason.Reason {
	all := logs(root, pod)
	if len(all) < 2 {
		return reason.Reason{}
	}
	switch words := cause(Tail(all[1], tailBytes)); {
	case strings.Contains(words, "no space left on device"):
		return reason.DiskFull.Saying("%.*s", maxWords, words)
	case strings.Contains(words, "tocommit(") && strings.Contains(words, "is out of range"):
		return reason.DataLost.Saying("its log lacks entries that it had acknowledged, as after a revert of its disk (%.*s)", maxWords, words)
	case strings.Contains(words, "found data inconsistency with peers"), strings.Contains(words, "conflict with committed entry"):
		return reason.DataDiverged.Saying("%.*s", maxWords, words)
	}
	return reason.Reason{}
}

// cause picks the line that explains an exit: the first fatal one, or else the last warning or line.
func cause(log []causes.Line) string {
	var last, lastWarning string
	for _, line := range log {
		entry := causes.Read(line.Text)
		last = entry.Words
		badFlag := strings.HasPrefix(last, "flag provided but not defined") || strings.HasPrefix(last, "invalid value ")
		switch {
		case entry.Fatal, badFlag:
			return last
		case entry.HasError:
			lastWarning = last
		}
	}
	return cmp.Or(lastWarning, last)
}
