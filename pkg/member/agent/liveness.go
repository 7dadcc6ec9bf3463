package agent

import (
	"log"
	"syscall"
	"time"

	"github.com/prometheus/procfs"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// hungAfter is how long etcd may neither answer nor work.
const hungAfter = 3 * time.Minute

// pulse tracks etcd's signs of life. One that catches up, defragments or waits
// for its disk does not answer, but it does work.
type pulse struct {
	pid   int
	ticks uint
	seen  time.Time
}

func (p pulse) next(now time.Time, pid int, answers bool, ticks uint) pulse {
	if answers || pid != p.pid || ticks != p.ticks {
		return pulse{pid: pid, ticks: ticks, seen: now}
	}
	return p
}

func (p pulse) hung(now time.Time) bool { return p.pid != 0 && now.Sub(p.seen) >= hungAfter }

// watch restarts an etcd that has hung. A liveness probe cannot do this job: it
// would go through the agent, and kill a good etcd whenever the agent fails.
func (a *agent) watch(assignment disk.Assignment, launch disk.Launch, running, answers bool) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if !running {
		a.pulse = pulse{}
		return nil
	}
	var stat procfs.ProcStat
	if !answers {
		process, err := procfs.NewProc(launch.PID)
		if err == nil {
			stat, err = process.Stat()
		}
		if err != nil {
			return err
		}
	}
	now := time.Now()
	a.pulse = a.pulse.next(now, launch.PID, answers || stat.State == "D", stat.UTime+stat.STime)
	if !a.pulse.hung(now) || assignment.Paused.Has(cluster.PauseRestart) {
		return nil
	}
	log.Printf("killing etcd: it has neither answered nor worked since %s", cluster.Clock(a.pulse.seen))
	return syscall.Kill(launch.PID, syscall.SIGKILL)
}
