package diagnose

import (
	"strings"
	"testing"

	"github.com/quorate-io/quorate/pkg/account"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/evidence/evidencetest"
)

func TestCausesCountAndNotTheirWording(t *testing.T) {
	const upgrade, fsync = "EtcdUpgradeDegraded", "FSyncControllerDegraded"
	v2, disk, third := []account.Cause{{Check: cluster.CheckV2}}, []account.Cause{{Check: cluster.CheckDisk}}, []account.Cause{{Member: 0xf000000000000003}}
	for name, c := range map[string]struct {
		condition, message string
		causes             []account.Cause
		kind               Kind
		// summary is empty if there must be no such finding.
		summary string
	}{
		"v2 data, reworded":        {upgrade, "Refused", v2, "MigrationUnfinished", "v2 data"},
		"v2 check already waived":  {upgrade, "skip-upgrade-checks=v2-data,disk", disk, "MigrationUnfinished", ""},
		"v2 data, first release":   {upgrade, "skip-upgrade-checks=v2-data", nil, "MigrationUnfinished", "v2 data"},
		"v2 data, since cleared":   {upgrade, "", v2, "MigrationUnfinished", ""},
		"slow disk, reworded":      {fsync, "Slower than master-1 is: master-2.", third, "SlowDisk", "on master-2"},
		"slow disk, first release": {fsync, "syncs of master-1 in the last", nil, "SlowDisk", "on master-1"},
		"slow disk, since cleared": {fsync, "", third, "SlowDisk", ""},
	} {
		archive := evidencetest.Healthy()
		if c.message != "" {
			archive.Conditions[c.condition] = c.message
		}
		e, err := evidence.Read(archive.Collect().Write(t))
		if err != nil {
			t.Fatal(err)
		}
		e.Account = &account.Account{View: cluster.View{Listed: true}, Causes: map[string][]account.Cause{c.condition: c.causes}}
		got := ""
		for _, f := range Diagnose(e).Findings {
			if f.Kind == c.kind {
				got = f.Summary
			}
		}
		if !strings.Contains(got, c.summary) || c.summary == "" && got != "" {
			t.Errorf("%s: got %q, want %q", name, got, c.summary)
		}
	}
}
