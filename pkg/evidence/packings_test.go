package evidence

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"strings"
	"testing"

	"github.com/ulikunitz/xz"
	"github.com/ulikunitz/xz/lzma"
)

// xzDeclaring packs a text, and then rewrites the size of the dictionary, which the writer would have to allocate.
func xzDeclaring(t testing.TB, text string, dictionary int64) []byte {
	var out bytes.Buffer
	w, err := xz.WriterConfig{DictCap: 4096}.NewWriter(&out)
	if err == nil {
		_, err = io.WriteString(w, text)
		err = errors.Join(err, w.Close())
	}
	if err != nil {
		t.Fatal(err)
	}
	block := out.Bytes()[xz.HeaderLen:]
	block[4] = lzma.EncodeDictCap(dictionary)
	binary.LittleEndian.PutUint32(block[8:], crc32.ChecksumIEEE(block[:8]))
	return out.Bytes()
}

func TestAnXzDictionaryIsBounded(t *testing.T) {
	packed := func(dictionary int64) string {
		return saved(t, "a", string(xzDeclaring(t, sample().Tar(), dictionary)))
	}
	if e, err := Read(packed(maxWindow)); err != nil || e.Damaged {
		t.Errorf("At the limit: %v", err)
	}
	if _, err := Read(packed(maxWindow + 1)); err == nil || !strings.Contains(err.Error(), "over 128 MiB") {
		t.Errorf("Past it: %v", err)
	}
}

func FuzzXzDictionary(f *testing.F) {
	// As `xz -T2 -9` begins a block: with both of its sizes.
	const threaded = "\xfd7zXZ\x00\x00\x04\xe6\xd6\xb4\x46\x04\xc0\x96\x01\x80\x50\x21\x01\x1c"
	if size := xzDictionary([]byte(threaded)); size != 64<<20 {
		f.Fatal(size)
	}
	f.Add([]byte(threaded))
	f.Add(xzDeclaring(f, "text", 1<<30))
	f.Fuzz(func(t *testing.T, head []byte) {
		size := xzDictionary(head)
		if size != 0 && (size < lzma.MinDictCap || size > lzma.MaxDictCap || xzDictionary(append(head, 0xff)) != size) {
			t.Fatal(size)
		}
	})
}
