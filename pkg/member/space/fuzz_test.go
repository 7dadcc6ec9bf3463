package space

import (
	"bytes"
	"strings"
	"testing"
)

func FuzzUsage(f *testing.F) {
	f.Add([]byte("/kubernetes.io/secrets/default/a/b"))
	f.Add([]byte("compact_rev_key"))
	f.Fuzz(func(t *testing.T, key []byte) {
		var u Usage
		u.add(key, 1)
		for prefix := range u.prefixes {
			if !bytes.HasPrefix(key, []byte(prefix)) || strings.Count(prefix, "/") > prefixDepth+1 {
				t.Fatalf("%q counts under %q", key, prefix)
			}
		}
		if text := u.String(); len(text) > 4<<10 || strings.Contains(text, "\n") {
			t.Fatalf("%q is no short line", text)
		}
	})
}
