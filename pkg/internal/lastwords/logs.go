package lastwords

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/causes"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

// logs lists them newest first. Each is named for its restart count.
func logs(root disk.Root, pod disk.PodUID) []string {
	paths, _ := filepath.Glob(filepath.Join(root.PodLogs(), "*_"+string(pod), staticpod.EtcdContainer, "*.log"))
	slices.SortFunc(paths, func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(b, a)) })
	return paths
}

// Tail reads the last bytes of a container's log. One that cannot be read has no lines.
func Tail(path string, size int64) []causes.Line {
	f, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer func() { _ = f.Close() }()
	// This fails on a shorter file, which is then read whole.
	_, _ = f.Seek(-size, io.SeekEnd)
	text, _ := io.ReadAll(io.LimitReader(f, size))
	return parse(string(text))
}

func parse(text string) (lines []causes.Line) {
	for line := range strings.Lines(text) {
		// The runtime puts a time, a stream and a tag before each line.
		if fields := strings.SplitN(strings.TrimSpace(line), " ", 4); len(fields) == 4 {
			at, _ := time.Parse(time.RFC3339Nano, fields[0])
			lines = append(lines, causes.Line{At: at.UTC(), Text: fields[3]})
		}
	}
	return lines
}
