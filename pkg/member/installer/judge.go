package installer

import (
	"context"
	"errors"
	"fmt"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/settings"
)

// judge says why a grant does not hold at this moment, or returns nil.
func (n Node) judge(ctx context.Context, grant cluster.Grant) error {
	assignment, err := n.Root.Connect(n.Pool)
	if err != nil {
		return fmt.Errorf("this node's own files have not been delivered: %w", err)
	}
	self, selfErr := n.Pool.Serves(ctx, settings.Loopback)
	switch grant {
	case cluster.GrantOutage:
		return nil
	case cluster.GrantRepair:
		if selfErr == nil {
			return errors.New("it serves again, so it needs a turn")
		}
		if self.Member == 0 {
			return nil
		}
		// It answers, and may only lack a quorum, which stopping it would put further off.
		_, err := n.Pool.List(ctx, assignment.Peers, assignment.ClusterID)
		return err
	case cluster.GrantTurn:
		if selfErr != nil {
			return selfErr
		}
		list, err := n.Pool.List(ctx, assignment.Peers, assignment.ClusterID)
		if err != nil {
			return err
		}
		if voters := len(cluster.View{Members: list.Members}.Voters()); voters-1 < cluster.Quorum(voters) {
			return fmt.Errorf("%d voters have no quorum without it", voters)
		}
		if silent := n.Pool.Silent(ctx, list, self.Member); len(silent) > 0 {
			return fmt.Errorf("%s does not serve", silent[0].Name)
		}
		return nil
	}
	return fmt.Errorf("the grant %q is unknown", grant)
}
