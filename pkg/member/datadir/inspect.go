// Package datadir reads the data directory of a stopped member, and sets it aside.
package datadir

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/netip"
	"os"
	"path/filepath"
	"runtime/debug"
	"syscall"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/etcdlog"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/settings"
)

// Dir is a data directory.
type Dir string

func (d Dir) member() string { return filepath.Join(string(d), "member") }

// Database is the member's database file.
func (d Dir) Database() string { return filepath.Join(d.member(), "snap", "db") }

// Log is the folder of the member's raft log.
func (d Dir) Log() string { return filepath.Join(d.member(), "wal") }

// Condemned records why the data must not be run again. It is set aside with the data.
func (d Dir) Condemned() disk.Record[string] {
	return disk.Record[string](filepath.Join(d.member(), "condemned.json"))
}

// Contents is what a data directory holds.
type Contents struct {
	// State is empty, intact or damaged.
	State             cluster.Data
	Member, ClusterID cluster.ID
	Fault             string
}

// Inspect takes a quick look. An error means that it could not tell, which is not damage.
func (d Dir) Inspect() (Contents, error) {
	logs, err := etcdlog.Files(d.Log())
	if err != nil {
		return Contents{}, err
	}
	if len(logs) == 0 && d.hollow() {
		return Contents{State: cluster.DataEmpty}, nil
	}
	c := Contents{State: cluster.DataDamaged}
	if len(logs) == 0 {
		c.Fault = etcdlog.ErrNone.Error()
		return c, nil
	}
	if c.Member, c.ClusterID, err = etcdlog.Owner(logs[0]); err == nil {
		err = d.view(func(*bolt.Tx) error { return nil })
	}
	switch verdict := files.Load[string](files.OS, string(d.Condemned())); verdict.Is {
	case fact.Absent:
	case fact.Unknown:
		return Contents{}, verdict.Err
	default:
		err = cmp.Or(verdict.Err, errors.New(verdict.Value))
	}
	switch {
	case err == nil:
		c.State = cluster.DataIntact
	case IsDamage(err):
		c.Fault = err.Error()
	default:
		return Contents{}, err
	}
	return c, nil
}

// hollow reports whether there is no database, or one with no record, as a failed join leaves.
func (d Dir) hollow() bool {
	if _, err := os.Stat(d.Database()); errors.Is(err, fs.ErrNotExist) {
		return true
	}
	var first []byte
	err := d.view(func(tx *bolt.Tx) error {
		if keys := tx.Bucket([]byte("key")); keys != nil {
			first, _ = keys.Cursor().First()
		}
		return nil
	})
	return err == nil && first == nil
}

// IsDamage tells a fault of the data from one of the moment, such as a held lock or low memory.
func IsDamage(err error) bool {
	var errno syscall.Errno
	if errors.As(err, &errno) {
		return errno == syscall.ENOENT || errno == syscall.EIO || errno == syscall.EISDIR || errno == syscall.EUCLEAN
	}
	return err != nil && !errors.Is(err, bolterrors.ErrTimeout)
}

// view opens the database read-only. bbolt panics or faults on some damage.
func (d Dir) view(read func(*bolt.Tx) error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("%v", r)
		}
		if err != nil {
			err = fmt.Errorf("member/snap/db is unreadable: %w", err)
		}
	}()
	// bbolt would try to format an empty file.
	if info, err := os.Stat(d.Database()); err == nil && info.Size() == 0 {
		return io.ErrUnexpectedEOF
	}
	db, err := bolt.Open(d.Database(), 0o600, &bolt.Options{ReadOnly: true, Timeout: time.Second})
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()
	return db.View(read)
}

// ClusterMinor is the cluster version that the data was last run under.
func (d Dir) ClusterMinor() (minor settings.Minor, err error) {
	err = d.view(func(tx *bolt.Tx) error {
		var version []byte
		if bucket := tx.Bucket([]byte("cluster")); bucket != nil {
			version = bucket.Get([]byte("clusterVersion"))
		}
		minor, err = settings.ParseMinor(string(version))
		return err
	})
	return minor, err
}

// Registered is the address in a member's peer URL, as the database has it.
func (d Dir) Registered(member cluster.ID) (address netip.Addr, err error) {
	members, _, err := d.Members()
	m, _ := cluster.View{Members: members}.Member(member)
	return m.Address, err
}

// Members is the database's member list, and applied the last entry of the log that this reflects.
func (d Dir) Members() (members []cluster.Member, applied uint64, err error) {
	var records []etcdlog.Member
	err = d.view(func(tx *bolt.Tx) error {
		applied = appliedIn(tx)
		bucket := tx.Bucket([]byte("members"))
		if bucket == nil {
			return nil
		}
		return bucket.ForEach(func(_, text []byte) error {
			records = append(records, etcdlog.Member{})
			return json.Unmarshal(text, &records[len(records)-1])
		})
	})
	return etcdlog.Members(records), applied, err
}

func appliedIn(tx *bolt.Tx) uint64 {
	if meta := tx.Bucket([]byte("meta")); meta != nil {
		if index := meta.Get([]byte("consistent_index")); len(index) == 8 {
			return binary.BigEndian.Uint64(index)
		}
	}
	return 0
}

// Received is the size of the database and of any snapshot on its way in.
func (d Dir) Received() uint64 { return folderSize(filepath.Dir(d.Database())) }

func folderSize(dir string) (size uint64) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			size += uint64(info.Size())
		}
	}
	return size
}

// Defragmenting reports whether a running etcd is writing a new copy of its
// database, whoever asked for it. etcd deletes a leftover copy when it starts.
func (d Dir) Defragmenting() bool {
	copies, _ := filepath.Glob(d.Database() + ".tmp*")
	return len(copies) > 0
}
