package lab

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sys/unix"
)

// bootSpec tells a machine's PID 1 what to build and run.
type bootSpec struct {
	Hostname string
	Disk     string
	Cgroups  cgroups
	// ReadOnly maps a path on the machine to the host path that appears there.
	ReadOnly map[string]string
	// Share, if set, is the host path that appears at SharePath.
	Share string
	// Volumes maps a folder on the machine to the image that is mounted there.
	Volumes  map[string]string
	Services []service
}

type service struct {
	Args []string
	// After is a file that must exist before the service starts.
	After string
	// Unless is a file that keeps it from starting.
	Unless string

	pid     int
	started time.Time
}

// runInit is a machine's PID 1. It runs during package initialisation and so
// on the main thread, the only one to enter the new cgroup namespace.
func runInit(specPath string) error {
	var spec bootSpec
	if err := readJSON(specPath, &spec); err != nil {
		return err
	}
	if err := unix.Unshare(unix.CLONE_NEWCGROUP); err != nil {
		return fmt.Errorf("making a cgroup namespace: %w", err)
	}
	const maxHostname = 64
	if err := unix.Sethostname([]byte(spec.Hostname[:min(len(spec.Hostname), maxHostname)])); err != nil {
		return fmt.Errorf("setting the hostname: %w", err)
	}
	if err := enterRoot(spec); err != nil {
		return err
	}
	if _, v2 := spec.Cgroups[cgroupMount]; v2 {
		// Only an empty group can pass controllers on to the containers' groups.
		leaf := cgroups{cgroupMount: filepath.Join(cgroupMount, "init")}
		if err := errors.Join(os.Mkdir(leaf[cgroupMount], 0o755), leaf.add(1), delegateControllers(cgroupMount)); err != nil {
			return err
		}
	}
	if err := os.Setenv("PATH", nodeBin+":"+systemPath); err != nil {
		return err
	}
	return superviseServices(spec.Services)
}

// superviseServices restarts services and reaps orphans until the power goes.
func superviseServices(services []service) error {
	for ; ; time.Sleep(50 * time.Millisecond) {
		for i := range services {
			s := &services[i]
			if s.pid == 0 && time.Since(s.started) > time.Second && (s.After == "" || exists(s.After)) && !exists(s.Unless) {
				if err := s.start(); err != nil {
					return err
				}
			}
		}
		for {
			var status unix.WaitStatus
			pid, _ := unix.Wait4(-1, &status, unix.WNOHANG, nil)
			if pid <= 0 {
				break
			}
			for i := range services {
				if services[i].pid == pid {
					log.Printf("%s exited with status %d", services[i].Args[0], status.ExitStatus())
					services[i].pid = 0
				}
			}
		}
	}
}

func (s *service) start() error {
	out, err := openLog("/var/log/" + filepath.Base(s.Args[0]) + ".log")
	if err != nil {
		return err
	}
	defer out.Close()
	process, err := os.StartProcess(s.Args[0], s.Args, &os.ProcAttr{Files: []*os.File{os.Stdin, out, out}})
	if err != nil {
		return err
	}
	s.pid, s.started = process.Pid, time.Now()
	return process.Release()
}
