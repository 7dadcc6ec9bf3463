package aside

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/files"
)

const stamp = "2006-01-02_150405.000"

// Folder is a data directory.
type Folder struct {
	Disk files.Disk
	Path string
}

// Member holds the data in use.
func (f Folder) Member() string { return filepath.Join(f.Path, "member") }

// Aside holds the copies.
func (f Folder) Aside() string { return filepath.Join(f.Path, "set-aside") }

// Scratch is where recovery works. It never holds the only copy of anything.
func (f Folder) Scratch() string { return filepath.Join(f.Path, "recovering") }

// Spool holds the archive's newest changes. It gives way when etcd needs the room.
func (f Folder) Spool() string { return filepath.Join(f.Path, "spool") }

// Stock is what a data directory holds, and the room that is left.
type Stock struct {
	Free int64
	// Current is the data in use, with no name or label. It is nil without any.
	Current *Copy
	// Copies are oldest first.
	Copies []Copy
}

// With is the copies as they would be with the current data set aside.
func (s Stock) With(label Label) []Copy {
	if s.Current == nil {
		return s.Copies
	}
	current := *s.Current
	current.Label = label
	return append(slices.Clone(s.Copies), current)
}

// Stock measures the folder.
func (f Folder) Stock() (s Stock, err error) {
	entries, err := files.List(f.Disk, f.Aside())
	if err != nil {
		return s, err
	}
	for _, e := range entries {
		if !e.Mode.IsDir() {
			continue
		}
		c, err := f.measure(filepath.Join(f.Aside(), e.Name))
		if err != nil {
			return s, err
		}
		c.Name, c.Label = e.Name, Label(e.Name[strings.LastIndex(e.Name, "-")+1:])
		s.Copies = append(s.Copies, c)
	}
	occupied, err := files.Exists(f.Disk, f.Member())
	if occupied {
		s.Current = new(Copy)
		*s.Current, err = f.measure(f.Member())
	}
	if err == nil {
		s.Free, err = f.Disk.Free(f.Path)
	}
	return s, err
}

func (f Folder) measure(dir string) (c Copy, err error) {
	entries, listErr := files.List(f.Disk, dir)
	c.Data = slices.ContainsFunc(entries, func(e files.Entry) bool { return e.Name == "wal" || e.Name == "snap" })
	c.Size, err = files.Size(f.Disk, dir)
	return c, errors.Join(listErr, err)
}

// vacant names a new copy. It sorts last even if the clock was set back.
func (f Folder) vacant(label Label, now time.Time) (string, error) {
	entries, err := files.List(f.Disk, f.Aside())
	for _, e := range entries {
		if at, err := time.Parse(stamp, e.Name[:min(len(stamp), len(e.Name))]); err == nil && now.Sub(at) < time.Millisecond {
			now = at.Add(time.Millisecond)
		}
	}
	if err == nil {
		err = files.MakeDir(f.Disk, f.Aside())
	}
	return filepath.Join(f.Aside(), now.UTC().Format(stamp)+"-"+string(label)), err
}

// Put sets the current data aside.
func (f Folder) Put(label Label, now time.Time) error {
	to, err := f.vacant(label, now)
	if err != nil {
		return err
	}
	return files.Move(f.Disk, f.Member(), to)
}

// Delete removes copies for good.
func (f Folder) Delete(copies []Copy) error {
	for _, c := range copies {
		if c.Name == "" {
			continue
		}
		if err := files.Remove(f.Disk, filepath.Join(f.Aside(), c.Name)); err != nil {
			return err
		}
	}
	return nil
}

// Strays names what lies in the folder and is neither etcd's nor ours.
func (f Folder) Strays() (strays []string, err error) {
	entries, err := files.List(f.Disk, f.Path)
	ours := []string{f.Member(), f.Aside(), f.Scratch(), f.Spool()}
	for _, e := range entries {
		if !slices.Contains(ours, filepath.Join(f.Path, e.Name)) && e.Name != "lost+found" {
			strays = append(strays, e.Name)
		}
	}
	return strays, err
}

// Swap is a replacement of the current data that needs only renames.
type Swap struct {
	// Kept is where the old data and any strays go. It is empty if there are none.
	Kept string

	folder   Folder
	with     string
	occupied bool
	strays   []string
}

// Prepare does all the reading and writing that comes before a swap for another directory's member.
func (f Folder) Prepare(with string, now time.Time) (s Swap, err error) {
	s = Swap{folder: f, with: Folder{Path: with}.Member()}
	for _, dir := range []string{filepath.Join(s.with, "snap"), filepath.Join(s.with, "wal"), s.with} {
		if err := f.Disk.Sync(dir); err != nil {
			return s, err
		}
	}
	var straysErr error
	s.strays, straysErr = f.Strays()
	s.occupied, err = files.Exists(f.Disk, f.Member())
	if err = errors.Join(err, straysErr); err == nil && (s.occupied || len(s.strays) > 0) {
		s.Kept, err = f.vacant(Replaced, now)
	}
	return s, err
}

// Do swaps in one step, so that a power cut leaves the old or the new in place. It deletes nothing.
func (s Swap) Do() (err error) {
	d, from := s.folder.Disk, s.with
	// It goes by way of the folder that keeps the old data, so that this is never in Scratch.
	if s.occupied {
		from, err = s.Kept, files.Move(d, s.with, s.Kept)
	}
	if err == nil {
		err = files.Swap(d, from, s.folder.Member())
	}
	if err != nil {
		return fmt.Errorf("putting the restored data in place: %w", err)
	}
	return nil
}

// Tidy moves the strays beside the old data. etcd runs without this.
func (s Swap) Tidy() error {
	d, into := s.folder.Disk, filepath.Join(s.Kept, "strays")
	for _, name := range s.strays {
		if err := errors.Join(files.MakeDir(d, into), d.Rename(filepath.Join(s.folder.Path, name), filepath.Join(into, name))); err != nil {
			return fmt.Errorf("moving %s aside: %w", name, err)
		}
	}
	return nil
}
