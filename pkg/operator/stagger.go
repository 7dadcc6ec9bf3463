package operator

import (
	"context"
	"sync"
	"time"

	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
)

// stagger is the longest that one write of status holds back the next, so a distant server is not written to in single file.
const stagger = 300 * time.Millisecond

// staggered keeps the controllers' writes of status apart. The API server merges one again for each
// other that overtakes it, so twenty at once cost it as much as two hundred, and run out of time.
type staggered struct {
	v1helpers.StaticPodOperatorClient
	gate chan struct{}
}

func (s staggered) ApplyOperatorStatus(ctx context.Context, manager string, status *applyoperatorv1.OperatorStatusApplyConfiguration) error {
	select {
	case s.gate <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	open := sync.OnceFunc(func() { <-s.gate })
	defer open()
	defer time.AfterFunc(stagger, open).Stop()
	return s.StaticPodOperatorClient.ApplyOperatorStatus(ctx, manager, status)
}
