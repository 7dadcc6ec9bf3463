package lab

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"net"
	"os/exec"
	"reflect"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
)

const (
	apiPort         = 443
	apiStartTimeout = 2 * time.Minute
	apiStopTimeout  = 10 * time.Second
)

// APIServerStats count the API server's starts.
type APIServerStats struct {
	// Starts counts servers that became ready, the first included.
	Starts int
	// Failures counts servers that never did: they were locked out of etcd, or
	// it had no quorum. The previous server keeps serving meanwhile.
	Failures int
	// Credentials are those of the serving one.
	Credentials EtcdCredentials
}

// APIServerStats reports how the API server has followed etcd's certificates.
func (l *Lab) APIServerStats() (APIServerStats, error) {
	var stats APIServerStats
	err := readJSON(l.path("apiserver", "stats.json"), &stats)
	return stats, err
}

// KillAPIServer crashes the API server. The lab starts another.
func (l *Lab) KillAPIServer() error {
	for _, p := range processesIn(l.record.Cgroups.child("daemon")) {
		if p.Program() == "kube-apiserver" {
			return p.Signal(syscall.SIGKILL)
		}
	}
	return errors.New("no API server runs")
}

// apiServers keeps one API server behind the hub's port 443. A replacement takes
// over only once it is ready, as behind OpenShift's load balancer.
type apiServers struct {
	lab     *Lab
	serving atomic.Pointer[apiServer] // nil before the first
	restart atomic.Bool
}

type apiServer struct {
	cmd    *exec.Cmd
	port   uint16
	client rest.Interface
	exited atomic.Bool
}

func (a *apiServers) dial(ctx context.Context) (net.Conn, error) {
	return (&net.Dialer{}).DialContext(ctx, "tcp", hostPort(loopback, a.serving.Load().port))
}

func (a *apiServers) run(ctx context.Context) error {
	var stats APIServerStats
	for generation := 0; Sleep(ctx, 100*time.Millisecond); {
		var wanted EtcdCredentials
		if err := readJSON(a.lab.path(apiCredentials), &wanted); errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		serving := a.serving.Load()
		if !a.restart.Swap(false) && serving != nil && !serving.exited.Load() && reflect.DeepEqual(wanted, stats.Credentials) {
			continue
		}
		generation++
		port := uint16(6443 + generation%1000)
		next, err := a.start(ctx, port, wanted)
		if err != nil {
			log.Printf("API server %d failed: %v", generation, err)
			stats.Failures++
			Sleep(ctx, time.Second)
		} else {
			log.Printf("API server %d serves", generation)
			a.serving.Store(next)
			if serving != nil {
				serving.stop()
			}
			stats.Credentials = wanted
			stats.Starts++
		}
		if err := writeJSON(a.lab.path("apiserver", "stats.json"), stats); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (a *apiServers) start(ctx context.Context, port uint16, credentials EtcdCredentials) (*apiServer, error) {
	// Each server has its own files, as it rereads them at every handshake.
	dir := a.lab.path("apiserver", strconv.Itoa(int(port)))
	if err := errors.Join(credentials.write(dir), writeFile(dir+"/audit.yaml", []byte(auditPolicy), 0o600)); err != nil {
		return nil, err
	}
	config := rest.CopyConfig(a.lab.REST)
	config.Host = "https://" + hostPort(loopback, port)
	client, err := kubernetes.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	cmd, err := a.lab.startProgram(ctx, "kube-apiserver", a.lab.apiServerArgs(port, dir)...)
	if err != nil {
		return nil, err
	}
	server := &apiServer{cmd: cmd, port: port, client: client.Discovery().RESTClient()}
	ctx, cancel := context.WithTimeout(ctx, apiStartTimeout)
	defer cancel()
	go func() {
		log.Printf("API server on port %d ended: %v", port, cmd.Wait())
		server.exited.Store(true)
		cancel()
	}()
	if err := Eventually(ctx, func(ctx context.Context) error {
		return server.client.Get().AbsPath("/readyz").Do(ctx).Error()
	}); err != nil {
		server.stop()
		return nil, err
	}
	return server, nil
}

// stop lets requests in flight finish. Signals fail only if it has ended already.
func (s *apiServer) stop() {
	_ = s.cmd.Process.Signal(syscall.SIGTERM)
	time.AfterFunc(apiStopTimeout, func() { _ = s.cmd.Process.Kill() })
}

func (l *Lab) apiServerArgs(port uint16, etcdDir string) []string {
	servers := []string{fmt.Sprintf("https://localhost:%d", ClientPort)}
	for _, host := range allHosts() {
		servers = append(servers, "https://"+hostPort(l.Options.IP.primary(host), ClientPort))
	}
	pki := func(name string) string { return l.path("pki", name) }
	return []string{
		"--etcd-servers=" + strings.Join(servers, ","),
		"--etcd-cafile=" + etcdDir + "/ca.crt",
		"--etcd-certfile=" + etcdDir + "/client.pem",
		"--etcd-keyfile=" + etcdDir + "/client.pem",
		"--etcd-prefix=kubernetes.io",
		"--encryption-provider-config=" + l.encryptionConfig(),
		"--bind-address=" + loopback.String(),
		fmt.Sprintf("--secure-port=%d", port),
		"--advertise-address=" + l.Options.IP.primary(gatewayHost).String(),
		"--endpoint-reconciler-type=none",
		"--service-cluster-ip-range=" + strings.Join(l.networkConfig().Spec.ServiceNetwork, ","),
		"--tls-cert-file=" + pki("apiserver.crt"),
		"--tls-private-key-file=" + pki("apiserver.key"),
		"--client-ca-file=" + pki("ca.crt"),
		"--requestheader-client-ca-file=" + pki("front-proxy-ca.crt"),
		"--requestheader-allowed-names=front-proxy",
		"--requestheader-username-headers=X-Remote-User",
		"--requestheader-group-headers=X-Remote-Group",
		"--requestheader-extra-headers-prefix=X-Remote-Extra-",
		"--kubelet-certificate-authority=" + pki("ca.crt"),
		"--kubelet-client-certificate=" + pki("apiserver.crt"),
		"--kubelet-client-key=" + pki("apiserver.key"),
		"--kubelet-preferred-address-types=InternalIP",
		"--service-account-issuer=https://kubernetes.default.svc",
		"--service-account-key-file=" + pki("service-account.key"),
		"--service-account-signing-key-file=" + pki("service-account.key"),
		"--authorization-mode=Node,RBAC",
		"--enable-admission-plugins=OwnerReferencesPermissionEnforcement",
		"--audit-policy-file=" + etcdDir + "/audit.yaml",
		"--audit-log-path=" + l.path("logs", fmt.Sprintf("audit-%d.log", port)),
		"--allow-privileged",
		"--shutdown-watch-termination-grace-period=2s",
		// Older containerd cannot run hostUsers: false; this drops the field.
		"--feature-gates=UserNamespacesSupport=false",
	}
}
