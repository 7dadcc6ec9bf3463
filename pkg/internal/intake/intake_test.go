package intake

import (
	"archive/tar"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// outcome opens and verifies a path, and words the result as "snapshot+archive warnings".
func outcome(t *testing.T, path string) string {
	found, err := Open(t.Context(), path, Options{Scratch: filepath.Join(t.TempDir(), "scratch")})
	if err == nil {
		_, err = found.Verify()
	}
	if err != nil {
		return "error: " + err.Error()
	}
	content, err := os.ReadFile(found.Snapshot)
	must(err)
	text := "old+"
	if bytes.Contains(content, []byte("newnew")) {
		text = "new+"
	}
	if found.Resources != "" {
		files, err := backup.ReadArchive(found.Resources)
		must(err)
		text += string(files["etcd-pod-1/mark"].Content)
	}
	for _, w := range found.Warnings {
		text += " " + string(w.Code)
	}
	return text
}

func expect(t *testing.T, what, path, want string) {
	t.Helper()
	got := outcome(t, path)
	if words, fails := strings.CutPrefix(want, "error: "); got != want && (!fails || !strings.Contains(got, words)) {
		t.Errorf("%s: got %q, want %q", what, got, want)
	}
}

func TestAFolderAndItsTarGiveTheSameBackup(t *testing.T) {
	const day = 24 * time.Hour
	older, newer, files := snapshot(t, "old"), snapshot(t, "new"), archive("new")
	db, tgz := is(newDB, newer), is(newTar+".gz", gz(files))
	afterOld := func(items ...item) []item {
		return append([]item{is(oldDB, older).aged(day), is(oldTar+".gz", gz(archive("old"))).aged(day)}, items...)
	}
	flipped := bytes.Clone(newer)
	flipped[9000] ^= 1
	for _, c := range []struct {
		name  string
		items []item
		want  string
	}{
		{"as written", afterOld(db, tgz), "new+new"},
		{"gzip", afterOld(is(newDB+".gz", gz(newer)), tgz), "new+new"},
		{"zstd of both", afterOld(is(newDB+".zst", zst(newer)), is(newTar+".gz.zst", zst(gz(files)))), "new+new"},
		{"xz, recompressed", afterOld(is(newDB+".xz", xzip(newer)), is(newTar+".xz", xzip(files))), "new+new"},
		{"gunzipped", afterOld(db, is(newTar, files)), "new+new"},
		{"names that lie", afterOld(is(newDB, zst(newer)), is(newTar+".gz", files)), "new+new"},
		{"capitals", afterOld(is(strings.ToUpper(newDB), newer), is(strings.ToUpper(newTar)+".GZ", gz(files))), "new+new"},
		{"litter", afterOld(db, tgz, is("._"+newDB, []byte("x")), is(newDB+".sha256", []byte("x")), is(".partial-backup-1", older).aged(-day)), "new+new"},
		{"links beside", []item{db, tgz, {name: "latest.db", symlink: newDB}, {name: "same", alias: newDB}}, "new+new"},
		{"links below", []item{is("a/1", newer), is("a/2", gz(files)), {name: "b", symlink: "a"}, {name: newDB, symlink: "b/1"}, {name: newTar + ".gz", alias: "a/2"}}, "new+new"},

		{"newer renamed", afterOld(is("before upgrade", newer), tgz), "old+old NewerBackupPassedOver"},
		{"newer renamed and gzipped", afterOld(is("x.gz", gz(newer))), "old+old NewerBackupPassedOver"},
		{"newer renamed and empty", afterOld(is("x.db", nil)), "old+old NewerBackupPassedOver"},
		{"newer with a suffix", afterOld(is(newDB+".bak", newer).aged(2 * day)), "old+old NewerBackupPassedOver"},
		{"newer in a tar", afterOld(is("x.tgz", gz(tarOf(db, tgz)))), "old+old NewerBackupPassedOver"},
		{"times lost in a copy", []item{is("a.db", newer).aged(time.Second), is(oldDB, older), is(oldTar, archive("old"))}, "old+old NewerBackupPassedOver"},
		{"older renamed", []item{db, tgz, is("x.db", older).aged(day)}, "new+new"},

		{"archive lost", afterOld(db), "new+ ArchiveMissing"},
		{"snapshot renamed", []item{is("x.db", newer), tgz}, "new+ ArchiveMissing"},
		{"archive renamed", []item{db, is("x.tgz", gz(files))}, "new+ ArchiveMissing"},
		{"both renamed", []item{is("etcd data", gz(newer)), is("pods", gz(files))}, "new+new"},
		{"both prefixed", []item{is("prod-"+oldDB, older), is("prod-"+newDB, newer), is("prod-"+oldTar, archive("old")), is("prod-"+newTar, files)}, "new+new"},
		{"two archives", []item{is("x.db", newer), is("a", files), is("b", archive("old"))}, "new+ ArchiveMissing"},
		{"bare", []item{is("snapshot.db", newer)}, "new+"},
		{"two bare", []item{is("a.db", newer), is("b.db", older)}, "error: do not say which is newest"},
		{"none", []item{is("notes", []byte("x"))}, "error: holds no snapshot"},

		{"empty", afterOld(is(newDB, nil), tgz), "error: it is empty"},
		{"gzip of nothing", afterOld(is(newDB+".gz", gz(nil)), tgz), "error: it is empty"},
		{"cut", afterOld(is(newDB, newer[:10]), tgz), "error: cut short"},
		{"cut at a page", afterOld(is(newDB+".gz", gz(newer[:8192])), tgz), "error: no checksum"},
		{"cut gzip", afterOld(is(newDB+".gz", gz(newer)[:len(gz(newer))-9]), tgz), "error: cut short"},
		{"cut zstd", afterOld(is(newDB+".zst", zst(newer)[:100]), tgz), "error: cut short"},
		{"cut xz", afterOld(is(newDB+".xz", xzip(newer)[:100]), tgz), "error: cut short"},
		{"flipped", afterOld(is(newDB+".zst", zst(flipped)), tgz), "error: checksum does not match"},
		{"gzip of junk", afterOld(is(newDB+".gz", gz(make([]byte, 1<<20)))), "error: is no etcd snapshot"},
		{"bzip2", afterOld(is(newDB, []byte("BZh91AY&SY"))), "error: unpack it first"},
		{"dangling", afterOld(item{name: newDB, symlink: "gone"}), "error: " + newDB},
		{"loop", afterOld(item{name: newDB, symlink: newDB}), "error: " + newDB},
		{"empty archive", afterOld(db, is(newTar+".gz", nil)), "error: it is not gzip"},
		{"cut archive", afterOld(db, is(newTar+".gz", gz(files)[:40])), "error: unexpected EOF"},
	} {
		expect(t, c.name+", folder", folderOf(t, c.items...), c.want)
		expect(t, c.name+", tar", fileOf(t, tarOf(c.items...)), c.want)
		nested := slices.Clone(c.items)
		for i := range nested {
			if nested[i].name = "./home/my core/" + nested[i].name; nested[i].alias != "" {
				nested[i].alias = "./home/my core/" + nested[i].alias
			}
		}
		expect(t, c.name+", compressed tar", fileOf(t, zst(tarOf(nested...))), c.want)
	}
}

func TestOnePath(t *testing.T) {
	older, newer := snapshot(t, "old"), snapshot(t, "new")
	db, tgz := is(newDB, newer), is(newTar+".gz", gz(archive("new")))
	for name, pack := range map[string]func([]byte) []byte{"plain": asItIs, "gzip": gz, "zstd": zst, "xz": xzip} {
		expect(t, name, fileOf(t, pack(newer)), "new+")
		whole := pack(tarOf(is("a/"+oldDB, older), db, tgz))
		expect(t, name+" tar", fileOf(t, whole), "new+new")
		expect(t, name+" tar in a folder", filepath.Dir(fileOf(t, whole)), "new+new")
		expect(t, name+" tar, cut", fileOf(t, whole[:len(whole)*3/4]), "error: cut short")
	}
	dir := folderOf(t, is("a/"+oldDB, older), is("a/"+oldTar, archive("old")), is("a/"+newDB, newer), is("a/bare.db", newer), is("a/"+tgz.name, tgz.content),
		item{name: "latest", symlink: "a/" + newDB}, item{name: "b", symlink: "a"})
	must(syscall.Mkfifo(filepath.Join(dir, "pipe"), 0o600))
	for path, want := range map[string]string{
		"a/" + oldDB: "old+old", "a/bare.db": "new+", "latest": "new+new", "b/" + newDB: "new+new", "b": "new+new",
		"a/" + tgz.name: "error: only the static pods' files", "pipe": "error: not a regular file", "gone": "error: no backup",
	} {
		expect(t, path, filepath.Join(dir, path), want)
	}
}

func TestLinksStayInsideTheTar(t *testing.T) {
	outside := fileOf(t, snapshot(t, "new"))
	for _, link := range []item{{name: newDB, symlink: outside}, {name: newDB, symlink: "../../../../.." + outside}, {name: newDB, alias: outside}} {
		expect(t, link.symlink+link.alias, fileOf(t, tarOf(link)), "error: no file inside the tar")
	}
}

func TestOnlyWhatIsNeededIsWritten(t *testing.T) {
	items := []item{is(oldDB, snapshot(t, "old")), is("snapshot_2026-01-10_120000__POSSIBLY_DIRTY__.db", snapshot(t, "new")),
		is("static_kuberesources_2026-01-10_120000__POSSIBLY_DIRTY__.tar.gz", gz(archive("new"))), is("newest", snapshot(t, "x")).aged(-time.Hour)}
	o, dir := Options{Scratch: filepath.Join(t.TempDir(), "scratch")}, folderOf(t, items...)
	found, err := Open(t.Context(), dir, o)
	want, _ := backup.Find(dir)
	if _, absent := os.Stat(o.Scratch); err != nil || found.Backup != want || found.Name != want.Snapshot || absent == nil {
		t.Errorf("got %+v, %v", found, err)
	}
	if len(found.Warnings) != 1 || !strings.Contains(found.Warnings[0].Message, filepath.Join(dir, "newest")) {
		t.Errorf("got %v", found.Warnings)
	}
	path := fileOf(t, gz(tarOf(items...)))
	found, err = Open(t.Context(), path, o)
	if written, _ := os.ReadDir(o.Scratch); err != nil || len(written) != 2 || found.Name != items[1].name+" in "+path || !found.Dirty || !found.Taken.Equal(noon) {
		t.Errorf("got %+v, %v, and wrote %v", found, err, written)
	}
}

func TestLimitsRefuseBeforeAnythingIsWritten(t *testing.T) {
	huge := snapshot(t, "new")
	binary.NativeEndian.PutUint64(huge[56:], 1<<40)
	sum := fnv.New64a()
	_, _ = sum.Write(huge[16:72])
	binary.NativeEndian.PutUint64(huge[72:], sum.Sum64())
	var header bytes.Buffer
	must(tar.NewWriter(&header).WriteHeader(&tar.Header{Name: newDB, Size: maxUnpacked + 1}))
	for _, c := range []struct {
		content []byte
		want    string
	}{
		{zst(huge), "over 34 GiB"},
		{gz(header.Bytes()), "over 34 GiB"},
		{bytes.Repeat(zst(make([]byte, 16<<20)), 4096), "no etcd snapshot"},
		{gz(tarOf(slices.Repeat([]item{{name: "a", symlink: "b"}}, maxEntries+1)...)), "over 10000 entries"},
	} {
		o := Options{Scratch: filepath.Join(t.TempDir(), "scratch")}
		_, err := Open(t.Context(), fileOf(t, c.content), o)
		if _, absent := os.Stat(o.Scratch); !strings.Contains(fmt.Sprint(err), c.want) || absent == nil {
			t.Errorf("want %q, got %v", c.want, err)
		}
	}
	if err := drain(io.Discard, io.NopCloser(strings.NewReader("abc")), 2, errSurplus); !errors.Is(err, errSurplus) {
		t.Errorf("a stream past its limit gives %v", err)
	}
}

func TestTheReserveStaysFree(t *testing.T) {
	const size, reserve = 30 << 20, 20 << 20
	content, scratch := snapshot(t, "new"), t.TempDir()
	var least int64 = size
	free = func(string) (int64, error) {
		left := int64(size)
		entries, err := os.ReadDir(scratch)
		for _, entry := range entries {
			info, err := entry.Info()
			must(err)
			left -= info.Size()
		}
		least = min(least, left)
		return left, err
	}
	t.Cleanup(func() { free = disk.Free })
	// The second is longer than it declares.
	for keep, packed := range map[int64][]byte{size - 1000: gz(content), reserve: gz(append(content, make([]byte, size)...))} {
		_, err := Open(t.Context(), fileOf(t, packed), Options{Scratch: scratch, Reserve: keep})
		if left, _ := os.ReadDir(scratch); !strings.HasSuffix(fmt.Sprint(err), "free some space there, or give --scratch-dir") || len(left) > 0 || least < reserve {
			t.Errorf("got %v, left %v, and had only %d free", err, left, least)
		}
	}
}

func TestAnInterruptEndsIt(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Open(ctx, fileOf(t, gz(snapshot(t, "new"))), Options{Scratch: t.TempDir()}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
