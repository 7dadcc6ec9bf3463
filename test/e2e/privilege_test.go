//go:build e2e

package e2e

import (
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
	"github.com/quorate-io/quorate/test/lab/release"
	"github.com/quorate-io/quorate/test/lab/tools"
)

func clientCertificatesRequired(c *cluster) {
	client, metrics := c.clientCredentials(), c.metricsCredentials()
	admin := credentials{cert: must(tls.X509KeyPair(c.REST.CertData, c.REST.KeyData))}
	guarded := func(dial dialer, addr netip.Addr, port uint16, path, word string, right, wrong credentials) {
		c.must(contains(fetch(c, func(ctx context.Context) (string, error) { return getVia(ctx, dial, right, addr, port, path) }), word))
		for what, as := range map[string]credentials{"no certificate": {roots: right.roots}, "another CA's client": {right.roots, wrong.cert}} {
			ctx, cancel := context.WithTimeout(c.ctx, glance)
			if _, err := getVia(ctx, dial, as, addr, port, path); err == nil || ctx.Err() != nil {
				c.t.Errorf("%s:%d did not refuse %s to %s: %v", addr, port, path, what, err)
			}
			cancel()
		}
	}
	for _, node := range c.nodes() {
		addr, loopback := c.address(node), netip.MustParseAddr("127.0.0.1")
		local := func(ctx context.Context, network, address string) (net.Conn, error) {
			return c.DialOn(ctx, node, network, address)
		}
		guarded(c.Dial, addr, lab.PeerPort, "/members", node, client, metrics)
		guarded(c.Dial, addr, lab.MetricsPort, "/metrics", "etcd_server_has_leader", metrics, client)
		guarded(c.Dial, addr, lab.ReadyzPort, "/status", "{", client, metrics)
		guarded(local, loopback, 2381, "/version", "etcdserver", client, metrics)
		guarded(local, loopback, 9978, "/metrics", "etcd_server_has_leader", client, metrics)

		// The client port speaks gRPC alone.
		dir := c.t.TempDir()
		for _, key := range []string{"tls.crt", "tls.key"} {
			c.must(os.WriteFile(filepath.Join(dir, key), c.secret(lab.OperatorNamespace, "etcd-metric-client").Data[key], 0o600))
		}
		read := func(env ...string) error {
			_, err := c.Run(c.ctx, slices.Concat([]string{"env"}, env, []string{"ETCDCTL_ENDPOINTS=https://" + netip.AddrPortFrom(addr, lab.ClientPort).String(),
				"etcdctl", "--command-timeout=2s", "get", "x"})...)
			return err
		}
		c.retry(func(context.Context) error { return read() })
		if read("-u", "ETCDCTL_CERT", "-u", "ETCDCTL_KEY") == nil || read("ETCDCTL_CERT="+dir+"/tls.crt", "ETCDCTL_KEY="+dir+"/tls.key") == nil {
			c.t.Errorf("The etcd on %s serves a client with no certificate, or with another CA's.", node)
		}
	}
	guarded(c.Dial, fetch(c, c.operatorAddress), 8443, "/metrics", "openshift_etcd_operator_voters", admin, client)
}

func leastPrivilege(c *cluster) {
	// The API server admitted the operator's pod under this label, and refuses one that falls short.
	namespace := must(c.Kube.CoreV1().Namespaces().Get(c.ctx, lab.OperatorNamespace, metav1.GetOptions{}))
	_, err := c.OC(c.ctx, "run", "lax", "-n", namespace.Name, "--image=none", "--dry-run=server")
	c.must(contains(fmt.Sprint(err), `violates PodSecurity "restricted`))

	const operator = "system:serviceaccount:" + lab.OperatorNamespace + ":etcd-operator"
	may := func(user, question string) bool {
		out, _ := c.OC(c.ctx, append([]string{"auth", "can-i", "--as", user}, strings.Fields(question)...)...)
		c.must(contains("yes no", strings.Fields(out + " neither")[0]))
		return strings.HasPrefix(out, "yes")
	}
	if !may(operator, "create pods -n "+lab.EtcdNamespace) {
		c.fatalf("The operator may not create installers.")
	}
	for _, question := range []string{"* * -A", "get secrets -n kube-system", "list secrets -n " + lab.ConfigNamespace, "create pods -n default", "delete nodes",
		"create clusterrolebindings"} {
		if may(operator, question) {
			c.t.Errorf("The operator may %s.", question)
		}
	}
	for _, account := range must(c.Kube.CoreV1().ServiceAccounts(lab.EtcdNamespace).List(c.ctx, metav1.ListOptions{})).Items {
		if user := "system:serviceaccount:" + lab.EtcdNamespace + ":" + account.Name; may(user, "get secrets -n "+lab.EtcdNamespace) {
			c.t.Errorf("%s may read Secrets.", user)
		}
	}
}

// TestFIPS runs the operator, its helpers and etcd on Go's FIPS 140-3 module.
func TestFIPS(t *testing.T) {
	t.Parallel()
	const setting = "GODEBUG=fips140=on"
	checkout, dir := must(tools.Checkout()), t.TempDir()
	for _, err := range []error{
		os.CopyFS(dir+"/manifests", os.DirFS(checkout+"/manifests")),
		release.WriteOperatorImage(dir+"/operator.tar", checkout+"/bin", checkout+"/manifests", setting),
		release.WriteEtcdImage(t.Context(), dir+"/etcd.tar", must(tools.NewCache(t.Output())), tools.DefaultEtcd, setting),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	c := install(t, lab.Options{Release: dir})
	replaceDestroyed(c, c.bystanders()[0], c.newName())
	c.asked("Every member serves", "rotate-certs")
	c.asked("folder backup-", "backup")
	c.redeploy()
	c.recovered()
	node, operator := c.operator()
	for _, p := range []lab.Process{operator, c.etcdProcess(node), must(c.helper(node, "agent"))} {
		c.must(contains(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/environ", p.PID)))), setting))
	}
}
