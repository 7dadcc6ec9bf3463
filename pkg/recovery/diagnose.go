package recovery

import (
	"context"

	"github.com/quorate-io/quorate/pkg/diagnose"
	"github.com/quorate-io/quorate/pkg/internal/onsite"
)

// Diagnose names what is wrong, from this node's files and what its peers answer.
func (n Node) Diagnose(ctx context.Context) diagnose.Diagnosis {
	return diagnose.Diagnose(onsite.Gather(ctx, n.Root, n.Hostname))
}
