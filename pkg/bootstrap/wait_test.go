package bootstrap

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	operatorclient "github.com/openshift/client-go/operator/clientset/versioned/typed/operator/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// script gives one status of EtcdRunningInCluster for each read, and then keeps to the last.
type script struct {
	operatorclient.EtcdInterface
	statuses []string
}

func (s *script) Get(context.Context, string, metav1.GetOptions) (*operatorv1.Etcd, error) {
	status, etcd := s.statuses[0], &operatorv1.Etcd{}
	if len(s.statuses) > 1 {
		s.statuses = s.statuses[1:]
	}
	if status == "error" {
		return nil, errors.New("refused")
	}
	etcd.Status.Conditions = []operatorv1.OperatorCondition{{Type: "EtcdRunningInCluster", Status: operatorv1.ConditionStatus(status), Message: "is " + status}}
	return etcd, nil
}

func TestWait(t *testing.T) {
	for statuses, want := range map[string]string{
		"error error False False True": "Cannot read etcd/cluster yet: refused\nis False\nis True\n<nil>",
		"False":                        "is False\ngave up waiting for EtcdRunningInCluster: is False",
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			var said strings.Builder
			err := Wait(ctx, &script{statuses: strings.Fields(statuses)}, &said)
			if got := said.String() + fmt.Sprint(err); got != want {
				t.Errorf("%s: got %q", statuses, got)
			}
		})
	}
}
