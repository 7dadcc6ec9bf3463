package diagnose

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/evidence/evidencetest"
)

// said is a line with more fields than its message.
func said(ago time.Duration, level, message, fields string) string {
	return strings.Replace(line(ago, level, message), "\"}\n", `",`+fields+"}\n", 1)
}

func failed(level, message, err string) string {
	return said(time.Minute, level, message, fmt.Sprintf(`"error":%q,"stacktrace":"%s"`, err, strings.Repeat("frame ", 400)))
}

func plain(text string) string {
	return evidencetest.Taken.Add(-time.Minute).Format(time.RFC3339Nano) + " " + text + "\n"
}

func exits(log string) func(*incumbent) {
	return func(c *incumbent) { c.Masters[1].Down, c.Masters[1].Log = true, log }
}

func probed(id uint64, err string) string {
	return said(time.Second, "warn", "prober detected unhealthy status", fmt.Sprintf(`"remote-peer-id":"%x","error":%q`, id, err))
}

// cutOff has master-1 log one thing of master-0, and master-0 another of it.
func cutOff(own, theirs string) func(*incumbent) {
	return func(c *incumbent) {
		c.Masters[1].Down, c.Masters[0].Log = true, probed(c.Masters[1].ID, theirs)
		if own != "" {
			c.Masters[1].Log = probed(c.Masters[0].ID, own)
		}
	}
}

// catalogued are faults of master-1. Sound is true if its data must be left alone.
var catalogued = []struct {
	kind  Kind
	sound bool
	cause func(*incumbent)
}{
	{"DiskFull", true, exits(failed("error", "failed to preallocate space when creating a new WAL", "no space left on device") +
		failed("fatal", "failed to read WAL, cannot be repaired", "wal: slice bounds out of range"))},
	{"DiskFull", true, exits("2021-03-04 05:05:07.000000 C | etcdserver: raft save state and entries error: no space left on device\n")},
	{"DiskReadOnly", true, exits(failed("fatal", "discovery failed", "cannot access data directory: open /var/lib/etcd/.touch: read-only file system"))},
	{"DiskFailing", true, exits(failed("fatal", "failed to commit tx", "input/output error"))},
	{"OutOfMemory", true, exits(plain("fatal error: runtime: out of memory"))},
	{"PermissionDenied", true, exits(failed("panic", "failed to open database", "open member/snap/db: permission denied"))},
	{"DataLocked", true, exits(failed("fatal", "failed to open WAL", "fileutil: file already locked"))},
	{"PortInUse", true, exits(failed("fatal", "discovery failed", "listen tcp 0.0.0.0:2380: bind: address already in use"))},
	{"KeyFileUnusable", true, exits(line(2*time.Minute, "info", "ready to serve client requests") + failed("fatal", "listener failed", "tls: private key does not match public key"))},
	{"VersionRefused", true, exits(line(time.Minute, "panic", "invalid downgrade; server version is lower than determined cluster version"))},
	{"SettingsRefused", true, exits(plain("flag provided but not defined: -turbo") + plain("Usage:"))},
	{"MemberRemoved", false, exits(failed("warn", "server error", "the member has been permanently removed from the cluster"))},
	{"MemberDataLost", false, exits(failed("fatal", "discovery failed", "member f000000000000002 has already been bootstrapped"))},
	{"DatabaseBehind", false, exits(failed("panic", "failed to recover v3 backend from snapshot", "snap: snapshot file doesn't exist"))},
	{"DatabaseDamaged", false, exits(plain("panic: page 77 already freed") + plain("goroutine 1 [running]:") + strings.Repeat(plain("main.main()"), 900))},
	{"LogDamaged", false, exits(failed("fatal", "discovery failed", "walpb: crc mismatch"))},
	{"DataDiverged", false, exits(failed("fatal", "discovery failed", "f000000000000002 found data inconsistency with peers"))},
	{"MemberExits", true, exits(failed("fatal", "failed to feed the cat", "the bowl is gone"))},
	{"PeerCertificateExpired", true, cutOff("EOF", "x509: certificate has expired or is not yet valid")},
	{"PeerCertificateMismatch", true, cutOff("remote error: tls: bad certificate", "x509: certificate is valid for 10.9.9.9, not 10.0.0.11")},
	{"PeerCertificateUntrusted", true, cutOff("x509: certificate signed by unknown authority", "EOF")},
	{"PeersUnreachable", true, cutOff("dial tcp 10.0.0.10:2380: i/o timeout", "dial tcp 10.0.0.11:2380: i/o timeout")},
	// Its peers say the same of a machine that is off.
	{"QuorumFragile", true, cutOff("", "dial tcp 10.0.0.11:2380: i/o timeout")},
	{"QuorumFragile", true, cutOff("", "dropped internal Raft message since sending buffer is full")},
	// It has served since.
	{"QuorumFragile", true, exits(failed("fatal", "discovery failed", "walpb: crc mismatch") + line(time.Second, "info", "ready to serve client requests"))},
	// Users choose keys.
	{"QuorumFragile", true, exits(said(time.Second, "error", "failed to apply request", `"request":"key:walpb: crc mismatch"`))},
}

var (
	destructive = regexp.MustCompile(`(?i)restore\.sh|member remove|replace-member|Replacing an unhealthy|oc delete node`)
	guarded     = regexp.MustCompile(`(?i)\bif\b`)
)

func TestTheCatalogueNamesTheCause(t *testing.T) {
	for i, fault := range catalogued {
		c := evidencetest.Healthy()
		fault.cause(&c)
		for _, files := range []evidencetest.Files{c.Collect(), obfuscated(c.Collect(), true), obfuscated(c.Collect(), false)} {
			d := diagnosed(t, files)
			if len(d.Findings) != 1 || d.Findings[0].Kind != fault.kind || !strings.Contains(d.Findings[0].Summary, "master-1") || d.Status.Quorum != QuorumHeld {
				t.Errorf("%d: want %s, got %+v", i, fault.kind, d.Findings)
			} else if fix := d.Findings[0].Fix; destructive.MatchString(fix) && (!guarded.MatchString(fix) || fault.sound && fault.kind != "QuorumFragile") {
				t.Errorf("%d: for %s it advises: %s", i, fault.kind, fix)
			}
		}
	}
}

// obfuscated replaces each address by a text of its own, or all by the same.
func obfuscated(files evidencetest.Files, apart bool) evidencetest.Files {
	address, with := regexp.MustCompile(`10\.0\.0\.(\d+)`), "xxx.xxx.xxx.xxx"
	if apart {
		with = "x-ipv4-00000000${1}-x"
	}
	changed := evidencetest.Files{}
	for path, text := range files {
		changed[path] = address.ReplaceAllString(text, with)
	}
	return changed
}

func TestMembersThatServeAndDisagree(t *testing.T) {
	const status = `{"Endpoint":"https://10.0.0.1%d:2379","Status":{"header":{"cluster_id":%d,"member_id":%d,"revision":%d},"raftAppliedIndex":%d}}`
	for want, odd := range map[Kind][3]int{"SplitBrain": {8, 50_000, 90_000}, "DataDiverged": {7, 20_000, 90_000}, "": {7, 20_000, 55_000}} {
		c := evidencetest.Healthy()
		files := c.Collect()
		files["etcd_info/endpoint_status.json"] = fmt.Sprintf("["+status+","+status+","+status+"]",
			0, 7, c.Masters[0].ID, 50_000, 90_000, 1, odd[0], c.Masters[1].ID, odd[1], odd[2], 2, 7, c.Masters[2].ID, 50_040, 90_050)
		found := diagnosed(t, files).Findings
		if want == "" && len(found) > 0 || want != "" && (len(found) != 1 || found[0].Kind != want || !strings.Contains(found[0].Summary, "master-1")) {
			t.Errorf("want %q, got %+v", want, found)
		}
	}
}

func TestSilentKubeletsAreNoLostQuorum(t *testing.T) {
	c := evidencetest.Healthy()
	c.Masters[0].Down, c.Masters[2].Down = true, true
	files := c.Collect()
	maps.DeleteFunc(files, func(path, _ string) bool { return strings.HasPrefix(path, "etcd_info") })
	if d := diagnosed(t, files); d.Status.Quorum != QuorumHeld || d.Outcome == Fine || destructive.MatchString(fmt.Sprint(d.Findings)) {
		t.Errorf("With two pods not Ready: %+v", d)
	}
	for _, node := range []string{"master-0", "master-2"} {
		path := "cluster-scoped-resources/core/nodes/" + node + ".yaml"
		files[path] = strings.Replace(files[path], `status: "True"`, `status: Unknown`, 1)
	}
	if d := diagnosed(t, files); len(d.Findings) != 1 || d.Findings[0].Summary != "The kubelet is not ready on master-0, master-2" {
		t.Errorf("With their kubelets silent: %+v", d.Findings)
	}
}

func TestAJoinUnderWayAsksForNoNode(t *testing.T) {
	c := evidencetest.Healthy()
	c.Masters[2].Learner = true
	files := c.Collect()
	path := "cluster-scoped-resources/core/nodes/master-2.yaml"
	files[path] = strings.Replace(files[path], evidencetest.Taken.Add(-time.Hour).Format(time.RFC3339), evidencetest.Taken.Format(time.RFC3339), 1)
	if found := diagnosed(t, files).Findings; len(found) != 1 || found[0].Severity == Critical || strings.Contains(found[0].Fix, "Add a") {
		t.Errorf("got %+v", found)
	}
}

// Less evidence never makes a healthy cluster need harm, or a broken one fine without saying what is missing.
func TestLessEvidenceIsNeverWorseAdvice(t *testing.T) {
	for seed := range uint64(400) {
		random, c := rand.New(rand.NewPCG(seed, 1)), evidencetest.Healthy()
		broken := seed%2 == 1
		if broken {
			catalogued[random.IntN(len(catalogued))].cause(&c)
		}
		files := c.Collect()
		if random.IntN(2) == 0 {
			files = obfuscated(files, random.IntN(2) == 0)
		}
		// One file stays, or there would be nothing to read.
		stays := []string{"namespaces/openshift-etcd/core/pods.yaml", "etcd_info/member_list.json", "cluster-scoped-resources/operator.openshift.io/etcds/cluster.yaml"}[random.IntN(3)]
		share := random.Float64()
		for _, path := range slices.Sorted(maps.Keys(files)) {
			if random.Float64() < share && path != stays {
				delete(files, path)
			}
		}
		switch d := diagnosed(t, files); {
		case !broken && (d.Status.Quorum == QuorumLost || destructive.MatchString(fmt.Sprint(d.Findings))):
			t.Errorf("seed %d: a healthy cluster gives %+v", seed, d.Findings)
		case broken && d.Outcome == Fine && len(d.Status.Missing) == 0:
			t.Errorf("seed %d: a broken cluster is fine, from %v", seed, slices.Sorted(maps.Keys(files)))
		}
	}
}
