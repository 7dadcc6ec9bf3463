package backup

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"
	"go.etcd.io/etcd/api/v3/mvccpb"
)

// The name is apart from the rest of the tar, since a header's checksum would hide it from the fuzzer.
func FuzzArchive(f *testing.F) {
	var other bytes.Buffer
	w := tar.NewWriter(&other)
	if err := errors.Join(w.WriteHeader(&tar.Header{Name: archiveTop + "/etcd-pod-1/a/b", Mode: 0o755}), w.Close()); err != nil {
		f.Fatal(err)
	}
	for _, name := range []string{"etcd-pod-1/a", "kube-apiserver-pod-2/c", "etcd-pod-1/../../c"} {
		f.Add(archiveTop+"/"+name, byte(tar.TypeReg), other.Bytes())
	}
	f.Add("./", byte(tar.TypeDir), []byte{})
	f.Fuzz(func(t *testing.T, name string, kind byte, rest []byte) {
		var packed bytes.Buffer
		zipped, _ := gzip.NewWriterLevel(&packed, gzip.NoCompression)
		_ = tar.NewWriter(zipped).WriteHeader(&tar.Header{Name: name, Typeflag: kind})
		_, _ = zipped.Write(rest)
		_ = zipped.Close()
		archive, err := readArchive(&packed)
		if err != nil {
			return
		}
		for name := range archive {
			if folder, _, below := strings.Cut(name, "/"); !filepath.IsLocal(name) || !below || PodOf(folder) == "" {
				t.Fatalf("%q is outside the revisions", name)
			}
		}
		packed.Reset()
		if archive.write(&packed, time.Unix(0, 0)) != nil {
			return
		}
		if again, err := readArchive(&packed); err != nil || !reflect.DeepEqual(again, archive) {
			t.Fatalf("%v reads back as %v: %v", archive, again, err)
		}
	})
}

func FuzzChecksum(f *testing.F) {
	f.Add([]byte("pages"), uint8(0), uint16(0))
	f.Add(bytes.Repeat([]byte("a"), 600), uint8(40), uint16(1030))
	f.Fuzz(func(t *testing.T, pages []byte, piece uint8, flip uint16) {
		file := append(bytes.Clone(pages), make([]byte, sector-len(pages)%sector)...)
		digest := sha256.Sum256(file)
		file = append(file, digest[:]...)
		check := func() error {
			sum := newSummer()
			for part := range slices.Chunk(file, int(piece)+1) {
				_, _ = sum.Write(part)
			}
			return sum.check()
		}
		if err := check(); err != nil {
			t.Fatal(err)
		}
		if file[int(flip)%len(file)] ^= 1; check() == nil {
			t.Fatal("damage passes")
		}
	})
}

func FuzzSnapshotName(f *testing.F) {
	f.Add("snapshot_2026-01-10_120000.db")
	f.Add("snapshot_2026-01-10_120000__POSSIBLY_DIRTY__.db")
	f.Add("snapshot_2026-13-10_250000.db")
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, name string) {
		if path := filepath.Join(dir, filepath.Base(name)); at(path).Snapshot != path {
			t.Fatalf("%q is taken for %q", path, at(path).Snapshot)
		}
	})
}

// The pages stay sound: they are bbolt's to read.
func FuzzScan(f *testing.F) {
	record, _ := (&mvccpb.KeyValue{Key: []byte("k"), Value: []byte("v")}).Marshal()
	revision := "\x00\x00\x00\x00\x00\x00\x00\x02_\x00\x00\x00\x00\x00\x00\x00\x00"
	f.Add([]byte(revision), record, []byte(`{"id":1,"peerURLs":["https://10.0.0.1:2380"]}`))
	f.Add([]byte(revision+"t"), record, []byte(`{"isLearner":true}`))
	f.Fuzz(func(t *testing.T, key, value, member []byte) {
		if len(key) == 0 || len(key) > bolt.MaxKeySize {
			return
		}
		path := filepath.Join(t.TempDir(), "db")
		db, err := bolt.Open(path, 0o600, &bolt.Options{NoSync: true, NoGrowSync: true})
		check(t, err)
		check(t, errors.Join(db.Update(func(tx *bolt.Tx) error {
			for name, content := range map[string][]byte{"key": value, "members": member, "meta": nil} {
				bucket, err := tx.CreateBucket([]byte(name))
				check(t, err)
				check(t, bucket.Put(key, content))
			}
			return nil
		}), db.Close()))
		visits := 0
		contents, err := Scan(path, func(*mvccpb.KeyValue, bool) { visits++ })
		if err != nil && strings.Contains(err.Error(), "a page is damaged") {
			t.Fatalf("a record made it panic: %v", err)
		}
		if err == nil && (visits != 1 || len(contents.Learners) != 1) {
			t.Fatalf("one record and one member read as %d and %+v", visits, contents)
		}
	})
}
