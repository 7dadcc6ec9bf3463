package diagnose

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/account"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/test/simulation/incident"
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

func withAccount(v cluster.View) *evidence.Evidence {
	e := &evidence.Evidence{Taken: v.Now, Account: &account.Account{View: v}, Pods: map[string]*corev1.Pod{}}
	for _, n := range v.Nodes {
		n.Report.Backups.Succeeded = v.Now
		e.Pods["etcd-"+n.Name] = &corev1.Pod{
			ObjectMeta: metav1.ObjectMeta{Namespace: names.Namespace, Name: "etcd-" + n.Name, Labels: map[string]string{names.AppLabel: names.MemberApp}},
			Spec:       corev1.PodSpec{NodeName: n.Name, Containers: []corev1.Container{{Name: "etcd"}}},
			Status:     corev1.PodStatus{Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}},
		}
	}
	return e
}

func TestACutNamesBothEnds(t *testing.T) {
	v := incident.Settled(t, 3)
	v.Cuts, v.Members[1].Health = []cluster.Cut{{v.Members[0].ID, v.Members[1].ID}}, cluster.Slow
	if found := Diagnose(withAccount(v)).Findings; len(found) != 1 || found[0].Summary != "a and b cannot reach each other" {
		t.Errorf("got %+v", found)
	}
}

func TestABlindOperatorIsNoLostQuorum(t *testing.T) {
	for name, blind := range map[string]func(*cluster.View){
		"no list": func(v *cluster.View) {
			v.Listed, v.Unknown = false, map[cluster.Part]cluster.Wait{cluster.PartHealth: {}}
			for i := range v.Members {
				v.Members[i].Health = cluster.Unknown
			}
		},
		"one in sight": func(v *cluster.View) { v.Members[0].Health, v.Members[1].Health = cluster.Slow, cluster.Unseen },
	} {
		v := incident.Settled(t, 3)
		blind(&v)
		if d := Diagnose(withAccount(v)); d.Status.Quorum == QuorumLost || len(d.Findings) > 0 {
			t.Errorf("%s: the quorum is %s: %+v", name, d.Status.Quorum, d.Findings)
		}
	}
}

func TestNotesNeedNoAction(t *testing.T) {
	v := incident.Settled(t, 3)
	e := withAccount(v)
	for _, n := range v.Nodes {
		n.Report.Backups = cluster.Backups{}
	}
	v.Nodes[1].Cordoned = true
	if d := Diagnose(e); d.Outcome != Fine || len(d.Findings) != 2 || d.Findings[0].Kind != "Cordoned" || d.Findings[1].Kind != "NoBackup" {
		t.Errorf("got %+v", d)
	}
	v.Nodes[0].Report.Archive = &health.Report{Uploads: true}
	if d := Diagnose(e); len(d.Findings) != 1 || !d.Status.Archived {
		t.Errorf("With a store: %+v", d)
	}
}
