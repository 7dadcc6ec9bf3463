package installer

import (
	"errors"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

// Prune deletes the folders of revisions up to newest that are not protected.
// Whatever the operator believes, what the node runs or may go back to stays.
func Prune(root disk.Root, newest cluster.Revision, protected []cluster.Revision) error {
	pod, podErr := readPod(root.Manifest())
	probation, err := root.Probation().Read()
	if unreadable(podErr) || unreadable(err) {
		return errors.Join(podErr, err)
	}
	if podErr == nil {
		protected = append(protected, staticpod.RevisionOf(pod))
	}
	if pod, err := staticpod.Parse([]byte(probation.Previous)); err == nil {
		protected = append(protected, staticpod.RevisionOf(pod))
	}
	entries, err := os.ReadDir(root.Resources())
	for _, entry := range entries {
		suffix, ours := strings.CutPrefix(entry.Name(), names.PodConfig+"-")
		number, parseErr := strconv.ParseInt(suffix, 10, 32)
		if revision := cluster.Revision(number); ours && parseErr == nil && revision <= newest && !slices.Contains(protected, revision) {
			log.Printf("pruning revision %d", revision)
			err = errors.Join(err, os.RemoveAll(root.Revision(revision)))
		}
	}
	return err
}

// updateCopies rewrites the manifests in older revisions' folders that recert would
// stumble on: it reads every one of them, and not only the one that runs.
func (n Node) updateCopies() (err error) {
	paths, _ := filepath.Glob(filepath.Join(n.Root.Resources(), names.PodConfig+"-*", filepath.Base(n.Root.Manifest())))
	for _, path := range paths {
		pod, readErr := readPod(path)
		if readErr != nil || !staticpod.ForRecert(pod) {
			continue
		}
		manifest, writeErr := staticpod.Encode(pod)
		if writeErr == nil {
			writeErr = disk.Write(path, manifest, 0o600)
		}
		err = errors.Join(err, writeErr)
	}
	return err
}

// dropInherited deletes what cluster-etcd-operator left once a revision of ours works:
// every node's keys in each of its revisions, and its restore pods and scripts.
func (n Node) dropInherited() (err error) {
	paths, _ := filepath.Glob(filepath.Join(n.Root.Resources(), names.PodConfig+"-*", "secrets"))
	configMaps := filepath.Join(n.Root.Certs(), "configmaps")
	paths = append(paths, filepath.Join(configMaps, "restore-etcd-pod"), filepath.Join(configMaps, names.Scripts))
	for _, path := range paths {
		err = errors.Join(err, os.RemoveAll(path))
	}
	return err
}
