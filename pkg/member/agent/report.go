package agent

import (
	"context"
	"crypto/tls"
	"log"
	"net/netip"
	"slices"
	"time"

	"k8s.io/utils/ptr"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/host"
	"github.com/quorate-io/quorate/pkg/internal/lastwords"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/internal/room"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/member/installer"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/settings"
)

func (a *agent) report() cluster.Report {
	report := cluster.Report{Now: time.Now(), Revision: a.revision, Trusts: append(a.trust.Fingerprints(), a.metricsTrust.Fingerprints()...)}
	_, err := a.root.Probation().Read()
	report.Installing = err == nil
	if failure, err := a.root.Failure().Read(); err == nil {
		report.Failure = &failure
	}
	_, report.Running = a.running()
	if launch := a.launch(); launch.Pod != "" {
		report.Waiting, report.Data, report.Member = launch.Waiting, launch.Data, launch.Member
		report.Moved, report.Received = installer.Moved(a.root), datadir.Dir(a.root.Data()).Received()
		if launch.Waiting != "" {
			report.Reason = launch.Reason
		}
	}
	// On a full disk the launcher may have no way to say so.
	if free, err := disk.Free(a.root.Data()); !report.Running && report.Waiting == "" && err == nil && free < room.Needs(room.Run, 0) {
		why, _ := node.Full(fact.From(a.host.Folder().Stock()))
		report.Waiting, report.Reason = why.Message, why.Code
	}
	assignment, _ := a.root.Assignment().Read()
	report.Epoch, report.Storage = a.epoch, a.storage()
	report.V2Data = ptr.Deref(a.v2Data.Load(), "")
	report.Backups, _ = a.root.Backups().Read()
	if pulse, err := disk.Record[health.Pulse](health.PulseFile).Read(); err == nil && pulse.Fresh(report.Now) {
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

// handshake learns which certificate etcd presents, until that is the one on disk.
func (a *agent) handshake(ctx context.Context, assignment disk.Assignment) {
	leaf, err := pki.ReadBundle(a.root.Leaf(names.ServingSecret(assignment.Node)).Cert)
	// Only this goroutine writes the field.
	if err != nil || pki.Fingerprint(leaf[0]) == a.serving {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, etcdclient.Timeout)
	defer cancel()
	dialer := tls.Dialer{Config: a.pool.TLS().Clone()}
	dialer.Config.NextProtos = []string{"h2"}
	conn, err := dialer.DialContext(ctx, "tcp", netip.AddrPortFrom(settings.Loopback, names.ClientPort).String())
	if err != nil {
		return
	}
	defer func() { _ = conn.Close() }()
	a.mu.Lock()
	defer a.mu.Unlock()
	a.serving = pki.Fingerprint(conn.(*tls.Conn).ConnectionState().PeerCertificates[0])
}

// notice looks for faults that need the admin. It logs them too, since there may be no API to report through.
func (a *agent) notice(s node.State) {
	notices := a.host.Conflicts()
	if twins, _ := a.host.Kernel.Twins(); len(twins) > 0 {
		notices = append(notices, node.Copied(twins))
	}
	if s.Self.Value.Leader == 0 {
		local, _ := host.Addresses()
		if why, moved := node.Moved(s.Assignment.Value.Address, local); moved {
			notices = append(notices, why)
		}
		// Between two exits the record outlives its launcher.
		if launch, _ := a.root.Launch().Read(); launch.Pod == a.pod && launch.Reason == reason.DataDiverged {
			notices = append(notices, node.Diverged)
		}
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, notice := range notices {
		if !slices.Contains(a.notices, notice) {
			log.Print(notice.Message)
		}
	}
	a.notices = notices
}

// noteExit reads etcd's log only while etcd does not answer.
func (a *agent) noteExit(status etcdclient.Status) {
	var exit reason.Reason
	if status.Member == 0 {
		exit = lastwords.Exit(a.root, a.pod)
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.exit = exit
}
