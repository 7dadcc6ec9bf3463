package chaos

import (
	"context"
	"time"

	"go.etcd.io/etcd/api/v3/etcdserverpb"
)

type prober interface {
	CheckMember(ctx context.Context, node string) error
	MemberStatus(ctx context.Context, node string) (*etcdserverpb.StatusResponse, error)
}

// leadsItsTerm reports whether a member led in the term that its status names. That is the term of
// the last entry applied, which a new leader shares with the one before. A linearizable read brings it up to date.
func leadsItsTerm(ctx context.Context, p prober, node string, status *etcdserverpb.StatusResponse) bool {
	ctx, cancel := context.WithTimeout(ctx, 500*time.Millisecond)
	defer cancel()
	if status.Leader != status.Header.MemberId || p.CheckMember(ctx, node) != nil {
		return false
	}
	again, err := p.MemberStatus(ctx, node)
	return err == nil && again.Leader == status.Leader && again.RaftTerm == status.RaftTerm
}
