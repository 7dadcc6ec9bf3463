package installer

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

// stage fills the revision's folder. Nothing refers to that until the swap, so
// a power cut here is harmless.
func (n Node) stage(o Options) (*corev1.Pod, error) {
	for _, configMap := range []string{names.PodConfig, names.AllBundles} {
		entries, err := os.ReadDir(filepath.Join(o.Inputs, configMap))
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if strings.HasPrefix(entry.Name(), ".") {
				continue
			}
			to := n.Root.RevisionFile(o.Revision, configMap, entry.Name())
			if err := copyFile(filepath.Join(o.Inputs, configMap, entry.Name()), to, 0o600); err != nil {
				return nil, err
			}
		}
	}
	if err := copyFile(o.Binary, n.Root.Binary(o.Revision), 0o700); err != nil {
		return nil, err
	}
	if err := n.writeEtcdctl(o.Revision); err != nil {
		return nil, err
	}
	if _, err := n.Root.Settings(o.Revision).Read(); err != nil {
		return nil, err
	}
	template, err := readPod(n.Root.RevisionFile(o.Revision, names.PodConfig, names.PodKey))
	if err != nil {
		return nil, err
	}
	return staticpod.InEpoch(staticpod.ForNode(template, o.NodeName, o.Revision), o.Epoch), nil
}

func (n Node) writeEtcdctl(revision cluster.Revision) error {
	return disk.Write(filepath.Join(filepath.Dir(n.Root.Binary(revision)), "etcdctl"), staticpod.EtcdctlScript(), 0o700)
}

func (n Node) stagedManifest(revision cluster.Revision) string {
	return filepath.Join(n.Root.Revision(revision), filepath.Base(n.Root.Manifest()))
}

// markInstalled keeps a copy of the manifest in its revision's folder, and ends a bootstrap in place.
func (n Node) markInstalled(pod *corev1.Pod) error {
	manifest, err := staticpod.Encode(pod)
	if err != nil {
		return err
	}
	return errors.Join(disk.Write(n.stagedManifest(staticpod.RevisionOf(pod)), manifest, 0o600), disk.Remove(n.Root.BootstrapManifest()))
}

// newestInstalled goes by those copies, so it holds while the manifest is moved away.
func (n Node) newestInstalled(epoch cluster.Epoch) (newest cluster.Revision) {
	entries, _ := os.ReadDir(n.Root.Resources())
	for _, entry := range entries {
		pod, err := readPod(filepath.Join(n.Root.Resources(), entry.Name(), filepath.Base(n.Root.Manifest())))
		if err == nil && staticpod.EpochOf(pod) == epoch {
			newest = max(newest, staticpod.RevisionOf(pod))
		}
	}
	return newest
}

func readPod(path string) (*corev1.Pod, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	pod, err := staticpod.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return pod, nil
}

func copyFile(from, to string, mode fs.FileMode) error {
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return disk.Write(to, content, mode)
}
