//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/quorate-io/quorate/test/lab"
	"github.com/quorate-io/quorate/test/lab/labtest"
	"github.com/quorate-io/quorate/test/lab/tools"
)

const (
	inGuest       = "QUORATE_IN_GUEST"
	guestPatience = 30 * time.Minute
)

// TestCgroupV2 needs qemu-system-x86_64. It boots Debian's kernel, with no network, and runs itself there.
func TestCgroupV2(t *testing.T) {
	t.Parallel()
	if os.Getenv(inGuest) != "" {
		memberUnderCgroupV2(t)
		return
	}
	// The guest cannot fetch.
	if err := lab.FetchTools(t.Context(), t.Output()); err != nil {
		t.Fatal(err)
	}
	cache := must(tools.NewCache(t.Output()))
	kernel, modules, err := cache.Kernel(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	// The test program may have been deleted since it started.
	self := filepath.Join(t.TempDir(), "tests")
	command := []string{
		"env", "-C", must(os.Getwd()), "PATH=" + os.Getenv("PATH"), "QUORATE_CACHE=" + cache.Dir, "QUORATE_RELEASE=" + os.Getenv("QUORATE_RELEASE"),
		"QUORATE_LAB=guest", inGuest + "=1", self, "-test.v", "-test.run=^" + t.Name() + "$",
	}
	if err := os.WriteFile(self, must(os.ReadFile("/proc/self/exe")), 0o755); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), guestPatience)
	defer cancel()
	qemu := exec.CommandContext(ctx, "qemu-system-x86_64", "-accel", "tcg", "-cpu", "max", "-smp", "2", "-m", "5G",
		"-nodefaults", "-nic", "none", "-display", "none", "-serial", "stdio", "-no-reboot",
		"-virtfs", "local,path=/,mount_tag=host,security_model=none,readonly=on,multidevs=remap",
		"-kernel", kernel, "-initrd", initramfs(t, must(cache.Busybox(ctx)), modules, command), "-append", "console=ttyS0 quiet panic=-1")
	console, err := tools.Output(qemu)
	// Prefixed, so that the guest's verdict is not taken for this one's.
	t.Log("guest: " + strings.ReplaceAll(console, "\n", "\nguest: "))
	if err != nil || !strings.Contains(console, "--- PASS: "+t.Name()) {
		t.Fatalf("The guest did not pass: %v", err)
	}
}

func initramfs(t *testing.T, busybox, modules string, command []string) string {
	const pack = `set -e
		mkdir -p root/bin "root/lib/modules/${2##*/}"
		cp "$1" root/bin/busybox
		install -m 755 "$3" root/init
		mv command root
		(cd "$2" && tar c kernel/drivers/virtio kernel/drivers/net/veth.ko kernel/net/9p kernel/net/bridge/bridge.ko kernel/net/802 kernel/net/llc \
			kernel/fs/9p kernel/fs/netfs kernel/fs/fscache kernel/fs/overlayfs) | tar x -C "root/lib/modules/${2##*/}"
		cd root && find . | "$1" cpio -o -H newc >../initramfs`
	dir := t.TempDir()
	var line string
	for _, word := range command {
		line += "'" + strings.ReplaceAll(word, "'", `'\''`) + "' "
	}
	if err := os.WriteFile(filepath.Join(dir, "command"), []byte(line), 0o644); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "sh", "-c", pack, "pack", busybox, modules, must(filepath.Abs("testdata/guest-init")))
	cmd.Dir = dir
	must(tools.Output(cmd))
	return filepath.Join(dir, "initramfs")
}

// memberUnderCgroupV2 stops at the bootstrap member, since an emulated processor is too slow for a whole control plane.
func memberUnderCgroupV2(t *testing.T) {
	l := labtest.Create(t, lab.Options{})
	c := &cluster{l, t, t.Context()}
	c.must(c.StartBootstrapMember(c.ctx))
	c.await("a write to be accepted", c.CheckWritable)
	group := string(must(os.ReadFile(fmt.Sprintf("/proc/%d/cgroup", must(c.EtcdProcess(lab.BootstrapNode)).PID))))
	t.Log("etcd is in the cgroup", group)
	if !strings.HasPrefix(group, "0::/quorate-lab-") || !strings.Contains(group, "/k8s.io/") {
		c.fatalf("That is no cgroup v2 group of the kubelet's.")
	}
}
