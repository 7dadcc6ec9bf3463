package backup

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"io"
	"os"
	"sync/atomic"
)

// sector divides the size of every database, so a remainder can only be the checksum.
const sector = 512

// ErrNoChecksum means that a file is a copy of a member's database, or a snapshot cut at a page.
var ErrNoChecksum = errors.New("it has no checksum, so it is either cut short or a plain copy of member/snap/db")

// CheckSum checks a snapshot against the SHA-256 at its end.
func CheckSum(path string) error {
	if info, err := os.Stat(path); err != nil {
		return err
	} else if !info.Mode().IsRegular() {
		return fmt.Errorf("snapshot %s is not a regular file", path)
	}
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }()
	sum := newSummer()
	if _, err = io.Copy(sum, f); err == nil {
		err = sum.check()
	}
	if err != nil {
		return fmt.Errorf("snapshot %s is unusable: %w", path, err)
	}
	return nil
}

// summer hashes all of a stream but its last 32 bytes, which it keeps.
type summer struct {
	hash hash.Hash
	tail []byte
	size atomic.Int64
}

func newSummer() *summer { return &summer{hash: sha256.New()} }

func (s *summer) Write(p []byte) (int, error) {
	s.size.Add(int64(len(p)))
	over := max(len(s.tail)+len(p)-sha256.Size, 0)
	old := min(over, len(s.tail))
	s.hash.Write(s.tail[:old])
	s.hash.Write(p[:over-old])
	s.tail = append(append(s.tail[:0], s.tail[old:]...), p[over-old:]...)
	return len(p), nil
}

func (s *summer) check() error {
	switch size := s.size.Load(); {
	case size == 0:
		return errors.New("it is empty")
	case size%sector == 0:
		return ErrNoChecksum
	case size%sector != sha256.Size:
		return fmt.Errorf("it is cut short or is no etcd snapshot (%d bytes)", size)
	case !bytes.Equal(s.hash.Sum(nil), s.tail):
		return errors.New("its checksum does not match, so it is damaged")
	}
	return nil
}

// Seal makes a snapshot of a database, by adding its checksum.
func Seal(path string) error {
	f, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	sum := sha256.New()
	if _, err = io.Copy(sum, f); err == nil {
		_, err = f.Write(sum.Sum(nil))
	}
	return errors.Join(err, f.Sync(), f.Close())
}
