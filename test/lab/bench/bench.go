// Package bench times an operator from outside, under a writing client. It
// relies only on what OpenShift expects of any etcd operator.
package bench

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/quorate-io/quorate/test/lab"
)

// benchmark is one row. It starts and ends on three settled voters.
type benchmark struct {
	name string
	run  func(context.Context, *run) error
}

// The Machine API, the large database, the upgrade and the crowd cannot be undone, so they come last.
var benchmarks = []benchmark{
	{"idle", idle},
	{"floor", floor},
	{"rollout", rollout},
	{"slow-leader", slowLeader},
	{"operator-node", operatorNode},
	{"replace", replaceDestroyed},
	{"address", newAddress},
	{"wipe", wipeMember},
	{"revert", revertMember},
	{"signer", rotateSigner},
	{"machine", replaceMachine},
	{"archive", thenDisable(archiveCost)},
	{"backup", backup(small)},
	{"restore", restore(small)},
	{"nospace", noSpace(small)},
	{"archive-base", thenDisable(archiveBase(small))},
	{"archive-fold", thenDisable(archiveFold)},
	{"history", history},
	{"large-join", func(ctx context.Context, r *run) error {
		if err := largeJoin(ctx, r); err != nil {
			return err
		}
		_, err := r.atSize(ctx, large)
		return err
	}},
	{"large-backup", backup(large)},
	{"large-restore", restore(large)},
	{"large-nospace", noSpace(large)},
	{"large-archive-base", thenDisable(archiveBase(large))},
	{"large-history", func(ctx context.Context, r *run) error {
		_, err := r.atSize(ctx, large)
		return errors.Join(err, history(ctx, r))
	}},
	{"large-top", top},
	{"upgrade", upgrade},
	{"crowded", crowded},
}

// Names lists what can be chosen. The install is always measured.
func Names() []string {
	names := []string{"install"}
	for _, b := range benchmarks {
		names = append(names, b.name)
	}
	return names
}

// Config says what to measure.
type Config struct {
	Lab     string
	Options lab.Options
	Only    []string
	// Busy, if set, runs floor and rollout a second time, beside so many busy processes.
	Busy int
	// Timeout bounds each benchmark.
	Timeout time.Duration
}

func (c Config) rows() []benchmark {
	rows := []benchmark{{"install", install}}
	for _, b := range benchmarks {
		if !slices.Contains(c.Only, b.name) {
			continue
		}
		if rows = append(rows, b); c.Busy > 0 && (b.name == "floor" || b.name == "rollout") {
			rows = append(rows, benchmark{b.name + "-busy", beside(c.Busy, b.run)})
		}
		if c.Busy > 0 && b.name == "floor" {
			rows = append(rows, benchmark{"floor-busy-clients", beside(c.Busy, floorUnderClients)})
		}
	}
	return rows
}

// Run installs a lab, measures, and removes the lab. It stops at the first
// failure, because what follows would start from a broken cluster; the report
// then ends with the row that failed.
func Run(ctx context.Context, config Config) (report Report, err error) {
	for _, name := range config.Only {
		if !slices.Contains(Names(), name) {
			return report, fmt.Errorf("no benchmark is named %q; choose from %s", name, strings.Join(Names(), ", "))
		}
	}
	config.Options.Store = slices.ContainsFunc(config.Only, func(name string) bool { return strings.Contains(name, "archive") })
	l, err := lab.Create(ctx, config.Lab, config.Options)
	if l != nil {
		defer func() {
			err = lab.KeepEvidence(ctx, l, err)
			l.Close()
			err = errors.Join(err, lab.Down(ctx, l.Name))
		}()
	}
	if err != nil {
		return report, err
	}
	report = newReport(l)
	rebuilt := map[string]bool{}
	for _, b := range config.rows() {
		r := &run{Lab: l, rebuilt: rebuilt, result: Result{Name: b.name, Details: map[string]float64{}}}
		err := l.Step("Benchmark "+b.name, func() error {
			ctx, cancel := context.WithTimeout(ctx, config.Timeout)
			defer cancel()
			if err := b.run(ctx, r); err != nil {
				return err
			}
			// The API servers follow late, and so does an operator that lost its lease. Either would weigh on the next row.
			return errors.Join(l.WaitAPIServers(ctx), lab.Eventually(ctx, r.checkOperatorLeads))
		})
		if err != nil {
			r.result.Error = err.Error()
		}
		report.Results = append(report.Results, r.result)
		if err != nil {
			return report, err
		}
	}
	return report, nil
}

// run is one benchmark in progress.
type run struct {
	*lab.Lab
	result Result
	// rebuilt is shared by all rows, and holds the nodes whose data they took.
	rebuilt map[string]bool
	// start is where the row's time counts from.
	start time.Time
}

// measure times do, and records what clients and members went through. Do may
// move r.start, and may set the time itself if it ends after the timed part.
func (r *run) measure(ctx context.Context, do func() error) error {
	var before int32
	if etcd, err := r.Etcd(ctx); err == nil {
		before = etcd.Status.LatestAvailableRevision
	} else if !apierrors.IsNotFound(err) {
		return err
	}
	writer, err := r.StartWriter(ctx)
	if err != nil {
		return err
	}
	defer writer.Stop()
	client, err := r.StartAPIClient(ctx)
	if err != nil {
		return err
	}
	monitor := r.StartMonitor(ctx)
	r.start = time.Now()
	err = do()
	if r.result.Seconds == 0 {
		r.stopClock()
	}
	r.result.Writes, r.result.Requests, r.result.Activity = new(writer.Stop()), new(client.Stop()), new(monitor.Stop())
	if err != nil {
		return err
	}
	ended := time.Now()
	after, err := r.Revision(ctx)
	calls, callsErr := r.OperatorCalls()
	r.result.Revisions = after - before
	r.result.Details["operatorRequests"] = float64(len(slices.DeleteFunc(calls, func(c lab.Call) bool { return c.At.Before(r.start) || c.At.After(ended) })))
	return errors.Join(err, callsErr, writer.Verify(ctx))
}

func (r *run) stopClock() { r.result.Seconds = time.Since(r.start).Seconds() }

// checkOperatorLeads returns nil once the Deployment's pod holds the lease, and not its standby.
func (r *run) checkOperatorLeads(ctx context.Context) error {
	holder, err := r.LeaseHolder(ctx)
	if err == nil && (holder.Labels["app"] != "etcd-operator" || holder.DeletionTimestamp != nil) {
		return fmt.Errorf("%s still holds the lease", holder.Name)
	}
	_, _, processErr := r.OperatorProcess()
	return errors.Join(err, processErr)
}

// follower picks a node that does not lead etcd and does not run
// the operator, so that runs compare like with like.
func (r *run) follower(ctx context.Context) (string, error) {
	nodes, nodesErr := r.Nodes()
	leader, leaderErr := r.Leader(ctx)
	operator, _, operatorErr := r.OperatorProcess()
	if err := errors.Join(nodesErr, leaderErr, operatorErr); err != nil {
		return "", err
	}
	for _, node := range nodes {
		if node != leader && node != operator {
			return node, nil
		}
	}
	return "", fmt.Errorf("each of %v leads etcd or runs the operator", nodes)
}
