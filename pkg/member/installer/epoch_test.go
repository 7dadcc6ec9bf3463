package installer

import (
	"errors"
	"testing"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

func TestARestoreRewindsRevisions(t *testing.T) {
	h := newHost(t)
	h.prove(2)
	h.prove(9)
	h.check(h.Root.Failure().Write(cluster.Failure{Revision: 10}))
	restore := cluster.Restore{Epoch: 5, ClusterID: 8}
	h.check(errors.Join(h.Root.Learn(t.Context(), restore, nil), h.Root.Assignment().Write(disk.Assignment{Node: "a", Restore: restore})))

	if err := h.Install(t.Context(), h.options(11)); err == nil || exists(h.Root.Revision(11)) {
		t.Errorf("an installer from before the restore went ahead: %v", err)
	}
	h.check(h.enter(t.Context(), 5))
	for _, manifest := range []string{"in place", "moved away"} {
		if why, err := h.needless(Options{Epoch: 5, Revision: 2}, h.installedIn(5, 2)); why != "" || err != nil {
			t.Errorf("with the old manifest %s, revision 2 of the new epoch is refused: %s %v", manifest, why, err)
		}
		h.check(disk.Remove(h.Root.Manifest()))
	}
}
