package aside

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/quorate-io/quorate/pkg/internal/files"
)

func TestExpiredKeepsWhatMatters(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var copies []Copy
		var newest Copy
		for i, label := range rapid.SliceOfN(rapid.SampledFrom([]Label{Hollow, Learner, Unproven, Replaced, "damaged"}), 0, 9).Draw(t, "labels") {
			c := Copy{Name: fmt.Sprint(i), Label: label, Size: rapid.Int64Range(0, 9).Draw(t, "size"), Data: rapid.Bool().Draw(t, "data")}
			if copies = append(copies, c); c.Data && label.Voted() && label != Unproven {
				newest = c
			}
		}
		free, need := rapid.Int64Range(0, 9).Draw(t, "free"), rapid.Int64Range(0, 40).Draw(t, "need")
		expired, enough := Expired(slices.Clone(copies), free, need)
		for _, c := range expired {
			free += c.Size
		}
		if enough && free < need || !enough && len(expired) > 0 || slices.Contains(expired, newest) {
			t.Fatalf("deletes %+v, which is enough: %t", expired, enough)
		}
	})
}

func TestWhatNeverVotedGoesFirst(t *testing.T) {
	copies := []Copy{{"1", "stale", 5, true}, {"2", "damaged", 5, true}, {"3", Learner, 5, true}, {"4", Learner, 5, true}}
	for need, want := range map[int64]string{0: "", 5: "3", 10: "34", 15: "341", 16: ""} {
		got := ""
		expired, _ := Expired(slices.Clone(copies), 0, need)
		for _, c := range expired {
			got += c.Name
		}
		if got != want {
			t.Errorf("for %d bytes it deletes %q", need, got)
		}
	}
}

func TestACopySortsLastAfterTheClockWasSetBack(t *testing.T) {
	f := Folder{Disk: files.OS, Path: t.TempDir()}
	for _, label := range []Label{"stale", "damaged"} {
		if err := errors.Join(files.MakeDir(f.Disk, f.Member()), f.Put(label, time.Now().AddDate(-len(label), 0, 0))); err != nil {
			t.Fatal(err)
		}
	}
	if stock, err := f.Stock(); err != nil || len(stock.Copies) != 2 || stock.Copies[1].Label != "damaged" {
		t.Errorf("got %+v, %v", stock, err)
	}
}
