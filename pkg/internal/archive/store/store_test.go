package store

import (
	"bytes"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/johannesboyne/gofakes3"
	"github.com/johannesboyne/gofakes3/backend/s3mem"

	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

func open(t *testing.T, address, ca string, route Route) Store {
	t.Helper()
	parsed, err := ParseAddress(address)
	s, openErr := Open(Access{Address: parsed, AccessKey: "key", SecretKey: "secret", Region: "here", CA: ca}, route)
	if err = errors.Join(err, openErr); err != nil {
		t.Fatal(err)
	}
	return s
}

func fake(t *testing.T) http.Handler {
	backend := s3mem.New()
	if err := backend.CreateBucket("bucket"); err != nil {
		t.Fatal(err)
	}
	return gofakes3.New(backend).Server()
}

func code(err error) reason.Code {
	var why reason.Reason
	_ = errors.As(err, &why)
	return why.Code
}

func TestStores(t *testing.T) {
	server := httptest.NewTLSServer(fake(t))
	defer server.Close()
	ca := string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}))
	if _, err := open(t, "s3://bucket?endpoint="+server.URL, "", Route{}).List(t.Context(), "top"); code(err) != health.StoreUntrusted {
		t.Errorf("Without its CA: %v", err)
	}
	for _, address := range []string{"S3://bucket/a prefix/?Endpoint=" + server.URL, "file://" + t.TempDir()} {
		s, ctx, large := open(t, address, ca, Route{}), t.Context(), bytes.Repeat([]byte("x"), partBytes+1)
		err := errors.Join(s.Claim(ctx, "top"), s.Claim(ctx, "top-two"), s.Put(ctx, "top-two/large", io.MultiReader(bytes.NewReader(large)), int64(len(large))))
		for n := range 1100 {
			err = errors.Join(err, s.Put(ctx, fmt.Sprint("top/0/", n), strings.NewReader("abc"), 3))
		}
		err = errors.Join(err, s.Delete(ctx, "top/0/7"), s.Delete(ctx, "top/0/7"))
		sizes, listErr := s.List(ctx, "top")
		content, getErr := s.Get(ctx, "top-two/large")
		if err = errors.Join(err, listErr, getErr); err != nil || len(sizes) != 1099 || sizes["0/1099"] != 3 {
			t.Fatalf("%s lists %d objects: %v", address, len(sizes), err)
		}
		if got, err := io.ReadAll(content); errors.Join(err, content.Close()) != nil || !bytes.Equal(got, large) {
			t.Errorf("%s gives %d bytes: %v", address, len(got), err)
		}
		if _, err := s.Get(ctx, "top/0/7"); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s, for what was deleted: %v", address, err)
		}
	}
}

func TestProxy(t *testing.T) {
	proxy := httptest.NewServer(fake(t))
	defer proxy.Close()
	s := open(t, "s3://bucket?endpoint=http://127.0.0.1:1", "", Route{Proxy: func(*url.URL) (*url.URL, error) { return url.Parse(proxy.URL) }})
	if _, err := s.List(t.Context(), "top"); err != nil {
		t.Fatal(err)
	}
}

func TestFaultsHaveCodes(t *testing.T) {
	for status, want := range map[int]reason.Code{
		http.StatusForbidden: health.StoreRefused, http.StatusInsufficientStorage: health.StoreFull,
		http.StatusBadGateway: health.StoreUnreachable, http.StatusTooManyRequests: health.StoreSlow,
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) }))
		if err := open(t, "s3://bucket?endpoint="+server.URL, "", Route{}).Put(t.Context(), "top/a", strings.NewReader("a"), 1); code(err) != want {
			t.Errorf("%d: %v", status, err)
		}
		server.Close()
	}
	dropping := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	defer dropping.Close()
	if err := open(t, "s3://bucket?endpoint="+dropping.URL, "", Route{}).Claim(t.Context(), "top"); code(err) != health.StoreUnreachable {
		t.Errorf("A dropped connection: %v", err)
	}
	// The mount point of a share that is not mounted must stay empty.
	for _, dir := range []string{t.TempDir(), filepath.Join(t.TempDir(), "none")} {
		if err := open(t, "file://"+dir, "", Route{}).Put(t.Context(), "top/a", strings.NewReader("a"), 1); code(err) != health.StoreMissing {
			t.Errorf("%s: %v", dir, err)
		}
	}
}

func TestBadAddresses(t *testing.T) {
	for _, text := range []string{
		"", "/mnt/share", "file://host/path", "file:///", "https://host/bucket", "s3:///prefix", "s3://key:hunter2@bucket",
		"s3://bucket?endpoint=https://key:hunter2@host", "s3://bucket?endpoint=ftp://host", "s3://bucket?password=hunter2", "s3://bucket/a#b",
	} {
		if _, err := ParseAddress(text); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: %v", text, err)
		}
	}
}

// FuzzAddress holds that the settings and the kit can be read again, whatever address was accepted.
func FuzzAddress(f *testing.F) {
	f.Add("s3://bucket/a b?endpoint=store.example:9000&region=EU")
	f.Add("s3://bucket?endpoint=http://[fd00::1]:9000/")
	f.Add("s3://bucket?endpoint=http://[fe80::1%2525eth0]:9000")
	f.Add("s3://bucket?endpoint=a%26b")
	f.Add("s3://bucket/" + strings.Repeat("é", 200))
	f.Add("file:///var/mnt/../a%23b")
	f.Fuzz(func(t *testing.T, text string) {
		a, err := ParseAddress(text)
		if err != nil {
			return
		}
		var again Address
		if err := again.UnmarshalText([]byte(a.String())); err != nil || again != a {
			t.Errorf("%q is kept as %q, and comes back as %q: %v", text, a, again, err)
		}
	})
}
