package chaos

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
)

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

// storm is how long a recovery must put up with further faults.
const storm = 40 * time.Second

// awaitRecovery holds the other faults back once the storm has passed. No operator
// can make progress that is killed again before a starved machine has started it.
func (r *run) awaitRecovery(ctx context.Context) error {
	stormy, cancel := context.WithTimeout(ctx, storm)
	defer cancel()
	if r.await(stormy, r.recovered) == nil {
		return nil
	}
	r.calm.Lock()
	defer r.calm.Unlock()
	return r.await(ctx, r.recovered)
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

// consumerGrace is how long a rotation of signers waits in life.
const consumerGrace = 30 * time.Minute

func (r *run) windDown(ctx context.Context, result *Result) {
	stopped, limit := time.Now(), r.patience()
	if r.config.RealTimers {
		limit += consumerGrace
	}
	settling, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	if err := lab.Eventually(settling, r.settled); err != nil {
		r.violate("the cluster did not settle unaided: %v", err)
		return
	}
	result.Settling = time.Since(stopped)
	// Under faults a request may fail, and now it may not.
	for _, request := range []string{"backup", "defrag"} {
		if _, err := r.Run(ctx, "kubectl-etcd", request); err != nil {
			r.violate("a %s failed on the settled cluster: %v", request, err)
		}
	}
	if err := r.await(ctx, r.silent); err != nil {
		r.violate("the operator did not fall silent: %v", err)
	}
}

// silent passes if the cluster is settled, and the operator has written nothing for a while.
func (r *run) silent(ctx context.Context) error {
	lab.Sleep(ctx, time.Second)
	if err := r.settled(ctx); err != nil {
		return err
	}
	since := time.Now().Add(-silence)
	calls, err := r.OperatorCalls()
	if err == nil && len(calls) == 0 {
		return errors.New("the audit log has no call of the operator's")
	}
	for _, call := range calls {
		if call.Changes() && call.At.After(since) {
			err = fmt.Errorf("it keeps writing: %s", call)
		}
	}
	return err
}

// patience bounds the recovery from one step, and the settling after the last. In life a kubelet alone backs off for five minutes.
func (r *run) patience() time.Duration {
	if r.config.RealTimers {
		return 15 * time.Minute
	}
	return 5 * time.Minute
}

func (r *run) await(ctx context.Context, check func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, r.patience())
	defer cancel()
	return lab.Eventually(ctx, check)
}
