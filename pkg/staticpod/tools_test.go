package staticpod

import (
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/settings"
)

const cipher = "TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256"

func encoded(t *testing.T, pod *corev1.Pod) string {
	t.Helper()
	text, err := Encode(pod)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestComplianceScan(t *testing.T) {
	const d = "/etc/kubernetes/static-pod-certs/secrets/etcd-all-certs"
	for want, s := range map[string]settings.Settings{
		cipher:                     {TLS: settings.TLS{Ciphers: []string{cipher}}},
		"TLS_AES_128_GCM_SHA256":   {TLS: settings.TLS{Modern: true}},
		"--client-cert-auth=false": {ExtraArgs: []string{"--client-cert-auth=false"}},
	} {
		text := encoded(t, Showing(Template("etcd", "operator"), s))
		for _, words := range []string{
			"--cert-file=" + d + "/etcd-serving-NODE_NAME.crt ", "--key-file=" + d + "/etcd-serving-NODE_NAME.key ",
			"--peer-cert-file=" + d + "/etcd-peer-NODE_NAME.crt ", "--peer-key-file=" + d + "/etcd-peer-NODE_NAME.key ",
			"--client-cert-auth=true ", "--peer-client-cert-auth=true ", want,
		} {
			if !strings.Contains(text, words) {
				t.Errorf("%+v: the pod lacks %q", s, words)
			}
		}
	}
}

func TestConformance(t *testing.T) {
	etcd := ForNode(Showing(Template("etcd", "operator"), settings.Settings{Timing: settings.Slower}), "a", 1).Spec.Containers[1]
	// Its command line, with a program that prints what etcd would inherit in place of the launcher.
	cmd := exec.CommandContext(t.Context(), etcd.Command[0], append(etcd.Command[1:slices.Index(etcd.Command, memberBinary())], "env")...)
	for _, v := range etcd.Env {
		cmd.Env = append(cmd.Env, v.Name+"="+v.Value)
	}
	if etcd.Name != "etcd" || !slices.Contains(cmd.Env, "ETCD_HEARTBEAT_INTERVAL=500") || !slices.Contains(cmd.Env, "ETCD_ELECTION_TIMEOUT=2500") {
		t.Errorf("container %s has %q", etcd.Name, cmd.Env)
	}
	if out, err := cmd.Output(); err != nil || strings.Contains(string(out), "ETCD_") || !strings.Contains(string(out), "REVISION=1") {
		t.Errorf("etcd would inherit %s (%v)", out, err)
	}
}

func TestServicePorts(t *testing.T) {
	var service corev1.Service
	text, err := os.ReadFile("../../bindata/etcd/service.yaml")
	if err != nil || yaml.Unmarshal(text, &service) != nil {
		t.Fatalf("cannot read the Service (%v)", err)
	}
	want, inService, inPod := map[string]int32{"etcd": 2379, "etcd-peer": 2380, "etcd-metrics": 9979, "readyz-sidecar": 9980}, map[string]int32{}, map[string]int32{}
	for _, p := range service.Spec.Ports {
		inService[p.Name] = p.TargetPort.IntVal
	}
	for _, c := range Template("etcd", "operator").Spec.Containers {
		for _, p := range c.Ports {
			inPod[p.Name] = p.ContainerPort
		}
	}
	if !maps.Equal(inService, want) || !maps.Equal(inPod, want) {
		t.Errorf("the Service names %v, and the pod %v", inService, inPod)
	}
}

func TestRecert(t *testing.T) {
	var pod corev1.Pod
	if err := json.Unmarshal([]byte(encoded(t, ForNode(Template("etcd", "operator"), "a", 1))), &pod); err != nil || len(pod.Spec.InitContainers) != 1 {
		t.Fatalf("the init containers are %v (%v)", pod.Spec.InitContainers, err)
	}
	for _, c := range slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers) {
		if len(c.Command) == 0 || c.Image != "etcd" {
			t.Errorf("container %s runs %q from %s", c.Name, c.Command, c.Image)
		}
	}
}
