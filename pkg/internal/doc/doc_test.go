package doc

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
)

// size was a bare number in its first version.
type size struct{ Bytes int }

func (size) Doc() Doc[size] {
	return Doc[size]{Writes: 2, Reads: map[Version]Decoder[size]{2: AsIs[size], 1: func(data json.RawMessage) (size, error) {
		bytes, err := AsIs[int](data)
		return size{bytes}, err
	}}}
}

func TestOneDocumentMovesOnAlone(t *testing.T) {
	old, present := Of[int]().Encode(7), Of[size]().Encode(size{7})
	if !strings.Contains(string(old), `"version": 1`) || !strings.Contains(string(present), `"version": 2`) {
		t.Fatalf("wrote %s and %s", old, present)
	}
	for _, text := range [][]byte{old, present} {
		if got, err := Of[size]().Decode(text); err != nil || got.Bytes != 7 {
			t.Errorf("%s gives %v, %v", text, got, err)
		}
	}
}

func TestOnlyALaterVersionIsTooNew(t *testing.T) {
	for text, want := range map[string]bool{`{"version":2,"data":{}}`: true, `{"data":1}`: false, `{"version":1`: false, ``: false, `{"version":1,"data":"x"}`: false} {
		if _, err := Of[int]().Decode([]byte(text)); err == nil || errors.Is(err, ErrTooNew) != want {
			t.Errorf("%s gives %v", text, err)
		}
	}
}
