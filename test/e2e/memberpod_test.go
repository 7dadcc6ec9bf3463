//go:build e2e

package e2e

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/netip"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	clientv3 "go.etcd.io/etcd/client/v3"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
)

// TestMemberPod checks what OpenShift's tools and hosts ask of the member pod, on the etcd that OpenShift ships.
func TestMemberPod(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{Etcd: "3.6.5"})
	c.run("compliance-scan", complianceScan)
	c.run("service-ports", servicePorts)
	c.run("conformance", conformance)
	c.run("slow-stop", slowStop)
	c.run("one-endpoint", oneEndpoint)
	c.run("fips", fipsHost)
}

func (c *cluster) memberPod(node string) *corev1.Pod {
	c.t.Helper()
	return fetch(c, func(ctx context.Context) (*corev1.Pod, error) {
		return c.Kube.CoreV1().Pods(lab.EtcdNamespace).Get(ctx, "etcd-"+node, metav1.GetOptions{})
	})
}

func complianceScan(c *cluster) {
	const d = "/etc/kubernetes/static-pod-certs/secrets/etcd-all-certs"
	text := c.configMap(lab.EtcdNamespace, "etcd-pod").Data["pod.yaml"]
	ciphers := regexp.MustCompile(`--cipher-suites=[A-Z0-9_,]+`).FindString(text)
	c.must(contains(ciphers, "TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256"))
	c.hasFlags(ciphers)
	for _, flag := range []string{
		"--cert-file=" + d + "/etcd-serving-NODE_NAME.crt", "--key-file=" + d + "/etcd-serving-NODE_NAME.key",
		"--peer-cert-file=" + d + "/etcd-peer-NODE_NAME.crt", "--peer-key-file=" + d + "/etcd-peer-NODE_NAME.key",
		"--client-cert-auth=true", "--peer-client-cert-auth=true",
	} {
		c.must(contains(text, flag+" "))
		for _, node := range c.nodes() {
			if args := c.etcdProcess(node).Args; !slices.Contains(args, strings.ReplaceAll(flag, "NODE_NAME", node)) {
				c.fatalf("%s is not true of the etcd on %s: %q", flag, node, args)
			}
		}
	}
	// etcd reads those paths at each handshake, so they have to outlast the folder behind them.
	node := c.bystanders()[0]
	running := c.running(node)
	c.must(os.Rename(c.NodePath(node, certsDir), c.NodePath(node, "/tmp/certs")))
	c.must(os.RemoveAll(c.NodePath(node, "/tmp/certs")))
	c.await("a handshake with the certificates delivered again", func(ctx context.Context) error {
		_, err := c.Handshake(ctx, c.address(node), lab.ClientPort, func(config *tls.Config) { config.NextProtos = []string{"h2"} })
		return err
	})
	c.must(running(c.ctx))
}

func servicePorts(c *cluster) {
	want := map[string]int32{"etcd": lab.ClientPort, "etcd-peer": lab.PeerPort, "etcd-metrics": lab.MetricsPort, "readyz-sidecar": lab.ReadyzPort}
	node, inService, inPod := c.nodes()[0], map[string]int32{}, map[string]int32{}
	for _, port := range must(c.Kube.CoreV1().Services(lab.EtcdNamespace).Get(c.ctx, "etcd", metav1.GetOptions{})).Spec.Ports {
		inService[port.Name] = port.Port
	}
	for _, container := range c.memberPod(node).Spec.Containers {
		for _, port := range container.Ports {
			inPod[port.Name] = port.ContainerPort
		}
	}
	if !maps.Equal(inService, want) || !maps.Equal(inPod, want) {
		c.fatalf("The Service names %v, and the pod %v.", inService, inPod)
	}
	for _, port := range want {
		conn, err := c.Dial(c.ctx, "tcp", netip.AddrPortFrom(c.address(node), uint16(port)).String())
		c.must(err)
		c.must(conn.Close())
	}
}

func conformance(c *cluster) {
	sets := must(c.Kube.AppsV1().DaemonSets(lab.EtcdNamespace).List(c.ctx, metav1.ListOptions{})).Items
	if len(sets) != len(c.nodes()) {
		c.fatalf("There are %d DaemonSets.", len(sets))
	}
	for _, set := range sets {
		if got := set.Spec.UpdateStrategy.RollingUpdate.MaxUnavailable.String(); got != "10%" {
			c.fatalf("DaemonSet %s has maxUnavailable %s.", set.Name, got)
		}
	}
	timing := func(heartbeat, election string) {
		c.hasFlags("--heartbeat-interval="+heartbeat, "--election-timeout="+election)
		for _, node := range c.nodes() {
			containers := c.memberPod(node).Spec.Containers
			env := containers[slices.IndexFunc(containers, func(c corev1.Container) bool { return c.Name == "etcd" })].Env
			if !slices.Contains(env, corev1.EnvVar{Name: "ETCD_HEARTBEAT_INTERVAL", Value: heartbeat}) ||
				!slices.Contains(env, corev1.EnvVar{Name: "ETCD_ELECTION_TIMEOUT", Value: election}) {
				c.fatalf("Container etcd on %s has %v.", node, env)
			}
		}
	}
	timing("100", "1000")
	c.revise(func() { c.patch(`{"spec":{"controlPlaneHardwareSpeed":"Slower"}}`) })
	c.settle()
	timing("500", "2500")
}

func slowStop(c *cluster) {
	// Well below both etcd's request timeout and the pod's grace period.
	const limit = 20 * time.Second
	node := c.bystanders()[0]
	client := c.client(node)
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	// A lock's request is a name in field 1, as a range's is. The second call waits for the first one's lock.
	lock := func() error {
		return client.ActiveConnection().Invoke(ctx, "/v3lockpb.Lock/Lock", &pb.RangeRequest{Key: []byte("/slow-stop")}, &pb.LeaseRevokeResponse{})
	}
	c.must(lock())
	slow := make(chan error, 1)
	go func() { slow <- lock() }()
	c.await("the slow call to be in flight", func(ctx context.Context) error {
		waiting, err := client.Get(ctx, "/slow-stop/", clientv3.WithPrefix())
		if err == nil && waiting.Count != 2 {
			err = fmt.Errorf("%d calls want the lock", waiting.Count)
		}
		return err
	})
	log := must(os.Open(c.NodePath(node, c.files(node, "/var/log/pods/*_"+c.memberPod(node).Annotations["kubernetes.io/config.hash"]+"/etcd/0.log")[0])))
	defer func() { _ = log.Close() }()
	start := time.Now()
	c.stopEtcd(node)
	took := time.Since(start)
	c.startEtcd(node)
	if err := <-slow; err == nil || took > limit {
		c.fatalf("etcd stopped after %s, and the call ended with %v.", took, err)
	}
	c.settle()
	if !strings.Contains(string(must(io.ReadAll(log))), "closed etcd server") {
		c.fatalf("etcd did not stop cleanly.")
	}
}

func oneEndpoint(c *cluster) {
	victim := c.bystanders()[0]
	node := without(c.nodes(), victim)[0]
	rsh := func(ctx context.Context, container []string, line string) (string, error) {
		return c.OC(ctx, slices.Concat([]string{"rsh", "-n", lab.EtcdNamespace}, container, []string{"etcd-" + node, "sh", "-c", line + " 2>&1"})...)
	}
	asks := func(line string, addresses ...string) check {
		return func(ctx context.Context) error {
			for _, container := range [][]string{nil, {"-c", "etcdctl"}} {
				out, err := rsh(ctx, container, line)
				if err := errors.Join(err, contains(out, addresses...)); err != nil || strings.Count(out, "is healthy") != len(addresses) {
					return errors.Join(err, fmt.Errorf("%s printed: %s", line, out))
				}
			}
			return nil
		}
	}
	everyVoter := func() check {
		var addresses []string
		for _, node := range c.nodes() {
			addresses = append(addresses, netip.AddrPortFrom(c.address(node), lab.ClientPort).String())
		}
		return asks("etcdctl endpoint health", addresses...)
	}
	c.retry(all(everyVoter(),
		asks("etcdctl --endpoints=https://localhost:2379 endpoint health", "localhost"),
		asks("ETCDCTL_ENDPOINTS=https://127.0.0.1:2379 etcdctl endpoint health", "127.0.0.1"),
		asks("/usr/bin/etcdctl endpoint health", "127.0.0.1")))
	_, err := rsh(c.ctx, nil, "etcdctl snapshot save /var/lib/etcd/rsh.db && rm /var/lib/etcd/rsh.db")
	c.must(err)
	c.must(contains(c.oc("logs", "-n", lab.EtcdNamespace, "etcd-"+node), fmt.Sprintf("%x", c.member(node).ID)))

	running := c.undisturbed(node)
	replaceDestroyed(c, victim, c.newName())
	c.await("etcdctl to follow the voters", everyVoter())
	c.must(running(c.ctx))
}

// fipsHook shows a container the flag of a FIPS host. The real one is the kernel's, which all machines share.
const fipsHook = "mount -n -t tmpfs tmpfs proc/sys && mkdir proc/sys/crypto && echo 1 >proc/sys/crypto/fips_enabled"

// enableFIPS makes a machine a FIPS host to all of its containers, from its next boot.
func (c *cluster) enableFIPS(node string) {
	c.t.Helper()
	const base, config = "/etc/containerd/fips.json", "/etc/containerd/config.toml"
	var spec map[string]json.RawMessage
	c.must(json.Unmarshal([]byte(must(c.NodeRun(c.ctx, node, "ctr", "oci", "spec"))), &spec))
	spec["hooks"] = fmt.Appendf(nil, `{"createContainer": [{"path": "/bin/sh", "args": ["sh", "-c", %q], "env": ["PATH=/usr/bin:/bin"]}]}`, fipsHook)
	c.must(c.WriteNodeFile(node, base, must(json.Marshal(spec)), 0o644))
	c.must(c.WriteNodeFile(node, config, fmt.Appendf(c.readFile(node, config),
		"[plugins.\"io.containerd.grpc.v1.cri\".containerd.runtimes.runc]\n  runtime_type = \"io.containerd.runc.v2\"\n  base_runtime_spec = %q\n", base), 0o644))
}

func fipsHost(c *cluster) {
	nodes := c.nodes()
	for _, node := range nodes {
		c.enableFIPS(node)
	}
	c.powerOff(nodes...)
	c.powerOn(nodes...)
	c.awaitOperator()
	c.recovered()
	c.asked("Every member serves", "rotate-certs")
	want := map[string]bool{"etcd": false, "cluster-etcd-operator": true, "quorate-member": true, "quorate-courier": true, "quorate-guard": true}
	switched := map[string]bool{}
	for _, node := range nodes {
		for _, p := range must(c.Processes(node)) {
			ours, judged := want[p.Program()]
			environment, err := os.ReadFile(fmt.Sprintf("/proc/%d/environ", p.PID))
			if err != nil || !p.Alive() || !judged {
				continue
			}
			c.must(contains(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/root/proc/sys/crypto/fips_enabled", p.PID)))), "1"))
			if has := strings.Contains(string(environment), "fips140=on"); has != ours {
				c.fatalf("%q on %s was started with %q.", p.Args, node, environment)
			}
			switched[p.Program()] = ours
		}
	}
	if !maps.Equal(switched, want) {
		c.fatalf("The programs that were seen are %v.", switched)
	}
}
