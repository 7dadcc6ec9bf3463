package staticpod

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

// What OpenShift's tools need to find in the member pod.

const (
	flagsAnnotation   = "quorate.io/etcd-flags"
	ciphersAnnotation = "quorate.io/tls13-ciphers"
	// anyNode is the word that compliance scans expect in place of a node's name.
	anyNode = "NODE_NAME"

	heartbeatVariable = "ETCD_HEARTBEAT_INTERVAL"
	electionVariable  = "ETCD_ELECTION_TIMEOUT"
)

// Encode renders a manifest. It is JSON because recert reads nothing else, and
// because YAML would fold the line that compliance scans search.
func Encode(pod *corev1.Pod) ([]byte, error) {
	text, err := json.MarshalIndent(pod, "", "  ")
	return append(text, '\n'), err
}

// ForRecert adds the init container without which recert aborts, and reports
// whether that was missing. The kubelet waits for it, so it does nothing.
func ForRecert(pod *corev1.Pod) (added bool) {
	if len(pod.Spec.InitContainers) > 0 {
		return false
	}
	setup := Privileged("setup", pod.Spec.Containers[0].Image, Requests("5m", "10Mi"))
	setup.Command = []string{"true"}
	pod.Spec.InitContainers = []corev1.Container{setup}
	return true
}

// Showing returns a template that states the settings which compliance scans and
// OpenShift's test suite look for. The launcher makes etcd's flags from the same ones.
func Showing(template *corev1.Pod, s settings.Settings) *corev1.Pod {
	pod := template.DeepCopy()
	flags := s.TLSFlags(Leaf(names.ServingSecret(anyNode)), Leaf(names.PeerSecret(anyNode)))
	pod.Annotations[flagsAnnotation] = strings.Join(slices.Concat(flags, s.ExtraArgs), " ")
	if s.TLS.Modern {
		// No flag chooses these. Go offers them in every mode.
		pod.Annotations[ciphersAnnotation] = "TLS_AES_128_GCM_SHA256,TLS_AES_256_GCM_SHA384"
	}
	for i := range pod.Spec.Containers {
		if c := &pod.Spec.Containers[i]; c.Name == EtcdContainer {
			c.Env = append(c.Env,
				corev1.EnvVar{Name: heartbeatVariable, Value: strconv.Itoa(s.HeartbeatMillis)},
				corev1.EnvVar{Name: electionVariable, Value: strconv.Itoa(s.ElectionMillis)})
			// etcd refuses a flag together with its variable. They are dropped here and not by
			// the launcher, because after a rollback an older launcher may run this pod.
			c.Command = append([]string{"env", "-u", heartbeatVariable, "-u", electionVariable}, c.Command...)
		}
	}
	return pod
}
