package diagnose

import (
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/evidence/evidencetest"
	"github.com/quorate-io/quorate/test/simulation/incident"
)

func finding(t *testing.T, d Diagnosis, kind Kind) Finding {
	t.Helper()
	for _, f := range d.Findings {
		if f.Kind == kind {
			return f
		}
	}
	t.Fatalf("no %s among %+v", kind, d.Findings)
	return Finding{}
}

func TestReadyPodsAreNoLeaveToStopAMember(t *testing.T) {
	const hold = "Stop no member"
	c := evidencetest.Healthy()
	c.Masters[1].Log = line(time.Second, "warn", "etcdserver: corrupt cluster")
	files := c.Collect()
	maps.DeleteFunc(files, func(path, _ string) bool { return strings.HasPrefix(path, "etcd_info") })
	if fix := finding(t, diagnosed(t, files), "Corrupt").Fix; !strings.Contains(fix, hold) {
		t.Errorf("With no probe at all: %s", fix)
	}
	for _, probed := range []bool{true, false} {
		v := incident.Settled(t, 3)
		if !probed {
			v.Members[1].Health = cluster.Unknown
		}
		e := withAccount(v)
		e.Etcdctl.Alarms = []evidence.RaisedAlarm{{MemberID: uint64(v.Members[0].ID), Alarm: evidence.Corrupt}}
		if fix := finding(t, Diagnose(e), "Corrupt").Fix; strings.Contains(fix, hold) == probed {
			t.Errorf("With the operator's probe of a peer %t: %s", probed, fix)
		}
	}
}

func TestASplitIsCheckedBeforeAMemberIsStopped(t *testing.T) {
	files := evidencetest.Healthy().Collect()
	answers("1 1 5", "9 2 5")(files)
	fix := finding(t, diagnosed(t, files), "SplitBrain").Fix
	if before, _, stops := strings.Cut(fix, "top etcd on"); !stops || !strings.Contains(before, checkOthers) {
		t.Error(fix)
	}
}

func TestAMigrationTakesTheLeadersData(t *testing.T) {
	c := evidencetest.Healthy()
	exits(line(time.Minute, "error", "illegal v2store content"))(&c)
	fix := finding(t, diagnosed(t, c.Collect()), "MigrationUnfinished").Fix
	if before, _, _ := strings.Cut(fix, "migrate --data-dir"); !strings.Contains(before, "endpoint status") || !strings.Contains(before, "leader last") {
		t.Error(fix)
	}
}
