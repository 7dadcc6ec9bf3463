package lab

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/quorate-io/quorate/test/lab/tools"
)

// The kubelet exits unless it reads these values or can write them. It gets
// plain files, so that the host's settings stay as they are.
var kubeletSysctls = map[string]string{
	"vm/overcommit_memory":      "1",
	"vm/panic_on_oom":           "0",
	"kernel/panic":              "10",
	"kernel/panic_on_oops":      "1",
	"kernel/keys/root_maxkeys":  "1000000",
	"kernel/keys/root_maxbytes": "25000000",
}

// enterRoot makes the machine's disk the root, with the host's programs
// read-only on it and nothing else of the host.
func enterRoot(spec bootSpec) error {
	if err := unix.Mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, ""); err != nil {
		return fmt.Errorf("detaching from the host's mounts: %w", err)
	}
	r := &rootBuilder{root: spec.Disk}
	r.bind(spec.Disk, "/")
	for _, path := range []string{"/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"} {
		r.share(path)
	}
	r.bind(r.at("/var/usrlocal"), "/usr/local")
	for target, source := range spec.ReadOnly {
		r.bind(source, target)
		r.readOnly(target)
	}
	if spec.Share != "" {
		r.bind(spec.Share, SharePath)
	}
	for _, target := range slices.Sorted(maps.Keys(spec.Volumes)) {
		r.loop(spec.Volumes[target], target)
	}
	r.mount("tmpfs", "/run", "mode=755")
	r.mount("tmpfs", "/run/lock", "mode=1777")
	r.devices()
	r.proc()
	r.sys(spec.Cgroups)
	r.do("entering the disk", func() error { return unix.Chdir(r.root) })
	r.do("switching root", func() error { return unix.PivotRoot(".", ".") })
	r.do("dropping the host's root", func() error { return unix.Unmount(".", unix.MNT_DETACH) })
	r.do("entering the root", func() error { return unix.Chdir("/") })
	r.do("sharing mounts with pods", func() error { return unix.Mount("", "/", "", unix.MS_REC|unix.MS_SHARED, "") })
	return r.err
}

// rootBuilder stops at its first error, so that a layout reads as a list.
type rootBuilder struct {
	root string
	err  error
}

func (r *rootBuilder) devices() {
	r.mount("tmpfs", "/dev", "mode=755")
	for _, name := range []string{"null", "zero", "full", "random", "urandom", "tty", "kmsg"} {
		r.bind("/dev/"+name, "/dev/"+name)
	}
	r.mount("devpts", "/dev/pts", "newinstance,ptmxmode=0666")
	r.mount("tmpfs", "/dev/shm", "mode=1777")
	for name, target := range map[string]string{
		"ptmx": "pts/ptmx", "fd": "/proc/self/fd", "stdin": "fd/0", "stdout": "fd/1", "stderr": "fd/2",
	} {
		r.symlink(target, "/dev/"+name)
	}
}

func (r *rootBuilder) proc() {
	r.mount("proc", "/proc", "")
	r.bind(r.at("/proc/sys"), "/proc/sys")
	r.bind(r.at("/proc/sys/net"), "/proc/sys/net")
	r.readOnly("/proc/sys")
	for name, value := range kubeletSysctls {
		file := r.at("/run/sysctl/" + name)
		r.do("writing "+file, func() error { return writeFile(file, []byte(value+"\n"), 0o644) })
		r.bind(file, "/proc/sys/"+name)
	}
}

// sys shows the machine's own cgroups as the roots of the hierarchies.
func (r *rootBuilder) sys(groups cgroups) {
	r.mount("sysfs", "/sys", "")
	r.readOnly("/sys")
	if _, v2 := groups[cgroupMount]; !v2 {
		r.mount("tmpfs", cgroupMount, "mode=755")
	}
	for mount, dir := range groups {
		r.bind(dir, mount)
		if joined := filepath.Base(mount); strings.Contains(joined, ",") {
			for controller := range strings.SplitSeq(joined, ",") {
				r.symlink(joined, filepath.Join(cgroupMount, controller))
			}
		}
	}
}

// share shows a path of the host, if it has it, read-only.
func (r *rootBuilder) share(path string) {
	if target, err := os.Readlink(path); err == nil {
		r.symlink(target, path)
	} else if exists(path) {
		r.bind(path, path)
		r.readOnly(path)
	}
}

func (r *rootBuilder) mount(fsType, target, options string) {
	r.do("making "+target, func() error { return os.MkdirAll(r.at(target), 0o755) })
	r.do("mounting "+target, func() error { return unix.Mount(fsType, r.at(target), fsType, 0, options) })
}

// loop mounts an image. The kernel frees the loop device when the power goes.
func (r *rootBuilder) loop(image, target string) {
	r.do("mounting "+target, func() error {
		_, err := tools.Output(exec.Command("/bin/mount", "-n", "-t", "ext4", "-o", "loop", image, r.at(target)))
		return err
	})
}

func (r *rootBuilder) bind(source, target string) {
	r.do("making "+target, func() error {
		info, err := os.Stat(source)
		switch {
		case err != nil || exists(r.at(target)):
			return err
		case info.IsDir():
			return os.MkdirAll(r.at(target), 0o755)
		default:
			return writeFile(r.at(target), nil, 0o644)
		}
	})
	r.do("binding "+target, func() error { return unix.Mount(source, r.at(target), "", unix.MS_BIND, "") })
}

func (r *rootBuilder) readOnly(target string) {
	r.do("protecting "+target, func() error {
		return unix.Mount("", r.at(target), "", unix.MS_BIND|unix.MS_REMOUNT|unix.MS_RDONLY, "")
	})
}

func (r *rootBuilder) symlink(target, path string) {
	if !exists(r.at(path)) {
		r.do("linking "+path, func() error { return os.Symlink(target, r.at(path)) })
	}
}

func (r *rootBuilder) at(path string) string { return filepath.Join(r.root, path) }

func (r *rootBuilder) do(what string, step func() error) {
	if r.err != nil {
		return
	}
	if err := step(); err != nil {
		r.err = fmt.Errorf("%s: %w", what, err)
	}
}
