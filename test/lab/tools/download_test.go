package tools

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const program = "the program"

func TestDownload(t *testing.T) {
	sum := func(body string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(body))) }
	archive, otherArchive := tarGz(t, "tool"), tarGz(t, "other")
	for _, tc := range []struct{ name, file, body, sums, wantErr string }{
		{"bare digest", "tool", program, sum(program) + "\n", ""},
		{"archive in a listing", "t.tar.gz", archive, sum("x") + "  x.zip\n" + sum(archive) + "  t.tar.gz\n", ""},
		{"altered file", "tool", "altered", sum(program), "is published"},
		{"unlisted file", "tool", program, sum(program) + "  other\n", "no checksum for tool"},
		{"no checksum file", "tool", program, "", "404"},
		{"archive without the tool", "t.tar.gz", otherArchive, sum(otherArchive), "looking for tool"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			t.Setenv("PATH", t.TempDir())
			files := map[string]string{"/" + tc.file: tc.body, "/sums": tc.sums}
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if files[r.URL.Path] == "" {
					http.NotFound(w, r)
					return
				}
				fmt.Fprint(w, files[r.URL.Path])
			}))
			defer server.Close()
			cache := Cache{Dir: t.TempDir(), Out: io.Discard}
			tool := Program{"tool", "1", "tool", Download{server.URL + "/" + tc.file, server.URL + "/sums"}}

			path, err := cache.Find(t.Context(), tool)
			if tc.wantErr != "" {
				if err == nil || !strings.Contains(err.Error(), tc.wantErr) {
					t.Fatalf("got %v, want an error with %q", err, tc.wantErr)
				}
				if kept, _ := filepath.Glob(cache.Dir + "/*/tool"); len(kept) > 0 {
					t.Fatalf("a refused download was kept: %v", kept)
				}
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			if got, err := os.ReadFile(path); err != nil || string(got) != program {
				t.Fatalf("got %q, %v", got, err)
			}
			server.Close()
			if again, err := cache.Find(t.Context(), tool); err != nil || again != path {
				t.Fatalf("the cache was not used: got %q, %v", again, err)
			}
		})
	}
}

func TestPathComesFirst(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	want := filepath.Join(dir, "tool")
	if err := os.WriteFile(want, []byte(program), 0o755); err != nil {
		t.Fatal(err)
	}
	got, err := Cache{Dir: t.TempDir(), Out: io.Discard}.Find(t.Context(), Program{Name: "tool"})
	if err != nil || got != want {
		t.Fatalf("got %q, %v; want %q", got, err, want)
	}
}

func tarGz(t *testing.T, name string) string {
	var out bytes.Buffer
	zipped := gzip.NewWriter(&out)
	files := tar.NewWriter(zipped)
	headerErr := files.WriteHeader(&tar.Header{Name: name, Size: int64(len(program))})
	_, writeErr := io.WriteString(files, program)
	if err := errors.Join(headerErr, writeErr, files.Close(), zipped.Close()); err != nil {
		t.Fatal(err)
	}
	return out.String()
}
