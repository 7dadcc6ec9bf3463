package lab

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/quorate-io/quorate/test/lab/tools"
)

// Command prepares a command that runs on the lab's network, with oc, kubectl,
// etcdctl and the checkout's bin/ on PATH, and KUBECONFIG and ETCDCTL_* set.
func (l *Lab) Command(ctx context.Context, args ...string) (*exec.Cmd, error) {
	if err := l.checkRunning(); err != nil {
		return nil, err
	}
	addrs, err := l.memberAddrs()
	if err != nil {
		return nil, err
	}
	var endpoints []string
	for _, addr := range addrs {
		endpoints = append(endpoints, "https://"+hostPort(addr, ClientPort))
	}
	cmd := l.nsenter(ctx, l.record.Daemon, []string{"--net"}, args)
	// No proxy of the host can be reached from here.
	cmd.Env = slices.DeleteFunc(os.Environ(), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		return slices.Contains([]string{"http_proxy", "https_proxy", "all_proxy"}, strings.ToLower(name))
	})
	set := func(name, value string) {
		cmd.Env = slices.DeleteFunc(cmd.Env, func(entry string) bool { return strings.HasPrefix(entry, name+"=") })
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	set("PATH", l.path("bin")+":"+filepath.Join(l.record.Checkout, "bin")+":"+os.Getenv("PATH"))
	set("QUORATE_LAB", l.Name)
	set("KUBECONFIG", l.Kubeconfig())
	// Every lab's API has the same URL, which is the key of this cache.
	set("KUBECACHEDIR", l.path("kube-cache"))
	set("ETCDCTL_CACERT", l.path(adminCredentials, "ca.crt"))
	set("ETCDCTL_CERT", l.path(adminCredentials, "client.pem"))
	set("ETCDCTL_KEY", l.path(adminCredentials, "client.pem"))
	set("ETCDCTL_ENDPOINTS", strings.Join(endpoints, ","))
	if l.Options.Store {
		set("STORE_URL", l.StoreURL())
		set("AWS_ACCESS_KEY_ID", storeKey)
		set("AWS_SECRET_ACCESS_KEY", storeSecret)
		set("AWS_SESSION_TOKEN", "")
		set("AWS_REGION", "us-east-1")
		set("AWS_ENDPOINT_URL", "http://"+l.storeAddress())
	}
	return cmd, nil
}

// Run runs a Command and returns its standard output. An error quotes its
// standard error.
func (l *Lab) Run(ctx context.Context, args ...string) (string, error) {
	ctx, cancel := bounded(ctx)
	defer cancel()
	cmd, err := l.Command(ctx, args...)
	if err != nil {
		return "", err
	}
	return tools.Output(cmd)
}

// OC runs oc as cluster admin.
func (l *Lab) OC(ctx context.Context, args ...string) (string, error) {
	return l.Run(ctx, append([]string{"oc"}, args...)...)
}

// NodeCommand prepares a command that runs as root on a machine, and sees only
// its files and processes.
func (l *Lab) NodeCommand(ctx context.Context, node string, args ...string) (*exec.Cmd, error) {
	m, err := l.runningMachine(node)
	if err != nil {
		return nil, err
	}
	cmd := l.nsenter(ctx, m.Init, []string{"--mount", "--uts", "--ipc", "--net", "--pid"}, args)
	cmd.Env = []string{"PATH=" + nodePATH, "HOME=/root", "TERM=" + os.Getenv("TERM")}
	return cmd, nil
}

// RecoverCommand prepares `cluster-etcd-operator ARGS` in a container of the operator's
// image on a machine, with what docs/recovery.md has podman give it.
func (l *Lab) RecoverCommand(ctx context.Context, node string, args ...string) (*exec.Cmd, error) {
	if _, err := l.runningMachine(node); err != nil {
		return nil, err
	}
	command := []string{"ctr", "-n", "k8s.io", "run", "--rm", "--privileged", "--net-host"}
	for _, dir := range []string{"/etc/kubernetes", "/var/lib/etcd", "/home/core"} {
		if err := os.MkdirAll(l.NodePath(node, dir), 0o755); err != nil {
			return nil, err
		}
		command = append(command, fmt.Sprintf("--mount=type=bind,src=%s,dst=%[1]s,options=rbind:rw", dir))
	}
	command = append(command, l.Release.OperatorImage, "recover-"+rand.Text(), "cluster-etcd-operator")
	return l.NodeCommand(ctx, node, append(command, args...)...)
}

// NodeRun runs a NodeCommand and returns its standard output.
func (l *Lab) NodeRun(ctx context.Context, node string, args ...string) (string, error) {
	ctx, cancel := bounded(ctx)
	defer cancel()
	cmd, err := l.NodeCommand(ctx, node, args...)
	if err != nil {
		return "", err
	}
	out, err := tools.Output(cmd)
	if err != nil {
		return out, fmt.Errorf("on %s: %w", node, err)
	}
	return out, nil
}

func (l *Lab) nsenter(ctx context.Context, target ProcessID, namespaces, args []string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, l.record.Tools["nsenter"],
		slices.Concat([]string{"--target", strconv.Itoa(target.PID)}, namespaces, []string{"--"}, args)...)
	// A cancelled nsenter can leave a child that holds the pipes open.
	cmd.WaitDelay = time.Second
	return cmd
}
