package lastwords

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

func write(t *testing.T, path string, text []byte) {
	t.Helper()
	if err := disk.Write(path, text, 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestLastWords(t *testing.T) {
	const info, warning = `{"level":"info","msg":"closed"}`, `{"level":"warn","msg":"cannot listen","error":"in use"}`
	for want, logs := range map[string]map[string][]string{
		"nothing in its log":                nil,
		"closed":                            {"0": {"starting", info}},
		"cannot listen: in use":             {"0": {warning, info}},
		"failed: no space":                  {"0": {warning, `{"level":"fatal","msg":"failed","error":"no space"}`, "panic: later"}},
		"flag provided but not defined: -x": {"0": {"flag provided but not defined: -x", "Usage:"}},
		"fatal error: out of memory":        {"0": {"fatal error: out of memory", "goroutine 1 [running]:", "main.main()"}},
		"tenth":                             {"9": {"ninth"}, "10": {"tenth"}, "11": nil},
		"panic: at the end":                 {"0": {"panic: long ago", strings.Repeat("x", tailBytes), "panic: at the end"}},
		strings.Repeat("é", maxWords):       {"0": {strings.Repeat("é", 2*maxWords)}},
	} {
		root := disk.Root(t.TempDir())
		write(t, filepath.Join(root.PodLogs(), "ns_pod_other/etcd/99.log"), []byte("t stderr F panic: another pod's\n"))
		for restart, lines := range logs {
			var text []byte
			for _, line := range lines {
				text = fmt.Appendf(text, "2026-06-01T12:00:00Z stderr F %s\n", line)
			}
			write(t, filepath.Join(root.PodLogs(), "ns_pod_uid/etcd", restart+".log"), text)
		}
		if got := Of(root, "uid"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyTheRunJustBeforeProvesAnything(t *testing.T) {
	const lost = `{"level":"panic","msg":"tocommit(90) is out of range [lastIndex(40)]. Was the raft log corrupted, truncated, or lost?"}`
	for _, tc := range []struct {
		runs []string
		want reason.Code
	}{
		{[]string{lost}, reason.DataLost},
		{[]string{lost, `{"level":"info","msg":"closed"}`}, ""},
		{[]string{`{"level":"fatal","msg":"failed to read WAL, cannot be repaired","error":"no space left on device"}`}, reason.DiskFull},
		{[]string{`{"level":"fatal","msg":"discovery failed","error":"a found data inconsistency with peers"}`}, reason.DataDiverged},
		{[]string{"flag provided but not defined: -x"}, ""},
		{[]string{`{"level":"fatal","msg":"discovery failed","error":"bind: address already in use"}`}, ""},
		{[]string{"fatal error: runtime: out of memory"}, ""},
		{nil, ""},
	} {
		root := disk.Root(t.TempDir())
		for i, line := range append(tc.runs, "the launcher's own") {
			write(t, filepath.Join(root.PodLogs(), "ns_pod_uid/etcd", fmt.Sprint(i, ".log")), []byte("t stderr F "+line+"\n"))
		}
		if got := Before(root, "uid"); got.Code != tc.want {
			t.Errorf("%q gives %+v", tc.runs, got)
		}
	}
}

func TestAnExitIsNamedUntilEtcdServesAgain(t *testing.T) {
	const (
		taken  = `{"level":"fatal","msg":"discovery failed","error":"bind: address already in use"}`
		serves = `{"level":"info","msg":"ready to serve client requests"}`
		chat   = `{"level":"info","msg":"compacted"}`
	)
	for name, tc := range map[string]struct {
		runs [][]string
		want reason.Code
	}{
		"in back-off":           {[][]string{{taken}}, "PortInUse"},
		"starting again":        {[][]string{{taken}, {"resuming member 1"}}, "PortInUse"},
		"after serving":         {[][]string{{serves, `{"level":"fatal","msg":"failed to commit tx","error":"input/output error"}`}}, "DiskFailing"},
		"cause before symptom":  {[][]string{{`{"level":"error","msg":"a","error":"no space left on device"}`, `{"level":"fatal","msg":"failed to read WAL"}`}}, "DiskFull"},
		"unknown":               {[][]string{{"panic: the bowl is gone", "goroutine 1 [running]:", "os.ErrPermission: permission denied"}}, "MemberExits"},
		"has served since":      {[][]string{{taken}, {serves}}, ""},
		"has run for long":      {[][]string{{taken}, slices.Repeat([]string{chat}, tailBytes/len(chat))}, ""},
		"three runs ago":        {[][]string{{taken}, {chat}, {chat}}, ""},
		"killed without a word": {[][]string{{serves, chat}}, ""},
	} {
		root := disk.Root(t.TempDir())
		for i, lines := range tc.runs {
			write(t, filepath.Join(root.PodLogs(), "ns_pod_uid/etcd", fmt.Sprint(i, ".log")), []byte("t stderr F "+strings.Join(lines, "\nt stderr F ")))
		}
		if got := Exit(root, "uid"); got.Code != tc.want {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func FuzzContainerLog(f *testing.F) {
	f.Add(`2026-06-01T12:00:00.5+00:00 stderr F {"level":"fatal","msg":"discovery failed","error":"bind: address already in use"}`)
	f.Add("of a cut line\nt stderr F panic: the bowl is gone\r\nt stderr P goroutine 1 [running]:\n")
	f.Fuzz(func(t *testing.T, text string) {
		log := parse(text)
		for _, line := range log {
			if again := parse("t stderr F " + line.Text); len(again) != 1 || again[0].Text != line.Text {
				t.Fatalf("%q is read again as %+v", line.Text, again)
			}
		}
		if words, _ := ending(log); len(words) > len(log) || len(cause(log)) > 3*len(text) {
			t.Fatalf("%q gives %q and %q", text, words, cause(log))
		}
	})
}
