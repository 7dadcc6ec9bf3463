package lab

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// ProcessID names one run of a process, even after its PID is reused.
type ProcessID struct {
	// PID is as the host sees it.
	PID int
	// StartTicks counts hundredths of a second since the host booted.
	StartTicks int64
}

// Process is a process of a machine, seen from the host.
type Process struct {
	ProcessID
	Args []string
	// RSS is its resident memory in bytes.
	RSS int64
	// CPU is what it has used since it started.
	CPU time.Duration
}

func identify(pid int) (ProcessID, error) {
	p, err := readStat(pid)
	return p.ProcessID, err
}

func readStat(pid int) (Process, error) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return Process{}, err
	}
	// Fields are counted from after the name, which may hold spaces.
	const state, userTime, systemTime, startTime, rssPages = 0, 11, 12, 19, 21
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	if len(fields) <= rssPages || fields[state] == "Z" {
		return Process{}, fmt.Errorf("process %d has exited", pid)
	}
	var errs []error
	number := func(field int) int64 {
		n, err := strconv.ParseInt(fields[field], 10, 64)
		errs = append(errs, err)
		return n
	}
	p := Process{
		ProcessID: ProcessID{pid, number(startTime)}, RSS: number(rssPages) * int64(os.Getpagesize()),
		CPU: time.Duration(number(userTime)+number(systemTime)) * 10 * time.Millisecond,
	}
	return p, errors.Join(errs...)
}

// Alive reports whether this very process still runs.
func (p ProcessID) Alive() bool {
	now, err := identify(p.PID)
	return err == nil && now == p
}

// Signal signals the process. SIGSTOP freezes a member, and SIGCONT thaws it.
func (p ProcessID) Signal(signal syscall.Signal) error {
	if !p.Alive() {
		return fmt.Errorf("process %d has exited", p.PID)
	}
	return syscall.Kill(p.PID, signal)
}

// Started is when the process was forked. An exec does not move it.
func (p ProcessID) Started() time.Time {
	var uptime unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_BOOTTIME, &uptime) // Fails only for an unknown clock.
	return time.Now().Add(time.Duration(p.StartTicks)*10*time.Millisecond - time.Duration(uptime.Nano()))
}

// Program is the base name the process was started under.
func (p Process) Program() string { return filepath.Base(p.Args[0]) }

// Processes lists what runs on a machine, in containers or not.
func (l *Lab) Processes(node string) ([]Process, error) {
	m, err := l.Machine(node)
	if err != nil {
		return nil, err
	}
	return processesIn(l.cgroupsOf(m)), nil
}

func processesIn(group cgroups) (processes []Process) {
	for _, pid := range group.pids() {
		p, statErr := readStat(pid)
		cmdline, err := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", pid))
		if statErr != nil || err != nil || len(cmdline) == 0 {
			continue // It exited meanwhile.
		}
		p.Args = strings.Split(strings.TrimSuffix(string(cmdline), "\x00"), "\x00")
		processes = append(processes, p)
	}
	return processes
}

// EtcdProcess returns the node's etcd server. Two results with the same
// ProcessID prove that it did not restart in between.
func (l *Lab) EtcdProcess(node string) (Process, error) {
	processes, err := l.Processes(node)
	if err != nil {
		return Process{}, err
	}
	for _, p := range processes {
		if p.isEtcd() {
			return p, nil
		}
	}
	return Process{}, fmt.Errorf("no etcd runs on %s", node)
}

func (p Process) isEtcd() bool {
	return p.Program() == "etcd" && !slices.Contains(p.Args, "grpc-proxy") && !slices.Contains(p.Args, "--version")
}
