package agent

import (
	"time"

	"github.com/prometheus/procfs"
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

// feel takes etcd's pulse, so that one that has hung is restarted. A liveness probe cannot do
// this job: it would go through the agent, and kill a good etcd whenever the agent fails.
func (a *agent) feel(pid int, answers bool) error {
	var stat procfs.ProcStat
	if pid != 0 && !answers {
		process, err := procfs.NewProc(pid)
		if err == nil {
			stat, err = process.Stat()
		}
		if err != nil {
			return err
		}
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.pulse = a.pulse.next(time.Now(), pid, answers || stat.State == "D", stat.UTime+stat.STime)
	return nil
}
