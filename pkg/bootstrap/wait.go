package bootstrap

import (
	"context"
	"fmt"
	"io"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	operatorclient "github.com/openshift/client-go/operator/clientset/versioned/typed/operator/v1"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/names"
)

// Wait returns once etcd no longer depends on the bootstrap member, and says
// meanwhile what it waits for. It polls, since the API server comes and goes
// during bootstrap and the CRD may not exist yet.
func Wait(ctx context.Context, etcds operatorclient.EtcdInterface, out io.Writer) error {
	var said string
	running := retry.Await(ctx, retry.Pace{Every: 500 * time.Millisecond}, func() (done bool) {
		news := "The operator has not reported yet"
		etcd, err := etcds.Get(ctx, names.Cluster, metav1.GetOptions{})
		if ctx.Err() != nil {
			return false
		}
		if err != nil {
			news = "Cannot read etcd/cluster yet: " + err.Error()
		} else if c := v1helpers.FindOperatorCondition(etcd.Status.Conditions, names.RunningInCluster); c != nil {
			news, done = c.Message, c.Status == operatorv1.ConditionTrue
		}
		if news != said {
			said = news
			_, _ = fmt.Fprintln(out, news)
		}
		return done
	})
	if !running {
		return fmt.Errorf("gave up waiting for %s: %s", names.RunningInCluster, said)
	}
	return nil
}
