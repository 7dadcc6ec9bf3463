package datadir

import (
	"cmp"
	"slices"

	"go.etcd.io/etcd/server/v3/storage/wal/walpb"

	"github.com/quorate-io/quorate/pkg/internal/etcdlog"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// Records shows every record of the log in the order written, and changes nothing.
// A torn end gives io.ErrUnexpectedEOF.
func (d Dir) Records(visit func(walpb.Record) error) error {
	logs, err := etcdlog.Files(d.Log())
	if len(logs) == 0 {
		return cmp.Or(err, etcdlog.ErrNone)
	}
	for _, path := range logs {
		if err := etcdlog.Records(path, visit); err != nil {
			return err
		}
	}
	return nil
}

// Running reports whether an etcd of any version has the directory open, or may have.
func (d Dir) Running() bool {
	logs, err := etcdlog.Files(d.Log())
	return err != nil || d.InUse() || slices.ContainsFunc(logs, func(path string) bool { return disk.Lock(path).Held() })
}
