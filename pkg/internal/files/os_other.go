//go:build !linux

package files

import (
	"errors"
	"io"
	"io/fs"
	"math"
)

// Elsewhere only the plugin runs, which reads backups and keeps no node's files.

func (system) Exchange(string, string) error         { return errors.ErrUnsupported }
func (system) Put(string, []byte, fs.FileMode) error { return errors.ErrUnsupported }
func (system) Lock(string) (io.Closer, error)        { return nil, errors.ErrUnsupported }
func (system) Held(string) bool                      { return false }

// Free sets no limit, since there is no etcd to keep room for. A write to a full disk still fails.
func (system) Free(string) (int64, error) { return math.MaxInt64, nil }

// Identify knows no file.
func Identify(string) (Identity, bool) { return Identity{}, false }
