//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/quorate-io/quorate/test/lab"
)

func TestSurvivorOvertaken(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	c.run("survivor-overtaken", survivorOvertaken)
	c.run("quorum-returns-during-replay", quorumReturnsDuringReplay)
}

// duringReplay runs quorum-restore.sh on the survivor while the other two are stopped. It halts the command at
// its replay, as a large database would, lets the two serve again, and runs meanwhile.
func (c *cluster) duringReplay(survivor string, meanwhile func()) (string, error) {
	c.t.Helper()
	others := without(c.nodes(), survivor)
	c.sh(survivor, quorumRestore+" --help")
	thawFirst, thawSecond := c.freeze(c.etcdProcess(others[0])), c.freeze(c.etcdProcess(others[1]))
	ctx, cancel := context.WithTimeout(c.ctx, singlePatience)
	defer cancel()
	cmd, err := c.NodeCommand(ctx, survivor, quorumRestore)
	c.must(err)
	var out bytes.Buffer
	cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = &out, &out, &syscall.SysProcAttr{Setpgid: true}
	signal := func(s syscall.Signal) error { return syscall.Kill(-cmd.Process.Pid, s) }
	cmd.Cancel = func() error { return signal(syscall.SIGKILL) }
	c.must(cmd.Start())
	defer func() {
		if cmd.ProcessState == nil {
			cancel()
			_ = cmd.Wait() // The case has failed already.
		}
		c.t.Logf("%s# %s\n%s", survivor, quorumRestore, &out)
	}()

	c.catch(survivor, "a replay", func(p lab.Process) bool { return slices.Contains(p.Args, "--force-new-cluster") })
	c.must(signal(syscall.SIGSTOP))
	// nsenter stops itself when its child stops. Held back until the thaw, it would do that afterwards, for good.
	c.must(cmd.Process.Signal(syscall.SIGCONT))
	thawFirst()
	thawSecond()
	c.soon("the other two to serve", c.serve(others...))
	meanwhile()
	c.must(signal(syscall.SIGCONT))
	err = cmd.Wait()
	if ctx.Err() != nil {
		c.fatalf("The command did not end: %v.", ctx.Err())
	}
	return out.String(), err
}

func survivorOvertaken(c *cluster) {
	survivor, ahead, stopped := c.trio()
	members := c.sameMembers()
	var writes witnesses
	out, err := c.duringReplay(survivor, func() {
		writes = c.witness(ahead)
		c.powerOff(stopped)
	})
	writes.kept(survivor, ahead)
	if err == nil {
		c.fatalf("The command went ahead.")
	}
	c.must(contains(out, c.address(ahead).String()+" is furthest ahead"))
	c.powerOn(stopped)
	c.recoveredFromOutage()
	c.must(members(c.ctx))
}

func quorumReturnsDuringReplay(c *cluster) {
	survivor, first, second := c.trio()
	members, others := c.sameMembers(), c.running(first, second)
	var writes witnesses
	out, err := c.duringReplay(survivor, func() { writes = c.witness(first) })
	writes.kept(c.nodes()...)
	c.must(others(c.ctx))
	if err == nil {
		c.fatalf("The command went ahead.")
	}
	c.must(contains(out, "has a quorum"))
	c.recoveredFromOutage()
	c.must(members(c.ctx))
}

func (c *cluster) claimsNoProof(out string) {
	c.t.Helper()
	if contains(out, "has every acknowledged write") == nil {
		c.fatalf("The command claims every acknowledged write, which it cannot know.")
	}
}

func TestSurvivorNotAsked(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	c.run("survivor-not-asked", func(c *cluster) {
		c.run("new-member", newMemberNotAsked)
		c.run("nobody-answers", nobodyAnswers)
	})
}

// newMemberNotAsked loses the quorum before the survivor has been told of a new member, which is ahead.
func newMemberNotAsked(c *cluster) {
	const assignment = certsDir + "/node.json"
	other, survivor, replaced := c.trio()
	stale := c.readFile(survivor, assignment)
	c.must(c.Terminate(c.ctx, replaced))
	newcomer := c.addNode()
	c.recovered()
	courier := c.catch(survivor, "a courier", func(p lab.Process) bool { return p.Program() == "quorate-courier" })
	thaws := []func(){c.freeze(courier)}
	current := c.readFile(survivor, assignment)
	c.must(c.WriteNodeFile(survivor, assignment, stale, 0o600))

	thaws = append(thaws, c.freeze(c.etcdProcess(survivor)))
	writes := c.witness(newcomer)
	thaws = append(thaws, c.freeze(c.etcdProcess(other)))
	c.must(c.Block(survivor, other))
	c.refused(survivor, quorumDryRun, c.address(newcomer).String()+" is furthest ahead")

	c.must(c.WriteNodeFile(survivor, assignment, current, 0o600))
	c.must(c.Rejoin(survivor))
	for _, thaw := range thaws {
		thaw()
	}
	writes.kept(c.nodes()...)
	c.recoveredFromOutage()
}

func nobodyAnswers(c *cluster) {
	_, survivor, _ := c.trio()
	words := []string{"did not answer"}
	for _, node := range without(c.nodes(), survivor) {
		words = append(words, c.address(node).String())
	}
	c.must(c.Isolate(survivor))
	out, err := c.try(survivor, quorumDryRun)
	c.must(errors.Join(err, c.Rejoin(survivor)))
	c.claimsNoProof(out)
	c.must(contains(out, words...))
	c.recovered()
}

// TestClusterMoved needs the masters' API servers, since no other can find etcd at new addresses.
func TestClusterMoved(t *testing.T) {
	t.Parallel()
	onMasters(t, lab.Options{}).run("all-addresses-change", allAddressesChange)
}

func allAddressesChange(c *cluster) {
	nodes := c.nodes()
	leader, behind, _ := c.trio()
	c.powerOff(behind)
	writes := c.witness(leader)
	time.Sleep(markDelay)
	c.powerOff(nodes...)
	for _, node := range nodes {
		_, err := c.SetIP(c.ctx, node)
		c.must(err)
	}
	c.boot(nodes...)
	c.awaitMemberPod(nodes...)
	dryRun, _ := c.try(behind, quorumDryRun) // Without the peers it may refuse.

	withPeers := func(node string) (line string) {
		for _, peer := range without(nodes, node) {
			line += " --peer " + c.address(peer).String()
		}
		return quorumRestore + line
	}
	out, err := c.try(behind, withPeers(behind))
	ahead := slices.IndexFunc(nodes, func(node string) bool { return contains(out, c.address(node).String()+" is furthest ahead") == nil })
	if err == nil || ahead < 0 {
		c.fatalf("The node that lacks writes was not sent to one that has them.")
	}
	c.must(c.HoldAPIServers(true))
	c.sh(nodes[ahead], withPeers(nodes[ahead]))
	stays := c.running(nodes[ahead])
	writes.kept(nodes...)
	c.await("three voters", c.votersAre(nodes...))
	c.keep(time.Minute, "the restored member to stay while its API server knows no other", stays)
	c.awaitStatus("NodeInstallerProgressing", "AwaitingAPIServers", nodes[ahead])
	c.must(c.HoldAPIServers(false))
	c.recoveredElsewhere()
	c.must(contains(dryRun, "has moved from"))
}
