package intake

import (
	"io"
	"path"
	"regexp"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/cluster"
)

const (
	stampPattern  = `(\d{4}-\d\d-\d\d_\d{6})(__POSSIBLY_DIRTY__)?`
	packedPattern = `(\.(gz|gzip|zst|zstd|xz))*$`
)

var (
	anyStamp     = regexp.MustCompile(`(?i)` + stampPattern)
	snapshotName = regexp.MustCompile(`(?i)^snapshot_` + stampPattern + `\.db` + packedPattern)
	archiveName  = regexp.MustCompile(`(?i)^static_kuberesources_` + stampPattern + `\.(tar|tgz|tzst|txz)` + packedPattern)
	databaseName = regexp.MustCompile(`(?i)\.db` + packedPattern)
)

// file is a file on disk or an entry of a tar.
type file struct {
	head
	// name is its path, on disk or in the tar. real is where its links lead.
	name, real string
	// label is what the admin knows it as.
	label string
	// identity is shared by all links to one file.
	identity any
	size     int64
	modified time.Time
	inTar    bool
	open     func() (io.ReadCloser, error)
}

// stamp is what the names of a backup's two files share.
type stamp struct {
	taken time.Time
	dirty bool
}

func (s stamp) known() bool { return !s.taken.IsZero() }

// stamp looks anywhere in the name, since a renamed file often keeps it.
func (f file) stamp() stamp {
	for _, name := range []string{f.name, f.real} {
		if match := anyStamp.FindStringSubmatch(path.Base(name)); match != nil {
			if taken, err := time.Parse(backup.StampLayout, match[1]); err == nil {
				return stamp{taken, match[2] != ""}
			}
		}
	}
	return stamp{}
}

// named reports whether it is called as a backup calls its files.
func (f file) named(pattern *regexp.Regexp) bool {
	return f.stamp().known() && (pattern.MatchString(path.Base(f.name)) || pattern.MatchString(path.Base(f.real)))
}

// isSnapshot goes by the name too, or a damaged one would be overlooked.
func (f file) isSnapshot() bool {
	return f.kind == database || f.named(snapshotName) || databaseName.MatchString(f.name)
}

func (f file) isArchive() bool { return f.kind == resources || f.named(archiveName) }

// litter is what an unfinished backup leaves, and what macOS adds to a copy.
func litter(name string) bool {
	base := path.Base(name)
	return strings.HasPrefix(base, ".partial-backup-") || strings.HasPrefix(base, "._")
}

func inFolderOf(name string, files []file) []file {
	return cluster.Filter(files, func(f file) bool { return path.Dir(f.name) == path.Dir(name) })
}

// distinct keeps one name of each file.
func distinct(files []file) []file {
	seen := map[any]bool{}
	var kept []file
	for _, f := range files {
		if !seen[f.identity] {
			seen[f.identity] = true
			kept = append(kept, f)
		}
	}
	return kept
}

func labels(files []file) string {
	const most = 5
	var list []string
	for _, f := range files[:min(len(files), most)] {
		list = append(list, f.name)
	}
	if len(files) > most {
		list = append(list, "more")
	}
	return strings.Join(list, ", ")
}
