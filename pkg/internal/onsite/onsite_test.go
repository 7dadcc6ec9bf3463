package onsite

import (
	"fmt"
	"math/rand/v2"
	"net/netip"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/diagnose"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

const firstID = 1 << 40

// state makes the answer of a healthy member that of another.
type state func(*answer)

func healthy(*answer)      {}
func off(a *answer)        { *a = answer{} }
func stopped(a *answer)    { *a = answer{etcd: closed, kubelet: open} }
func leaderless(a *answer) { a.serves, a.status.Leader, a.measured = false, 0, nil }
func unmanaged(a *answer)  { a.kubelet = closed }

func exits(code reason.Code) state {
	return func(a *answer) {
		a.report.Exit = code.Saying("its last words")
		*a = answer{etcd: closed, kubelet: open, report: a.report}
	}
}

func syncsTake(each time.Duration) state {
	return func(a *answer) {
		for i, report := range a.measured {
			report.Syncs.Total = time.Duration(10*i) * each
		}
	}
}

func linksTo(peers ...cluster.ID) state {
	return func(a *answer) {
		for _, report := range a.measured {
			report.Links = peers
		}
	}
}

// diagnosed is what the first master says.
func diagnosed(states ...state) diagnose.Diagnosis {
	r := round{answers: map[netip.Addr]answer{}}
	for i, change := range states {
		m := cluster.Member{ID: cluster.ID(firstID + i), Name: fmt.Sprint("master-", i), Address: netip.AddrFrom4([4]byte{10, 0, 0, byte(i)})}
		a := answer{
			status: etcdclient.Status{Member: m.ID, Leader: firstID}, serves: true, etcd: open, kubelet: open,
			report: &cluster.Report{Node: m.Name, Member: m.ID, Revision: 3, Backups: cluster.Backups{Succeeded: time.Now()}},
		}
		for j := range readings {
			a.measured = append(a.measured, &cluster.Report{Member: m.ID, Syncs: cluster.Syncs{Count: float64(10 * j), Total: time.Duration(10*j) * time.Millisecond}})
		}
		change(&a)
		r.members, r.answers[m.Address] = append(r.members, m), a
	}
	r.own = disk.Assignment{Node: "master-0", Address: r.members[0].Address}
	return diagnose.Diagnose(r.evidence(time.Now(), nil))
}

func TestANodeNamesTheCause(t *testing.T) {
	for _, tc := range []struct {
		kinds  string
		states []state
	}{
		{"", []state{healthy, healthy, healthy}},
		{"", []state{healthy}},
		{"QuorumFragile", []state{healthy, healthy}},
		{"QuorumFragile", []state{healthy, healthy, off}},
		{"MemberDown", []state{healthy, healthy, healthy, healthy, off}},
		{"KubeletDown", []state{healthy, unmanaged, healthy}},
		{"PortInUse", []state{healthy, exits("PortInUse"), healthy}},
		{"MemberExits", []state{healthy, exits("MemberExits"), healthy}},
		{"SlowDisk", []state{healthy, syncsTake(50 * time.Millisecond), healthy}},
		{"LinkDown", []state{linksTo(firstID + 1), linksTo(firstID, firstID+2), off}},
		{"DiskFull DiskFull QuorumLost", []state{leaderless, exits("DiskFull"), exits("DiskFull")}},
		{"QuorumLost", []state{leaderless, stopped, off}},
		{"QuorumOutOfReach", []state{leaderless, off, off}},
		{"DiskFailing QuorumOutOfReach", []state{exits("DiskFailing"), off, off}},
	} {
		var kinds []string
		d := diagnosed(tc.states...)
		for _, f := range d.Findings {
			kinds = append(kinds, string(f.Kind))
		}
		if strings.Join(kinds, " ") != tc.kinds || (tc.kinds == "") != (d.Outcome == diagnose.Fine) {
			t.Errorf("want %q, got %s: %+v", tc.kinds, d.Outcome, d.Findings)
		}
	}
}

func TestWhatANodeCannotReachIsNeitherFineNorLost(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	states := []state{off, healthy, stopped, leaderless, unmanaged, exits("LogDamaged"), exits("PortInUse")}
	for range 2000 {
		var picks []int
		var picked []state
		for range 3 + 2*random.IntN(2) {
			picks = append(picks, random.IntN(len(states)))
			picked = append(picked, states[picks[len(picks)-1]])
		}
		count := func(wanted ...int) int {
			return len(cluster.Filter(picks, func(pick int) bool { return slices.Contains(wanted, pick) }))
		}
		d, serving, quorum := diagnosed(picked...), count(1, 4), cluster.Quorum(len(picks))
		switch text := fmt.Sprint(d.Findings); {
		case (d.Outcome == diagnose.Fine) != (count(1) == len(picks)):
			t.Fatalf("%v is %s", picks, d.Outcome)
		case d.Status.Quorum == diagnose.QuorumLost && (serving > 0 || count(0) >= quorum):
			t.Fatalf("%v may have a quorum: %s", picks, text)
		case strings.Contains(text, "replace-member") && serving < quorum:
			t.Fatalf("%v has no quorum to rebuild from: %s", picks, text)
		}
	}
}

func TestANodeOfAnotherOperatorGoesByItsLog(t *testing.T) {
	root := disk.Root(t.TempDir())
	if d := diagnose.Diagnose(Gather(t.Context(), root, "a")); d.Outcome != diagnose.Inconclusive {
		t.Errorf("a blank machine is %s", d.Outcome)
	}
	line := `2026-06-01T12:00:00.5+00:00 stderr F {"level":"fatal","msg":"discovery failed","error":"bind: address already in use"}`
	if err := disk.Write(filepath.Join(root.PodLogs(), "openshift-etcd_etcd-a_uid/etcd/3.log"), []byte(line+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if d := diagnose.Diagnose(Gather(t.Context(), root, "a")); len(d.Findings) != 1 || d.Findings[0].Kind != "PortInUse" {
		t.Errorf("got %+v", d.Findings)
	}
}
