package backup

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/member/disk"
)

// The static pods whose files a backup holds. Their ClusterOperators have the same names.
const (
	Etcd      = "etcd"
	APIServer = "kube-apiserver"
)

// StaticPods lists them all.
var StaticPods = []string{Etcd, APIServer, "kube-controller-manager", "kube-scheduler"}

var revisionFolder = regexp.MustCompile(`^(etcd|kube-apiserver|kube-controller-manager|kube-scheduler)-pod-(\d+)$`)

// PodOf names the static pod that a revision's folder belongs to, or is empty.
func PodOf(folder string) string {
	if match := revisionFolder.FindStringSubmatch(folder); match != nil {
		return match[1]
	}
	return ""
}

// LiveFolder is the folder of the revision that a static pod runs, or of its
// newest if the manifest has been moved away. It is empty if the node has none.
func LiveFolder(root disk.Root, pod string) (string, error) {
	manifest, err := os.ReadFile(filepath.Join(root.Manifests(), pod+"-pod.yaml"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	if match := regexp.MustCompile(archiveTop + `/(` + pod + `-pod-\d+)`).FindSubmatch(manifest); match != nil {
		return filepath.Join(root.Resources(), string(match[1])), nil
	}
	entries, err := os.ReadDir(root.Resources())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	folder, newest := "", -1
	for _, entry := range entries {
		if match := revisionFolder.FindStringSubmatch(entry.Name()); match != nil && match[1] == pod {
			if n, _ := strconv.Atoi(match[2]); n > newest {
				folder, newest = filepath.Join(root.Resources(), entry.Name()), n
			}
		}
	}
	return folder, nil
}

// WriteResources writes the static pods' files as a backup holds them. The same files give the same bytes.
// A pod that this node lacks, as an arbiter or a new master does, is taken from an earlier output, if that can be read.
func WriteResources(root disk.Root, earlier []byte, to io.Writer) error {
	archive, absent, err := gather(root)
	if err != nil {
		return err
	}
	if len(absent) > 0 {
		others, _ := readArchive(bytes.NewReader(earlier))
		for name, file := range others {
			if folder, _, _ := strings.Cut(name, "/"); slices.Contains(absent, PodOf(folder)) {
				archive[name] = file
			}
		}
	}
	return archive.write(to, time.Unix(0, 0))
}

// gather reads the live revisions, and names the static pods that have none here.
func gather(root disk.Root) (archive Archive, absent []string, err error) {
	archive = Archive{}
	room := int64(maxArchiveBytes)
	for _, pod := range StaticPods {
		folder, err := LiveFolder(root, pod)
		if err != nil {
			return nil, nil, err
		}
		if folder == "" {
			absent = append(absent, pod)
			continue
		}
		if err := archive.add(pod, folder, &room); err != nil {
			return nil, nil, fmt.Errorf("reading %s: %w", folder, err)
		}
	}
	return archive, absent, nil
}

// add reads one revision's folder, and takes its size off the room that is left.
func (a Archive) add(pod, folder string, room *int64) error {
	return fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case pod == Etcd && name == "bin":
			// A restore brings its own copy of our program.
			return fs.SkipDir
		case entry.IsDir():
			return nil
		}
		info, err := os.Stat(filepath.Join(folder, name))
		if err != nil {
			return err
		}
		if *room -= info.Size(); *room < 0 || !info.Mode().IsRegular() {
			return fmt.Errorf("%s is not a regular file, or takes the archive over %d MiB", name, maxArchiveBytes>>20)
		}
		content, err := os.ReadFile(filepath.Join(folder, name))
		a[path.Join(filepath.Base(folder), name)] = File{content, info.Mode().Perm()}
		return err
	})
}
