package datadir

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"go.etcd.io/etcd/client/pkg/v3/fileutil"
	"go.etcd.io/etcd/server/v3/storage/wal"
	"go.etcd.io/etcd/server/v3/storage/wal/walpb"

	"github.com/quorate-io/quorate/pkg/member/disk"
)

// Records shows every record of the log in the order written, and changes nothing.
// A torn end gives io.ErrUnexpectedEOF.
func (d Dir) Records(visit func(walpb.Record) error) error {
	logs, _ := filepath.Glob(filepath.Join(d.Log(), "*.wal"))
	if len(logs) == 0 {
		return errors.New("member/wal holds no log")
	}
	for _, path := range logs {
		if err := records(path, visit); err != nil {
			return err
		}
	}
	return nil
}

func records(path string, visit func(walpb.Record) error) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }()
	for decoder := wal.NewDecoder(fileutil.NewFileReader(f)); ; {
		var record walpb.Record
		if err = decoder.Decode(&record); errors.Is(err, io.EOF) {
			return nil
		} else if err == nil && record.Type == wal.CrcType {
			decoder.UpdateCRC(record.Crc)
		} else if err == nil {
			err = visit(record)
		}
		if err != nil {
			return fmt.Errorf("member/wal/%s: %w", filepath.Base(path), err)
		}
	}
}

// Running reports whether an etcd of any version has the directory open.
func (d Dir) Running() bool {
	logs, _ := filepath.Glob(filepath.Join(d.Log(), "*.wal"))
	return d.InUse() || slices.ContainsFunc(logs, func(path string) bool { return disk.Lock(path).Held() })
}
