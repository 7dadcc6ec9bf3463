package intake

import (
	"archive/tar"
	"bytes"
	"encoding/binary"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"
)

func inMemory(t *testing.T, content []byte) file {
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil }
	return file{head: sniff(t.Context(), bytes.NewReader(content)), name: "backup", open: open}
}

func FuzzSniff(f *testing.F) {
	meta, err := binary.Append(nil, binary.NativeEndian, metaPage{Magic: 0xED0CDAED, PageSize: 80, Pages: 4})
	must(err)
	for _, content := range [][]byte{nil, meta, gz(meta), gz(zst(archive("a"))), archive("a"), []byte("PK\x03\x04")} {
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		h := inMemory(t, content).head
		if len(h.packing) > maxLayers || h.declared < 0 || h.declared > 0 && h.kind != database {
			t.Fatalf("%+v", h)
		}
	})
}

// Names and links are apart from the rest of the tar, since a header's checksum would hide them from the fuzzer.
func FuzzTar(f *testing.F) {
	f.Add(newDB, "latest.db", newDB, tarOf(is(newTar, archive("a")), is(oldDB, nil)))
	f.Add("../a/b.db", "a", "/a", []byte{})
	f.Add("x/"+oldDB, "y", "x", tarOf(item{name: "z.db", alias: "x/" + oldDB}))
	f.Fuzz(func(t *testing.T, name, link, target string, rest []byte) {
		var content bytes.Buffer
		w := tar.NewWriter(&content)
		_ = w.WriteHeader(&tar.Header{Name: name, Typeflag: tar.TypeReg})
		_ = w.WriteHeader(&tar.Header{Name: link, Typeflag: tar.TypeSymlink, Linkname: target})
		files, err := listTar(t.Context(), inMemory(t, append(content.Bytes(), rest...)))
		if err != nil {
			return
		}
		for _, f := range files {
			if f.name != "" && !fs.ValidPath(strings.ToValidUTF8(f.name, "?")) {
				t.Fatalf("%q leads outside", f.name)
			}
		}
		chosen, _, err := choose(files)
		if err != nil {
			return
		}
		if slices.ContainsFunc(distinct(files), func(f file) bool {
			return f.named(snapshotName) && f.stamp().taken.After(chosen.stamp().taken)
		}) {
			t.Fatalf("%q is not the newest of %s", chosen.name, labels(files))
		}
		own, _ := pair(chosen, inFolderOf(chosen.name, files))
		if own != nil && own.stamp().known() && chosen.stamp().known() && own.stamp() != chosen.stamp() {
			t.Fatalf("%q is paired with %q", chosen.name, own.name)
		}
	})
}
