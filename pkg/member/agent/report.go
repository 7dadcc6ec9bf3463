package agent

import (
	"time"

	"k8s.io/utils/ptr"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/internal/room"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/member/installer"
)

func (a *agent) report() cluster.Report {
	report := cluster.Report{Now: time.Now(), Revision: a.revision, Epoch: a.epoch}
	report.Trusts = append(a.trust.Fingerprints(), a.metricsTrust.Fingerprints()...)
	_, err := a.root.Probation().Read()
	report.Installing = err == nil
	if failure, err := a.root.Failure().Read(); err == nil {
		report.Failure = &failure
	}
	a.reportLaunch(&report)
	assignment, _ := a.root.Assignment().Read()
	report.Storage = a.storage()
	report.V2Data = ptr.Deref(a.v2Data.Load(), "")
	report.Backups, _ = a.root.Backups().Read()
	if pulse, fresh := archiverPulse(report.Now); fresh {
		report.Archive = &pulse.Report
	}
	report.ScriptFault, _ = a.root.ScriptFault().Read()
	report.Node, report.Delivered = assignment.Node, assignment.Digest
	report.Refused, _ = a.root.Refusal().Read()
	a.mu.Lock()
	defer a.mu.Unlock()
	report.Serving, report.Notices, report.Exit = a.serving, a.notices, a.exit
	return report
}

// reportLaunch says whether etcd runs, and if not what it waits for.
func (a *agent) reportLaunch(report *cluster.Report) {
	_, report.Running = a.running()
	if launch := a.launch(); launch.Pod != "" {
		report.Waiting, report.Data, report.Member = launch.Waiting, launch.Data, launch.Member
		report.Moved = installer.Moved(a.root)
		report.Received = datadir.Dir(a.root.Data()).Received()
		if launch.Waiting != "" {
			report.Reason = launch.Reason
		}
	}
	// On a full disk the launcher may have no way to say so.
	unexplained := !report.Running && report.Waiting == ""
	if free, err := disk.Free(a.root.Data()); unexplained && err == nil && free < room.Needs(room.Run, 0) {
		why, _ := node.Full(fact.From(a.host.Folder().Stock()))
		report.Waiting, report.Reason = why.Message, why.Code
	}
}

func archiverPulse(now time.Time) (_ health.Pulse, fresh bool) {
	pulse, err := disk.Record[health.Pulse](health.PulseFile).Read()
	return pulse, err == nil && pulse.Fresh(now)
}
