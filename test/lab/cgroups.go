package lab

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/moby/sys/mountinfo"
)

const cgroupMount = "/sys/fs/cgroup"

// cgroups is one group, as a folder in each hierarchy keyed by its mount point.
// Every process of a lab is in one, which is how Down finds them after a crash.
type cgroups map[string]string

// labCgroups chooses a lab's folders without making them.
func labCgroups(name string) (cgroups, error) {
	mounts, err := mountinfo.GetMounts(mountinfo.PrefixFilter(cgroupMount))
	if err != nil {
		return nil, err
	}
	own, err := os.ReadFile("/proc/self/cgroup")
	if err != nil {
		return nil, err
	}
	groups := cgroups{}
	for _, m := range mounts {
		switch m.FSType {
		case "cgroup":
			// Nesting keeps the lab within the caller's limits.
			groups[m.Mountpoint] = filepath.Join(m.Mountpoint, ownCgroup(string(own), m), "quorate-lab-"+name)
		case "cgroup2":
			// Here a group that has processes cannot pass controllers down.
			groups[m.Mountpoint] = filepath.Join(m.Mountpoint, "quorate-lab-"+name)
		}
	}
	if len(groups) == 0 {
		return nil, fmt.Errorf("no cgroups are mounted under %s", cgroupMount)
	}
	return groups, nil
}

func ownCgroup(procFile string, m *mountinfo.Info) string {
	for line := range strings.Lines(procFile) {
		fields := strings.SplitN(strings.TrimSpace(line), ":", 3)
		controller, _, _ := strings.Cut(fields[1], ",")
		if slices.Contains(strings.Split(m.VFSOptions, ","), controller) {
			return strings.TrimPrefix(fields[2], m.Root)
		}
	}
	return ""
}

func (c cgroups) child(name string) cgroups {
	children := cgroups{}
	for mount, dir := range c {
		children[mount] = filepath.Join(dir, name)
	}
	return children
}

func (c cgroups) create() error {
	for mount, dir := range c {
		if err := os.MkdirAll(dir, 0o755); err != nil {
			return err
		}
		if mount == cgroupMount {
			if err := delegateControllers(filepath.Dir(dir)); err != nil {
				return err
			}
			continue
		}
		// A new v1 cpuset is empty, and takes no process until it is filled.
		for _, file := range []string{"cpuset.cpus", "cpuset.mems"} {
			if value, err := os.ReadFile(filepath.Join(filepath.Dir(dir), file)); err == nil {
				if err := os.WriteFile(filepath.Join(dir, file), value, 0); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// delegateControllers offers a v2 group's controllers to its children.
func delegateControllers(dir string) error {
	available, err := os.ReadFile(filepath.Join(dir, "cgroup.controllers"))
	if err != nil {
		return err
	}
	for _, controller := range strings.Fields(string(available)) {
		if err := os.WriteFile(filepath.Join(dir, "cgroup.subtree_control"), []byte("+"+controller), 0); err != nil {
			return fmt.Errorf("enabling cgroup controller %s: %w", controller, err)
		}
	}
	return nil
}

func (c cgroups) add(pid int) error {
	for _, dir := range c {
		if err := os.WriteFile(filepath.Join(dir, "cgroup.procs"), []byte(strconv.Itoa(pid)), 0); err != nil {
			return err
		}
	}
	return nil
}

// pids lists the processes of the group and of those below it.
func (c cgroups) pids() []int {
	// Any one hierarchy holds them all.
	var root string
	for _, dir := range c {
		root = max(root, dir)
	}
	var pids []int
	for _, dir := range subtree(root) {
		procs, _ := os.ReadFile(filepath.Join(dir, "cgroup.procs")) // It may just have gone.
		for _, word := range strings.Fields(string(procs)) {
			if pid, err := strconv.Atoi(word); err == nil && pid > 0 {
				pids = append(pids, pid)
			}
		}
	}
	return pids
}

// destroy kills the group's processes and removes its folders.
func (c cgroups) destroy(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
	defer cancel()
	return Eventually(ctx, func(context.Context) error {
		for _, pid := range c.pids() {
			if err := syscall.Kill(pid, syscall.SIGKILL); err != nil && !errors.Is(err, syscall.ESRCH) {
				return fmt.Errorf("killing process %d: %w", pid, err)
			}
		}
		for _, root := range c {
			for _, dir := range slices.Backward(subtree(root)) {
				// Under v1 a frozen process does not die until it is thawed.
				if state := filepath.Join(dir, "freezer.state"); exists(state) {
					_ = os.WriteFile(state, []byte("THAWED"), 0) // Rmdir reports the outcome.
				}
				if err := syscall.Rmdir(dir); err != nil && !errors.Is(err, fs.ErrNotExist) {
					return fmt.Errorf("removing cgroup %s: %w", dir, err)
				}
			}
		}
		return nil
	})
}

// subtree lists dir and the folders below it, parents first.
func subtree(dir string) []string {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil
	}
	dirs := []string{dir}
	for _, entry := range entries {
		if entry.IsDir() {
			dirs = append(dirs, subtree(filepath.Join(dir, entry.Name()))...)
		}
	}
	return dirs
}
