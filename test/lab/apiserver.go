package lab

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

// APIServerPlacement says where the API servers run.
type APIServerPlacement string

// The placements.
const (
	// OneAPIServer runs beside the bridge, and outlives the masters.
	OneAPIServer APIServerPlacement = "one"
	// APIServersOnMasters are static pods, as on OpenShift.
	APIServersOnMasters APIServerPlacement = "masters"
)

// APIServerNamespace holds the API servers' pods and revisions.
const APIServerNamespace = "openshift-kube-apiserver"

const (
	// apiPort is that of the load balancer and of the Service.
	apiPort = 443
	// serverPort is that of a server on a machine.
	serverPort = 6443
)

// A server's files, below its folder. They are where OpenShift's revisions have them.
const (
	configFile     = "configmaps/config/config.yaml"
	etcdCAFile     = "configmaps/etcd-serving-ca/ca-bundle.crt"
	etcdCertFile   = "secrets/etcd-client/tls.crt"
	etcdKeyFile    = "secrets/etcd-client/tls.key"
	encryptionKeys = "secrets/encryption-config/encryption-config"
	// ownFiles is the folder of all that does not concern etcd.
	ownFiles = "secrets/kube-apiserver/"
)

func (l *Lab) onMasters() bool { return l.Options.APIServers == APIServersOnMasters }

// serverFiles are the contents of a server's folder.
func (l *Lab) serverFiles(access etcdAccess) (map[string]string, error) {
	files := map[string]string{
		configFile: fmt.Sprintf(`{"apiServerArguments":{"etcd-servers":["%s"]}}`, strings.Join(access.Servers, `","`)),
		etcdCAFile: string(access.CA), etcdCertFile: string(access.Cert), etcdKeyFile: string(access.Key),
		ownFiles + "audit.yaml": auditPolicy,
	}
	sources := map[string]string{}
	for _, name := range []string{"apiserver.crt", "apiserver.key", "ca.crt", "front-proxy-ca.crt", "service-account.key"} {
		sources[ownFiles+name] = l.path("pki", name)
	}
	if l.Options.Encryption != "" {
		sources[encryptionKeys] = l.encryptionConfig()
	}
	for name, source := range sources {
		text, err := os.ReadFile(source)
		if err != nil {
			return nil, err
		}
		files[name] = string(text)
	}
	return files, nil
}

// serverArgs are the flags that do not depend on where a server runs.
func (l *Lab) serverArgs(dir string) []string {
	own := func(name string) string { return filepath.Join(dir, ownFiles, name) }
	args := []string{
		"--etcd-cafile=" + filepath.Join(dir, etcdCAFile),
		"--etcd-certfile=" + filepath.Join(dir, etcdCertFile),
		"--etcd-keyfile=" + filepath.Join(dir, etcdKeyFile),
		"--etcd-prefix=kubernetes.io",
		"--etcd-healthcheck-timeout=9s",
		"--etcd-readycheck-timeout=9s",
		"--goaway-chance=0.001",
		"--shutdown-send-retry-after=true",
		"--service-cluster-ip-range=" + strings.Join(l.networkConfig().Spec.ServiceNetwork, ","),
		"--tls-cert-file=" + own("apiserver.crt"),
		"--tls-private-key-file=" + own("apiserver.key"),
		"--client-ca-file=" + own("ca.crt"),
		"--requestheader-client-ca-file=" + own("front-proxy-ca.crt"),
		"--requestheader-allowed-names=front-proxy",
		"--requestheader-username-headers=X-Remote-User",
		"--requestheader-group-headers=X-Remote-Group",
		"--requestheader-extra-headers-prefix=X-Remote-Extra-",
		"--kubelet-certificate-authority=" + own("ca.crt"),
		"--kubelet-client-certificate=" + own("apiserver.crt"),
		"--kubelet-client-key=" + own("apiserver.key"),
		"--kubelet-preferred-address-types=InternalIP",
		"--service-account-issuer=https://kubernetes.default.svc",
		"--service-account-key-file=" + own("service-account.key"),
		"--service-account-signing-key-file=" + own("service-account.key"),
		"--authorization-mode=Node,RBAC",
		"--enable-admission-plugins=OwnerReferencesPermissionEnforcement",
		"--audit-policy-file=" + own("audit.yaml"),
		"--allow-privileged",
		// Older containerd cannot run hostUsers: false; this drops the field.
		"--feature-gates=UserNamespacesSupport=false",
	}
	if l.Options.Encryption != "" {
		args = append(args, "--encryption-provider-config="+filepath.Join(dir, encryptionKeys))
	}
	return args
}

// APIServer is a running kube-apiserver.
type APIServer struct {
	Process
	// Node is empty for the server beside the bridge.
	Node string
	// EtcdServers are the URLs that it dials.
	EtcdServers []string
	// Credentials are those in its files.
	Credentials EtcdCredentials
}

// APIServers lists the servers that run, ready or not.
func (l *Lab) APIServers() (servers []APIServer, err error) {
	machines, err := l.Machines()
	hosts := map[string]cgroups{"": l.record.Cgroups.child("daemon")}
	for _, m := range machines {
		hosts[m.Name] = l.cgroupsOf(m)
	}
	for node, group := range hosts {
		for _, p := range processesIn(group) {
			if p.Program() != "kube-apiserver" {
				continue
			}
			read := func(flag string) []byte {
				path := p.flag(flag)
				if node != "" {
					path = l.NodePath(node, path)
				}
				content, _ := os.ReadFile(path) // Its machine may have been destroyed just now.
				return content
			}
			servers = append(servers, APIServer{p, node, strings.Split(p.flag("--etcd-servers"), ","),
				EtcdCredentials{read("--etcd-cafile"), read("--etcd-certfile"), read("--etcd-keyfile")}})
		}
	}
	slices.SortFunc(servers, func(a, b APIServer) int { return strings.Compare(a.Node, b.Node) })
	return servers, err
}

func (p Process) flag(name string) string {
	for _, arg := range p.Args {
		if value, ok := strings.CutPrefix(arg, name+"="); ok {
			return value
		}
	}
	return ""
}

// KillAPIServer crashes an API server. The lab or its kubelet starts another.
func (l *Lab) KillAPIServer() error {
	servers, err := l.APIServers()
	if len(servers) == 0 {
		return errors.Join(errors.New("no API server runs"), err)
	}
	return servers[0].Signal(syscall.SIGKILL)
}

// WaitAPIServers waits for CheckAPIServers to pass.
func (l *Lab) WaitAPIServers(ctx context.Context) error { return Eventually(ctx, l.CheckAPIServers) }

// CheckAPIServers returns nil if every API server serves with the endpoints and certificates that the operator publishes.
func (l *Lab) CheckAPIServers(ctx context.Context) error {
	published, err := l.publishedAccess(ctx)
	if err != nil {
		return err
	}
	servers, err := l.APIServers()
	if err != nil {
		return err
	}
	for _, s := range servers {
		if !published.equal(etcdAccess{s.Credentials, s.EtcdServers}) {
			return fmt.Errorf("the API server %s, which dials %v, is behind etcd's endpoints or certificates", s.Node, s.EtcdServers)
		}
	}
	if l.onMasters() {
		return l.checkServerRollout(ctx)
	}
	if len(servers) != 1 {
		return fmt.Errorf("%d API servers run", len(servers))
	}
	return nil
}
