package agent

import (
	"cmp"
	"context"
	"crypto/tls"
	"log"
	"net/netip"
	"slices"
	"strings"

	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/host"
	"github.com/quorate-io/quorate/pkg/internal/lastwords"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/settings"
)

// lastStatus is etcd's answer in the last round. A report must not wait for an etcd that is busy.
func (a *agent) lastStatus() etcdclient.Status {
	if status := a.status.Load(); status != nil {
		return *status
	}
	return etcdclient.Status{}
}

// noteStatus logs the alarms, under which nothing can be said through the API. `oc etcd diagnose` reads these lines.
func (a *agent) noteStatus(status etcdclient.Status) {
	if status.Full && !a.lastStatus().Full {
		log.Print("NOSPACE: etcd takes no writes. The leader's agent is repairing that, and its log says how far it is")
	}
	var raised []string
	if status.Full {
		raised = append(raised, "NOSPACE")
	}
	if status.Corrupt {
		raised = append(raised, "CORRUPT")
	}
	if alarms := cmp.Or(strings.Join(raised, " "), "none"); status.Leader != 0 && alarms != a.alarms {
		log.Print("etcd's alarms: " + alarms)
		a.alarms = alarms
	}
	a.status.Store(&status)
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
