package diagnose

import (
	"strings"
	"testing"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence/evidencetest"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/test/simulation/incident"
)

func TestALearnerOverItsQuotaIsNamed(t *testing.T) {
	const small, full = `"dbSize":100000000,`, `"dbSize":9000000000,`
	c := evidencetest.Healthy()
	c.Masters[0].Learner = true
	files := c.Collect()
	files[statusFile] = strings.Replace(files[statusFile], small, full, 1)
	if f := diagnosed(t, files).Findings[0]; f.Kind != "LearnerOverQuota" || !strings.Contains(f.Summary, "master-0") || !guarded.MatchString(f.Fix) {
		t.Errorf("One that runs: %+v", f)
	}

	replace(statusFile, small, full)(files)
	if f := diagnosed(t, files).Findings[0]; f.Kind != "LearnerStuck" {
		t.Errorf("One that is as large as the voters: %+v", f)
	}

	v := incident.Settled(t, 4)
	v.Members[3].Learner, v.Members[3].Health = true, cluster.Unseen
	report := v.Nodes[3].Report
	report.Waiting, report.Reason, report.Data = "it fills the quota", reason.LearnerOverQuota, cluster.DataStale
	if found := Diagnose(withAccount(v)).Findings; len(found) != 1 || found[0].Kind != "LearnerOverQuota" {
		t.Errorf("One that its node has stopped: %+v", found)
	}
}
