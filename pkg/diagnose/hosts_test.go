package diagnose

import (
	"strings"
	"testing"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

func TestNodeFaultsNeverAdviseAReplacement(t *testing.T) {
	for want, report := range map[Kind]cluster.Report{
		"DiskFull":     {Waiting: "the disk is full", Reason: reason.DiskFull, Data: cluster.DataIntact},
		"DataDiverged": {Notices: []reason.Reason{reason.DataDiverged.Saying("it differs")}},
	} {
		q := &inquiry{e: &evidence.Evidence{}, explained: map[cluster.ID]bool{}, quoted: map[string]bool{}, View: cluster.View{
			Listed: true, Nodes: []cluster.Node{{Name: "a", UID: "a", Ready: true, Report: &report}},
			Members: []cluster.Member{{ID: 1, Name: "a", Node: "a", Health: cluster.Unseen}, {ID: 2, Health: cluster.Healthy}, {ID: 3, Health: cluster.Healthy}},
		}}
		q.fullDisks()
		q.divergedData()
		q.lostData()
		q.downMembers()
		if len(q.findings) != 1 || q.findings[0].Kind != want || strings.Contains(q.findings[0].Fix, "replace") {
			t.Errorf("want %s, got %+v", want, q.findings)
		}
	}
}
