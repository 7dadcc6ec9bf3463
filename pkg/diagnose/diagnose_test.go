package diagnose

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/evidence/evidencetest"
)

type incumbent = evidencetest.Cluster

var line = evidencetest.Line

func diagnosed(t testing.TB, files evidencetest.Files) Diagnosis {
	t.Helper()
	e, err := evidence.Read(files.Write(t))
	if err != nil {
		t.Fatal(err)
	}
	return Diagnose(e)
}

func elected(ago time.Duration, handover bool) (log string) {
	for term := range 6 {
		if handover {
			log += line(ago, "info", fmt.Sprintf("2 [term %d] received MsgTimeoutNow from 1", term+1))
		}
		log += line(ago, "info", fmt.Sprintf("raft.node: 1 elected leader f000000000000001 at term %d", term+2))
	}
	return log
}

// faults are as cluster-etcd-operator leaves them. An empty kind must raise nothing.
var faults = []struct {
	name  string
	kind  Kind
	words string
	cause func(*incumbent)
}{
	{"healthy", "", "", func(*incumbent) {}},
	{"healthy, old release", "", "", func(c *incumbent) { c.Old = true }},
	{"deleted-master", "MasterDeleted", "etcdctl member remove f000000000000003", func(c *incumbent) { c.Masters[2].Down, c.Masters[2].NodeGone = true, true }},
	{"guard-count", "GuardCount", "blocks every drain", func(c *incumbent) { c.PendingGuards, c.MinAvailable = 1, 3 }},
	{"second-nic", "CertificateLacksAddress", "oc delete secret -n openshift-etcd etcd-peer-master-1", func(c *incumbent) {
		c.Masters[1].SecondNIC, c.Conditions["EtcdCertSignerControllerDegraded"] = "10.1.0.1", "SAN for the certificate does not include 10.1.0.1"
	}},
	{"single-master-migration", "MigrationUnfinished", "migrate", func(c *incumbent) {
		c.Masters[1].Down, c.Masters[1].Log = true, line(time.Minute, "error", "illegal v2store content")
	}},
	{"leader-left-behind", "VersionSkew", "the leader master-0", func(c *incumbent) { c.Masters[0].Version, c.Masters[0].Revision = "3.4.14", 6 }},
	{"two down", "QuorumLost", "0 of 3", func(c *incumbent) { c.Masters[1].Down, c.Masters[2].Down = true, true }},
	{"one down", "QuorumFragile", "master-1", func(c *incumbent) { c.Masters[1].Down = true }},
	{"one down, old release", "QuorumFragile", "master-1", func(c *incumbent) { c.Masters[1].Down, c.Old = true, true }},
	{"data lost", "MemberDataLost", "lastIndex", func(c *incumbent) {
		c.Masters[1].Down, c.Masters[1].Log = true, line(time.Minute, "panic", "tocommit(9) is out of range [lastIndex(0)]")
	}},
	{"learner", "LearnerStuck", "master-2", func(c *incumbent) { c.Masters[2].Learner, c.Masters[2].Down = true, true }},
	{"bootstrap", "BootstrapLeftOver", "10.0.0.9", func(c *incumbent) { c.Bootstrap = true }},
	{"crash loop", "RolloutFailed", "Revision 8", func(c *incumbent) {
		c.Latest, c.Masters[1].Revision, c.Masters[1].Down, c.Masters[1].Restarts = 8, 8, true, 9
	}},
	{"stuck rollout", "RolloutStuck", "revision 7, not 8", func(c *incumbent) {
		c.Latest, c.Conditions["NodeInstallerProgressing"] = 8, "3 nodes are at revision 7"
	}},
	{"expired", "CertificatesExpired", "etcd-peer-master-0", func(c *incumbent) { c.Masters[0].CertificateLeft = -time.Minute }},
	{"expiring", "CertificatesExpiring", "etcd-peer-master-0", func(c *incumbent) { c.Masters[0].CertificateLeft = 200 * time.Hour }},
	{"NOSPACE", "NoSpace", "master-0", func(c *incumbent) { c.Alarms = `{"memberID":17293822569102704641,"alarm":1}` }},
	{"NOSPACE, since disarmed", "", "", func(c *incumbent) { c.Masters[0].Log = line(time.Second, "warn", "etcdserver: no space") }},
	{"CORRUPT", "Corrupt", "blames master-1", func(c *incumbent) { c.Alarms = `{"memberID":17293822569102704642,"alarm":2}` }},
	{"slow disk", "SlowDisk", "master-2", func(c *incumbent) { c.Masters[2].Log = strings.Repeat(line(time.Minute, "warn", "slow fdatasync"), 3) }},
	{"slow disk, old release", "SlowDisk", "master-2", func(c *incumbent) {
		c.Old, c.Masters[2].Log = true, strings.Repeat("2021-03-04 05:05:00.123456 W | wal: sync duration of 1.8s, expected less than 1s\n", 3)
	}},
	{"slow disk, no log", "SlowDisk", "on master-2", func(c *incumbent) { c.Conditions["FSyncControllerDegraded"] = "syncs of master-2 are slow" }},
	{"slow disk, yesterday", "", "", func(c *incumbent) { c.Masters[2].Log = strings.Repeat(line(19*time.Hour, "warn", "slow fdatasync"), 9) }},
	{"elections", "LeaderChurn", "5 unplanned", func(c *incumbent) { c.Masters[0].Log = elected(time.Minute, false) }},
	{"handovers", "", "", func(c *incumbent) { c.Masters[0].Log = elected(time.Minute, true) }},
	{"unknown condition", "OperatorDegraded", "out of paper", func(c *incumbent) { c.Conditions["PrinterDegraded"] = "out of paper" }},
}

func TestNamesTheCauseFirst(t *testing.T) {
	for _, fault := range faults {
		t.Run(fault.name, func(t *testing.T) {
			c := evidencetest.Healthy()
			fault.cause(&c)
			d := diagnosed(t, c.Collect())
			if fault.kind == "" {
				if d.Outcome != Fine || len(d.Findings) > 0 || *d.Status.FailuresToSpare != 1 {
					t.Fatalf("%+v", d)
				}
			} else if d.Outcome != NeedsAction || d.Findings[0].Kind != fault.kind || !strings.Contains(fmt.Sprint(d.Findings[0]), fault.words) {
				t.Fatalf("%+v", d.Findings)
			}
		})
	}
}

// Whatever is wrong and whatever is missing, findings are whole and in order, and a missing file invents no fault.
func TestMissingFiles(t *testing.T) {
	for seed := range uint64(300) {
		random, c := rand.New(rand.NewPCG(seed, 0)), evidencetest.Healthy()
		count := random.IntN(3)
		for range count {
			faults[random.IntN(len(faults))].cause(&c)
		}
		files := c.Collect()
		for _, path := range slices.Sorted(maps.Keys(files)) {
			// A Node's own file cannot be told from a deleted Node.
			if random.IntN(4) == 0 && !strings.Contains(path, "/nodes/") && !strings.Contains(path, "master-0/") {
				delete(files, path)
			}
		}
		d := diagnosed(t, files)
		if count == 0 && d.Outcome == NeedsAction {
			t.Errorf("seed %d: a healthy cluster gives %+v", seed, d.Findings)
		}
		for i, f := range d.Findings {
			if f.Severity != Note && (f.Cause == "" || f.Fix == "" || len(f.Evidence) == 0) || i > 0 && f.Severity == Critical && d.Findings[i-1].Severity != Critical {
				t.Errorf("seed %d: finding %d of %+v", seed, i, d.Findings)
			}
		}
	}
}

func TestDamageIsNeverFine(t *testing.T) {
	files := evidencetest.Healthy().Collect()
	files["namespaces/openshift-etcd/core/pods.yaml"] = "items:\n- metadata: {"
	if d := diagnosed(t, files); d.Outcome != Inconclusive || !strings.Contains(fmt.Sprint(d.Status.Missing), "pods.yaml") {
		t.Fatalf("%+v", d)
	}
}

// FuzzDiagnose replaces one file of an archive, and demands text that is safe to print.
func FuzzDiagnose(f *testing.F) {
	files := evidencetest.Healthy().Collect()
	files["namespaces/openshift-etcd/core/configmaps.yaml"] = `{"metadata":{"name":"etcd-view"},"data":{"view.json":` +
		`"{\"version\":1,\"data\":{\"view\":{\"Members\":[{\"ID\":\"1\",\"Name\":\"\\u001b[2J\"}],\"Nodes\":[{\"Name\":\"a\",\"Report\":{}}]}}}"}}`
	paths := slices.Sorted(maps.Keys(files))
	for i, path := range paths {
		f.Add(uint8(i), files[path])
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		changed := maps.Clone(files)
		changed[paths[int(which)%len(paths)]] = text
		out, err := json.Marshal(diagnosed(t, changed))
		if plain := strings.ReplaceAll(string(out), `\\`, ""); err != nil || strings.Contains(plain, `\u001`) || strings.Contains(plain, `\r`) {
			t.Fatalf("%s: %v", out, err)
		}
	})
}
