package spool

import (
	"bytes"
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
)

func add(t *testing.T, k *Keeper, revision int64, size int) {
	t.Helper()
	c := segment.Change{Revision: revision, At: time.Now(), Key: []byte("key"), Record: make([]byte, size)}
	rand.Read(c.Record)
	err := errors.Join(k.Add(&c), k.Flush(time.Time{}))
	c.Sub, c.Ends = 1, true
	if err = errors.Join(err, k.Add(&c), k.Flush(time.Time{})); err != nil {
		t.Fatal(err)
	}
}

func TestAPowerCutLeavesWholeRevisions(t *testing.T) {
	k := &Keeper{Dir: Dir(t.TempDir())}
	var sizes []int64
	for revision := int64(1); revision <= 3; revision++ {
		add(t, k, revision, 10)
		sizes = append(sizes, k.Objects().Size())
	}
	name := k.file.Name()
	whole, err := os.ReadFile(name)
	for cut := 0; cut <= len(whole) && err == nil; cut += 7 {
		after := &Keeper{Dir: Dir(t.TempDir())}
		path := after.stem(catalog.Timeline{}, 1) + openSuffix
		// What follows the cut is zeros, as some file systems leave it.
		err = errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, append(bytes.Clone(whole[:cut]), make([]byte, 200)...), 0o600))
		want := int64(0)
		for _, size := range sizes {
			if size <= int64(cut) {
				want++
			}
		}
		if last, err := after.Begin(catalog.Timeline{}); err != nil || last != want {
			t.Fatalf("Cut at %d of %v, it goes on after revision %d: %v", cut, sizes, last, err)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheOldestGiveWay(t *testing.T) {
	k := &Keeper{Dir: Dir(t.TempDir())}
	for revision := int64(1); revision <= 4; revision++ {
		add(t, k, revision, segmentBytes/2)
	}
	err := k.Delete(Surplus(k.Objects(), 3*segmentBytes, time.Time{}))
	left, listErr := k.List()
	if err = errors.Join(err, listErr); err != nil || len(left) != 2 || left[0].First != 3 || len(Surplus(left, 1<<40, time.Now().Add(time.Second))) != 2 {
		t.Fatalf("%v are left: %v", left, err)
	}
}

func TestTheOpenSegmentGoesUnderSteadyWrites(t *testing.T) {
	k := &Keeper{Dir: Dir(t.TempDir())}
	add(t, k, 1, 10)
	err := errors.Join(k.Add(&segment.Change{Revision: 2, At: time.Now(), Ends: true}), k.Delete(k.Objects()))
	left, listErr := k.List()
	if err = errors.Join(err, listErr); err != nil || len(left) > 0 {
		t.Fatalf("%v are left: %v", left, err)
	}
}

// FuzzOpenSegment leaves any bytes after some part of a segment, as a power cut may.
func FuzzOpenSegment(f *testing.F) {
	var whole bytes.Buffer
	w := segment.NewWriter(&whole, segment.Link{})
	for revision := int64(1); revision <= 3; revision++ {
		if err := errors.Join(w.Add(&segment.Change{Revision: revision, At: time.UnixMilli(revision), Ends: true}), w.Flush()); err != nil {
			f.Fatal(err)
		}
	}
	f.Add(uint16(whole.Len()), []byte{})
	f.Add(uint16(whole.Len()/2), make([]byte, 200))
	f.Fuzz(func(t *testing.T, cut uint16, rest []byte) {
		d := Dir(t.TempDir())
		path := d.stem(catalog.Timeline{}, 1) + openSuffix
		content := append(bytes.Clone(whole.Bytes()[:min(int(cut), whole.Len())]), rest...)
		err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, content, 0o600))
		listed, listErr := d.List()
		if err = errors.Join(err, listErr); err != nil {
			t.Fatal(err)
		}
		for _, o := range listed {
			file, err := d.Open(t.Context(), o)
			if err != nil {
				t.Fatal(err)
			}
			var last int64
			err = segment.Read(file, 0, func(c *segment.Change) error { last = c.Revision; return nil })
			if err = errors.Join(err, file.Close()); err != nil || last != o.Last {
				t.Errorf("%s is read up to revision %d: %v", o.Name(), last, err)
			}
		}
	})
}
