package evidence

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/evidence/evidencetest"
)

func TestALoneLogMayEndItsLinesWithCR(t *testing.T) {
	log := evidencetest.Line(time.Minute, "info", "starting") + evidencetest.Line(time.Second, "fatal", "walpb: crc mismatch")
	want, err := Read(saved(t, "log", log))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := Read(saved(t, "log", strings.ReplaceAll(log, "\n", "\r"))); err != nil || !reflect.DeepEqual(got.Logs, want.Logs) {
		t.Errorf("got %+v, %v", got, err)
	}
}
