package config_test

import (
	"strings"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/config"
	"github.com/quorate-io/quorate/pkg/names"
)

func FuzzParseOverrides(f *testing.F) {
	for _, seed := range []string{
		``, `null`, `{"` + unsafe + `": " True"}`, `{"controlPlane": {"replicas": -1}}`,
		`{"quorate": {"quotaBytes": 2097152, "etcdArgs": ["--snapshot-count=5", "--data-dir=/"]}}`,
		`{"quorate": {"grace": {"down": "2s"}, "certificates": {"leafLife": "1m", "leafRefresh": "30s"}, "defrag": {"spacing": "1s"}}}`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		o, err := config.ParseOverrides(raw)
		if err != nil {
			return
		}
		for _, short := range []bool{false, true} {
			if p := o.Policy(short); p.Leaf.Refresh >= p.Leaf.Life || p.Signer.Refresh >= p.Signer.Life {
				t.Fatalf("a certificate would expire before its refresh: %+v", p)
			}
		}
		if g, d := o.Grace(), o.Defrag(); min(g.Down, g.Replace, g.Learner, g.Rebuild, g.Degraded, d.Interval, d.Spacing) < time.Second {
			t.Fatalf("accepted %+v and %+v", g, d)
		}
		for _, arg := range o.Knobs.EtcdArgs {
			if name, _, _ := strings.Cut(arg, "="); !strings.HasPrefix(name, "--") || name == "--data-dir" || name == "--force-new-cluster" {
				t.Fatalf("accepted %q", arg)
			}
		}
	})
}

func FuzzObservedConfig(f *testing.F) {
	for _, seed := range []string{
		``, `{"servingInfo": {"minTLSVersion": "VersionTLS13"}}`,
		`{"servingInfo": {"minTLSVersion": "VersionTLS12", "cipherSuites": ["TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256", "other"]}}`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		var spec operatorv1.EtcdSpec
		spec.ObservedConfig.Raw = raw
		s, err := config.Settings(spec, &configv1.Infrastructure{})
		if err != nil || s.TLS.Modern {
			return
		}
		if known := s.TLS.Config().CipherSuites; len(known) == 0 || len(known) != len(s.TLS.Ciphers) {
			t.Fatalf("etcd could not serve %+v", s.TLS)
		}
	})
}

func FuzzParseInstall(f *testing.F) {
	for _, seed := range []string{
		"", "controlPlane: {replicas: 2}\narbiter: {replicas: 1}",
		"controlPlane: {replicas: 3}\nnetworking: {machineNetwork: [{cidr: 10.0.0.0/16}]}\nplatform: {baremetal: {apiVIPs: [10.0.0.2]}, none: null}",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		install, err := config.ParseInstall(&corev1.ConfigMap{Data: map[string]string{names.InstallConfigKey: text}})
		if err != nil {
			return
		}
		if install.ControlPlane.Replicas < 1 || install.Arbiter != nil && install.Arbiter.Replicas < 0 {
			t.Fatalf("accepted %d replicas, with %v and %v", install.Replicas(), install.VIPs(), install.MachineNetworks())
		}
	})
}

func FuzzParseSize(f *testing.F) {
	for _, seed := range []string{"12Gi", " 500 mb", "999999GiB", "12", "-1g"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		size, err := config.ParseSize(text)
		if err == nil && (size < 0 || size >= 1_000_000<<30 || size%(1<<20) != 0) {
			t.Fatalf("got %d", size)
		}
	})
}
