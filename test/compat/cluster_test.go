package compat

import (
	"archive/tar"
	"bufio"
	"bytes"
	"compress/bzip2"
	"encoding/json"
	"errors"
	"io"
	"net/netip"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"go.etcd.io/etcd/api/v3/mvccpb"
	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/account"
	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/diagnose"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/plugin"
	"github.com/quorate-io/quorate/pkg/settings"
	"github.com/quorate-io/quorate/pkg/staticpod"
	"github.com/quorate-io/quorate/test/internal/shape"
)

// The archive is from three masters that the release installed. It wrote the ConfigMap before-the-backup, took
// a backup and wrote after-the-backup. It then restored that backup on master-0, settled, and lost that node's power.
const (
	oldCluster, oldMember cluster.ID = 0x6fc710e530a14a37, 0xef84e451f5dad0e1
	newCluster, newMember cluster.ID = 0x4f5f1e810e8772b5, 0x9061899ef97f7f3e
	etcdImage                        = "localhost/quorate/etcd:24231ab82782"
)

var theRestore = cluster.Restore{Epoch: 1798329153, ClusterID: newCluster, Node: "master-0", Address: netip.MustParseAddr("10.77.0.10"), Revision: 17983291530590}

// unpacked is a folder that holds the archive's files.
type unpacked string

func (u unpacked) path(name string) string { return filepath.Join(string(u), name) }
func (u unpacked) node() disk.Root         { return disk.Root(u.path("node")) }

func TestStoredCluster(t *testing.T) {
	u := unpack(t)
	t.Run("records", u.records)
	t.Run("backup", u.backup)
	t.Run("restored-database", u.restored)
	t.Run("set-aside", u.setAside)
	t.Run("objects", u.objects)
	t.Run("inspect", u.inspect)
}

func unpack(t *testing.T) unpacked {
	const logSize = 64_000_000
	u, file := unpacked(t.TempDir()), must(os.Open("testdata/cluster.tar.bz2"))
	defer file.Close()
	for archive := tar.NewReader(bzip2.NewReader(bufio.NewReader(file))); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return u
		}
		path := u.path(must(header, err).Name)
		err = errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, must(io.ReadAll(archive)), header.FileInfo().Mode()))
		if strings.HasSuffix(path, ".wal") {
			err = errors.Join(err, os.Truncate(path, logSize))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func (u unpacked) records(t *testing.T) {
	root := u.node()
	assignment, fence, launch := must(root.Assignment().Read()), must(root.Fence()), must(root.Launch().Read())
	same(t, "the assignment's restore", assignment.Restore, theRestore)
	same(t, "the peers", assignment.Peers, []netip.Addr{netip.MustParseAddr("10.77.0.11"), netip.MustParseAddr("10.77.0.12")})
	same(t, "the fence", fence.Restore, theRestore)
	same(t, "the replaced clusters", fence.Replaced, []cluster.ID{oldCluster})
	same(t, "the launched member", launch.Member, newMember)
	same(t, "the pod that served", must(root.Served().Read()), launch.Pod)
	same(t, "the epoch entered", must(root.Entered().Read()), theRestore.Epoch)
	same(t, "the last backup", must(root.Backups().Read()).Succeeded.Format(time.DateTime), "2026-12-26 23:52:26")
	for revision := range cluster.Revision(2) {
		same(t, "the quota", must(root.Settings(revision).Read()).QuotaBytes, 8<<30)
	}
	pod := must(staticpod.Parse(must(os.ReadFile(root.Manifest()))))
	same(t, "the pod's revision", staticpod.RevisionOf(pod), 1)
	same(t, "the pod's epoch", staticpod.EpochOf(pod), theRestore.Epoch)
	trust := must(pki.ReadBundle(root.Trust(1)))
	for _, secret := range []string{names.PeerSecret("master-0"), names.ServingSecret("master-0")} {
		files := root.Leaf(secret)
		leaf := must(pki.ParsePair(must(os.ReadFile(files.Cert)), must(os.ReadFile(files.Key))))
		same(t, "the trust in "+secret, trust.Signed(leaf.Cert), true)
	}
}

// holds returns a database's marks, and the restore that it was founded by.
func holds(database string) (marks []string, restore cluster.Restore) {
	must(backup.Scan(database, func(kv *mvccpb.KeyValue, _ bool) {
		if key := string(kv.Key); key == names.RestoreKey {
			restore = must(format.Decode[cluster.Restore](kv.Value))
		} else if strings.HasSuffix(key, "-the-backup") {
			marks = append(marks, filepath.Base(key))
		}
	}))
	return marks, restore
}

func (u unpacked) backup(t *testing.T) {
	b := must(backup.Find(u.path("node/home/core/assets/backup")))
	same(t, "the time", b.Taken.Format(time.DateTime), "2026-12-26 23:52:26")
	contents := must(b.Verify())
	same(t, "the revision", contents.Revision, 1005)
	same(t, "the members", contents.Learners, map[cluster.ID]bool{oldMember: false, 0xde1c90fa5ce557ec: false, 0xdb112a0902c66323: false})
	marks, _ := holds(b.Snapshot)
	same(t, "the marks", marks, []string{"before-the-backup"})
	archive := must(backup.ReadArchive(b.Resources))
	same(t, "the image", must(staticpod.Parse(archive.Find(backup.Etcd, "configmaps/etcd-pod/pod.yaml"))).Spec.Containers[0].Image, etcdImage)
	same(t, "the quota", must(format.Decode[settings.Settings](archive.Find(backup.Etcd, "configmaps/etcd-pod/settings.json"))).QuotaBytes, 8<<30)
}

func intact(t *testing.T, dir datadir.Dir, clusterID, member cluster.ID) {
	t.Helper()
	contents := must(dir.Inspect())
	same(t, "the data's state", contents.State, cluster.DataIntact)
	same(t, "its owner", []cluster.ID{contents.ClusterID, contents.Member}, []cluster.ID{clusterID, member})
	same(t, "its damage", dir.Verify(), nil)
	same(t, "its version", must(dir.ClusterMinor()), 6)
	if end := must(dir.LogEnd()); end.ClusterID != clusterID || end.Index == 0 {
		t.Errorf("The log ends at %+v.", end)
	}
}

func (u unpacked) restored(t *testing.T) {
	dir := datadir.Dir(u.node().Data())
	intact(t, dir, newCluster, newMember)
	marks, restore := holds(dir.Database())
	same(t, "the marks", marks, []string{"before-the-backup"})
	same(t, "the restore", restore, theRestore)
}

func (u unpacked) setAside(t *testing.T) {
	// An admin brings such data back by renaming its folder.
	kept, dir := filepath.Join(datadir.Dir(u.node().Data()).Aside(), "2026-12-26_235233.560-replaced"), datadir.Dir(t.TempDir())
	if err := os.Rename(kept, filepath.Join(string(dir), "member")); err != nil {
		t.Fatal(err)
	}
	intact(t, dir, oldCluster, oldMember)
	marks, _ := holds(dir.Database())
	same(t, "the marks", marks, []string{"before-the-backup", "after-the-backup"})
}

func parse[T any](text []byte) (value T) {
	err := json.Unmarshal(text, &value)
	return must(value, err)
}

func (u unpacked) objects(t *testing.T) {
	configMap := func(name, key string) []byte {
		return []byte(parse[corev1.ConfigMap](must(os.ReadFile(u.path("configmaps/" + name + ".json")))).Data[key])
	}
	secret := func(name string) map[string][]byte {
		return parse[corev1.Secret](must(os.ReadFile(u.path("secrets/" + name + ".json")))).Data
	}
	ledger := must(format.Decode[cluster.Ledger](configMap(names.Ledger, names.LedgerKey)))
	same(t, "the ledger's restore", ledger.Restore, theRestore)
	same(t, "the seat", ledger.Seats[newMember].NodeName, "master-0")
	same(t, "the image", must(format.Decode[cluster.Image](configMap(names.Image, names.ImageKey))).Name, etcdImage)
	same(t, "the view's cluster", must(format.Decode[account.Account](configMap(account.Name, account.Key))).View.ClusterID, newCluster)
	same(t, "the quota", must(format.Decode[settings.Settings](configMap(names.PodConfig, names.SettingsKey))).QuotaBytes, 8<<30)
	same(t, "the delivery", must(format.Decode[disk.Assignment](secret("etcd-delivery-master-0")[names.AssignmentKey])), must(u.node().Assignment().Read()))
	for _, a := range []pki.Authority{pki.Server, pki.Metrics} {
		data := secret(a.Issuing)
		signer := must(pki.ParsePair(data[corev1.TLSCertKey], data[corev1.TLSPrivateKeyKey]))
		same(t, "the trust in "+a.Issuing, must(pki.ParseBundle(configMap(a.Bundle, names.BundleKey))).Has(signer.Cert), true)
	}
}

// inspect reads what `oc adm inspect` collected before the restore. A diagnosis goes by the archive's own time.
func (u unpacked) inspect(t *testing.T) {
	var out, progress bytes.Buffer
	if status := plugin.Run(t.Context(), []string{"diagnose", "-o", "json", "--must-gather", u.path("inspect")}, &out, &progress); status != 0 {
		t.Fatalf("It exits with %d:\n%s%s", status, &progress, &out)
	}
	d := parse[diagnose.Diagnosis](out.Bytes())
	same(t, "the outcome", d.Outcome, "fine")
	same(t, "the quorum", d.Status.Quorum, "held")
	if !slices.ContainsFunc(d.Status.Members, func(m diagnose.MemberStatus) bool {
		return m.ID == oldMember && m.Name == "master-0" && m.Health == cluster.Healthy
	}) {
		t.Errorf("The members are %+v.", d.Status.Members)
	}
	pinned(t, "diagnosis.txt", must(shape.Of("", out.Bytes())))
}
