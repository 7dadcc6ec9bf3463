package config_test

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	"pgregory.net/rapid"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/config"
	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/settings"
)

const unsafe = "useUnsupportedUnsafeNonHANonProductionUnstableEtcd"

func TestOverridesAccepted(t *testing.T) {
	type overrides = *config.Overrides
	none, lifted := func(overrides) {}, func(o overrides) { o.Unsafe = true }
	for raw, set := range map[string]func(overrides){
		``: none, `null`: none, `{"quorate": null, "anotherTool": {"x": 1}}`: none,
		`{"` + unsafe + `": null}`:                  none,
		`{"` + unsafe + `": "False"}`:               none,
		`{"` + unsafe + `": true}`:                  lifted,
		`{"` + unsafe + `": " tRUE "}`:              lifted,
		`{"` + strings.ToLower(unsafe) + `": true}`: lifted,
		`{"controlPlane": {"replicas": 5}}`:         func(o overrides) { o.ControlPlane.Replicas = 5 },
		`{"Quorate": {"QUOTABYTES": 1048576}}`:      func(o overrides) { o.Knobs.QuotaBytes = 1 << 20 },
		`{"quorate": {"grace": {"down": "1m30s"}}}`: func(o overrides) { o.Knobs.Grace.Down.Duration = 90 * time.Second },
	} {
		var want config.Overrides
		set(&want)
		if got, err := config.ParseOverrides([]byte(raw)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %+v, %v", raw, got, err)
		}
	}
}

func TestOverridesRefused(t *testing.T) {
	for raw, want := range map[string]string{
		`[]`:                                                                  "unsupportedConfigOverrides",
		`{"` + unsafe + `": "yes"}`:                                           unsafe + ` is "yes"`,
		`{"controlPlane": {"replicas": "3"}}`:                                 "controlPlane.replicas",
		`{"controlPlane": {"replicas": -1}}`:                                  "controlPlane.replicas",
		`{"quorate": {"quota": 1}}`:                                           `unknown field "quota"`,
		`{"quorate": {"grace": {"up": "1s"}}}`:                                `unknown field "up"`,
		`{"quorate": {"grace": {"down": "10"}}}`:                              "missing unit",
		`{"quorate": {"grace": {"down": "-5s"}}}`:                             "at least 1s",
		`{"quorate": {"quotaBytes": 8}}`:                                      "quotaBytes is 8",
		`{"quorate": {"etcdArgs": ["-data-dir=/x"]}}`:                         "--flag=value",
		`{"quorate": {"etcdArgs": ["--force-new-cluster"]}}`:                  "split the cluster",
		`{"quorate": {"etcdArgs": ["--initial-cluster-state=new"]}}`:          "split the cluster",
		`{"quorate": {"certificates": {"leafLife": "1h"}}}`:                   "does not fit a life of 1h",
		`{"` + unsafe + `": true, "quorate": {"etcdArgs": ["--wal-dir=/x"]}}`: "lose its data",
	} {
		got, err := config.ParseOverrides([]byte(raw))
		if !strings.Contains(fmt.Sprint(err), want) || !reflect.DeepEqual(got, config.Overrides{}) {
			t.Errorf("%s gives %+v, %v; want only an error with %q", raw, got, err, want)
		}
	}
}

func TestDefaults(t *testing.T) {
	var o config.Overrides
	if o.Grace() != cluster.DefaultGrace || o.Policy(false).Lifetimes != pki.Default || o.Policy(true).Lifetimes != pki.Short {
		t.Errorf("got %+v, %+v and %+v", o.Grace(), o.Policy(false), o.Policy(true))
	}
}

func TestAcceptedLifetimesRenewBeforeExpiry(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := rapid.SampledFrom([]string{"0s", "5m", "3h", "100h", "50000h"})
		kind := rapid.SampledFrom([]string{"signer", "leaf"}).Draw(t, "kind")
		o, _ := config.ParseOverrides(fmt.Appendf(nil, `{"quorate": {"certificates": {"%sLife": %q, "%[1]sRefresh": %[3]q}}}`, kind, d.Draw(t, "life"), d.Draw(t, "refresh")))
		if p := o.Policy(rapid.Bool().Draw(t, "short")); p.Signer.Refresh >= p.Signer.Life || p.Leaf.Refresh >= p.Leaf.Life {
			t.Fatalf("got %+v", p.Lifetimes)
		}
	})
}

func TestSettings(t *testing.T) {
	type spec = *operatorv1.EtcdSpec
	type result = *settings.Settings
	azure := configv1.PlatformStatus{Type: configv1.AzurePlatformType}
	ibm := func(provider configv1.IBMCloudProviderType) configv1.PlatformStatus {
		return configv1.PlatformStatus{Type: configv1.IBMCloudPlatformType, IBMCloud: &configv1.IBMCloudPlatformStatus{ProviderType: provider}}
	}
	slower := func(s result) { s.Timing = settings.Slower }
	for name, tc := range map[string]struct {
		platform configv1.PlatformStatus
		spec     func(spec)
		want     func(result)
		fault    string
	}{
		"defaults":          {},
		"Azure":             {platform: azure, want: slower},
		"IBM Cloud VPC":     {platform: ibm(configv1.IBMCloudProviderTypeVPC), want: slower},
		"IBM Cloud Classic": {platform: ibm(configv1.IBMCloudProviderTypeClassic)},
		"Standard on Azure": {platform: azure, spec: func(s spec) { s.HardwareSpeed = "Standard" }},
		"Slower":            {spec: func(s spec) { s.HardwareSpeed = "Slower" }, want: slower},
		"unknown speed":     {spec: func(s spec) { s.HardwareSpeed = "Fast" }, fault: `"Fast" is neither`},
		"quota":             {spec: func(s spec) { s.BackendQuotaGiB = 32 }, want: func(s result) { s.QuotaBytes = 32 << 30 }},
		"TraceAll":          {spec: func(s spec) { s.LogLevel = "TraceAll" }, want: func(s result) { s.Debug = true }},
		"knobs": {
			spec: func(s spec) {
				s.BackendQuotaGiB, s.UnsupportedConfigOverrides.Raw = 8, []byte(`{"quorate": {"quotaBytes": 2000000, "etcdArgs": ["--a=b"]}}`)
			},
			want: func(s result) { s.QuotaBytes, s.ExtraArgs = 2000000, []string{"--a=b"} },
		},
		"no ciphers": {spec: func(s spec) { s.ObservedConfig.Raw = []byte(`{"servingInfo": {"minTLSVersion": "VersionTLS12"}}`) }, fault: "no TLS 1.2 cipher"},
	} {
		var in operatorv1.EtcdSpec
		in.ObservedConfig.Raw = []byte(`{"servingInfo": {"minTLSVersion": "VersionTLS13"}}`)
		want := settings.Settings{Timing: settings.Standard, QuotaBytes: 8 << 30, TLS: settings.TLS{Modern: true}}
		if tc.spec != nil {
			tc.spec(&in)
		}
		if tc.want != nil {
			tc.want(&want)
		}
		got, err := config.Settings(in, &configv1.Infrastructure{Status: configv1.InfrastructureStatus{PlatformStatus: &tc.platform}})
		if tc.fault == "" && (err != nil || !reflect.DeepEqual(got, want)) || !strings.Contains(fmt.Sprint(err), tc.fault) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
	if _, err := config.Settings(operatorv1.EtcdSpec{}, &configv1.Infrastructure{}); !errors.Is(err, config.ErrUnobserved) {
		t.Errorf("before the profile is observed: %v", err)
	}
}

func TestReplicas(t *testing.T) {
	for text, want := range map[string]int{
		"controlPlane: {replicas: 3}\ncompute: [{replicas: 9}]": 3,
		"controlPlane: {replicas: 2}\narbiter: {replicas: 1}":   3,
		"controlPlane: {replicas: 2}\narbiter: {replicas: -1}":  0,
		"controlPlane: {name: master}":                          0,
	} {
		install, err := config.ParseInstall(&corev1.ConfigMap{Data: map[string]string{"install-config": text}})
		if (err != nil) != (want == 0) || err == nil && install.Replicas() != want {
			t.Errorf("%q gives %+v, %v; want %d", text, install, err, want)
		}
	}
}

func TestFamilyPrefersStatus(t *testing.T) {
	family, err := config.FamilyOf(&configv1.Network{
		Spec:   configv1.NetworkSpec{ServiceNetwork: []string{"172.30.0.0/16"}},
		Status: configv1.NetworkStatus{ServiceNetwork: []string{"fd02::/112", "172.30.0.0/16"}},
	})
	if err != nil || !family.IPv6 {
		t.Errorf("got %+v, %v", family, err)
	}
}
