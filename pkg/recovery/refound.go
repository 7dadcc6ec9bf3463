package recovery

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/config"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

const (
	// ownRevision is the number of the pod that a restore writes. It is below all
	// of the operator's, which therefore replaces it once the budget allows.
	ownRevision cluster.Revision = 0
	// logReserve is room for etcd's preallocated log files.
	logReserve = 256 << 20
	// tellFor is how long the restored node keeps trying to reach the old members.
	tellFor = 30 * 24 * time.Hour
)

// founding is a new cluster, planned. Making it has changed nothing.
type founding struct {
	database string
	stored   stored
	archive  backup.Archive
	// plain leaves the revision as it is.
	plain bool

	assignment   disk.Assignment
	certificates certificates
	image        string
	settings     settings.Settings
	peers        []peer
}

// plan works out all that can be refused.
func (n Node) plan(ctx context.Context, f *founding) (err error) {
	if _, err := os.Stat(n.Binary); err != nil {
		return fmt.Errorf("quorate-member must lie beside this program: %w", err)
	}
	if f.assignment, err = n.identify(f.stored.Members); err != nil {
		return err
	}
	if f.image, f.settings, err = n.revision(*f); err != nil {
		return err
	}
	if f.certificates, err = n.certificates(f.stored, f.archive, f.assignment); err != nil {
		return err
	}
	n.Log.Sayf("The new cluster starts with %s at %s, on %s\nCertificates: %s", f.assignment.Node, f.assignment.Address, f.image, f.certificates.describe())
	known, _ := n.Root.Assignment().Read()
	fence, err := n.Root.Fence()
	if err != nil {
		return err
	}
	next, leaf := &etcdclient.Web{Pool: &etcdclient.Pool{}}, f.certificates.server.Leaves[names.PeerSecret(f.assignment.Node)]
	if err := next.Pool.Use(leaf.CertPEM, leaf.KeyPEM, f.certificates.server.Trusted.PEM()); err != nil {
		return err
	}
	f.peers = n.survey(ctx, slices.Concat(known.Peers, f.stored.Members, fence.Untold), n.ownWeb(), next)
	return nil
}

// revision prefers the image and settings that the data was written under.
func (n Node) revision(f founding) (image string, s settings.Settings, err error) {
	inDatabase := f.stored.configMap(names.PodConfig)
	own, _ := backup.LiveFolder(n.Root, backup.Etcd)
	sources := func(key string) [][]byte {
		file := path.Join("configmaps", names.PodConfig, key)
		var onNode []byte
		if own != "" {
			onNode, _ = os.ReadFile(filepath.Join(own, file))
		}
		return [][]byte{f.archive.Find(backup.Etcd, file), []byte(inDatabase[key]), onNode}
	}
	image = cmp.Or(n.EtcdImage, f.image)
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

// prepare builds the new member beside the old one.
func (n Node) prepare(f *founding) (datadir.Dir, error) {
	fence, err := n.Root.Fence()
	if err != nil {
		return "", err
	}
	own, _ := n.ownWeb().Pool.Status(context.Background(), settings.Loopback)
	epoch, known := max(fence.Epoch, f.stored.restore.Epoch), max(f.stored.Revision, fence.Revision, own.Revision)
	for _, p := range f.peers {
		if p.Standing != nil {
			epoch, known = max(epoch, p.Standing.Restore.Epoch), max(known, p.Standing.Restore.Revision, p.Status.Revision)
		}
	}
	a := &f.assignment
	a.Restore = cluster.Restore{Epoch: max(epoch+1, cluster.Epoch(time.Now().Unix())), Node: a.Node, Address: a.Address, Revision: f.stored.Revision}
	if !f.plain {
		a.Restore.Revision = nextRevision(known, time.Now())
	}
	built := datadir.Dir(filepath.Join(n.data().Scratch(), "new"))
	return built, n.Log.Step("Building the new member", func() error {
		a.ClusterID, err = build(f.database, built, *a, a.Restore.Revision-f.stored.Revision)
		a.Restore.ClusterID = a.ClusterID
		return err
	})
}

// fence is the point of no return: from here on no member of the old cluster runs once it hears from this node.
func (n Node) fence(ctx context.Context, f founding) error {
	return n.Root.Learn(ctx, f.assignment.Restore, func(fence *disk.Fence) error {
		fence.GiveUp = time.Now().Add(tellFor)
		for _, p := range f.peers {
			fence.Untold = append(fence.Untold, p.Address)
		}
		return nil
	})
}

func (n Node) stopOldCluster(ctx context.Context, f founding) error {
	return n.Log.Step("Stopping the old cluster", func() error {
		n.tell(ctx, f.peers, f.assignment.Restore)
		return nil
	})
}

// found puts the new member in place and starts it. The old one is stopped.
func (n Node) found(ctx context.Context, f founding, built datadir.Dir, extra []record) error {
	a := f.assignment
	if err := errors.Join(
		amend(built, append(extra, record{[]byte(names.RestoreKey), format.Encode(a.Restore)})),
		os.RemoveAll(n.Root.Revision(ownRevision)),
		disk.Copy(n.Binary, n.Root.Binary(ownRevision), 0o700),
		n.Root.Settings(ownRevision).Write(f.settings),
	); err != nil {
		return err
	}
	template := staticpod.Template(f.image, "")
	// After an init container the kubelet calls the API again, which by then has no etcd and hangs.
	template.Spec.InitContainers = nil
	text, err := yaml.Marshal(template)
	if err != nil {
		return err
	}
	if err := errors.Join(disk.Write(n.Root.RevisionFile(ownRevision, names.PodConfig, names.PodKey), text, 0o600), n.unpack(f.archive)); err != nil {
		return err
	}
	if err := n.install(f.certificates, a, ownRevision); err != nil {
		return err
	}
	aside, err := n.data().Replace(built, time.Now())
	if err != nil {
		return err
	}
	if aside != "" {
		n.Log.Sayf("The old data is kept in %s", aside)
	}
	return n.start(ctx, staticpod.InEpoch(staticpod.ForNode(template, a.Node, ownRevision), a.Restore.Epoch))
}

func (n Node) finish(ctx context.Context, f founding) error {
	n.urgeKubelet(ctx, n.Root.Manifest())
	if err := n.awaitServing(ctx, f.assignment.ClusterID); err != nil {
		return err
	}
	n.reviveAPIServer()
	n.Log.Sayf("etcd serves from revision %d. The other nodes rejoin by themselves; follow that with: oc get co etcd", f.assignment.Restore.Revision)
	return nil
}

// inScratch runs work with an empty scratch folder, which it removes afterwards.
func (n Node) inScratch(ctx context.Context, work func() error) error {
	return n.alone(func() error {
		if n.DryRun {
			return work()
		}
		if err := errors.Join(n.endReplay(ctx), os.RemoveAll(n.data().Scratch())); err != nil {
			return err
		}
		return errors.Join(work(), os.RemoveAll(n.data().Scratch()))
	})
}
