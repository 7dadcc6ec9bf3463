package evidence

import (
	"context"
	"encoding/json"
	"path"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/names"
)

// askVitals has no answer from a member pod of another operator, or of our first release. The figures are then left out.
func askVitals(ctx context.Context, api API, pods []*corev1.Pod) []cluster.Vitals {
	ctx, cancel := context.WithTimeout(ctx, nodeTimeout/2)
	defer cancel()
	hedge := retry.Hedge{HeadStart: 2 * headStart, Tries: len(pods)}
	vitals, _ := retry.Hedged(ctx, &retry.Latency{}, hedge, func(ctx context.Context, i int) (vitals []cluster.Vitals, final bool, err error) {
		out, err := api.Exec(ctx, pods[i].Name, "etcdctl", path.Base(names.MemberBinary), "vitals")
		if err == nil {
			err = json.Unmarshal(out, &vitals)
		}
		return vitals, true, err
	})
	return vitals
}
