package config

import (
	"encoding/json"
	"errors"
	"fmt"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/crypto"

	"github.com/quorate-io/quorate/pkg/settings"
)

// ErrUnobserved means that the TLS profile has not reached observedConfig yet.
var ErrUnobserved = errors.New("the cluster's TLS profile has not been observed yet")

// Settings checks the CR and derives a revision's settings from it.
func Settings(spec operatorv1.EtcdSpec, infra *configv1.Infrastructure) (s settings.Settings, err error) {
	overrides, err := ParseOverrides(spec.UnsupportedConfigOverrides.Raw)
	if err != nil {
		return s, err
	}
	var observed struct {
		ServingInfo configv1.ServingInfo `json:"servingInfo"`
	}
	if len(spec.ObservedConfig.Raw) > 0 {
		if err := json.Unmarshal(spec.ObservedConfig.Raw, &observed); err != nil {
			return s, fmt.Errorf("observedConfig: %w", err)
		}
	}
	if observed.ServingInfo.MinTLSVersion == "" {
		return s, ErrUnobserved
	}
	if s.TLS, err = settings.NewTLS(observed.ServingInfo.MinTLSVersion, observed.ServingInfo.CipherSuites); err != nil {
		return s, err
	}
	if s.Timing, err = Timing(spec.HardwareSpeed, infra); err != nil {
		return s, err
	}
	switch {
	case overrides.Knobs.QuotaBytes != 0:
		s.QuotaBytes = overrides.Knobs.QuotaBytes
	case spec.BackendQuotaGiB > 0:
		s.QuotaBytes = int64(spec.BackendQuotaGiB) << 30
	default:
		s.QuotaBytes = settings.DefaultQuota
	}
	s.Debug = spec.LogLevel == operatorv1.Debug || spec.LogLevel == operatorv1.Trace || spec.LogLevel == operatorv1.TraceAll
	s.ExtraArgs = overrides.Knobs.EtcdArgs
	return s, nil
}

// Timing is the pace for a hardware speed. With none set, platforms with slow disks get the slower one.
func Timing(speed operatorv1.ControlPlaneHardwareSpeed, infra *configv1.Infrastructure) (settings.Timing, error) {
	switch speed {
	case operatorv1.StandardHardwareSpeed:
		return settings.Standard, nil
	case operatorv1.SlowerHardwareSpeed:
		return settings.Slower, nil
	case "":
	default:
		return settings.Timing{}, fmt.Errorf("controlPlaneHardwareSpeed %q is neither Standard nor Slower", speed)
	}
	if p := infra.Status.PlatformStatus; p != nil &&
		(p.Type == configv1.AzurePlatformType || p.IBMCloud != nil && p.IBMCloud.ProviderType == configv1.IBMCloudProviderTypeVPC) {
		return settings.Slower, nil
	}
	return settings.Standard, nil
}

// DefaultSettings are those of a cluster that has configured nothing.
func DefaultSettings() (settings.Settings, error) {
	profile := configv1.TLSProfiles[configv1.TLSProfileIntermediateType]
	tls, err := settings.NewTLS(string(profile.MinTLSVersion), crypto.OpenSSLToIANACipherSuites(profile.Ciphers))
	return settings.Settings{Timing: settings.Standard, QuotaBytes: settings.DefaultQuota, TLS: tls}, err
}
