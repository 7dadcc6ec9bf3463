package datadir

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	bolt "go.etcd.io/bbolt"
	"golang.org/x/sys/unix"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/etcdlog"
	"github.com/quorate-io/quorate/pkg/settings"
)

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

// InUse reports whether any etcd, ours or not, has the database open.
func (d Dir) InUse() bool {
	f, err := os.Open(d.Database())
	if err != nil {
		return false
	}
	defer func() { _ = f.Close() }()
	return errors.Is(unix.Flock(int(f.Fd()), unix.LOCK_SH|unix.LOCK_NB), unix.EWOULDBLOCK)
}
