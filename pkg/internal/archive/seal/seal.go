// Package seal encrypts what leaves the node, with AES-GCM from the standard library, which FIPS clusters allow.
//
// A sealed file is a mark with the format's version, the key's ID, a salt, and numbered chunks of which the last
// is marked. Each file has a key of its own, made from the salt and the file's name, so it opens under no other name.
package seal

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/quorate-io/quorate/pkg/internal/doc"
)

const (
	mark       = "QUORATE-SEALED\n"
	version    = 1
	idBytes    = 16
	saltBytes  = 32
	headBytes  = len(mark) + 1 + idBytes + saltBytes
	chunkBytes = 64 << 10
	// overhead is a chunk's nonce and tag.
	overhead = 28
)

// Why a file does not open.
var (
	ErrOtherKey = errors.New("it is encrypted with another key, so the kit is not this archive's")
	ErrAltered  = errors.New("it was altered or cut short, or belongs under another name")
)

// Key is an archive's secret.
type Key [32]byte

// NewKey makes a random one.
func NewKey() (k Key) {
	rand.Read(k[:])
	return k
}

// String keeps the key out of logs.
func (Key) String() string { return "(key)" }

// MarshalText is for the settings and the kit.
func (k Key) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, k[:]), nil }

// UnmarshalText never quotes its input.
func (k *Key) UnmarshalText(text []byte) error {
	raw, err := hex.AppendDecode(nil, text)
	if err != nil || len(raw) != len(k) {
		return errors.New("the key is not 64 hexadecimal digits")
	}
	copy(k[:], raw)
	return nil
}

func (k Key) id() ([]byte, error) { return hkdf.Key(sha256.New, k[:], nil, "key ID", idBytes) }

func (k Key) cipher(salt []byte, name string) (cipher.AEAD, error) {
	key, err := hkdf.Key(sha256.New, k[:], salt, "file "+name, len(k))
	if err != nil {
		return nil, err
	}
	block, err := aes.NewCipher(key)
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}

// Size is that of a file once it is sealed.
func Size(plain int64) int64 { return int64(headBytes) + plain + (plain/chunkBytes+1)*overhead }

// Seal encrypts a file as it is read.
func (k Key) Seal(name string, plain io.Reader) (io.Reader, error) {
	salt := make([]byte, saltBytes)
	rand.Read(salt)
	id, idErr := k.id()
	aead, err := k.cipher(salt, name)
	if err := errors.Join(idErr, err); err != nil {
		return nil, err
	}
	return &chunks{
		from: plain, in: make([]byte, chunkBytes), left: slices.Concat([]byte(mark), []byte{version}, id, salt),
		turn: func(out, in, label []byte) ([]byte, error) { return aead.Seal(out, nil, in, label), nil },
	}, nil
}

// Open decrypts a file as it is read. It gives out nothing that it has not checked.
func (k Key) Open(name string, sealed io.Reader) (io.Reader, error) {
	id, err := k.id()
	if err != nil {
		return nil, err
	}
	head := make([]byte, headBytes)
	n, err := fill(sealed, head)
	rest, marked := bytes.CutPrefix(head, []byte(mark))
	switch {
	case err != nil:
		return nil, err
	case n < headBytes || !marked:
		return nil, ErrAltered
	case rest[0] != version:
		return nil, fmt.Errorf("it has format version %d: %w", rest[0], doc.ErrTooNew)
	case !bytes.HasPrefix(rest[1:], id):
		return nil, ErrOtherKey
	}
	aead, err := k.cipher(rest[1+idBytes:], name)
	return &chunks{from: sealed, in: make([]byte, chunkBytes+overhead), turn: func(out, in, label []byte) ([]byte, error) {
		if plain, err := aead.Open(out, nil, in, label); err == nil {
			return plain, nil
		}
		return nil, ErrAltered
	}}, err
}

// chunks turns a stream chunk by chunk. The last is the one that is not full, and may be empty.
type chunks struct {
	from          io.Reader
	turn          func(out, in, label []byte) ([]byte, error)
	in, out, left []byte
	number        uint64
	end           error
}

func (c *chunks) Read(p []byte) (int, error) {
	for len(c.left) == 0 {
		if c.end != nil {
			return 0, c.end
		}
		c.end = c.next()
	}
	n := copy(p, c.left)
	c.left = c.left[n:]
	return n, nil
}

func (c *chunks) next() error {
	n, err := fill(c.from, c.in)
	if err != nil {
		return err
	}
	last := n < len(c.in)
	label := binary.BigEndian.AppendUint64(nil, c.number)
	if last {
		label = append(label, 1)
	}
	c.number++
	c.out, err = c.turn(c.out[:0], c.in[:n], label)
	c.left = c.out
	if err == nil && last {
		return io.EOF
	}
	return err
}

// fill is io.ReadFull, which could not tell a short file from a transfer that broke off.
func fill(from io.Reader, buffer []byte) (n int, err error) {
	for n < len(buffer) && err == nil {
		var more int
		more, err = from.Read(buffer[n:])
		n += more
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return n, err
}
