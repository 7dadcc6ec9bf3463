package mend

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
)

const (
	// suffix hides a spare from recert, which finds files by their names.
	suffix = ".spare"
	// Backups skip a revision's bin.
	revisionSpares = "bin/spares"
)

var bundleKeys = []string{names.ServerBundleKey, names.MetricsBundleKey}

// file is one that has a spare.
type file struct {
	path, spare string
	// top is the folder below which others are made. It is never made itself.
	top string
	// fixed means that nobody removes the file on purpose.
	fixed bool
	// standIn takes the place of a spare that was never made.
	standIn string
	// lock is held by the file's other writers.
	lock disk.Lock
}

// nodeFiles are those outside revisions.
func nodeFiles(root disk.Root) (files []file) {
	add := func(path string, lock disk.Lock) {
		spare := filepath.Join(root.State(), "spares", filepath.Base(path)+suffix)
		files = append(files, file{path: path, spare: spare, top: root.Kubernetes(), lock: lock})
	}
	add(string(root.Assignment()), "")
	add(string(root.Quota()), "")
	for _, key := range bundleKeys {
		add(root.Bundle(key), "")
	}
	add(root.Manifest(), root.InstallLock())
	return files
}

// revisionFiles are those that a revision's folder has, or had. Beside an error it gives all that it could list.
func revisionFiles(root disk.Root, revision cluster.Revision) (files []file, err error) {
	top := root.Revision(revision)
	standIns := map[string]string{}
	_ = fs.WalkDir(os.DirFS(top), ".", func(name string, entry fs.DirEntry, walkErr error) error {
		switch {
		case errors.Is(walkErr, fs.ErrNotExist):
		case walkErr != nil:
			err = errors.Join(err, &fs.PathError{Op: "listing", Path: top, Err: walkErr})
		case name == "secrets" && entry.IsDir():
			// Another operator left these, and the installer deletes them.
			return fs.SkipDir
		case entry.IsDir() || strings.HasPrefix(entry.Name(), "."):
		default:
			if spared, ok := strings.CutPrefix(name, revisionSpares+"/"); ok {
				name = strings.TrimSuffix(spared, suffix)
			}
			standIns[filepath.Join(top, name)] = ""
		}
		return nil
	})
	if len(standIns) == 0 {
		return nil, err
	}
	delete(standIns, root.Binary(revision))
	for _, key := range bundleKeys {
		standIns[root.RevisionFile(revision, names.AllBundles, key)] = root.Bundle(key)
	}
	for _, path := range slices.Sorted(maps.Keys(standIns)) {
		spare := filepath.Join(top, revisionSpares, strings.TrimPrefix(path, top)+suffix)
		files = append(files, file{path: path, spare: spare, top: top, fixed: true, standIn: standIns[path]})
	}
	return files, err
}
