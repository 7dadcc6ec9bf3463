package plugin

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"

	"github.com/quorate-io/quorate/pkg/evidence/evidencetest"
)

const degradedOperator = `apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: etcd}
status:
  conditions:
  - type: Degraded
    status: "True"
    message: |-
      EtcdMembersDegraded: 2 of 3 members are available, master-1 is unhealthy
      NodeControllerDegraded: The master nodes not ready: node "master-1" not ready since noon
`

// bzipped is a tar with that ClusterOperator. Go has no writer for bzip2.
const bzipped = "QlpoOTFBWSZTWROPKw4AALF/gtyQACBQB/8QDgOFAH/v3y4BAAgIMAE7aUw1NJPUyejU2p4JGgNAA0GjTINAgmJog1AMjIGgDRp4oJJSDEPKaaaGg0AAAAab" +
	"30syQEVVAIl6zRk1qOF4wkDEAc5Nl31iJ3/ZzALQCfwVl9DLi5yixerBptdHV+C69oiE6BMUmNJyFYisSCwwBmkDDUcCkorVjauRAKNu6pKjYw0tB4VnlM34" +
	"b4mjdPGfR3m8pCXMla5wpyK6QYMwvUouz4QM7aD9OBpZsBkbIFpLkuWnK/dGIijjHyT/thqAsNAeI/oqlxBzmMFIDXGtwQE63DsJEXWA8ameMk74Mmf8JIqe" +
	"ELuosRnQIW2BBIg2HPibutzrSOr1wD9YYYb7CyO8HUFuIxe1w+JuEDG21NBpWQStjCTPD9eFpKVB2BXzTfmgFhfWHMOc1iQpiWiHPmJ4YypKJB/F3JFOFCQE" +
	"48rDgA=="

func packed[W io.WriteCloser](t *testing.T, text string, open func(io.Writer) (W, error)) string {
	var out bytes.Buffer
	w, err := open(&out)
	if err == nil {
		_, err = io.WriteString(w, text)
		err = errors.Join(err, w.Close())
	}
	if err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestFilesAsPeopleSendThem(t *testing.T) {
	c := evidencetest.Healthy()
	c.Masters[1].Down, c.Masters[1].Log = true, evidencetest.Line(time.Minute, "fatal", "failed to read WAL, cannot be repaired")
	files := c.Collect().Under("a case")
	dir := files.Write(t) + "/a case/"
	saved := func(text string) string { return filepath.Join(evidencetest.Files{"sent": text}.Write(t), "sent") }
	piped := func(text string) string {
		from, to, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = from.Close() })
		// A failure shows as missing input.
		go func() { _, _ = to.WriteString(text); _ = to.Close() }()
		return fmt.Sprint("/dev/fd/", from.Fd())
	}
	bz2, err := base64.StdEncoding.DecodeString(bzipped)
	alone := filepath.Join(t.TempDir(), "openshift-etcd")
	if err := errors.Join(err, os.CopyFS(alone, os.DirFS(dir+"namespaces/openshift-etcd"))); err != nil {
		t.Fatal(err)
	}
	const damaged, off = "has a damaged write-ahead log", "the machine is off"
	for name, sent := range map[string][2]string{
		"xz":                      {saved(packed(t, files.Tar(), xz.NewWriter)), damaged},
		"zstd":                    {saved(packed(t, files.Tar(), func(to io.Writer) (*zstd.Encoder, error) { return zstd.NewWriter(to) })), damaged},
		"bzip2":                   {saved(string(bz2)), off},
		"a pipe":                  {piped(evidencetest.Gzip(files.Tar())), damaged},
		"a zip in a pipe":         {piped(files.Zip()), damaged},
		"a folder within":         {dir + "etcd_info", damaged},
		"the namespace alone":     {alone, damaged},
		"the ClusterOperator":     {saved(degradedOperator), off},
		"the same from Notepad":   {saved("\ufeff" + strings.ReplaceAll(degradedOperator, "\n", "\r\n")), off},
		"a log":                   {saved(c.Masters[1].Log), "Change nothing yet"},
		"a log that is gzipped":   {saved(evidencetest.Gzip(c.Masters[1].Log)), damaged},
		"a log that ends in text": {saved(evidencetest.Line(time.Minute, "info", "opened backend db") + "panic: the gears have jammed\n"), "exits with: panic: the gears"},
	} {
		var out bytes.Buffer
		if status := Run(t.Context(), []string{"diagnose", sent[0]}, &out, &out); status != exitAction || !strings.Contains(out.String(), sent[1]) {
			t.Errorf("%s: status %d: %s", name, status, &out)
		}
	}
	for name, path := range map[string]string{
		"a quiet log": saved(evidencetest.Line(time.Minute, "info", "storing new hash")), "a calm ClusterOperator": saved(strings.Replace(degradedOperator, "True", "False", 1)),
	} {
		var out bytes.Buffer
		if status := Run(t.Context(), []string{"diagnose", path}, &out, &out); status != exitUnknown || !strings.Contains(out.String(), "Partial:") {
			t.Errorf("%s: status %d: %s", name, status, &out)
		}
	}
}
