package recovery

import (
	"context"
	"errors"
	"io/fs"
	"net/netip"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/backup/backuptest"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/intake"
	"github.com/quorate-io/quorate/pkg/internal/rebuild"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

// alone is a site with no kubelet and no other member.
type alone struct{ *site }

func (alone) Survey(context.Context, []netip.Addr) rebuild.Survey { return rebuild.Survey{} }

func listing(t *testing.T, root disk.Root) (paths []string) {
	if err := filepath.WalkDir(string(root), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasSuffix(path, ".lock") {
			paths = append(paths, path[len(root):])
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return paths
}

func TestARestoreChangesAllOrNothing(t *testing.T) {
	snapshot, binary := filepath.Join(t.TempDir(), "my backup.db"), filepath.Join(t.TempDir(), "quorate-member")
	backuptest.Snapshot(t, snapshot, backuptest.Put{Key: "k", Value: []byte("v")})
	n := Node{Root: disk.Root(t.TempDir()), Hostname: "a", Networks: []netip.Prefix{netip.PrefixFrom(here, 24)}, Binary: binary, EtcdImage: "etcd"}
	if err := errors.Join(disk.Write(binary, []byte("program"), 0o700), disk.Write(n.Root.Manifest(), []byte("old pod"), 0o600),
		disk.Write(n.data().Database(), []byte("old data"), 0o600), n.Root.Failure().Write(cluster.Failure{Revision: 9})); err != nil {
		t.Fatal(err)
	}
	restore := func(drill bool) *fromBackup {
		source := &fromBackup{founding: &founding{site: n.site()}}
		job := n.job(rebuild.Restore, source, source.site)
		job.Site, job.Drill = alone{source.site}, drill
		if err := n.inScratch(t.Context(), func() error {
			if err := source.read(intake.Found{Backup: backup.Backup{Snapshot: snapshot}}, RestoreOptions{}); err != nil {
				return err
			}
			_, err := job.Run(t.Context())
			return err
		}); err != nil {
			t.Fatal(err)
		}
		return source
	}
	before := listing(t, n.Root)
	if restore(true); !slices.Equal(listing(t, n.Root), before) {
		t.Fatalf("staging leaves %q", listing(t, n.Root))
	}
	// The second finds all that the first has left.
	for round := 1; round <= 2; round++ {
		want := restore(false).assignment.Restore
		s, pod := n.host().Load(), must(readPod(n.Root.Manifest()))
		_, connectErr := n.Root.Connect(&etcdclient.Pool{})
		_, settingsErr := n.Root.Settings(ownRevision).Read()
		_, trustErr := pki.ReadBundle(n.Root.Trust(ownRevision))
		if err := errors.Join(connectErr, settingsErr, trustErr, n.data().Verify()); err != nil {
			t.Fatal(err)
		}
		if s.Fence.Value.Restore != want || s.Assignment.Value.Restore != want || staticpod.EpochOf(pod) != want.Epoch || must(n.data().Inspect()).ClusterID != want.ClusterID {
			t.Errorf("fence, assignment, pod and data disagree about %s: %+v", want, s)
		}
		if copies := must(n.host().Folder().Stock()).Copies; len(copies) != round {
			t.Errorf("the copies are %+v", copies)
		}
		for _, path := range listing(t, n.Root) {
			if strings.Contains(path, "/.") || strings.Contains(path, "recovering") || strings.Contains(path, "stopped") || strings.HasSuffix(path, "failure.json") {
				t.Errorf("%s is left", path)
			}
		}
	}
}
