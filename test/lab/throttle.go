package lab

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// ThrottleDisk limits how fast a process's container writes to the disk. Zero lifts the limit.
func (l *Lab) ThrottleDisk(p Process, bytesPerSecond int64) error {
	device, err := wholeDisk(l.Dir)
	if err != nil {
		return err
	}
	file, limit := "blkio.throttle.write_bps_device", fmt.Sprintf("%s %d", device, bytesPerSecond)
	root, v1 := l.record.Cgroups[cgroupMount+"/blkio"]
	if !v1 {
		root, file, limit = l.record.Cgroups[cgroupMount], "io.max", device+" wbps=max"
		if bytesPerSecond > 0 {
			limit = fmt.Sprintf("%s wbps=%d", device, bytesPerSecond)
		}
	}
	for _, dir := range subtree(root) {
		if procs, _ := os.ReadFile(filepath.Join(dir, "cgroup.procs")); slices.Contains(strings.Fields(string(procs)), strconv.Itoa(p.PID)) {
			return os.WriteFile(filepath.Join(dir, file), []byte(limit), 0)
		}
	}
	return fmt.Errorf("process %d is in no cgroup of the lab that can limit a disk", p.PID)
}

// wholeDisk gives major:minor of the disk under a folder. The kernel takes no limit on a partition.
func wholeDisk(dir string) (string, error) {
	var stat unix.Stat_t
	if err := unix.Stat(dir, &stat); err != nil {
		return "", err
	}
	device := fmt.Sprintf("%d:%d", unix.Major(stat.Dev), unix.Minor(stat.Dev))
	if !exists("/sys/dev/block/" + device + "/partition") {
		return device, nil
	}
	parent, err := os.ReadFile("/sys/dev/block/" + device + "/../dev")
	return strings.TrimSpace(string(parent)), err
}
