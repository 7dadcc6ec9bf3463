package lab

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"
)

// The lab's long-lived processes are copies of whichever program made the lab,
// be that the command or a test, started under one of these names.
const (
	daemonRole   = "quorate-lab-daemon"
	initRole     = "quorate-lab-init"
	slowDiskRole = "quorate-lab-slow-disk"
)

const systemPath = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"

func init() {
	run, ok := map[string]func(string) error{daemonRole: runDaemon, initRole: runInit, slowDiskRole: runSlowDisk}[os.Args[0]]
	if !ok {
		return
	}
	// No byte arrives if the parent died before it had set us up.
	_, err := io.ReadFull(os.Stdin, make([]byte, 1))
	if err == nil {
		err = run(os.Args[1])
	}
	fmt.Fprintf(os.Stderr, "%s: %v\n", os.Args[0], err)
	os.Exit(1)
}

// spawn starts a role in new namespaces and in group. The process is held
// until prepare has returned.
func spawn(role, arg, logPath string, namespaces uintptr, group cgroups, prepare func(ProcessID) error) error {
	if err := group.create(); err != nil {
		return err
	}
	log, err := openLog(logPath)
	if err != nil {
		return err
	}
	defer log.Close()
	cmd := &exec.Cmd{
		Path: "/proc/self/exe", Args: []string{role, arg}, Dir: "/",
		Env: []string{"PATH=" + systemPath}, Stdout: log, Stderr: log,
		SysProcAttr: &syscall.SysProcAttr{Setsid: true, Cloneflags: namespaces},
	}
	gate, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	defer gate.Close()
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("starting %s in new namespaces: %w", role, err)
	}
	go func() { _ = cmd.Wait() }() // Only reaps: these processes end by being killed.
	id, err := identify(cmd.Process.Pid)
	if err := errors.Join(err, group.add(cmd.Process.Pid)); err != nil {
		return err
	}
	if err := prepare(id); err != nil {
		return err
	}
	_, err = gate.Write([]byte{1})
	return err
}
