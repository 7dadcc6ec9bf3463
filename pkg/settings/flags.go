package settings

import (
	"fmt"
	"net/netip"
	"strconv"
	"strings"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
)

// Minor is the x of etcd 3.x.
type Minor int

// ParseMinor finds the version in the output of `etcd --version`, or in a cluster version.
func ParseMinor(text string) (Minor, error) {
	version := cluster.ParseVersion(text)
	if !version.Known() {
		return 0, fmt.Errorf("no etcd 3 version in %.80q", text)
	}
	return Minor(version.Minor), nil
}

// Pair locates a certificate and its key.
type Pair struct{ Cert, Key string }

// Member is what sets one member's flags apart from another's.
type Member struct {
	Name    string
	Address netip.Addr
	DataDir string
	Serving Pair
	Peer    Pair
	CA      string
	// InitialCluster is set only for a first start. Founding makes that start
	// create the cluster; nothing but the bootstrap member may.
	InitialCluster []string
	Founding       bool
}

// URL is the address of a member's port.
func URL(address netip.Addr, port uint16) string {
	return "https://" + netip.AddrPortFrom(address, port).String()
}

// Loopback is how processes on a node reach its member.
var Loopback = netip.MustParseAddr("127.0.0.1")

// CommonFlags are the flags that every supported etcd version takes.
func (s Settings) CommonFlags(m Member) []string {
	// A wildcard listener takes both families, and addresses that the node gains later.
	everywhere := netip.IPv4Unspecified()
	if m.Address.Is6() {
		everywhere = netip.IPv6Unspecified()
	}
	level, state := "info", "existing"
	if s.Debug {
		level = "debug"
	}
	if m.Founding {
		state = "new"
	}
	flags := []string{
		"--name=" + m.Name,
		"--data-dir=" + m.DataDir,
		"--listen-client-urls=" + URL(everywhere, names.ClientPort),
		// With HTTP on a port of its own, etcd lets gRPC calls finish when it stops.
		"--listen-client-http-urls=" + URL(Loopback, names.HTTPPort),
		"--listen-metrics-urls=" + URL(Loopback, names.LocalMetricsPort),
		"--listen-peer-urls=" + URL(everywhere, names.PeerPort),
		"--advertise-client-urls=" + URL(m.Address, names.ClientPort),
		"--initial-advertise-peer-urls=" + URL(m.Address, names.PeerPort),
		"--initial-cluster-state=" + state,
		"--trusted-ca-file=" + m.CA,
		"--peer-trusted-ca-file=" + m.CA,
		"--heartbeat-interval=" + strconv.Itoa(s.HeartbeatMillis),
		"--election-timeout=" + strconv.Itoa(s.ElectionMillis),
		"--quota-backend-bytes=" + strconv.FormatInt(s.QuotaBytes, 10),
		"--log-level=" + level,
		"--metrics=extensive",
		// A restarted member must not fail on ports that linger from its last run.
		"--socket-reuse-address=true",
	}
	if len(m.InitialCluster) > 0 {
		flags = append(flags, "--initial-cluster="+strings.Join(m.InitialCluster, ","))
	}
	return append(flags, s.TLSFlags(m.Serving, m.Peer)...)
}

// TLSFlags are the common flags that say what etcd presents, and what it asks of others.
func (s Settings) TLSFlags(serving, peer Pair) []string {
	flags := []string{
		"--cert-file=" + serving.Cert,
		"--key-file=" + serving.Key,
		"--client-cert-auth=true",
		"--peer-cert-file=" + peer.Cert,
		"--peer-key-file=" + peer.Key,
		"--peer-client-cert-auth=true",
	}
	if s.TLS.Modern {
		return append(flags, "--tls-min-version=TLS1.3")
	}
	return append(flags, "--tls-min-version=TLS1.2", "--cipher-suites="+strings.Join(s.TLS.Ciphers, ","))
}

// Flags are all the flags for one etcd version. Of etcd's two checks for
// corruption at run time, only the one on compaction blames by majority.
func (s Settings) Flags(minor Minor, m Member) []string {
	flags := s.CommonFlags(m)
	if minor <= 5 {
		flags = append(flags, "--experimental-watch-progress-notify-interval=5s",
			"--experimental-initial-corrupt-check=true", "--experimental-compact-hash-check-enabled=true")
	} else {
		flags = append(flags, "--watch-progress-notify-interval=5s",
			"--feature-gates=InitialCorruptCheck=true,CompactHashCheck=true")
	}
	return append(flags, s.ExtraArgs...)
}
