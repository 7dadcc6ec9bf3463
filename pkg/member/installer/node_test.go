package installer

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/pki/pkitest"
	"github.com/quorate-io/quorate/pkg/settings"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

// testNode is a node in a temporary folder. It holds no key, so its pool never dials.
type testNode struct {
	Node
	t     *testing.T
	ca    *pki.Pair
	image string
}

func newHost(t *testing.T) *testNode {
	h := &testNode{Node: Node{Root: disk.Root(t.TempDir()), Pool: &etcdclient.Pool{}}, t: t, ca: pkitest.Signer("ca", time.Now(), time.Hour), image: "etcd:1"}
	h.check(h.Root.Assignment().Write(disk.Assignment{Node: "a"}))
	h.issue()
	return h
}

func (h *testNode) check(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

func (h *testNode) write(path string, content []byte) {
	h.t.Helper()
	h.check(errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, content, 0o600)))
}

func (h *testNode) issue() {
	h.write(h.Root.Leaf(names.PeerSecret("a")).Cert, pkitest.Leaf(h.ca, pki.NodeIdentity(nil), time.Now(), time.Hour).CertPEM)
}

// options mounts a revision, already granted.
func (h *testNode) options(revision cluster.Revision) Options {
	dir := h.t.TempDir()
	template, err := yaml.Marshal(staticpod.Template(h.image, "operator"))
	h.check(err)
	for path, content := range map[string][]byte{
		"etcd-pod/pod.yaml": template, "etcd-pod/settings.json": format.Encode(settings.Settings{}), "etcd-pod/..data/x": nil,
		"etcd-all-bundles/server-ca-bundle.crt": h.ca.CertPEM, "binary": []byte("program"), GrantFile: []byte(cluster.GrantOutage),
	} {
		h.write(filepath.Join(dir, path), content)
	}
	return Options{NodeName: "a", Revision: revision, Inputs: dir, Binary: filepath.Join(dir, "binary")}
}

// swap is Install without the questions to etcd.
func (h *testNode) swap(o Options) error {
	pod, err := h.stage(o)
	if err != nil {
		return err
	}
	return h.begin(h.t.Context(), pod, cluster.GrantOutage)
}

// prove installs a revision that works.
func (h *testNode) prove(revision cluster.Revision) {
	h.check(errors.Join(h.swap(h.options(revision)), h.Root.Probation().Remove()))
}

// launch records what the launcher of the present manifest did.
func (h *testNode) launch(l disk.Launch) {
	pod, err := readPod(h.Root.Manifest())
	h.check(err)
	if l.Pod == "" {
		l.Pod = disk.PodUID(pod.UID)
	}
	h.check(h.Root.Launch().Write(l))
	h.write(filepath.Join(h.Root.PodLogs(), fmt.Sprint("openshift-etcd_etcd-a_", l.Pod), "etcd", "0.log"), []byte("t stderr F panic: bad\n"))
}

// boots returns the manifest's revision, and checks that all it needs is there.
func (h *testNode) boots() cluster.Revision {
	h.t.Helper()
	pod, err := readPod(h.Root.Manifest())
	h.check(err)
	revision := staticpod.RevisionOf(pod)
	_, settingsErr := h.Root.Settings(revision).Read()
	_, trustErr := pki.ReadBundle(h.Root.Trust(revision))
	binary, binaryErr := os.Stat(h.Root.Binary(revision))
	h.check(errors.Join(settingsErr, trustErr, binaryErr))
	if binary.Mode().Perm() != 0o700 {
		h.t.Errorf("the binary has mode %s", binary.Mode())
	}
	return revision
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
