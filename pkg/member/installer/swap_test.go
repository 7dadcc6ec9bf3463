package installer

import (
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// The kubelet makes a pod's folder only after calls to the API server, so a missing one does not show that the pod is held back.
func TestAManifestIsWrittenAgainOnlyWhileItsPodIsHeldBack(t *testing.T) {
	const never = time.Hour
	for name, c := range map[string]struct {
		// When the old pod's folder goes, and the new one's comes.
		oldGone, newMade time.Duration
		writes           int
	}{
		"a quick node":               {2 * time.Second, never, 2},
		"a starved kubelet":          {9 * time.Second, never, 1},
		"the old pod never ends":     {never, never, 1},
		"no old pod holds it back":   {0, never, 1},
		"a new kubelet has taken it": {2 * time.Second, time.Second, 1},
	} {
		synctest.Test(t, func(t *testing.T) {
			h := newHost(t)
			h.prove(1)
			folder := func() string {
				pod, err := readPod(h.Root.Manifest())
				h.check(err)
				return filepath.Join(h.Root.KubeletPods(), string(pod.UID))
			}
			old, seen, done := folder(), map[string]bool{}, make(chan error, 1)
			if c.oldGone > 0 {
				h.check(os.MkdirAll(old, 0o700))
			}
			next, err := readPod(h.Root.Manifest())
			h.check(err)
			go func() { done <- h.begin(t.Context(), next, cluster.GrantTurn) }()
			for at := time.Duration(0); at < 20*time.Second; at += 100 * time.Millisecond {
				synctest.Wait()
				seen[folder()] = true
				if at == c.newMade {
					h.check(os.MkdirAll(folder(), 0o700))
				}
				if at == c.oldGone {
					h.check(os.RemoveAll(old))
				}
				time.Sleep(100 * time.Millisecond)
			}
			if h.check(<-done); len(seen) != c.writes {
				t.Errorf("%s: the manifest had %d UIDs, want %d", name, len(seen), c.writes)
			}
		})
	}
}
