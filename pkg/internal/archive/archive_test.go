package archive

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"golang.org/x/text/encoding/unicode"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/archive/seal"
	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
	"github.com/quorate-io/quorate/pkg/internal/archive/store"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func kit() Kit {
	return Kit{Cluster: uuid.UUID{1}, Key: seal.Key{0xab, 0xcd}, Store: store.Access{Address: must(store.ParseAddress("s3://bucket/a b")), AccessKey: "key", SecretKey: "hunter2"}}
}

func TestKitsAsShellsSaveThem(t *testing.T) {
	text := format.Encode(kit())
	read := func(content []byte) (Kit, error) {
		path := filepath.Join(t.TempDir(), "my kit")
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		return ReadKit(path)
	}
	for name, content := range map[string][]byte{
		"plain": text, "CRLF": bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")), "BOM": append([]byte("\ufeff"), text...), "YAML": must(yaml.JSONToYAML(text)),
		"UTF-16": must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(text)),
	} {
		if got, err := read(content); err != nil || got != kit() {
			t.Errorf("%s: %v", name, err)
		}
	}
	for words, content := range map[string][]byte{
		"version 0": nil, "neither JSON nor YAML": text[:len(text)-20], "over 1 MiB": bytes.Repeat(text, 10_000), "lacks": format.Encode(Kit{}),
		"later release": bytes.Replace(text, []byte(`"version": 1`), []byte(`"version": 2`), 1), "64 hexadecimal": bytes.Replace(text, []byte("abcd"), []byte("abc"), 1),
	} {
		if _, err := read(content); err == nil || !strings.Contains(err.Error(), words) || strings.Contains(err.Error(), "hunter2") || strings.Contains(err.Error(), "abc") {
			t.Errorf("%s: %v", words, err)
		}
	}
}

func TestAMountPointNeverPassesForTheStore(t *testing.T) {
	s := Settings{Kit: kit()}
	s.Store = store.Access{Address: must(store.ParseAddress("file://" + t.TempDir()))}
	v, own := must(s.Vault("")), uuid.New()
	if err := v.Prove(t.Context(), Probe{Own: own, InUse: true}); !missing(err) {
		t.Errorf("A share that has dropped off: %v", err)
	}
	must(0, errors.Join(v.Prove(t.Context(), Probe{Own: own, Leave: true}), v.Prove(t.Context(), Probe{Own: own, Failed: true})))
	if _, err := v.List(t.Context()); !missing(err) {
		t.Errorf("After a proof that failed: %v", err)
	}
}

type shelf map[int64][]byte

func (s shelf) Open(_ context.Context, o catalog.Object) (io.ReadCloser, error) {
	return io.NopCloser(bytes.NewReader(s[o.First])), nil
}

func (s shelf) write(link segment.Link, first, last int64, value string) (catalog.Object, segment.Link) {
	var out bytes.Buffer
	w := segment.NewWriter(&out, link)
	for revision := first; revision <= last; revision++ {
		must(0, w.Add(&segment.Change{Revision: revision, At: time.UnixMilli(revision), Ends: true, Key: []byte("key"), Record: []byte(value)}))
	}
	must(0, w.Flush())
	s[first] = out.Bytes()
	return catalog.Object{Level: catalog.Fresh, Extent: w.Whole}, w.Link()
}

// After all disks were put back by hand, a follower's spool has the new history under the store's revisions.
func TestASpoolContinuesOnlyItsOwnHistory(t *testing.T) {
	for history, want := range map[string]int64{"stored": 9, "reverted": 4} {
		store, spool := shelf{}, shelf{}
		stored, _ := store.write(segment.Link{}, 1, 4, "stored")
		spooled, _ := spool.write(segment.Link{}, 3, 9, history)
		spooled.Local = true
		joined := must(Shelves{Store: store, Spool: spool}.Join(t.Context(), catalog.Catalog{stored}, catalog.Catalog{spooled}))
		if got := joined.Stretches()[0].Last.Revision; got != want {
			t.Errorf("With the %s history the changes run up to %d, not %d.", history, got, want)
		}
	}
}

func TestTheRunningHash(t *testing.T) {
	s := shelf{}
	_, uncut := s.write(segment.Link{}, 1, 9, "ours")
	_, foreign := s.write(segment.Link{}, 1, 4, "theirs")
	first, link := s.write(segment.Link{}, 1, 4, "ours")
	second, cut := s.write(link, 5, 9, "ours")
	walk := func() error {
		return Walk(t.Context(), s, catalog.Catalog{first, second}, 0, 9, func(*segment.Change) error { return nil })
	}
	if err := walk(); err != nil || cut != uncut {
		t.Errorf("It depends on the cuts: %v", err)
	}
	s.write(foreign, 5, 9, "ours")
	if err := walk(); err == nil || !strings.Contains(err.Error(), "revision 5 cannot be read") {
		t.Errorf("A segment of another history: %v", err)
	}
}

func FuzzSegment(f *testing.F) {
	s := shelf{}
	s.write(segment.Link{}, 1, 3, "value")
	f.Add(s[1])
	f.Add(must(io.ReadAll(must(kit().Key.Seal("name", bytes.NewReader(s[1]))))))
	f.Fuzz(func(t *testing.T, file []byte) {
		if plain, err := kit().Key.Open("name", bytes.NewReader(file)); err == nil {
			if got, err := io.ReadAll(plain); err == nil && !bytes.Equal(got, s[1]) {
				t.Errorf("It opens as %q", got)
			}
		}
		_ = segment.Read(bytes.NewReader(file), 0, func(c *segment.Change) error {
			if string(c.Record) != "value" {
				t.Errorf("It holds %+v", c)
			}
			return nil
		})
	})
}

func TestJudge(t *testing.T) {
	now, s := time.Unix(1e9, 0), Settings{Kit: kit()}
	for name, c := range map[string]struct {
		change func(*Settings, *Node, *Answer[[]Line])
		want   reason.Code
	}{
		"quiet since the last upload": {func(*Settings, *Node, *Answer[[]Line]) {}, ""},
		"no store":                    {func(s *Settings, _ *Node, _ *Answer[[]Line]) { s.Store = store.Access{} }, health.NoStore},
		"a dead archiver":             {func(_ *Settings, n *Node, _ *Answer[[]Line]) { n.At = now.Add(-time.Hour) }, health.Silent},
		"settings not delivered":      {func(s *Settings, _ *Node, _ *Answer[[]Line]) { s.Keep = 60 }, health.Silent},
		"behind":                      {func(_ *Settings, n *Node, _ *Answer[[]Line]) { n.Safe = now.Add(-time.Hour) }, health.Behind},
		"uploads fail":                {func(_ *Settings, n *Node, _ *Answer[[]Line]) { n.Fault.Code = health.StoreFull }, health.StoreFull},
		"a failed drill":              {func(_ *Settings, n *Node, _ *Answer[[]Line]) { n.Drill.At = now }, health.DrillFailed},
		"and a base since":            {func(_ *Settings, n *Node, _ *Answer[[]Line]) { n.Drill.At, n.Based = now.Add(-time.Hour), now }, ""},
		"listing fails":               {func(_ *Settings, _ *Node, l *Answer[[]Line]) { l.Fault.Code = health.StoreRefused }, health.StoreRefused},
		"the bucket was emptied":      {func(_ *Settings, _ *Node, l *Answer[[]Line]) { l.Value = nil }, health.StoreMissing},
	} {
		s, n := s, Node{Account: Account{Now: now, Pulse: health.Pulse{At: now, Timeline: "t", Settings: s.Digest(), Safe: now, SafeRevision: 9, Report: health.Report{Uploads: true}}}}
		listing := Answer[[]Line]{Value: []Line{{Name: "t", Windows: []catalog.Window{{Last: catalog.Moment{Revision: 9, Time: now.Add(-time.Hour)}}}}}}
		c.change(&s, &n, &listing)
		if got := Judge(s, "", []Node{n}, listing); got.Fault.Code != c.want || got.Protected != (c.want == "") {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func FuzzKit(f *testing.F) {
	text := format.Encode(kit())
	f.Add(text)
	f.Add(must(yaml.JSONToYAML(text)))
	f.Add(must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().Bytes(text)))
	f.Fuzz(func(t *testing.T, text []byte) {
		k, err := parseKit(bytes.NewReader(text))
		if err != nil {
			return
		}
		if again, err := format.Decode[Kit](format.Encode(k)); err != nil || again != k || !k.Enabled() {
			t.Errorf("%+v comes back as %+v: %v", k, again, err)
		}
	})
}

// FuzzSettings holds that a node and the plugin agree on the digest, by which a delivery is awaited.
func FuzzSettings(f *testing.F) {
	f.Add(format.Encode(Settings{}))
	f.Add(format.Encode(Settings{Kit: kit(), Since: time.Unix(1e9, 0).UTC(), Proxy: Proxy{HTTP: "http://proxy.example"}, Keep: 60}))
	f.Fuzz(func(t *testing.T, text []byte) {
		s, err := format.Decode[Settings](text)
		if err != nil {
			return
		}
		if again, err := format.Decode[Settings](format.Encode(s)); err != nil || again.Digest() != s.Digest() {
			t.Errorf("%+v comes back as %+v: %v", s, again, err)
		}
	})
}
