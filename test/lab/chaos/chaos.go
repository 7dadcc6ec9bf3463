// Package chaos checks client histories, and the operator's own conduct, while
// faults strike a cluster that the operator is working on.
package chaos

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
)

const (
	voters = 3
	// patience bounds the recovery from one fault, and the settling after the last.
	patience = 5 * time.Minute
	silence  = 20 * time.Second
	// Faults come far faster than in life, so the operator's own patience is cut to match.
	knobs = `{"spec":{"unsupportedConfigOverrides":{"quorate":{"grace":{"down":"5s","rebuild":"1s"},"certificates":{"consumerGrace":"60s"}}}}}`
)

// Options returns what a lab needs for a run. It starts on etcd 3.5, so that there are two upgrades to make.
func Options(opts lab.Options) lab.Options {
	opts.Etcd, opts.QuickRestarts, opts.CertDelay = cmp.Or(opts.Etcd, "3.5"), true, 2*time.Second
	return opts
}

// Config says what to run.
type Config struct {
	Seed     uint64
	Duration time.Duration
	Schedule Schedule
	// Out gets a line for each step.
	Out io.Writer
}

// Event is a step as it happened, or something that was seen.
type Event struct {
	Lane Lane      `json:"lane"`
	Kind Kind      `json:"kind"`
	Node string    `json:"node,omitempty"`
	From time.Time `json:"from"`
	To   time.Time `json:"to"`
	// Skipped says why the step had no effect.
	Skipped string `json:"skipped,omitempty"`
}

type run struct {
	*lab.Lab
	config  Config
	witness *witness
	// machines keeps power changes apart from the import of an upgrade's images.
	machines sync.Mutex
	added    int
	etcd     string

	mu         sync.Mutex
	events     []Event
	violations []string
}

// Run plays the schedule on a settled cluster of three. An error means that it could not start.
func Run(ctx context.Context, l *lab.Lab, config Config) (Result, error) {
	if err := l.PatchEtcd(ctx, knobs); err != nil {
		return Result{}, err
	}
	r := &run{Lab: l, config: config, etcd: l.Options.Etcd}
	r.witness = newWitness(r)
	result := Result{Seed: config.Seed, Schedule: config.Schedule, Started: time.Now()}
	watching, stopWatching := context.WithCancel(ctx)
	var watchers, steps sync.WaitGroup
	watchers.Go(func() { r.witness.watch(watching) })
	clients := startClients(ctx, l, config.Seed)

	going, stop := context.WithTimeout(ctx, config.Duration)
	defer stop()
	for lane, schedule := range config.Schedule {
		steps.Go(func() {
			for _, step := range schedule {
				if !lab.Sleep(going, step.Gap) {
					return
				}
				// Another fault on a cluster that has not recovered could take the majority.
				if err := r.take(ctx, lane, step); err != nil {
					r.violate("%v", err)
					stop()
				}
			}
		})
	}
	steps.Wait()
	if !errors.Is(going.Err(), context.Canceled) {
		r.windDown(ctx, &result)
	}
	history, err := clients.finish(ctx)
	if err != nil {
		r.violate("the history cannot be completed: %v", err)
	}
	stopWatching()
	watchers.Wait()
	costly, blind := costQuorum(r.witness.absences, r.witness.disruptions)
	result.Ended, result.Events, result.BlindDrains = time.Now(), r.events, blind
	result.Violations = slices.Concat(r.violations, costly, history.check(err == nil))
	if err := l.CheckPermitted(); err != nil {
		result.Violations = append(result.Violations, err.Error())
	}
	result.count(history, len(r.witness.disruptions))
	return result, ctx.Err()
}

func (r *run) take(ctx context.Context, lane Lane, step Step) (err error) {
	event := Event{Lane: lane, Kind: step.Kind, From: time.Now()}
	var skipped error
	switch lane {
	case MemberFaults:
		event.Node = r.pick(ctx, step.Slot)
		skipped, err = r.strike(ctx, step, event.Node)
	case SideFaults:
		skipped = r.sideFault(step.Kind)
	default:
		if step.Kind == Drain {
			event.Node = r.pick(ctx, step.Slot)
		}
		skipped = r.work(ctx, step, event.Node)
	}
	if event.To = time.Now(); skipped != nil {
		event.Skipped = fmt.Sprintf("%.300s", strings.Join(strings.Fields(skipped.Error()), " "))
	}
	r.record(event)
	fmt.Fprintln(r.config.Out, event)
	return err
}

func (e Event) String() string {
	text := fmt.Sprintf("%s %5.1fs  %s %s", e.From.Format(time.TimeOnly), e.To.Sub(e.From).Seconds(), e.Kind, e.Node)
	if e.Skipped != "" {
		text += " (no effect: " + e.Skipped + ")"
	}
	return strings.TrimSpace(text)
}

func (r *run) record(event Event) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.events = append(r.events, event)
}

func (r *run) violate(format string, args ...any) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if text := fmt.Sprintf(format, args...); !slices.Contains(r.violations, text) {
		r.violations = append(r.violations, text)
		fmt.Fprintln(r.config.Out, time.Now().Format(time.TimeOnly), "VIOLATION:", text)
	}
}

func (r *run) pick(ctx context.Context, slot int) string {
	if slot == leaderSlot {
		if leader, err := r.Leader(ctx); err == nil {
			return leader
		}
	}
	// Listing fails only while a machine is being destroyed.
	nodes, _ := r.Nodes()
	if len(nodes) == 0 {
		return ""
	}
	return nodes[slot%len(nodes)]
}

// recovered passes once three voters serve.
func (r *run) recovered(ctx context.Context) error {
	nodes, err := r.Nodes()
	if err == nil && len(nodes) != voters {
		err = fmt.Errorf("the nodes are %v", nodes)
	}
	if err == nil {
		_, err = r.CheckVoters(ctx, nodes...)
	}
	return err
}

// settled also demands that no work is left, and that nothing is complained of.
func (r *run) settled(ctx context.Context) error {
	etcd, err := r.Etcd(ctx)
	if err != nil {
		return err
	}
	for _, c := range etcd.Status.Conditions {
		if c.Status == "True" && (strings.HasSuffix(c.Type, "Degraded") || strings.HasSuffix(c.Type, "Progressing")) {
			return fmt.Errorf("%s: %s", c.Type, c.Message)
		}
	}
	configMaps, err := r.Kube.CoreV1().ConfigMaps(lab.EtcdNamespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	for _, m := range configMaps.Items {
		if answer := m.Data["answer.json"]; strings.HasPrefix(m.Name, "etcd-request-") && (answer == "" || strings.Contains(answer, `"working"`)) {
			return fmt.Errorf("%s is not finished: %s", m.Name, answer)
		}
	}
	return errors.Join(r.CheckSettled(ctx), r.CheckUpgraded(ctx))
}

func (r *run) windDown(ctx context.Context, result *Result) {
	stopped := time.Now()
	if err := await(ctx, r.settled); err != nil {
		r.violate("the cluster did not settle unaided: %v", err)
		return
	}
	result.Settling = time.Since(stopped)
	if err := await(ctx, func(ctx context.Context) error {
		lab.Sleep(ctx, time.Second)
		calls, err := r.OperatorCalls()
		for _, call := range calls {
			if call.Changes() && time.Since(call.At) < silence {
				err = fmt.Errorf("it keeps writing: %s", call)
			}
		}
		if err == nil {
			err = r.settled(ctx)
		}
		return err
	}); err != nil {
		r.violate("the operator did not fall silent: %v", err)
	}
}

func await(ctx context.Context, check func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return lab.Eventually(ctx, check)
}
