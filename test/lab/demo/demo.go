// Package demo tells the project's main story in the lab: a master is destroyed
// under a writing client, and a blank one takes its place with nobody's help.
package demo

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/quorate-io/quorate/test/lab"
)

// Replacement names the blank master.
const Replacement = "master-3"

// Run tells the story on a lab that Up has just installed.
func Run(ctx context.Context, l *lab.Lab, victim string, out io.Writer) error {
	show := func(args ...string) error {
		text, err := l.Run(ctx, args...)
		fmt.Fprintf(out, "\n$ %s\n%s\n", strings.Join(args, " "), text)
		return err
	}
	showCluster := func() error {
		return errors.Join(show("oc", "get", "co", "etcd"), show("oc", "get", "pods", "-n", lab.APIServerNamespace, "-l", "app=openshift-kube-apiserver"),
			show("etcdctl", "member", "list", "-w", "table"))
	}
	if err := showCluster(); err != nil {
		return err
	}
	installRevisions, err := l.Revision(ctx)
	if err != nil {
		return err
	}
	writer, err := l.StartWriter(ctx)
	if err != nil {
		return err
	}
	defer writer.Stop()
	monitor := l.StartMonitor(ctx)
	defer monitor.Stop()

	times, err := replace(ctx, l, victim)
	if err != nil {
		return err
	}
	if err := l.Step("The API servers learn of "+Replacement+", one at a time", func() error { return l.WaitAPIServers(ctx) }); err != nil {
		return err
	}
	writes, activity := writer.Stop(), monitor.Stop()
	if err := l.Step(fmt.Sprintf("Read back all %d acknowledged writes", writes.Acknowledged), func() error {
		return writer.Verify(ctx)
	}); err != nil {
		return err
	}
	revision, err := l.Revision(ctx)
	if err != nil {
		return err
	}
	if err := showCluster(); err != nil {
		return err
	}

	const row = "%-66s %6.1f s%s\n"
	fmt.Fprintf(out, row, "Operator deployed, to three settled voters and no bootstrap member",
		l.InstallTime.Seconds(), fmt.Sprintf(", %d revision(s)", installRevisions))
	fmt.Fprintf(out, row, "Blank node Ready, to settled", times.settle.Seconds(),
		fmt.Sprintf(", %d revision(s), %d restart(s)", revision-installRevisions, activity.TotalRestarts()))
	if times.operatorMove > 0 {
		fmt.Fprintf(out, row, "Master destroyed, to the operator leading on another", times.operatorMove.Seconds(), "")
	}
	fmt.Fprintf(out, "Writes: %d acknowledged, none lost; %d failed; the longest took %.2f s\n",
		writes.Acknowledged, writes.Failed, writes.Longest.Seconds())
	return nil
}

type timings struct{ operatorMove, settle time.Duration }

func replace(ctx context.Context, l *lab.Lab, victim string) (times timings, err error) {
	old, err := l.Member(ctx, victim)
	if err != nil {
		return times, err
	}
	operatorNode, _, err := l.OperatorProcess()
	if err != nil {
		return times, err
	}
	destroyed := time.Now()
	if err := l.Step("Destroy "+victim+" while a client keeps writing", func() error { return l.Terminate(ctx, victim) }); err != nil {
		return times, err
	}
	if operatorNode == victim {
		if err := l.Step("The operator ran there: its standby takes over", func() error { return l.WaitOperatorOff(ctx, victim) }); err != nil {
			return times, err
		}
		times.operatorMove = time.Since(destroyed)
	}
	if err := l.Step("Add a blank "+Replacement, func() error { return l.AddNode(ctx, Replacement) }); err != nil {
		return times, err
	}
	ready := time.Now()
	for _, step := range []struct {
		title string
		check func(context.Context) error
	}{
		{fmt.Sprintf("The old member %x goes", old.ID), func(ctx context.Context) error {
			members, err := l.Members(ctx)
			if slices.ContainsFunc(members, func(m *lab.Member) bool { return m.ID == old.ID }) {
				return errors.New("it is still listed")
			}
			return err
		}},
		{Replacement + " votes", func(ctx context.Context) error {
			member, err := l.Member(ctx, Replacement)
			if err == nil && member.IsLearner {
				return errors.New("it is still a learner")
			}
			return err
		}},
		{"The cluster settles", func(ctx context.Context) error { return l.CheckSettled(ctx) }},
	} {
		if err := l.Step(step.title, func() error { return lab.Eventually(ctx, step.check) }); err != nil {
			return times, err
		}
	}
	times.settle = time.Since(ready)
	return times, nil
}
