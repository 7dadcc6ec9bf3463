package onsite

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/internal/lastwords"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
)

const (
	// logBytes are read from the end of each of the newest maxLogs files.
	logBytes = 8 << 20
	maxLogs  = 8
)

// readLog sums up what etcd and the agent have logged here, under any operator. It is nil if there is nothing.
func readLog(root disk.Root) (log *evidence.Log) {
	written := map[string]time.Time{}
	var paths []string
	for _, container := range []string{"etcd", evidence.AgentContainer} {
		found, _ := filepath.Glob(filepath.Join(root.PodLogs(), names.Namespace+"_etcd-*", container, "*.log"))
		for _, path := range found {
			if info, err := os.Stat(path); err == nil {
				paths, written[path] = append(paths, path), info.ModTime()
			}
		}
	}
	slices.SortFunc(paths, func(a, b string) int { return written[a].Compare(written[b]) })
	for _, path := range paths[max(0, len(paths)-maxLogs):] {
		var text bytes.Buffer
		for _, line := range lastwords.Tail(path, logBytes) {
			fmt.Fprintln(&text, line.At.Format(time.RFC3339Nano), line.Text)
		}
		log = cmp.Or(log, &evidence.Log{})
		// Memory can be read.
		_ = log.Add(filepath.Base(filepath.Dir(path)), &text)
	}
	return log
}

// addCertificates reads this node's own, and no key.
func addCertificates(e *evidence.Evidence, root disk.Root) {
	for _, secret := range names.LeafSecrets(e.Node) {
		if bundle, err := pki.ReadBundle(root.Leaf(secret).Cert); err != nil {
			e.Gaps = append(e.Gaps, err.Error())
		} else {
			e.Certificates[secret] = bundle[0]
		}
	}
}
