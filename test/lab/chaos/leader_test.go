package chaos

import (
	"context"
	"testing"

	"go.etcd.io/etcd/api/v3/etcdserverpb"
)

// elected is member 1, whose status shows its real term only after a read.
type elected struct {
	leader, applied, term uint64
	readErr               error
}

func (e *elected) CheckMember(context.Context, string) error {
	if e.readErr == nil {
		e.applied = e.term
	}
	return e.readErr
}

func (e *elected) MemberStatus(context.Context, string) (*etcdserverpb.StatusResponse, error) {
	return &etcdserverpb.StatusResponse{Header: &etcdserverpb.ResponseHeader{MemberId: 1}, Leader: e.leader, RaftTerm: e.applied}, nil
}

func TestALeaderCountsOnlyForItsOwnTerm(t *testing.T) {
	for member, want := range map[elected]bool{
		{leader: 1, applied: 17, term: 17}:                                    true,
		{leader: 2, applied: 17, term: 17}:                                    false,
		{leader: 1, applied: 16, term: 17}:                                    false,
		{leader: 1, applied: 16, term: 17, readErr: context.DeadlineExceeded}: false,
	} {
		status, err := member.MemberStatus(t.Context(), "")
		if err != nil || leadsItsTerm(t.Context(), &member, "", status) != want {
			t.Errorf("%+v: want %t; %v", status, want, err)
		}
	}
}
