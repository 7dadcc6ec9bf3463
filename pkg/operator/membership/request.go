package membership

import (
	"context"
	"fmt"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/request"
)

// answer follows a request to replace a member. The view already shows that member as due to go.
func (c *controller) answer(ctx context.Context, asked *control.Asked, v cluster.View, plan Plan) error {
	if asked == nil || !v.Listed {
		return nil
	}
	state, message := replacement(v, plan, asked.Request)
	return c.Answer(ctx, asked, state, "%s", message)
}

func replacement(v cluster.View, plan Plan, r request.Request) (request.State, string) {
	n, ok := v.Node(r.Node)
	m, isMember := v.MemberOn(n)
	switch {
	case !ok:
		return request.Failed, fmt.Sprintf("The Node %s was deleted meanwhile", r.Node)
	case isMember && m.ID != r.Member && !m.Learner && m.Health == cluster.Healthy:
		return request.Done, fmt.Sprintf("%s votes again, as member %s", n.Name, m.ID)
	case newsworthy(plan.Step):
		return request.Working, "Now: " + plan.Step.String()
	case len(plan.Holds) > 0:
		return request.Working, plan.Holds[0].Message
	}
	return request.Working, "Replacing the member of " + n.Name
}
