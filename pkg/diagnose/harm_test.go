package diagnose

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/evidence/evidencetest"
)

const (
	podsFile   = "namespaces/openshift-etcd/core/pods.yaml"
	etcdFile   = "cluster-scoped-resources/operator.openshift.io/etcds/cluster.yaml"
	healthFile = "etcd_info/endpoint_health.json"
	statusFile = "etcd_info/endpoint_status.json"
	podFolder  = "namespaces/openshift-etcd/pods/etcd-master-1/"
)

func replace(path, old, text string) func(evidencetest.Files) {
	return func(f evidencetest.Files) { f[path] = strings.ReplaceAll(f[path], old, text) }
}

// answers has each master give "MEMBER-ID CLUSTER-ID REVISION".
func answers(each ...string) func(evidencetest.Files) {
	return func(f evidencetest.Files) {
		var all []string
		for i, answer := range each {
			words := strings.Fields(answer)
			all = append(all, fmt.Sprintf(`{"Endpoint":"https://10.0.0.1%d:2379","Status":{"header":{"member_id":1729382256910270464%s,"cluster_id":%s,"revision":%s},"raftAppliedIndex":9}}`,
				i, words[0], words[1], words[2]))
		}
		f[statusFile] = "[" + strings.Join(all, ",") + "]"
	}
}

func blurred(first func(evidencetest.Files)) func(evidencetest.Files) {
	return func(f evidencetest.Files) {
		first(f)
		for path, text := range f {
			f[path] = strings.NewReplacer("10.0.0.10", "x.x.x.x", "10.0.0.11", "x.x.x.x", "10.0.0.12", "x.x.x.x").Replace(text)
		}
	}
}

func onePod(f evidencetest.Files) {
	maps.DeleteFunc(f, func(path, _ string) bool { return !strings.HasPrefix(path, podFolder) })
	f[podFolder+"etcd-master-1.yaml"] = "metadata: {name: etcd-master-1, namespace: openshift-etcd, labels: {app: etcd}}\nspec: {nodeName: master-1, containers: [{name: etcd}]}\n"
}

func TestWhatWasNotSeenDoesNoHarm(t *testing.T) {
	const accused = `{"memberID":17293822569102704641,"alarm":2}`
	crc, same := exits(failed("fatal", "discovery failed", "walpb: crc mismatch")), func(evidencetest.Files) {}
	sound := func(*incumbent) {}
	for name, tc := range map[string]struct {
		cause      func(*incumbent)
		edit       func(evidencetest.Files)
		has, lacks string
	}{
		"one pod's folder": {crc, onePod, "LogDamaged", "cluster-restore"},
		"one healthy pod's folder": {sound, func(f evidencetest.Files) {
			onePod(f)
			f[podFolder+"etcd-master-1.yaml"] += "status: {conditions: [{type: Ready, status: 'True'}]}"
		}, "inconclusive", "critical"},
		"corrupt":                  {func(c *incumbent) { c.Alarms = accused }, same, "hashkv", "Stop no"},
		"corrupt, with one down":   {func(c *incumbent) { c.Alarms, c.Masters[2].Down = accused, true }, same, "Stop no member", "replace that"},
		"a split with no majority": {sound, answers("1 1 5", "2 2 5"), "SplitBrain", "stop etcd on"},
		"a split with a stranger":  {sound, answers("1 1 5", "9 2 5"), "master-1 belongs", "master-0 belongs"},
		"uneven with no majority":  {sound, answers("1 1 5", "2 1 5000"), "DataDiverged", "stop that member"},
		"uneven, obfuscated":       {sound, blurred(answers("1 1 5", "2 1 5000", "3 1 5")), "DataDiverged", "fine"},
		"unwell, obfuscated":       {sound, blurred(replace(healthFile, `11:2379","health":true`, `11:2379","health":false`)), "inconclusive", "fine"},
		"etcdctl is cut off":       {sound, replace(healthFile, "true", "false"), "Quorum held", "QuorumLost"},
		"an exit that it has outlived": {exits(line(7*time.Minute, "fatal", "member has already been bootstrapped") + line(time.Second, "info", "is starting a new election")),
			same, "QuorumFragile", "MemberDataLost"},
		"slow to open": {exits(line(20*time.Second, "info", "db file is flocked by another process, or taking too long") + line(time.Second, "info", "opened backend db")),
			same, "QuorumFragile", "DataLocked"},
		"no locks": {exits(failed("panic", "failed to open database", "no locks available")), same, "MemberExits", "Replacing"},
		"a Node's file is missing": {func(c *incumbent) { c.Masters[1].Down, c.Masters[1].NodeGone = true, true },
			replace(etcdFile, "status:\n", "status:\n  nodeStatuses: [{nodeName: master-1}]\n"), "master-1", "member remove"},
		"a rollout stops the old pod": {func(c *incumbent) { c.Conditions[progressing] = "1 node is at revision 6" }, func(f evidencetest.Files) {
			replace(etcdFile, "status:\n", "status:\n  nodeStatuses: [{nodeName: master-1, targetRevision: 7}]\n")(f)
			replace(healthFile, `11:2379","health":true`, `11:2379","health":false`)(f)
		}, "Maintenance", "critical"},
		"a new learner on an old Node": {func(c *incumbent) {
			c.Masters[2].Learner, c.Masters[0].Log = true, said(time.Second, "info", "added member", `"added-peer-id":"f000000000000003"`)
		}, same, "Quorum held", "LearnerStuck"},
		"a line of the agent's": {exits(""), func(f evidencetest.Files) {
			f[podFolder+"etcd-agent/etcd-agent/logs/current.log"] = plain("mkdir /mnt: permission denied")
		}, "QuorumFragile", "PermissionDenied"},
		"a crash loop on a cordoned node": {crc, func(f evidencetest.Files) {
			replace("cluster-scoped-resources/core/nodes/master-1.yaml", "status:\n", "spec: {unschedulable: true}\nstatus:\n")(f)
			replace(podsFile, "04:06:07Z", "05:05:07Z")(f)
			replace(podsFile, "restartCount: 0", "restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}")(f)
		}, "LogDamaged", "planned work"},
		"a log alone": {sound, func(f evidencetest.Files) {
			clear(f)
			f[podFolder+"etcd/etcd/logs/current.log"] = probed(1<<40, "i/o timeout") + probed(2<<40, "i/o timeout")
		}, "PeersUnreachable", "critical"},
		"a log alone, of one peer that is off": {sound, func(f evidencetest.Files) {
			clear(f)
			f[podFolder+"etcd/etcd/logs/current.log"] = probed(1<<40, "i/o timeout")
		}, "inconclusive", "PeersUnreachable"},
	} {
		c := evidencetest.Healthy()
		tc.cause(&c)
		files := c.Collect()
		tc.edit(files)
		d := diagnosed(t, files)
		if text := fmt.Sprint(d.Outcome, d.Status.Verdict, d.Findings); !strings.Contains(text, tc.has) || strings.Contains(text, tc.lacks) {
			t.Errorf("%s: %s", name, text)
		}
	}
}
