package agent

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net/netip"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/internal/corrupt"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/settings"
)

const (
	// corruptRest is the least time between two comparisons, each of which reads every database.
	corruptRest = 5 * time.Second
	// stopPatience is how long a member gets to stop after its verdict.
	stopPatience = 30 * time.Second
)

// judgeCorruption clears a CORRUPT alarm. That blocks every write, the operator's too, so this has
// to happen here. The operator then rebuilds the condemned members as any damaged ones.
func (a *agent) judgeCorruption(ctx context.Context) {
	var said string
	var notBefore time.Time
	retry.Repeat(ctx, time.Second, func() {
		status, started := a.lastStatus(), time.Now()
		if !status.Corrupt {
			said = ""
		}
		if !status.Corrupt || started.Before(notBefore) {
			return
		}
		outcome, err := a.judge(ctx, status)
		if err != nil {
			outcome = "the alarm stays: " + err.Error()
		}
		if outcome != said && outcome != "" {
			log.Print("CORRUPT: " + outcome)
		}
		said = outcome
		notBefore = time.Now().Add(max(corruptRest, time.Since(started)))
	})
}

func (a *agent) judge(ctx context.Context, self etcdclient.Status) (outcome string, err error) {
	accused, err := etcdclient.Via{Pool: &a.pool, Address: settings.Loopback}.Corrupt(ctx)
	// The accused drives too, since a leader of release 86bce2b does not.
	drives := self.Leader == self.Member || slices.Contains(accused, self.Member)
	if err != nil || len(accused) == 0 || !drives {
		return "", err
	}
	s := a.host.Load()
	if s.Assignment.Is != fact.Present {
		return "", s.Assignment.Err
	}
	if wait := s.Assignment.Value.Paused.Holds(cluster.PauseData); wait != nil {
		return "", errors.New(wait.Message)
	}
	list, err := a.pool.List(ctx, []netip.Addr{settings.Loopback}, self.ClusterID)
	if err != nil {
		return "", err
	}
	verdict, err := corrupt.Judge(list.Members, a.hashes(ctx, list), accused)
	if err == nil {
		err = a.enforce(ctx, list, verdict)
	}
	for _, id := range accused {
		if err == nil {
			err = etcdclient.Via{Pool: &a.pool, Address: verdict.Sound[0].Address}.DisarmCorrupt(ctx, id)
		}
	}
	return "the alarm is cleared: " + verdict.String(), err
}

// hashes leaves out the voters that do not answer. Each has first applied all that was committed.
func (a *agent) hashes(ctx context.Context, list etcdclient.List) map[cluster.ID]corrupt.Hash {
	revisions, hashes := map[cluster.Member]int64{}, map[cluster.ID]corrupt.Hash{}
	for _, m := range (cluster.View{Members: list.Members}).Voters() {
		if _, err := a.pool.Serves(ctx, m.Address); err != nil {
			continue
		}
		if status, err := a.pool.Status(ctx, m.Address); err == nil && status.Member == m.ID {
			revisions[m] = status.Revision
		}
	}
	// The alarm keeps the revision still, so a member that is at another one differs by that alone.
	for m, revision := range revisions {
		if sum, compacted, err := (etcdclient.Via{Pool: &a.pool, Address: m.Address}).Hash(ctx, revision); err == nil {
			hashes[m.ID] = corrupt.Hash{Revision: revision, Compacted: compacted, Sum: sum}
		}
	}
	return hashes
}

// enforce returns once the guilty have stopped, and cannot resume without hearing why.
func (a *agent) enforce(ctx context.Context, list etcdclient.List, verdict corrupt.Verdict) error {
	if len(verdict.Guilty) == 0 {
		return nil
	}
	var ids, told []cluster.ID
	for _, m := range verdict.Guilty {
		ids = append(ids, m.ID)
	}
	client := agents.Client{Pool: &a.pool, Pages: &agents.Pages{}}
	for _, m := range list.Members {
		if _, err := client.Accuse(ctx, m.Address, ids); err == nil {
			told = append(told, m.ID)
		}
	}
	if err := verdict.Heard(told); err != nil {
		return err
	}
	return retry.Until(ctx, retry.Pace{Every: holdInterval, Limit: stopPatience}, func(ctx context.Context) error {
		for _, m := range verdict.Guilty {
			if _, err := a.pool.Status(ctx, m.Address); err == nil {
				return fmt.Errorf("%s has not stopped; run disable-etcd.sh there", m.Name)
			}
		}
		return nil
	})
}
