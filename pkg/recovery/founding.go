package recovery

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"os"
	"path"
	"path/filepath"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/config"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/rebuild"
	"github.com/quorate-io/quorate/pkg/internal/room"
	"github.com/quorate-io/quorate/pkg/internal/staging"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

// ownRevision is the number of the pod that a restore writes. It is below all
// of the operator's, which therefore replaces it once the budget allows.
const ownRevision cluster.Revision = 0

// founding is the new cluster that a restore or a lost quorum leads to.
type founding struct {
	*site
	database string
	stored   stored
	archive  backup.Archive
	// plain leaves the revision as it is.
	plain bool

	assignment disk.Assignment
	issued     *certificates
	image      string
	settings   settings.Settings
	// program is the size of quorate-member.
	program int64
}

// settle works out who the new member is, and what it runs.
func (f *founding) settle(near []netip.Addr) error {
	binary, err := os.Stat(f.Binary)
	if err != nil {
		return fmt.Errorf("quorate-member must lie beside this program: %w", err)
	}
	f.program = binary.Size()
	if f.assignment, err = f.identify(near); err != nil {
		return err
	}
	f.image, f.settings, err = f.revision()
	return err
}

// certify needs the database, which holds the signer.
func (f *founding) certify() error {
	issued, err := f.certificates(f.stored, f.archive, f.assignment)
	if err != nil {
		return err
	}
	f.issued = &issued
	f.next = &etcdclient.Pool{}
	leaf := issued.server.Leaves[names.PeerSecret(f.assignment.Node)]
	return f.next.Use(leaf.CertPEM, leaf.KeyPEM, issued.server.Trusted.PEM())
}

// revision prefers the image and settings that the data was written under.
func (f *founding) revision() (image string, s settings.Settings, err error) {
	inDatabase := f.stored.configMap(names.PodConfig)
	own, _ := backup.LiveFolder(f.Root, backup.Etcd)
	sources := func(key string) [][]byte {
		file := path.Join("configmaps", names.PodConfig, key)
		var onNode []byte
		if own != "" {
			onNode, _ = os.ReadFile(filepath.Join(own, file))
		}
		return [][]byte{f.archive.Find(backup.Etcd, file), []byte(inDatabase[key]), onNode}
	}
	image = cmp.Or(f.EtcdImage, f.image)
	for _, text := range sources(names.PodKey) {
		if pod, err := staticpod.Parse(text); err == nil {
			image = cmp.Or(image, pod.Spec.Containers[0].Image)
		}
	}
	if image == "" {
		return "", s, errors.New("neither the backup nor this node names etcd's image; give --etcd-image")
	}
	for _, text := range sources(names.SettingsKey) {
		if s, err = format.Decode[settings.Settings](text); err == nil {
			// They may be what broke the cluster.
			s.ExtraArgs = nil
			return image, s, nil
		}
	}
	s, err = config.DefaultSettings()
	return image, s, err
}

func (f *founding) describe() (ns notes) {
	ns.add(rebuild.Remark, described, "The new cluster starts with %s at %s, on %s", f.assignment.Node, f.assignment.Address, f.image)
	if f.issued != nil {
		ns.add(rebuild.Remark, described, "Certificates: %s", f.issued.describe())
	}
	return ns
}

// origin holds the needs of any founding, that of etcd's disk first.
func (f *founding) origin(database int64) rebuild.Origin {
	resources := f.program
	for _, file := range f.archive {
		resources += int64(len(file.Content))
	}
	return rebuild.Origin{Address: f.assignment.Address, Revision: f.stored.Revision, Restore: f.stored.restore, Needs: []rebuild.Need{
		{Dir: f.Root.Data(), Bytes: room.Needs(room.Copy, database)},
		{Dir: f.Root.Resources(), Bytes: room.Needs(room.Elsewhere, resources)},
	}}
}

// stage builds the new member beside the old one, and its pod's files beside theirs.
// Extra gives records to add, once the old member has stopped.
func (f *founding) stage(p rebuild.Planned, staged *rebuild.Staged, extra func() []record) error {
	a := &f.assignment
	a.Restore = cluster.Restore{Epoch: p.Epoch, Node: a.Node, Address: a.Address, Revision: f.stored.Revision}
	if !f.plain {
		a.Restore.Revision = nextRevision(p.Revision, time.Now())
	}
	built := datadir.Dir(filepath.Join(f.data().Scratch(), "new"))
	if err := f.Log.Step("Building the new member", func() (err error) {
		a.ClusterID, err = build(f.database, built, *a, a.Restore.Revision-f.stored.Revision)
		return err
	}); err != nil {
		return err
	}
	a.Restore.ClusterID = a.ClusterID
	staged.Restore, staged.Data = a.Restore, string(built)

	template := staticpod.Template(f.image, "")
	// After an init container the kubelet calls the API again, which by then has no etcd and hangs.
	template.Spec.InitContainers = nil
	if err := f.stageRevision(&staged.Files, template); err != nil {
		return err
	}
	if err := errors.Join(f.unpack(&staged.Files, f.archive), f.install(&staged.Files, *f.issued, *a, f.archive)); err != nil {
		return err
	}
	staged.Seal = func(ctx context.Context) error {
		pod := staticpod.InEpoch(staticpod.ForNode(template, a.Node, ownRevision), a.Restore.Epoch)
		origin := archive.Origin{Epoch: a.Restore.Epoch, Parent: f.stored.restore.Epoch, Revision: f.stored.Revision}
		records := append(extra(),
			record{[]byte(archive.OriginKey), format.Encode(origin)},
			record{[]byte(names.RestoreKey), format.Encode(a.Restore)})
		return errors.Join(amend(built, records), f.stagePod(ctx, staged, pod))
	}
	return nil
}

func (f *founding) stageRevision(set *staging.Set, template *corev1.Pod) error {
	text, err := yaml.Marshal(template)
	if err = errors.Join(err, set.Folder(f.Root.Revision(ownRevision))); err != nil {
		return err
	}
	binary, err := set.Path(f.Root.Binary(ownRevision))
	if err != nil {
		return err
	}
	for key, bundle := range f.issued.bundles() {
		err = errors.Join(err, set.Put(f.Root.RevisionFile(ownRevision, names.AllBundles, key), bundle.PEM(), 0o600))
	}
	// How the revisions of earlier epochs fared says nothing of this one's.
	set.Remove(string(f.Root.Failure()))
	set.Remove(string(f.Root.Probation()))
	return errors.Join(err, disk.Copy(f.Binary, binary, 0o700),
		set.Put(filepath.Join(filepath.Dir(f.Root.Binary(ownRevision)), "etcdctl"), staticpod.EtcdctlScript(), 0o700),
		set.Put(string(f.Root.Settings(ownRevision)), format.Encode(f.settings), 0o600),
		set.Put(f.Root.RevisionFile(ownRevision, names.PodConfig, names.PodKey), text, 0o600),
		set.Put(string(f.Root.Entered()), format.Encode(f.assignment.Restore.Epoch), 0o600))
}

func (f *founding) finish(ctx context.Context) error {
	f.urgeKubelet(ctx, f.Root.Manifest())
	if err := f.awaitServing(ctx, f.assignment.ClusterID); err != nil {
		return err
	}
	f.reviveAPIServer()
	f.Log.Sayf("etcd serves from revision %d. The other nodes rejoin by themselves; follow that with: oc get co etcd", f.assignment.Restore.Revision)
	return nil
}
