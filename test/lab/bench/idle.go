package bench

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
)

const (
	idleWindow = 2 * time.Minute
	// watchLife is how long client-go keeps a watch on average, which is longer than the window.
	watchLife   = 450 * time.Second
	workerLabel = "node-role.kubernetes.io/worker"
)

// idle measures what a settled cluster costs.
func idle(ctx context.Context, r *run) error {
	if err := r.WaitSettled(ctx); err != nil {
		return err
	}
	// The last conditions and events of what came before are still on their way.
	lab.Sleep(ctx, 20*time.Second)
	r.start = time.Now()
	before := r.cpuByRole()
	lab.Sleep(ctx, idleWindow)
	for role, used := range r.cpuByRole() {
		r.result.Details[role+"Millicores"] = 1000 * (used - before[role]).Seconds() / idleWindow.Seconds()
	}
	if err := r.CheckSettled(ctx); err != nil {
		return err
	}
	r.stopClock()
	calls, callsErr := r.OperatorCalls()
	_, operator, operatorErr := r.OperatorProcess()
	nodes, nodesErr := r.Nodes()
	// An operator may have no standby.
	_, standby, _ := r.StandbyProcess()
	heap, heapErr := r.liveHeap(ctx)
	if callsErr == nil && len(calls) == 0 {
		callsErr = errors.New("the audit log has no call of the operator's")
	}
	details := r.result.Details
	details["operatorHeapMiB"], details["standbyMiB"] = heap/(1<<20), float64(standby.RSS)/(1<<20)
	details["writesBesidesLease"], details["operatorMiB"] = 0, float64(operator.RSS)/(1<<20)
	for _, call := range calls {
		switch {
		case call.Open && call.At.After(operator.Started()):
			details["watches"]++
			details["requestsPerMinute"] += 1 / watchLife.Minutes()
		case call.At.After(r.start) && call.Verb != "watch":
			details["requestsPerMinute"] += 60 / r.result.Seconds
			if call.Changes() {
				details["writesBesidesLease"]++
				r.result.Unexpected = append(r.result.Unexpected, call.String())
			}
		}
	}
	for _, node := range nodes {
		processes, err := r.Processes(node)
		if err != nil {
			return err
		}
		var helpers int64
		for _, p := range processes {
			// All that runs in a container, but for etcd, the operator and the pods' sandboxes.
			runtime := slices.Contains([]string{"kubelet", "kube-apiserver", "containerd", "containerd-shim-runc-v2", "etcd"}, p.Program()) || strings.HasPrefix(p.Program(), "quorate-lab")
			if slices.Contains(p.Args, "archiver") {
				details["archiverMiB"] = max(details["archiverMiB"], float64(p.RSS)/(1<<20))
			} else if !runtime && p.PID != operator.PID && p.PID != standby.PID && !slices.Equal(p.Args, []string{"/bin/sleep", "2147483647"}) {
				helpers += p.RSS
			}
		}
		details["helpersMiB"] = max(details["helpersMiB"], float64(helpers)/(1<<20))
	}
	return errors.Join(callsErr, operatorErr, nodesErr, heapErr)
}

// cpuByRole adds up what the etcds, the agents, the operator and its standby have used.
func (r *run) cpuByRole() map[string]time.Duration {
	used := map[string]time.Duration{}
	// The caller lists them again, and reports a failure.
	nodes, _ := r.Nodes()
	for _, node := range nodes {
		processes, _ := r.Processes(node)
		for _, p := range processes {
			if p.Program() == "etcd" {
				used["etcd"] += p.CPU
			} else if len(p.Args) > 1 && slices.Contains([]string{"agent", "archiver", "operator", "standby"}, p.Args[1]) {
				used[p.Args[1]] += p.CPU
			}
		}
	}
	return used
}

// liveHeap is the operator's, in bytes, just after a collection.
func (r *run) liveHeap(ctx context.Context) (bytes float64, err error) {
	page, err := r.OperatorPage(ctx, "/debug/pprof/heap?debug=1&gc=1")
	if err != nil {
		return 0, err
	}
	_, figure, _ := strings.Cut(page, "# HeapAlloc = ")
	_, err = fmt.Sscan(figure, &bytes)
	return bytes, err
}

// crowded is idle among 5,000 workers and 10,000 Secrets, half of those beside the operator's own in openshift-config.
func crowded(ctx context.Context, r *run) error {
	group, filling := errgroup.WithContext(ctx)
	group.SetLimit(16)
	for i := range 5000 {
		group.Go(func() error {
			meta := metav1.ObjectMeta{Name: fmt.Sprintf("worker-%d", i), Labels: map[string]string{workerLabel: ""}}
			_, err := r.Kube.CoreV1().Nodes().Create(filling, &corev1.Node{ObjectMeta: meta}, metav1.CreateOptions{})
			for _, namespace := range []string{lab.ConfigNamespace, metav1.NamespaceDefault} {
				if err == nil {
					secret := &corev1.Secret{ObjectMeta: meta, Data: map[string][]byte{"value": make([]byte, 2048)}}
					_, err = r.Kube.CoreV1().Secrets(namespace).Create(filling, secret, metav1.CreateOptions{})
				}
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	// Until Kubernetes has marked the workers, which have no kubelets, it keeps growing the database.
	for {
		lab.Sleep(ctx, 5*time.Second)
		workers, err := r.Kube.CoreV1().Nodes().List(ctx, metav1.ListOptions{LabelSelector: workerLabel})
		if err != nil {
			return fmt.Errorf("waiting for the workers to be marked unreachable: %w", err)
		}
		if !slices.ContainsFunc(workers.Items, unmarked) {
			return idle(ctx, r)
		}
	}
}

func unmarked(n corev1.Node) bool {
	return !slices.ContainsFunc(n.Spec.Taints, func(t corev1.Taint) bool { return t.Key == corev1.TaintNodeUnreachable })
}
