package upgrade

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/quorate-io/quorate/pkg/cluster"
)

var noon = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

// moving builds three healthy members on one version, whose nodes have all passed an image with another.
func moving(from, to string) Facts {
	running, image := cluster.ParseVersion(from), cluster.Image{Name: "new", Version: cluster.ParseVersion(to)}
	f := Facts{Wanted: "new", Accepted: "old", View: cluster.View{Now: noon, Listed: true, ClusterMinor: running.Minor, Probed: image, Latest: 1}}
	for i, name := range []string{"a", "b", "c"} {
		f.Members = append(f.Members, cluster.Member{ID: cluster.ID(i + 1), Node: cluster.NodeUID(name), Health: cluster.Healthy, Version: running})
		f.Nodes = append(f.Nodes, cluster.Node{
			Name: name, UID: cluster.NodeUID(name), Ready: true, Report: &cluster.Report{Revision: 1, Storage: cluster.Storage{Size: 1 << 20, Free: 1 << 30}},
			Preflights: []cluster.Preflight{{Image: image, Ended: noon, Checked: true}},
		})
	}
	return f
}

func verdict(p Plan) string {
	switch {
	case p.Record != nil:
		return "record"
	case len(p.Refusals) > 0:
		return string(p.Refusals[0].Check)
	case len(p.Start) > 0:
		return fmt.Sprint("start ", len(p.Start))
	case p.Cleared:
		return "cleared"
	}
	return "wait"
}

func TestNext(t *testing.T) {
	same, pod := func(*Facts) {}, func(f *Facts) *cluster.Preflight { return &f.Nodes[1].Preflights[0] }
	noPods := func(f *Facts) { f.Nodes[0].Preflights, f.Nodes[1].Preflights, f.Nodes[2].Preflights = nil, nil, nil }
	for name, tc := range map[string]struct {
		from, to string
		change   func(*Facts)
		want     string
	}{
		"next minor":          {"3.5.26", "3.6.0", same, "cleared"},
		"version unknown":     {"3.5.26", "3.6.0", func(f *Facts) { noPods(f); f.Probed = cluster.Image{Name: "new"} }, "start 3"},
		"a new image":         {"3.5.26", "3.6.0", func(f *Facts) { noPods(f); f.Probed.Name = "old" }, "record"},
		"its backup restored": {"3.5.26", "3.6.0", func(f *Facts) { f.Restore.Epoch = 5 }, "restored"},
		"version just found":  {"3.5.26", "3.6.0", func(f *Facts) { f.Probed = cluster.Image{Name: "new"} }, "record"},
		"two minors":          {"3.5.36", "3.7.4", same, "minor-step"},
		"an unknown minor":    {"3.7.4", "3.8.0", same, "minor-step"},
		"an old 3.5":          {"3.5.25", "3.6.17", same, "minimum-patch"},
		"an old 3.6":          {"3.6.10", "3.7.4", same, "minimum-patch"},
		"that check waived":   {"3.6.10", "3.7.4", func(f *Facts) { f.Skipped = []cluster.Check{cluster.CheckPatch} }, "cleared"},
		"another one waived":  {"3.6.10", "3.7.4", func(f *Facts) { f.Skipped = []cluster.Check{cluster.CheckDisk} }, "minimum-patch"},
		"a patch release":     {"3.5.20", "3.5.36", noPods, "cleared"},
		"back, in time":       {"3.5.36", "3.5.36", func(f *Facts) { f.Members[0].Version.Minor = 6 }, "cleared"},
		"back, too late":      {"3.6.17", "3.5.36", same, "downgrade"},
		"an alarm":            {"3.6.11", "3.6.17", func(f *Facts) { f.Members[0].Alarmed = true }, "alarms"},
		"a full disk":         {"3.6.17", "3.7.4", func(f *Facts) { f.Nodes[2].Report.Storage.Free = 1 << 20 }, "disk"},
		"v2 data":             {"3.5.36", "3.6.17", func(f *Facts) { f.Nodes[2].Report.V2Data = "keys" }, "v2-data"},
		"a member is away":    {"3.6.17", "3.7.4", func(f *Facts) { f.Members[2].Health = cluster.Unseen }, "health"},
		"no cluster version":  {"3.5.36", "3.7.4", func(f *Facts) { f.ClusterMinor = 0 }, "wait"},
		"a node is not done":  {"3.6.17", "3.7.4", func(f *Facts) { pod(f).Ended = time.Time{} }, "wait"},
		"an old backup":       {"3.6.17", "3.7.4", func(f *Facts) { f.Now = noon.Add(5 * time.Minute) }, "wait"},
		"a node's pod failed": {"3.6.17", "3.7.4", func(f *Facts) { pod(f).Checked = false }, "backup"},
		"a node objects":      {"3.5.36", "3.6.17", func(f *Facts) { pod(f).Objections = []cluster.Objection{{Check: cluster.CheckMembership}} }, "membership"},
		"accepted stays so":   {"3.5.25", "3.6.17", func(f *Facts) { f.Accepted, f.Members[0].Health = "new", cluster.Unseen }, "cleared"},
		"the record is lost":  {"3.6.17", "3.6.17", func(f *Facts) { noPods(f); f.Accepted, f.Probed = "new", cluster.Image{} }, "start 1"},
	} {
		f := moving(tc.from, tc.to)
		if tc.change(&f); verdict(Next(f)) != tc.want {
			t.Errorf("%s: got %q, want %q", name, verdict(Next(f)), tc.want)
		}
	}
}

// A power cut of every master ends the checks, and the operator that could have seen a member away.
func TestARefusalIsCheckedAgainOnceAVoterHasComeBack(t *testing.T) {
	for name, tc := range map[string]struct {
		found     cluster.Preflight
		since     time.Duration
		discarded bool
	}{
		"cut short":             {cluster.Preflight{Ended: noon}, time.Second, true},
		"its backup broke off":  {cluster.Preflight{Ended: noon, Checked: true, Objections: []cluster.Objection{{Check: cluster.CheckBackup}}}, time.Second, true},
		"failed on a calm node": {cluster.Preflight{Ended: noon}, -time.Second, false},
		"passed":                {cluster.Preflight{Ended: noon, Checked: true}, time.Second, false},
		"still at work":         {cluster.Preflight{}, time.Second, false},
	} {
		f := moving("3.5.36", "3.6.17")
		tc.found.Image, tc.found.Started = f.Probed, noon.Add(-time.Minute)
		f.Nodes[1].Preflights[0], f.Members[1].Since = tc.found, tc.found.Started.Add(tc.since)
		if p := Next(f); (len(p.Discard) == 1) != tc.discarded || tc.discarded && (p.Cleared || len(p.Refusals) > 0) {
			t.Errorf("%s: got %+v", name, p)
		}
	}
}

func TestNoMinorChangesWithoutEveryBackup(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		version := rapid.SampledFrom([]string{"3.5.25", "3.5.36", "3.6.10", "3.6.17", "3.7.4"})
		f := moving(version.Draw(t, "from"), version.Draw(t, "to"))
		backedUp := true
		for i := range f.Nodes {
			switch rapid.IntRange(0, 9).Draw(t, "harm") {
			case 0:
				f.Nodes[i].Preflights, backedUp = nil, false
			case 1:
				f.Nodes[i].Preflights[0].Checked, backedUp = false, false
			case 2:
				f.Nodes[i].Ready, backedUp = false, false
			case 3:
				f.Nodes[i].Preflights[0].Image.Name, backedUp = "other", false
			}
		}
		if step := f.Probed.Version.Minor - f.ClusterMinor; Next(f).Cleared && step != 0 && (step != 1 || !backedUp) {
			t.Fatalf("cleared %+v", f)
		}
	})
}

func TestARefusalNamesTheOverrideAndKeepsEarlierOnes(t *testing.T) {
	f := moving("3.5.25", "3.6.17")
	f.Skipped = []cluster.Check{cluster.CheckDisk}
	c := conditions(f, Next(f))
	if c[0].Status || !strings.Contains(c[2].Message, "3.5.26") || !strings.Contains(c[2].Message, "skip-upgrade-checks=disk,minimum-patch") {
		t.Errorf("got %+v", c)
	}
}

// OpenShift 4.20 ships etcd 3.5.26, and 4.21 and 4.22 ship 3.6.5.
func TestPatchFloor(t *testing.T) {
	for version, upgradeable := range map[string]bool{"3.5.25": false, "3.5.26": true, "3.6.0": true, "3.6.5": true, "3.7.0": true} {
		f := moving(version, version)
		f.Accepted = f.Wanted
		if c := conditions(f, Next(f))[0]; c.Status != upgradeable {
			t.Errorf("a cluster on %s: got %+v", version, c)
		}
	}
	for _, tc := range [][3]string{
		{"3.5.25", "3.6.5", "minimum-patch"}, {"3.5.26", "3.6.5", "cleared"}, {"3.6.5", "3.6.6", "cleared"},
		{"3.6.5", "3.7.4", "minimum-patch"}, {"3.6.11", "3.7.4", "cleared"},
	} {
		if got := verdict(Next(moving(tc[0], tc[1]))); got != tc[2] {
			t.Errorf("%s to %s: got %q, want %q", tc[0], tc[1], got, tc[2])
		}
	}
}

func TestBackupsWaitForEveryCheckAndTakeTurns(t *testing.T) {
	f := moving("3.5.36", "3.6.17")
	f.Members[0].Leader = true
	for i := range f.Nodes {
		f.Nodes[i].Preflights[0].ChecksOnly = true
	}
	f.Nodes[1].Preflights[0].Objections = []cluster.Objection{{Check: cluster.CheckMembership}}
	if p := Next(f); len(p.Start) > 0 || p.Cleared {
		t.Fatalf("with an objection: %+v", p)
	}
	f.Nodes[1].Preflights[0].Objections = nil
	for _, due := range []int{1, 2, 0} {
		n := &f.Nodes[due]
		if p := Next(f); !p.Backup || len(p.Start) != 1 || p.Start[0].Name != n.Name {
			t.Fatalf("in the turn of %s: %+v", n.Name, p)
		}
		n.Preflights = append(n.Preflights, cluster.Preflight{Image: f.Probed, Started: f.Now})
		f.Now = f.Now.Add(20 * time.Minute)
		if p := Next(f); len(p.Start)+len(p.Discard) > 0 || p.Cleared {
			t.Fatalf("while %s works: %+v", n.Name, p)
		}
		n.Preflights[1].Ended, n.Preflights[1].Checked = f.Now, true
	}
	if p := Next(f); !p.Cleared {
		t.Errorf("in the end: %+v", p)
	}
}
