package backups

import (
	"cmp"
	"strings"
	"testing"
	"time"

	operatorv1alpha1 "github.com/openshift/api/operator/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/quorate-io/quorate/pkg/cluster"
)

var noon = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

func TestOneJobAtATime(t *testing.T) {
	older, newer := Job{Name: "z", Phase: Queued, Created: noon}, Job{Name: "a", Phase: Queued, Created: noon.Add(time.Second)}
	restarting := func(ready bool) cluster.View {
		return cluster.View{Listed: true, Nodes: []cluster.Node{{Ready: ready, Report: &cluster.Report{Installing: true}}}}
	}
	for _, tc := range []struct {
		view cluster.View
		jobs []Job
		want string
	}{
		{cluster.View{Listed: true}, []Job{newer, older, {Phase: Failed}}, "z"},
		{cluster.View{Listed: true}, []Job{older, {Phase: Running}}, "Queued"},
		{cluster.View{}, []Job{older}, "NoQuorum"},
		{restarting(true), []Job{older}, "MemberRestarting"},
		{restarting(false), []Job{older}, "z"},
		{cluster.View{Listed: true}, []Job{{Phase: Succeeded}}, ""},
	} {
		next, wait := Next(tc.view, tc.jobs)
		if got := cmp.Or(next, &Job{}).Name + cmp.Or(wait, &cluster.Wait{}).Reason; got != tc.want {
			t.Errorf("%+v: got %q, want %q", tc.jobs, got, tc.want)
		}
	}
}

func TestState(t *testing.T) {
	for _, tc := range []struct {
		phase Phase
		age   time.Duration
		want  operatorv1alpha1.BackupConditionReason
	}{
		{Queued, time.Minute, "BackupPending"}, {Queued, maxWait, "BackupSkipped"}, {Running, maxWait, "BackupPending"},
		{Succeeded, maxWait, "BackupCompleted"}, {Failed, 0, "BackupFailed"},
	} {
		if got, _ := State(Job{Phase: tc.phase, Created: noon}, nil, noon.Add(tc.age)); got != tc.want {
			t.Errorf("%s after %s: got %s", tc.phase, tc.age, got)
		}
	}
}

func TestHistoryTakesTheLatestOfNodesAndJobs(t *testing.T) {
	v := cluster.View{Nodes: []cluster.Node{{}, {Report: &cluster.Report{Backups: cluster.Backups{Succeeded: noon}}}}}
	for offset, failing := range map[time.Duration]bool{-time.Hour: false, time.Hour: true} {
		if got := History(v, []Job{{Phase: Failed, Ended: noon.Add(offset)}}); got.Failing() != failing || !got.Succeeded.Equal(noon) {
			t.Errorf("with a failure %s later: %+v", offset, got)
		}
	}
}

func TestAnyRequestNameGivesAValidJobName(t *testing.T) {
	for _, name := range []string{"a", strings.Repeat("a", 39) + ".b" + strings.Repeat("c", 200)} {
		job := jobFor(&operatorv1alpha1.EtcdBackup{ObjectMeta: metav1.ObjectMeta{Name: name}}, "image")
		if problems := append(validation.IsDNS1123Subdomain(job.Name), validation.IsValidLabelValue(job.Name)...); len(problems) > 0 {
			t.Errorf("%s: %v", job.Name, problems)
		}
	}
}
