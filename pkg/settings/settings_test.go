package settings_test

import (
	"crypto/tls"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/quorate-io/quorate/pkg/settings"
)

const (
	rsa128   = "TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256"
	rsa256   = "TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384"
	ecdsa128 = "TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256"
	tls13    = "TLS_AES_128_GCM_SHA256"
	dhe      = "TLS_DHE_RSA_WITH_AES_128_GCM_SHA256"
)

func TestNewTLS(t *testing.T) {
	for _, tc := range []struct {
		version string
		ciphers []string
		want    string
	}{
		{"VersionTLS13", []string{tls13, rsa128}, "{true []}"},
		{"VersionTLS12", []string{tls13, rsa256, dhe, rsa128, rsa256}, "{false [" + rsa256 + " " + rsa128 + "]}"},
		{"VersionTLS10", []string{rsa128}, "{false [" + rsa128 + "]}"},
		{"VersionTLS12", nil, "no TLS 1.2 cipher"},
		{"VersionTLS12", []string{tls13, dhe}, "no TLS 1.2 cipher"},
		{"VersionTLS12", []string{ecdsa128}, "RSA certificates"},
		{"VersionTLS12", []string{rsa256}, "HTTP/2"},
		{"TLS1.2", []string{rsa128}, `"TLS1.2" is unknown`},
	} {
		if got := fmt.Sprint(settings.NewTLS(tc.version, tc.ciphers)); !strings.Contains(got, tc.want) {
			t.Errorf("%s %v gives %s, want %s", tc.version, tc.ciphers, got, tc.want)
		}
	}
}

func TestConfig(t *testing.T) {
	if c := (settings.TLS{Modern: true}).Config(); c.MinVersion != tls.VersionTLS13 {
		t.Errorf("Modern allows version %x", c.MinVersion)
	}
	c := settings.TLS{Ciphers: []string{rsa128}}.Config()
	if c.MinVersion != tls.VersionTLS12 || !slices.Equal(c.CipherSuites, []uint16{tls.TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256}) {
		t.Errorf("got version %x with %x", c.MinVersion, c.CipherSuites)
	}
}

func TestParseMinor(t *testing.T) {
	for text, want := range map[string]settings.Minor{
		"etcd Version: 3.6.17\nGit SHA: 3a5\nGo Version: go1.23.4\n": 6,
		"3.5.0": 5, "etcd Version: 3.10.0-rc.1": 10, "etcd Version: 2.3.8\nGo Version: go1.13.5": 0, "": 0,
	} {
		if got, err := settings.ParseMinor(text); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q gives %d, %v", text, got, err)
		}
	}
}

func TestFlags(t *testing.T) {
	usual := settings.Settings{Timing: settings.Standard, QuotaBytes: settings.DefaultQuota, TLS: settings.TLS{Ciphers: []string{rsa128, rsa256}}}
	unusual := settings.Settings{Timing: settings.Slower, Debug: true, TLS: settings.TLS{Modern: true}}
	v4 := settings.Member{Address: netip.MustParseAddr("10.0.0.1")}
	v6 := settings.Member{Address: netip.MustParseAddr("fd00::1"), InitialCluster: []string{"a=x", "b=y"}}
	for name, tc := range map[string]struct {
		flags      []string
		has, lacks string
	}{
		"every version": {usual.CommonFlags(v4), `--initial-cluster-state=existing --heartbeat-interval=100 --election-timeout=1000
			--quota-backend-bytes=8589934592 --log-level=info --client-cert-auth=true --peer-client-cert-auth=true
			--listen-client-urls=https://0.0.0.0:2379 --initial-advertise-peer-urls=https://10.0.0.1:2380
			--tls-min-version=TLS1.2 --cipher-suites=` + rsa128 + "," + rsa256, "--initial-cluster= --experimental --feature-gates --force"},
		"other settings": {unusual.CommonFlags(v4), "--heartbeat-interval=500 --election-timeout=2500 --log-level=debug --tls-min-version=TLS1.3", "--cipher-suites"},
		"joining on IPv6": {usual.CommonFlags(v6), `--initial-cluster=a=x,b=y --initial-cluster-state=existing
			--listen-peer-urls=https://[::]:2380 --advertise-client-urls=https://[fd00::1]:2379`, ""},
		"3.5": {usual.Flags(5, v4), "--experimental-initial-corrupt-check=true --experimental-watch-progress-notify-interval=5s", "--feature-gates --watch-progress"},
		"3.6": {usual.Flags(6, v4), "--feature-gates=InitialCorruptCheck=true,CompactHashCheck=true --watch-progress-notify-interval=5s", "--experimental"},
		"3.7": {usual.Flags(7, v4), "--feature-gates=InitialCorruptCheck=true,CompactHashCheck=true --watch-progress-notify-interval=5s", "--experimental"},
	} {
		for _, flag := range strings.Fields(tc.has) {
			if !slices.Contains(tc.flags, flag) {
				t.Errorf("%s: %s is missing", name, flag)
			}
		}
		for _, prefix := range strings.Fields(tc.lacks) {
			if slices.ContainsFunc(tc.flags, func(flag string) bool { return strings.HasPrefix(flag, prefix) }) {
				t.Errorf("%s: %s is given", name, prefix)
			}
		}
	}
	usual.ExtraArgs = []string{"--log-level=warn"}
	if flags := usual.Flags(6, v4); flags[len(flags)-1] != "--log-level=warn" {
		t.Errorf("extra arguments must come last to win: %v", flags)
	}
}
