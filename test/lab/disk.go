package lab

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/quorate-io/quorate/test/lab/tools"
)

const (
	nodeBin          = "/opt/lab/bin"
	nodePATH         = systemPath + ":" + nodeBin
	containerdSocket = "/run/containerd/containerd.sock"
	containerdRoot   = "/var/lib/containerd"
)

// unpackImages imports the archives on a throwaway machine, and keeps its
// image store as the start of every disk.
func (l *Lab) unpackImages(ctx context.Context, archives ...string) error {
	m, err := l.allocate("template", roleTemplate)
	if err != nil {
		return err
	}
	if err := l.format(ctx, m); err != nil {
		return err
	}
	if err := l.PowerOn(ctx, m.Name); err != nil {
		return err
	}
	for _, archive := range archives {
		if err := l.ImportImage(ctx, m.Name, archive); err != nil {
			return err
		}
	}
	if err := l.PowerOff(ctx, m.Name); err != nil {
		return err
	}
	if err := os.Rename(l.NodePath(m.Name, containerdRoot), l.path("images")); err != nil {
		return err
	}
	return l.destroy(ctx, m.Name)
}

// ImportImage loads an image archive into a running machine's containerd.
func (l *Lab) ImportImage(ctx context.Context, node, archive string) error {
	f, err := os.Open(archive)
	if err != nil {
		return err
	}
	defer f.Close()
	ctx, cancel := bounded(ctx)
	defer cancel()
	cmd, err := l.NodeCommand(ctx, node, "ctr", "-n", "k8s.io", "images", "import", "-")
	if err != nil {
		return err
	}
	cmd.Stdin = f
	_, err = tools.Output(cmd)
	return err
}

// CopyTree copies a folder with its owners, times and holes.
func CopyTree(ctx context.Context, from, to string) error {
	_, err := tools.Output(exec.CommandContext(ctx, "cp", "-a", "--sparse=always", from, to))
	return err
}

// format lays out a blank machine's disk.
func (l *Lab) format(ctx context.Context, m Machine) error {
	disk := l.NodePath(m.Name, "/")
	for _, dir := range []string{"etc/kubernetes/manifests", "var/lib", "var/log", "var/tmp", "var/usrlocal/bin", "tmp", "root", "home/core"} {
		if err := os.MkdirAll(filepath.Join(disk, dir), 0o755); err != nil {
			return err
		}
	}
	if err := errors.Join(
		os.Chmod(filepath.Join(disk, "tmp"), 0o777|fs.ModeSticky),
		os.Symlink("../run", filepath.Join(disk, "var/run")),
		os.Symlink("../proc/self/mounts", filepath.Join(disk, "etc/mtab")),
	); err != nil {
		return err
	}
	ca, err := os.ReadFile(l.path("pki", "ca.crt"))
	if err != nil {
		return err
	}
	cni, err := l.cniConfig(m)
	if err != nil {
		return err
	}
	if err := writeFiles(filepath.Join(disk, "etc"), map[string]string{
		"passwd":                    "root:x:0:0:root:/root:/bin/sh\n",
		"group":                     "root:x:0:\n",
		"hosts":                     "127.0.0.1 localhost\n::1 localhost\n",
		"hostname":                  m.Name + "\n",
		"resolv.conf":               "",
		"os-release":                "ID=quorate-lab\nPRETTY_NAME=\"Quorate lab\"\n",
		"machine-id":                fmt.Sprintf("%x\n", rand.Text()[:16]),
		"containerd/config.toml":    fmt.Sprintf(containerdConfig, l.record.PauseImage),
		"cni/net.d/10-lab.conflist": cni,
		"kubernetes/kubelet.yaml":   kubeletConfig + map[bool]string{true: quickRestarts}[l.Options.QuickRestarts],
		"kubernetes/kubelet-ca.crt": string(ca),
	}); err != nil {
		return err
	}
	if m.Role == roleTemplate {
		return nil
	}
	// Good for the whole pool, because the machine may move.
	serving, err := l.issue(m.Name, "kubelet-serving", l.Options.IP.addrs(allHosts()...))
	if err != nil {
		return err
	}
	return errors.Join(
		serving.write(filepath.Join(disk, "etc/kubernetes/kubelet-serving")),
		l.writeKubeconfig(filepath.Join(disk, "etc/kubernetes/kubeconfig"), "system:node:"+m.Name, "system:nodes"),
		cloneImages(ctx, l.path("images"), filepath.Join(disk, containerdRoot)),
	)
}

// cloneImages hard-links an image store, so that machines share its blocks and
// page cache. Layers never change; only the databases need copies of their own.
func cloneImages(ctx context.Context, from, to string) error {
	if _, err := tools.Output(exec.CommandContext(ctx, "cp", "-al", from, to)); err != nil {
		return err
	}
	databases, err := filepath.Glob(filepath.Join(to, "*", "*.db"))
	if err != nil {
		return err
	}
	for _, path := range databases {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if err := writeFile(path, data, 0o600); err != nil {
			return err
		}
	}
	return nil
}

func (l *Lab) cniConfig(m Machine) (string, error) {
	type object = map[string]any
	var ranges [][]object
	var routes []object
	for _, f := range l.Options.IP.families() {
		ranges = append(ranges, []object{{"subnet": f.podSubnet(m.Slot)}})
		routes = append(routes, object{"dst": f.defaultRoute})
	}
	config, err := json.Marshal(object{"cniVersion": "0.4.0", "name": "lab", "plugins": []object{{
		"type": "bridge", "bridge": "cni0", "isGateway": true,
		// Leases live in /run, so that a power cut frees them.
		"ipam": object{"type": "host-local", "ranges": ranges, "routes": routes, "dataDir": "/run/cni-leases"},
	}}})
	return string(config), err
}

func (l *Lab) kubeletCommand(m Machine) []string {
	args := []string{
		nodeBin + "/kubelet", "--config=/etc/kubernetes/kubelet.yaml", "--v=2",
		"--hostname-override=" + m.Name,
		"--node-ip=" + strings.Join(texts(l.Options.IP.addrs(m.Hosts[0])), ","),
		"--housekeeping-interval=1m",
	}
	if !m.IsNode() {
		return args
	}
	args = append(args, "--kubeconfig=/etc/kubernetes/kubeconfig", "--cloud-provider=external")
	if l.Options.Topology != Single {
		args = append(args, "--register-with-taints="+roleLabel(m.Role)+"=:NoSchedule")
	}
	return args
}

const containerdConfig = `version = 2
disabled_plugins = ["io.containerd.snapshotter.v1.aufs", "io.containerd.snapshotter.v1.btrfs",
  "io.containerd.snapshotter.v1.devmapper", "io.containerd.snapshotter.v1.zfs", "io.containerd.internal.v1.opt"]
[plugins."io.containerd.grpc.v1.cri"]
  sandbox_image = %q
  disable_apparmor = true
  restrict_oom_score_adj = true
[plugins."io.containerd.grpc.v1.cri".cni]
  bin_dir = "/opt/cni/bin"
  conf_dir = "/etc/cni/net.d"
`

const quickRestarts = `featureGates: {KubeletCrashLoopBackOffMax: true}
crashLoopBackOff: {maxContainerRestartPeriod: 2s}
`

// Timings stay at their defaults. What is off would act on the shared host.
const kubeletConfig = `apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
staticPodPath: /etc/kubernetes/manifests
containerRuntimeEndpoint: unix://` + containerdSocket + `
tlsCertFile: /etc/kubernetes/kubelet-serving.crt
tlsPrivateKeyFile: /etc/kubernetes/kubelet-serving.key
authentication:
  anonymous: {enabled: false}
  webhook: {enabled: false}
  x509: {clientCAFile: /etc/kubernetes/kubelet-ca.crt}
authorization: {mode: AlwaysAllow}
cgroupDriver: cgroupfs
cgroupsPerQOS: false
enforceNodeAllocatable: []
failCgroupV1: false
failSwapOn: false
oomScoreAdj: 0
resolvConf: ""
makeIPTablesUtilChains: false
localStorageCapacityIsolation: false
imageGCHighThresholdPercent: 100
evictionHard: {nodefs.available: "0%", imagefs.available: "0%"}
`
