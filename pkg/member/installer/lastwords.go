package installer

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

const (
	// tailBytes holds a panic's stack or etcd's usage text, and what came before.
	tailBytes = 256 << 10
	maxWords  = 400
)

// lastWords finds why a pod's etcd exited, in the container log that the kubelet keeps.
func lastWords(root disk.Root, pod disk.PodUID) string {
	logs, _ := filepath.Glob(filepath.Join(root.PodLogs(), "*_"+string(pod), staticpod.EtcdContainer, "*.log"))
	// Each is named for its restart count.
	slices.SortFunc(logs, func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(b, a)) })
	for _, path := range logs {
		if words := cause(tail(path)); words != "" {
			return fmt.Sprintf("%.*s", maxWords, words)
		}
	}
	return "nothing in its log"
}

func tail(path string) string {
	f, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer func() { _ = f.Close() }()
	// This fails on a shorter file, which is then read whole.
	_, _ = f.Seek(-tailBytes, io.SeekEnd)
	text, _ := io.ReadAll(f)
	return string(text)
}

// cause picks the line that explains an exit: the first fatal one, or else the last warning or line.
func cause(log string) string {
	var last, lastWarning string
	for line := range strings.Lines(log) {
		// The runtime puts a time, a stream and a tag before each line.
		fields := strings.SplitN(strings.TrimSpace(line), " ", 4)
		if len(fields) < 4 {
			continue
		}
		last = fields[3]
		var entry struct{ Level, Msg, Error string }
		if json.Unmarshal([]byte(last), &entry) == nil && entry.Msg != "" {
			last = strings.TrimSuffix(entry.Msg+": "+entry.Error, ": ")
		}
		switch {
		case entry.Level == "fatal" || entry.Level == "panic" || strings.HasPrefix(last, "panic: ") ||
			strings.HasPrefix(last, "flag provided but not defined") || strings.HasPrefix(last, "invalid value "):
			return last
		case entry.Error != "":
			lastWarning = last
		}
	}
	if lastWarning != "" {
		return lastWarning
	}
	return last
}
