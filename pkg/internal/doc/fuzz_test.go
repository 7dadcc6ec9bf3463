package doc

import (
	"bytes"
	"encoding/json"
	"errors"
	"testing"
)

func FuzzDecode(f *testing.F) {
	type record struct {
		Name  string
		Count int64
		List  []string
	}
	d := Of[record]()
	f.Add(d.Encode(record{"a", 1, []string{"b"}}))
	f.Add([]byte("\ufeff{\"version\":1,\"data\":null}\r\n"))
	f.Add([]byte(`{"version":2,"data":[]}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		value, err := d.Decode(text)
		if errors.Is(err, ErrTooNew) && !json.Valid(TrimBOM(text)) {
			t.Fatal("damage passes for a later release's document")
		}
		if err != nil {
			return
		}
		again, err := d.Decode(d.Encode(value))
		if err != nil || !bytes.Equal(d.Encode(again), d.Encode(value)) {
			t.Fatalf("%+v reads back as %+v: %v", value, again, err)
		}
	})
}
