// Package datadir reads the data directory of a stopped member, and sets it aside.
package datadir

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/etcdlog"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/member/disk"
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
