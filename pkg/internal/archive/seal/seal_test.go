package seal

import (
	"bytes"
	"io"
	"testing"
)

func through(turn func(string, io.Reader) (io.Reader, error), name string, content []byte) ([]byte, error) {
	turned, err := turn(name, bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(turned)
}

func FuzzSeal(f *testing.F) {
	f.Add([]byte("plain"), uint8(0), uint32(0))
	f.Add([]byte{}, uint8(1), uint32(headBytes+chunkBytes+overhead))
	f.Fuzz(func(t *testing.T, tail []byte, chunks uint8, place uint32) {
		var k Key
		plain := append(make([]byte, int(chunks%3)*chunkBytes), tail...)
		sealed, err := through(k.Seal, "name", plain)
		if err != nil || int64(len(sealed)) != Size(int64(len(plain))) {
			t.Fatalf("%d bytes are sealed in %d: %v", len(plain), len(sealed), err)
		}
		if opened, err := through(k.Open, "name", sealed); err != nil || !bytes.Equal(opened, plain) {
			t.Errorf("It does not come back: %v", err)
		}
		if _, err := through(k.Open, "other", sealed); err == nil {
			t.Error("It opens under another name")
		}
		at := place % uint32(len(sealed))
		altered := bytes.Clone(sealed)
		altered[at] ^= 1
		for how, damaged := range map[string][]byte{"cut": sealed[:at], "altered": altered} {
			if opened, err := through(k.Open, "name", damaged); err == nil || !bytes.HasPrefix(plain, opened) {
				t.Errorf("It gives %d bytes when %s at %d: %v", len(opened), how, at, err)
			}
		}
	})
}
