package evidence

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/quorate-io/quorate/pkg/evidence/evidencetest"
)

type files = evidencetest.Files

const podList = "namespaces/openshift-etcd/core/pods.yaml"

func sample() files {
	c := evidencetest.Healthy()
	c.Conditions["EtcdMembersDegraded"] = "two\nlines"
	c.Masters[1].Log = evidencetest.Line(time.Minute, "warn", "slow fdatasync") + evidencetest.Line(0, "info", "raft.node: 1 elected leader f000000000000001 at term 5")
	return c.Collect()
}

func saved(t testing.TB, name, content string) string {
	return filepath.Join(files{name: content}.Write(t), name)
}

func edited(f files, edit func(path, text string) (string, string)) files {
	out := files{}
	for path, text := range f {
		path, text = edit(path, text)
		out[path] = text
	}
	return out
}

func TestEveryFormReadsAlike(t *testing.T) {
	f := sample()
	want, err := Read(f.Write(t))
	if err != nil || len(want.Gaps) > 0 || len(want.Pods) != 6 || len(want.Certificates) != 3 || !want.Taken.Equal(evidencetest.Taken) ||
		want.Etcdctl.Members[2].ID != 0xf000000000000003 || len(want.Logs["etcd-master-1"].Signs[SlowSync]) != 1 {
		t.Fatalf("%+v, %v", want, err)
	}
	resaved := func(save func(string) string) string {
		return edited(f, func(path, text string) (string, string) { return path, save(text) }).Write(t)
	}
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	for name, path := range map[string]string{
		"deep, with spaces": f.Under("case 1/must-gather.local.5/namespaces/image-sha256").Write(t),
		"tar":               saved(t, "a.tar", f.Under("./x").Tar()),
		"tar.gz, misnamed":  saved(t, "a.zip", evidencetest.Gzip(f.Tar())),
		"zip from Windows": saved(t, "A.ZIP", edited(f, func(path, text string) (string, string) {
			return strings.ReplaceAll(path, "/", `\`), text
		}).Zip()),
		"zip in tar in folder": files{"a.tgz": evidencetest.Gzip(files{"b.zip": f.Zip()}.Tar())}.Write(t),
		"escaping paths":       saved(t, "a.tar", f.Under("../..").Tar()),
		"CRLF and BOM":         resaved(func(text string) string { return "\ufeff" + crlf(text) }),
		"no last newline":      resaved(strings.TrimSpace),
		"UTF-16": resaved(func(text string) string {
			text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf(text))
			return text
		}),
	} {
		got, err := Read(path)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got.Source = want.Source; !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives\n%+v, not\n%+v", name, got, want)
		}
	}
}

func TestDamageAndLimits(t *testing.T) {
	f := sample()
	with := func(path, text string) string {
		changed := sample()
		changed[path] = text
		return changed.Write(t)
	}
	nested := f.Tar()
	for range 3 {
		nested = files{"inner.tar": nested}.Tar()
	}
	packed, looped := evidencetest.Gzip(f.Tar()), t.TempDir()
	if err := os.Symlink(looped, filepath.Join(looped, "again")); err != nil {
		t.Fatal(err)
	}
	few, small := defaultLimits, defaultLimits
	few.entries, small.bytes = 6, 1500
	for name, c := range map[string]struct {
		path   string
		limits limits
		// An error has the words of refused, or else a gap has those of partial.
		refused, partial string
	}{
		"absent":       {path: looped + "/none", refused: "no such file"},
		"link loop":    {path: looped, refused: "holds nothing about etcd"},
		"no archive":   {path: saved(t, "a.tar", "hello"), refused: "no tar, tar.gz or zip"},
		"zip cut":      {path: saved(t, "a.zip", f.Zip()[:900]), refused: "cut short"},
		"nested":       {path: saved(t, "a.tar", nested), refused: "within 3 other archives"},
		"deep":         {path: saved(t, "a.tar", f.Under(strings.Repeat("d/", 70)).Tar()), refused: "over 64 folders deep"},
		"tar.gz cut":   {path: saved(t, "a.tgz", packed[:len(packed)*3/4]), partial: "cut short"},
		"bad checksum": {path: saved(t, "a.tgz", packed[:len(packed)-8]+"12345678"), partial: "checksum"},
		"many files":   {path: saved(t, "a.tar", f.Tar()), limits: few, partial: "over 6 files"},
		"many bytes":   {path: saved(t, "a.zip", f.Zip()), limits: small, partial: "it holds over"},
		"list cut":     {path: with(podList, strings.SplitAfter(f[podList], "restartCount: 0}]\n")[0]), partial: "cut short"},
		"bad YAML":     {path: with(podList, evidencetest.List("a: [")), partial: "pods.yaml"},
		"huge object":  {path: with(podList, strings.Repeat("x", maxObject+1)), partial: "over 4 MiB"},
	} {
		if c.limits.bytes == 0 {
			c.limits = defaultLimits
		}
		e, err := read(c.path, c.limits)
		if err != nil && (c.refused == "" || !strings.Contains(err.Error(), c.refused)) {
			t.Errorf("%s: %v", name, err)
		} else if err == nil && (c.partial == "" || !e.Damaged || e.Listed[OperandPods] || !strings.Contains(strings.Join(e.Gaps, ";"), c.partial)) {
			t.Errorf("%s is read with the gaps %q", name, e.Gaps)
		}
	}
}

func FuzzArchive(f *testing.F) {
	const loneLog, loneOperator = `{"level":"info","msg":"starting"}` + "\rpanic: gone\r", "apiVersion: v1\nkind: ClusterOperator\nmetadata: {name: etcd}"
	small := files{"etcd_info/member_list.json": `{"members":[{"ID":1}]}`, podList: evidencetest.List("metadata: {name: a}"), "timestamp": "2021-03-04 05:06:07 +0000 UTC"}
	for _, seed := range []string{small.Tar(), small.Zip(), evidencetest.Gzip(small.Tar()), loneLog, loneOperator} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		e, err := read(saved(t, "a", string(content)), limits{bytes: 1 << 20, entries: 100, depth: 8, nesting: 2})
		if (e == nil) == (err == nil) || e != nil && len(e.Gaps) > maxGaps+1 {
			t.Fatal(e, err)
		}
	})
}

func FuzzEachObject(f *testing.F) {
	f.Add([]byte(evidencetest.List("a: |\n  - b", "c: d")))
	f.Add([]byte("items:\n  - a: b\n  - c: d\nkind: List\n"))
	f.Fuzz(func(t *testing.T, text []byte) {
		total := 0
		_, err := eachObject(bytes.NewReader(text), func(object []byte) error { total += len(object); return nil })
		// UTF-16 can grow by half, and a lone last byte becomes three.
		if err != nil || total > len(text)*3/2+3 {
			t.Fatalf("%d bytes gave %d: %v", len(text), total, err)
		}
	})
}

func FuzzLogAndAnswers(f *testing.F) {
	for _, text := range sample() {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		var log Log
		if err := log.Add("etcd", bytes.NewReader(text)); err != nil {
			t.Fatal(err)
		}
		for _, lines := range log.Signs {
			if len(lines) > maxSightings || len(lines[0].Text) > maxQuote {
				t.Fatal(lines)
			}
		}
		for _, q := range questions {
			var answers Etcdctl
			if err := answers.read(q, bytes.NewReader(text)); err != nil && !reflect.ValueOf(answers).IsZero() {
				t.Fatalf("%s was refused, and left %+v", q, answers)
			}
		}
	})
}
