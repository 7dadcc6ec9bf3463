//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/quorate-io/quorate/pkg/diagnose"
	"github.com/quorate-io/quorate/test/lab"
)

func TestPlugin(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	c.run("status", pluginStatus)
	c.run("dry-run", pluginDryRun)
	c.run("backup", func(c *cluster) {
		_, node, _ := strings.Cut(strings.TrimSpace(c.asked("/var/lib/etcd-auto-backup on ", "backup")), "etcd-auto-backup on ")
		c.soundBackup(node, c.files(node, "/var/lib/etcd-auto-backup/backup-*")[0])
		c.pluginSays(1, "no-such-claim", "backup", "--pvc", "no-such-claim")
	})
	c.run("defrag", pluginDefrag)
	c.run("rotate-certs", func(c *cluster) {
		members, reissued := c.undisturbed(c.nodes()...), c.reissued(leafSecrets(c.nodes()[0])...)
		c.asked("Every member serves", "rotate-certs")
		c.retry(all(reissued, c.servesSecrets(c.nodes()...)))
		c.must(members(c.ctx))
	})
	c.run("replace-member", pluginReplace)
	c.run("prometheus", prometheusScrapes)
	c.run("rotate-signers", func(c *cluster) {
		c.knobs(`{"certificates":{"consumerGrace":"40s"}}`)
		reissued, writes := c.reissued("etcd-signer", "etcd-metric-signer"), c.write()
		c.asked("Every member serves", "rotate-certs", "--signers")
		c.retry(all(reissued, c.servesUnder("etcd-signer", lab.ClientPort, lab.PeerPort)))
		writes.noneLost()
	})
	c.run("revoke", func(c *cluster) {
		c.knobsAndWait(`{"certificates":{"consumerGrace":"10s"}}`)
		writes := c.write()
		c.asked("", "rotate-certs", "--signers", "--revoke", "--wait=false")
		c.awaitFor(3*patience, "the old CAs to go", func(context.Context) error {
			return contains(c.oc("get", "configmap", "etcd-request-rotate-certs", "-n", lab.EtcdNamespace, "-o", "jsonpath={.data}"), "none trusts the old CAs")
		})
		for _, node := range c.nodes() {
			if cas := c.flagFile(node, c.etcdProcess(node), "--trusted-ca-file"); len(cas) != 1 {
				c.fatalf("%s trusts %d CAs.", node, len(cas))
			}
		}
		c.asked("CAs trusted by "+strings.Join(c.nodes(), ", ")+":", "status")
		writes.noneLost()
	})
}

// plugin runs `oc etcd`.
func (c *cluster) plugin(args ...string) (status int, stdout, stderr string) {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	cmd, err := c.Command(ctx, append([]string{"oc", "etcd"}, args...)...)
	c.must(err)
	var out, progress bytes.Buffer
	cmd.Stdout, cmd.Stderr = &out, &progress
	if err := cmd.Run(); !errors.As(err, new(*exec.ExitError)) {
		c.must(err)
	}
	return cmd.ProcessState.ExitCode(), out.String(), progress.String()
}

func (c *cluster) pluginSays(want int, words string, args ...string) string {
	c.t.Helper()
	status, out, progress := c.plugin(args...)
	c.t.Logf("$ oc etcd %s\n%s%s", strings.Join(args, " "), progress, out)
	if status != want || !strings.Contains(progress+out, words) {
		c.fatalf("It exited with %d, and should with %d and %q.", status, want, words)
	}
	return out
}

func (c *cluster) asked(words string, args ...string) string {
	c.t.Helper()
	return c.pluginSays(0, words, args...)
}

func pluginStatus(c *cluster) {
	c.asked("3 of 3 voters healthy, 1 more may fail", "status")
	var status diagnose.Status
	c.must(json.Unmarshal([]byte(c.asked("{", "status", "-o", "json")), &status))
	leader, ids := fetch(c, c.Leader), c.memberIDs()
	if len(status.Members) != 3 || len(status.Missing) > 0 || slices.ContainsFunc(status.Members, func(m diagnose.MemberStatus) bool {
		return uint64(m.ID) != ids[m.Name] || (m.Role == diagnose.Leader) != (m.Name == leader) || !m.Version.Known() || m.Size == 0 || m.Revision == 0 || m.CertificatesExpire.IsZero()
	}) {
		c.fatalf("%s leads the members %x.", leader, ids)
	}
	c.asked("master-1", "__complete", "replace-member", "")

	out, watch := must(os.Create(c.t.TempDir()+"/out")), must(c.Command(c.ctx, "kubectl-etcd", "status", "--watch"))
	watch.Stdout = out
	c.must(watch.Start())
	defer func() { _, _, _ = watch.Process.Kill(), watch.Wait(), out.Close() }()
	shows := func(verdict string) {
		c.await("the watch to show "+verdict, func(context.Context) error {
			text := string(must(os.ReadFile(out.Name())))
			return contains(text[max(0, strings.LastIndex(text, " UTC Quorum")):], verdict)
		})
	}
	shows("1 more may fail")
	thaw := c.freeze(c.etcdProcess(c.bystanders()[0]))
	shows("2 of 3 voters healthy, none to spare")
	thaw()
	shows("1 more may fail")
	c.recovered()
}

func pluginDryRun(c *cluster) {
	members := all(c.undisturbed(c.nodes()...), c.sameMembers())
	for _, command := range []string{"backup", "defrag", "rotate-certs", "replace-member MASTER-1"} {
		c.asked("Nothing is changed", append(strings.Fields(command), "--dry-run")...)
	}
	c.pluginSays(1, "no control plane node", "replace-member", "worker-0")
	if out := c.oc("get", "configmaps", "-n", lab.EtcdNamespace); strings.Contains(out, "etcd-request") {
		c.fatalf("A request was written:\n%s", out)
	}
	c.must(members(c.ctx))
}

func pluginDefrag(c *cluster) {
	c.switchDefrag(false)
	c.fragment()
	drained := c.bystanders()[0]
	members, alone, writes := c.undisturbed(c.nodes()...), c.oneCopyAtATime(), c.write()
	c.drain(drained)
	c.asked("is drained", "defrag", "--wait=false")
	c.keep(glance/2, "the drain to hold it back", c.fragmented(true, without(c.nodes(), drained)...))
	c.uncordon(drained)
	c.asked("3 members are defragmented", "defrag")
	c.retry(c.fragmented(false, c.nodes()...))
	alone()
	c.must(members(c.ctx))
	writes.noneLost()
	c.dropBallast()
}

func pluginReplace(c *cluster) {
	bystanders := c.bystanders()
	victim, other := bystanders[0], bystanders[1]
	old, members, oneDown, writes := c.member(victim).ID, c.sameMembers(), c.neverTwoDown(), c.write()
	c.drain(other)
	c.asked(fmt.Sprintf("%s is drained", other), "replace-member", victim, "--wait=false")
	c.keep(glance/2, "the drain to hold it back", members)
	c.uncordon(other)
	c.asked(victim+" votes again", "replace-member", victim)
	c.recovered()
	if c.member(victim).ID == old || len(c.setAside(victim)) != 1 {
		c.fatalf("%s kept its ID, or its data was not set aside once.", victim)
	}
	oneDown()
	writes.noneLost()
}
