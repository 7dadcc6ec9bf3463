package bootstrap

import (
	"bytes"
	"crypto/x509"
	"fmt"
	"io"
	"io/fs"
	"net/netip"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/pki"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func hostAt(addresses string) Host {
	host := Host{Name: "node.example"}
	for _, a := range strings.Fields(addresses) {
		host.Addresses = append(host.Addresses, netip.MustParseAddr(a))
	}
	return host
}

// The VIPs come first, as on a bootstrap host that holds them.
var host = hostAt("127.0.0.1 fe80::1 192.168.5.5 10.0.0.2 10.0.0.3 fd00::2 10.0.0.9 fd00::9")

// options copies the sample files, edited, to a folder with an awkward name.
func options(t *testing.T, edit func(string) string) Options {
	dir := must(os.MkdirTemp(t.TempDir(), "my assets [é] "))
	sample := func(name string) string {
		write(t, filepath.Join(dir, name), edit(string(must(os.ReadFile("testdata/"+name)))))
		return filepath.Join(dir, name)
	}
	return Options{
		OutputDir: filepath.Join(dir, "out put"), EtcdImage: "example.com/etcd:1", DelayedMarker: filepath.Join(dir, "marker"),
		ClusterConfigFile: sample("cluster-config.yaml"), InfrastructureFile: sample("infrastructure.yaml"), NetworkFile: sample("network.yaml"),
	}
}

func swap(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

func object[T any](t *testing.T, o Options, path string) (object T) {
	t.Helper()
	if err := yaml.UnmarshalStrict(must(os.ReadFile(filepath.Join(o.OutputDir, path))), &object); err != nil {
		t.Fatal(err)
	}
	return object
}

func TestRenderShapes(t *testing.T) {
	const inPlace = "replicas: 1\n    bootstrapInPlace: {installationDisk: /dev/sda}"
	for name, tc := range map[string]struct {
		edits           []string
		delayed         bool
		peer, inPlaceAs string
		flag            string
	}{
		"HA":                     {peer: "10.0.0.9:2380", flag: "--heartbeat-interval=100"},
		"delayed HA":             {delayed: true, peer: "10.0.0.9:2380"},
		"IPv6":                   {edits: []string{"172.30.0.0/16", "fd02::/112"}, peer: "[fd00::9]:2380"},
		"dual stack, IPv4 first": {edits: []string{"/16", "/16\n  - fd02::/112"}, peer: "10.0.0.9:2380"},
		"dual stack, IPv6 first": {edits: []string{"172.", "fd02::/112\n  - 172."}, peer: "[fd00::9]:2380"},
		"Azure":                  {edits: []string{"BareMetal", "Azure"}, peer: "10.0.0.9:2380", flag: "--heartbeat-interval=500"},
		"arbiter":                {edits: []string{"HighlyAvailable", "HighlyAvailableArbiter", "replicas: 3", "replicas: 2\n    arbiter: {replicas: 1}"}, peer: "10.0.0.9:2380"},
		"single node":            {edits: []string{"HighlyAvailable", "SingleReplica", "replicas: 3", "replicas: 1"}, peer: "10.0.0.9:2380"},
		"in place":               {edits: []string{"HighlyAvailable", "SingleReplica", "replicas: 3", inPlace}, peer: "10.0.0.9:2380", inPlaceAs: "MTAuMC4wLjk"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			o := options(t, swap(tc.edits...))
			if tc.delayed {
				write(t, o.DelayedMarker, "")
			}
			if err := Render(o, host, io.Discard); err != nil {
				t.Fatal(err)
			}
			address := netip.MustParseAddrPort(tc.peer).Addr().String()
			podName, member := "etcd-bootstrap-member", "etcd-bootstrap"
			var data map[string]string
			annotations := map[string]string{"alpha.installer.openshift.io/etcd-bootstrap": address}
			if tc.inPlaceAs != "" {
				podName, member, data, annotations = "etcd-node.example", "etcd-node.example", map[string]string{tc.inPlaceAs: address}, nil
			}
			if e := object[corev1.ConfigMap](t, o, "manifests/openshift-etcd-etcd-endpoints.yaml"); !reflect.DeepEqual(e.Data, data) || !reflect.DeepEqual(e.Annotations, annotations) {
				t.Errorf("etcd-endpoints holds %v and %v", e.Data, e.Annotations)
			}
			if _, delayed := object[corev1.Namespace](t, o, "manifests/00_openshift-etcd-ns.yaml").Annotations["openshift.io/delayed-bootstrap"]; delayed != tc.delayed {
				t.Errorf("delayed is %t", delayed)
			}
			pod := object[corev1.Pod](t, o, "etc-kubernetes/manifests/etcd-member-pod.yaml")
			etcd := pod.Spec.Containers[0]
			if pod.Name != podName || pod.Namespace != "openshift-etcd" || !pod.Spec.HostNetwork || pod.Labels["app"] != "" || etcd.Image != o.EtcdImage {
				t.Errorf("the pod is %+v", pod)
			}
			for _, flag := range strings.Fields(fmt.Sprintf("--name=%s --initial-cluster=%[1]s=https://%s --initial-cluster-state=new --tls-min-version=TLS1.2 %s", member, tc.peer, tc.flag)) {
				if !slices.Contains(etcd.Command, flag) {
					t.Errorf("%s is missing from %v", flag, etcd.Command)
				}
			}
			checkCertificates(t, o, etcd.Command, address)
		})
	}
}

// checkCertificates follows the paths in etcd's flags, as the bootstrap host has them.
func checkCertificates(t *testing.T, o Options, command []string, address string) {
	files := map[string][]byte{}
	for _, flag := range command {
		if name, path, ok := strings.Cut(flag, "-file=/etc/kubernetes/"); ok {
			files[name] = must(os.ReadFile(filepath.Join(o.OutputDir, "etc-kubernetes", path)))
		}
	}
	tls := func(name string) []byte { return must(os.ReadFile(filepath.Join(o.OutputDir, "tls", name))) }
	secret := func(name string) *pki.Pair {
		data := object[corev1.Secret](t, o, "manifests/openshift-etcd-"+name+".yaml").Data
		return must(pki.ParsePair(data["tls.crt"], data["tls.key"]))
	}
	bundle := func(name string) []byte {
		return []byte(object[corev1.ConfigMap](t, o, "manifests/openshift-etcd-"+name+".yaml").Data["ca-bundle.crt"])
	}
	serving, metrics := must(pki.ParsePair(files["--cert"], files["--key"])), secret("etcd-metric-client")
	for i, tc := range []struct {
		leaf    *pki.Pair
		ca      []byte
		name    string
		refused bool
	}{
		{leaf: serving, ca: tls("etcd-ca-bundle.crt"), name: "localhost"},
		{leaf: serving, ca: bundle("etcd-ca-bundle"), name: address},
		{leaf: must(pki.ParsePair(files["--peer-cert"], files["--peer-key"])), ca: files["--peer-trusted-ca"], name: address},
		{leaf: must(pki.ParsePair(tls("etcd-client.crt"), tls("etcd-client.key"))), ca: files["--trusted-ca"]},
		{leaf: secret("etcd-client"), ca: secret("etcd-signer").CertPEM},
		{leaf: secret("etcd-client"), ca: files["--trusted-ca"]},
		{leaf: metrics, ca: secret("etcd-metric-signer").CertPEM},
		{leaf: metrics, ca: bundle("etcd-metrics-ca-bundle")},
		{leaf: metrics, ca: files["--trusted-ca"], refused: true},
	} {
		_, err := tc.leaf.Cert.Verify(x509.VerifyOptions{Roots: must(pki.ParseBundle(tc.ca)).Pool(), DNSName: tc.name, KeyUsages: []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth}})
		if (err != nil) != tc.refused {
			t.Errorf("check %d, of %s: %v", i, tc.leaf.Cert.Subject, err)
		}
	}
}

func TestRenderAgain(t *testing.T) {
	t.Parallel()
	o := options(t, swap())
	var said bytes.Buffer
	for _, h := range []Host{host, hostAt("192.168.5.5")} {
		if err := Render(o, h, &said); err != nil {
			t.Fatal(err)
		}
	}
	if strings.Count(said.String(), "Warning: 192.168.5.5 is outside") != 1 {
		t.Errorf("it said %q", said.String())
	}
	checkCertificates(t, o, object[corev1.Pod](t, o, "etc-kubernetes/manifests/etcd-member-pod.yaml").Spec.Containers[0].Command, "192.168.5.5")
	var top []string
	err := filepath.WalkDir(o.OutputDir, func(path string, entry fs.DirEntry, err error) error {
		if filepath.Dir(path) == o.OutputDir {
			top = append(top, entry.Name())
		}
		if mode := must(entry.Info()).Mode(); !entry.IsDir() && mode != 0o600 {
			t.Errorf("%s has mode %s", path, mode)
		}
		return err
	})
	if err != nil || !slices.Equal(top, []string{"etc-kubernetes", "manifests", "tls"}) {
		t.Errorf("the output holds %v, %v", top, err)
	}
	if service := object[corev1.Service](t, o, "manifests/openshift-etcd-svc.yaml"); service.Name != "etcd" {
		t.Errorf("the Service is %q", service.Name)
	}
}

// etcd makes the cluster's ID from the first member's address and the token.
func TestInstallsOnOneAddressHaveTheirOwnTokens(t *testing.T) {
	t.Parallel()
	tokens := map[string]bool{}
	for range 2 {
		o := options(t, swap())
		if err := Render(o, host, io.Discard); err != nil {
			t.Fatal(err)
		}
		for _, flag := range object[corev1.Pod](t, o, "etc-kubernetes/manifests/etcd-member-pod.yaml").Spec.Containers[0].Command {
			if token, ok := strings.CutPrefix(flag, "--initial-cluster-token="); ok {
				tokens[token] = true
			}
		}
	}
	if len(tokens) != 2 {
		t.Errorf("the tokens are %v", tokens)
	}
}

func refused(t *testing.T, o Options, h Host, words ...string) {
	t.Helper()
	err := Render(o, h, io.Discard)
	for _, word := range words {
		if !strings.Contains(fmt.Sprint(err), word) {
			t.Errorf("got %v, want an error with %q", err, word)
		}
	}
	if _, err := os.Stat(o.OutputDir); err == nil {
		t.Errorf("%v: the output folder was made", words)
	}
}

func TestRenderNamesABadFile(t *testing.T) {
	for i, flag := range []string{"--cluster-configmap-file", "--infra-config-file", "--network-config-file"} {
		o := options(t, swap())
		path := []string{o.ClusterConfigFile, o.InfrastructureFile, o.NetworkFile}[i]
		good := string(must(os.ReadFile(path)))
		for _, tc := range [][2]string{
			{"", "is empty"}, {"\ufeff \r\n", "is empty"}, {"a: [", "malformed"}, {"just words", "malformed"}, {"\x00\x01\xff", "malformed"},
			{"# nothing\n", "no object of kind"}, {"kind: Pod", "no object of kind"}, {good + "---\n" + good, "more than one"},
			{good + strings.Repeat("#", maxInput+1-len(good)), "larger than 4 MiB"},
		} {
			write(t, path, tc[0])
			refused(t, o, host, flag+" "+path, tc[1])
		}
		if err := os.Remove(path); err != nil {
			t.Fatal(err)
		}
		refused(t, o, host, flag+" "+path, "does not exist")
		if err := os.Mkdir(path, 0o700); err != nil {
			t.Fatal(err)
		}
		refused(t, o, host, flag+" "+path, "is a directory")
	}
}

func TestRenderRefuses(t *testing.T) {
	for _, tc := range [][4]string{
		{"HighlyAvailable", "DualReplica", "infrastructure.yaml", "two nodes with fencing) is not supported"},
		{"HighlyAvailable", "External", "infrastructure.yaml", `"External" is not supported`},
		{"install-config:", "other:", "cluster-config.yaml", "no key install-config"},
		{"replicas: 3", "replicas: 0", "cluster-config.yaml", "controlPlane.replicas"},
		{"replicas: 3", "replicas: three", "cluster-config.yaml", "controlPlane.replicas"},
		{"replicas: 3", "replicas: 3\n    bootstrapInPlace: {}", "cluster-config.yaml", "needs 1 control plane replica"},
		{"10.0.0.0/24", "10.0.0.0/99", "cluster-config.yaml", "10.0.0.0/99"},
		{"172.30.0.0/16", "172.30.0.0", "network.yaml", "not a CIDR"},
		{"- 172.30.0.0/16", "", "network.yaml", "serviceNetwork is empty"},
	} {
		refused(t, options(t, swap(tc[0], tc[1])), host, tc[2], tc[3])
	}
	o := options(t, swap())
	for _, addresses := range []string{"127.0.0.1", "10.0.0.2 10.0.0.3", "fd00::9"} {
		refused(t, o, hostAt(addresses), "machineNetwork")
	}
	o.EtcdImage = " "
	refused(t, o, host, "--etcd-image")
}

func TestInputIsTheSameHoweverSaved(t *testing.T) {
	want := must(readInput(options(t, swap())))
	for name, edit := range map[string]func(string) string{
		"CRLF": swap("\n", "\r\n"),
		"BOM":  func(s string) string { return "\ufeff" + s },
		"UTF-16": func(s string) string {
			return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s))
		},
		"JSON":             func(s string) string { return string(must(yaml.YAMLToJSON([]byte(s)))) },
		"no final newline": strings.TrimSpace,
		"among others":     func(s string) string { return "---\r\nkind: Secret\n--- # ours\n" + s + "---\n" },
		"at the limit":     func(s string) string { return s + strings.Repeat("#", maxInput-len(s)) },
	} {
		if got, err := readInput(options(t, edit)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}
