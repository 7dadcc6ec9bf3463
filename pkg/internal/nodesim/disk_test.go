package nodesim

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/quorate-io/quorate/pkg/internal/files"
)

// inode is a file or a folder. A folder has the entries that programs see, and those that a power cut leaves.
type inode struct {
	content       []byte
	size          int64
	mode          fs.FileMode
	seen, durable map[string]*inode
}

func folder() *inode {
	return &inode{mode: fs.ModeDir, seen: map[string]*inode{}, durable: map[string]*inode{}}
}

func (n *inode) clone() *inode {
	if n == nil || !n.mode.IsDir() {
		return n
	}
	c := folder()
	for name, child := range n.seen {
		c.seen[name] = child.clone()
		c.durable[name] = c.seen[name]
	}
	return c
}

func (n *inode) total() int64 {
	size := n.size
	for _, child := range n.seen {
		size += child.total()
	}
	return size
}

// link sets one entry of a folder, or clears it.
type link struct {
	dir  *inode
	name string
	to   *inode
}

func (l link) set(entries map[string]*inode) {
	if l.to == nil {
		delete(entries, l.name)
	} else {
		entries[l.name] = l.to
	}
}

// op is atomic. Until a folder that it touches is synced, a power cut may undo it.
type op []link

// memDisk is a node's two file systems: etcd's, and the one under everything else.
type memDisk struct {
	root    *inode
	pending []op
	locks   map[string]bool

	capacity           int64
	dataFull, rootFull bool
	// cutIn counts the writes until the power fails, and failIn the reads until one does. Zero is never.
	cutIn, failIn int
	// fillIn counts the writes until both file systems are full.
	fillIn int
	dead   bool
	// unreadable names a file of which every read fails.
	unreadable string
	// faults counts the calls that have failed through one of these.
	faults int
}

const (
	dataDir  = "/var/lib/etcd"
	roomy    = 4 << 30
	dataSize = 100 << 20
)

var errDead = errors.New("the power is off")

func (d *memDisk) find(path string) *inode {
	n := d.root
	for name := range strings.SplitSeq(path, "/") {
		if name != "" && n != nil {
			n = n.seen[name]
		}
	}
	return n
}

func (d *memDisk) reading(path string) (*inode, error) {
	if d.dead {
		return nil, errDead
	}
	if d.failIn--; d.failIn == 0 || d.unreadable != "" && strings.HasSuffix(path, d.unreadable) {
		d.faults++
		return nil, &fs.PathError{Op: "read", Path: path, Err: syscall.EIO}
	}
	if n := d.find(path); n != nil {
		return n, nil
	}
	return nil, &fs.PathError{Op: "open", Path: path, Err: syscall.ENOENT}
}

func (d *memDisk) full(path string) bool {
	if strings.HasPrefix(path, dataDir) {
		return d.dataFull
	}
	return d.rootFull
}

// writing returns the entry of a path. Only what takes room fails on a full disk.
func (d *memDisk) writing(path string, room bool) (link, error) {
	if d.cutIn--; d.cutIn == 0 || d.dead {
		d.dead, d.faults = true, d.faults+1
		return link{}, errDead
	}
	if d.fillIn--; d.fillIn == 0 {
		d.dataFull, d.rootFull = true, true
	}
	if room && d.full(path) {
		d.faults++
		return link{}, &fs.PathError{Op: "write", Path: path, Err: syscall.ENOSPC}
	}
	dir := d.find(filepath.Dir(path))
	if dir == nil {
		return link{}, &fs.PathError{Op: "write", Path: path, Err: syscall.ENOENT}
	}
	return link{dir, filepath.Base(path), dir.seen[filepath.Base(path)]}, nil
}

func (d *memDisk) do(links ...link) {
	for _, l := range links {
		l.set(l.dir.seen)
	}
	d.pending = append(d.pending, links)
}

// persist makes the chosen operations durable, and the earlier ones on the same entries.
func (d *memDisk) persist(chosen func(op) bool) {
	keep := make([]bool, len(d.pending))
	var later []link
	for i, o := range slices.Backward(d.pending) {
		if keep[i] = chosen(o) || slices.ContainsFunc(o, func(l link) bool {
			return slices.ContainsFunc(later, func(other link) bool { return other.dir == l.dir && other.name == l.name })
		}); keep[i] {
			later = append(later, o...)
		}
	}
	var rest []op
	for i, o := range d.pending {
		if !keep[i] {
			rest = append(rest, o)
			continue
		}
		for _, l := range o {
			l.set(l.dir.durable)
		}
	}
	d.pending = rest
}

// crash loses some of what was not synced.
func (d *memDisk) crash(r *rand.Rand) {
	d.persist(func(op) bool { return r.IntN(2) == 0 })
	for _, o := range d.pending {
		for _, l := range o {
			l.dir.seen = maps.Clone(l.dir.durable)
		}
	}
	d.pending, d.locks, d.dead = nil, map[string]bool{}, false
}

// place is the world's own durable write, which nothing fails.
func (d *memDisk) place(path string, n *inode) {
	if d.find(filepath.Dir(path)) == nil {
		d.place(filepath.Dir(path), folder())
	}
	d.do(link{d.find(filepath.Dir(path)), filepath.Base(path), n})
	last := &d.pending[len(d.pending)-1][0]
	d.persist(func(o op) bool { return &o[0] == last })
}

func (d *memDisk) Read(path string) ([]byte, error) {
	n, err := d.reading(path)
	if err != nil {
		return nil, err
	}
	return n.content, nil
}

func (d *memDisk) Stat(path string) (files.Entry, error) {
	n, err := d.reading(path)
	if err != nil {
		return files.Entry{}, err
	}
	return files.Entry{Name: filepath.Base(path), Mode: n.mode, Size: n.size}, nil
}

func (d *memDisk) List(dir string) (entries []files.Entry, err error) {
	n, err := d.reading(dir)
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(n.seen)) {
		entries = append(entries, files.Entry{Name: name, Mode: n.seen[name].mode, Size: n.seen[name].size})
	}
	return entries, nil
}

func (d *memDisk) Free(dir string) (int64, error) {
	if _, err := d.reading("/"); err != nil || d.full(dir) {
		return 0, err
	}
	if strings.HasPrefix(dir, dataDir) {
		return max(0, d.capacity-d.find(dataDir).total()), nil
	}
	return roomy, nil
}

func file(content []byte, mode fs.FileMode) *inode {
	return &inode{content: content, size: int64(len(content)), mode: mode}
}

func (d *memDisk) create(path string, n *inode) error {
	l, err := d.writing(path, true)
	if err == nil && l.to != nil && n.mode.IsDir() {
		err = fs.ErrExist
	}
	if err == nil {
		d.do(link{l.dir, l.name, n})
	}
	return err
}

func (d *memDisk) Put(path string, content []byte, mode fs.FileMode) error {
	return d.create(path, file(content, mode))
}

func (d *memDisk) Mkdir(dir string) error { return d.create(dir, folder()) }

func (d *memDisk) move(from, to string, exchange bool) error {
	a, aErr := d.writing(from, false)
	b, bErr := d.writing(to, false)
	switch {
	case aErr != nil || bErr != nil:
		return cmp.Or(aErr, bErr)
	case a.to == nil || exchange && b.to == nil:
		return fs.ErrNotExist
	case exchange:
		d.do(link{a.dir, a.name, b.to}, link{b.dir, b.name, a.to})
	case b.to != nil && b.to.mode.IsDir():
		return fs.ErrExist
	default:
		d.do(link{a.dir, a.name, nil}, link{b.dir, b.name, a.to})
	}
	return nil
}

func (d *memDisk) Rename(from, to string) error { return d.move(from, to, false) }
func (d *memDisk) Exchange(a, b string) error   { return d.move(a, b, true) }

func (d *memDisk) RemoveAll(path string) error {
	l, err := d.writing(path, false)
	if errors.Is(err, fs.ErrNotExist) || err == nil && l.to == nil {
		return nil
	} else if err == nil {
		d.do(link{l.dir, l.name, nil})
	}
	return err
}

func (d *memDisk) Sync(dir string) error {
	l, err := d.writing(filepath.Join(dir, "entry"), false)
	if err == nil {
		d.persist(func(o op) bool { return slices.ContainsFunc(o, func(other link) bool { return other.dir == l.dir }) })
	}
	return err
}

type closer func()

func (c closer) Close() error { c(); return nil }

func (d *memDisk) Lock(path string) (io.Closer, error) {
	if d.dead {
		return nil, errDead
	}
	// Nothing else runs meanwhile, so waiting for it would never end.
	if d.locks[path] {
		panic("deadlock on " + path)
	}
	d.locks[path] = true
	return closer(func() { delete(d.locks, path) }), nil
}

func (d *memDisk) Held(lock string) bool { return d.locks[lock] }
