package lab

import (
	"context"
	"os/exec"
	"syscall"
)

// Busy runs processes that spin until stop, or the end of ctx. Each has a session of its own, and so weighs
// as much as a whole lab: three leave it half a core of two.
func Busy(ctx context.Context, count int) (stop func(), err error) {
	ctx, cancel := context.WithCancel(ctx)
	var started []*exec.Cmd
	stop = func() {
		cancel()
		for _, cmd := range started {
			_ = cmd.Wait() // It was killed.
		}
	}
	for range count {
		cmd := exec.CommandContext(ctx, "sh", "-c", "while :; do :; done")
		cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Pdeathsig: syscall.SIGKILL}
		if err := cmd.Start(); err != nil {
			stop()
			return nil, err
		}
		started = append(started, cmd)
	}
	return stop, nil
}
