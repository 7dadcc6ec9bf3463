package courier

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/mend"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
)

// noRevision has no folder. Revision 0 is a restored member's.
const noRevision cluster.Revision = -1

var revisionFolder = regexp.MustCompile(`/` + names.PodConfig + `-(\d+)\D`)

// mendFiles does what the member pod cannot once its manifest or its program is cut.
func mendFiles(root disk.Root, program string) ([]string, error) {
	pass := func() ([]string, error) {
		manifest, readErr := os.ReadFile(root.Manifest())
		if errors.Is(readErr, fs.ErrNotExist) {
			readErr = nil
		}
		mended, err := mend.Files(root, revisionIn(manifest), program)
		return mended, errors.Join(readErr, err)
	}
	mended, err := pass()
	if !slices.Contains(mended, root.Manifest()) {
		return mended, err
	}
	// Only now does the manifest name its revision.
	more, err := pass()
	return append(mended, more...), err
}

// revisionIn searches the text, to keep Kubernetes' types out of the courier.
// Another operator's revision is not ours to mend.
func revisionIn(manifest []byte) cluster.Revision {
	match := revisionFolder.FindSubmatch(manifest)
	if match == nil || !bytes.Contains(manifest, []byte("/bin/"+filepath.Base(names.MemberBinary))) {
		return noRevision
	}
	n, err := strconv.ParseInt(string(match[1]), 10, 32)
	if err != nil {
		return noRevision
	}
	return cluster.Revision(n)
}
