package status

import (
	"fmt"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
)

func TestMembers(t *testing.T) {
	now := time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	for _, tc := range []struct {
		away   int
		since  time.Duration
		listed bool
		want   string
	}{
		{0, 0, true, "true false 3 members are available"},
		{1, blip - time.Second, true, "true false 3 members are available"},
		{1, blip, true, "true true 2 of 3 members are available, a is unhealthy"},
		{2, blip, true, "true true etcd has a quorum, but the operator can see only 1 of 3"},
		{0, 0, false, "false true no quorum"},
	} {
		v := cluster.View{Now: now, Listed: tc.listed}
		for i, name := range []string{"a", "b", "c"} {
			m := cluster.Member{ID: cluster.ID(i + 1), Name: name, Health: cluster.Healthy, Since: now.Add(-tc.since)}
			if i < tc.away {
				m.Health = cluster.Unseen
			}
			v.Members = append(v.Members, m)
		}
		c := Members(v)
		if got := fmt.Sprintf("%t %t %s", c[0].Status, c[1].Status, c[0].Message); !strings.HasPrefix(got, tc.want) {
			t.Errorf("got %q, want %q", got, tc.want)
		}
	}
}

func TestBootstrapSignalsAreNotGivenWithoutAQuorum(t *testing.T) {
	for _, c := range Bootstrap(cluster.View{}, nil) {
		if c.Status {
			t.Errorf("%s is True", c.Type)
		}
	}
	given := []operatorv1.OperatorCondition{{Type: names.RunningInCluster, Status: operatorv1.ConditionTrue}}
	if !Bootstrap(cluster.View{}, given)[0].Status {
		t.Error("a signal was taken back")
	}
}
