package lab

import (
	"context"
	"maps"
	"sync"
	"time"
)

const sampleInterval = 200 * time.Millisecond

// Activity is what a Monitor saw.
type Activity struct {
	// Restarts counts, by node, the etcd processes that followed an earlier one.
	// A new node's first start is not a restart.
	Restarts map[string]int `json:"restarts"`
	// LeaderChanges counts the times that another member took the lead.
	LeaderChanges int `json:"leaderChanges"`
	// PeakRSS is the largest resident size in bytes, by program and subcommand,
	// of the processes that come from the operator's image.
	PeakRSS map[string]int64 `json:"peakResidentBytes"`
}

// TotalRestarts sums Restarts.
func (a Activity) TotalRestarts() (total int) {
	for _, n := range a.Restarts {
		total += n
	}
	return total
}

// Monitor samples the nodes' processes and etcd's leader five times a second.
type Monitor struct {
	lab    *Lab
	cancel context.CancelFunc
	work   sync.WaitGroup

	mu           sync.Mutex
	activity     Activity
	etcds        map[string]ProcessID
	leader, term uint64
}

// StartMonitor takes a first sample, then runs until Stop or the end of ctx.
func (l *Lab) StartMonitor(ctx context.Context) *Monitor {
	ctx, cancel := context.WithCancel(ctx)
	m := &Monitor{
		lab: l, cancel: cancel, etcds: map[string]ProcessID{},
		activity: Activity{Restarts: map[string]int{}, PeakRSS: map[string]int64{}},
	}
	for _, sample := range []func(){m.sampleProcesses, func() { m.sampleLeader(ctx) }} {
		sample()
		m.work.Go(func() {
			for Sleep(ctx, sampleInterval) {
				sample()
			}
		})
	}
	return m
}

// Activity returns what has been seen so far.
func (m *Monitor) Activity() Activity {
	m.mu.Lock()
	defer m.mu.Unlock()
	return Activity{maps.Clone(m.activity.Restarts), m.activity.LeaderChanges, maps.Clone(m.activity.PeakRSS)}
}

// Stop ends the sampling and returns the final figures.
func (m *Monitor) Stop() Activity {
	m.cancel()
	m.work.Wait()
	m.sampleProcesses()
	return m.Activity()
}

// Machines come and go under a Monitor, so an error is just a missed sample.
func (m *Monitor) sampleProcesses() {
	nodes, _ := m.lab.Nodes()
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, node := range nodes {
		processes, _ := m.lab.Processes(node)
		for _, p := range processes {
			if last, seen := m.etcds[node]; p.isEtcd() && !last.Alive() {
				if seen {
					m.activity.Restarts[node]++
				}
				m.etcds[node] = p.ProcessID
			}
			if program := p.Program(); len(p.Args) > 1 && (program == "cluster-etcd-operator" || program == "quorate-member") {
				name := program + " " + p.Args[1]
				m.activity.PeakRSS[name] = max(m.activity.PeakRSS[name], p.RSS)
			}
		}
	}
}

func (m *Monitor) sampleLeader(ctx context.Context) {
	status, err := askAny(ctx, m.lab, statusOf)
	m.mu.Lock()
	defer m.mu.Unlock()
	// A term has one leader, so an earlier term brings no news.
	if err != nil || status.Leader == 0 || status.RaftTerm < m.term {
		return
	}
	if m.leader != 0 && status.Leader != m.leader {
		m.activity.LeaderChanges++
	}
	m.leader, m.term = status.Leader, status.RaftTerm
}
