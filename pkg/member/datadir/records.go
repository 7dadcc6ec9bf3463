package datadir

import (
	"slices"

	"go.etcd.io/etcd/server/v3/storage/wal/walpb"

	"github.com/quorate-io/quorate/pkg/internal/etcdlog"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// Records shows every record of the log in the order written, and changes nothing.
// A torn end gives io.ErrUnexpectedEOF.
func (d Dir) Records(visit func(walpb.Record) error) error {
	logs, err := etcdlog.SomeFiles(d.Log())
	if err != nil {
		return err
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
