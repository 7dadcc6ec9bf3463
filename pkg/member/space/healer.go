package space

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
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/settings"
)

// rest is the least time between two attempts that did not clear the alarm.
const rest = 5 * time.Second

const learnerPatience = 20 * time.Second

// Healer remembers enough of one alarm not to repeat itself.
type Healer struct {
	Web *etcdclient.Web

	futile    int64
	usage     Usage
	counted   int64 // the revision of usage
	compacted int64
	notBefore time.Time
	said      string
}

// Round makes one attempt, if the local member leads a cluster that is full.
func (h *Healer) Round(ctx context.Context, status etcdclient.Status, paused cluster.Pause) {
	if status.Member != 0 && !status.Full {
		*h = Healer{Web: h.Web}
	}
	if !status.Full || status.Leader != status.Member || time.Now().Before(h.notBefore) {
		return
	}
	started := time.Now()
	outcome, err := h.attempt(ctx, status, paused)
	if err != nil {
		outcome = "the repair broke off, and is tried again: " + err.Error()
	}
	if outcome != h.said {
		log.Print("NOSPACE: " + outcome)
	}
	h.said = outcome
	// Counting a large database again and again would load a cluster that is already in trouble.
	h.notBefore = time.Now().Add(max(rest, time.Since(started)))
}

func (h *Healer) attempt(ctx context.Context, start etcdclient.Status, paused cluster.Pause) (string, error) {
	if wait := paused.Holds(cluster.PauseSpace); wait != nil {
		return wait.Message, nil
	}
	err := h.compact(ctx, start)
	if err != nil {
		return "", err
	}
	// It ends, because each member is defragmented at most once.
	f := Facts{Futile: h.futile}
	for {
		if f.Members, err = h.look(ctx, start); err != nil {
			return "", err
		}
		if f.Crowded() || Next(f).Action == Full {
			if err := h.count(ctx, start.Revision); err != nil {
				return "", err
			}
			f.Live = h.usage.Total
		}
		switch step := Next(f); step.Action {
		case Defragment:
			log.Printf("NOSPACE: defragmenting %s", step.Member.Name)
			if err := h.via(step.Member.Address).Defragment(ctx); err != nil {
				return "", err
			}
			f.Done = append(f.Done, step.Member.ID)
		case Disarm:
			h.awaitLearners(ctx, start)
			return "the alarm is cleared, and etcd takes writes again", h.via(settings.Loopback).DisarmNoSpace(ctx)
		case Full:
			if len(f.Done) > 0 {
				h.futile = f.Live
			}
			return fmt.Sprintf("the quota of %s on %s is filled by %s. Delete keys with etcdctl, or run `etcd-quota.sh SIZE` "+
				"on each control plane node in turn; the alarm then clears by itself",
				cluster.Bytes(step.Member.Quota), step.Member.Name, h.usage), nil
		default:
			return "waiting: " + step.Why, nil
		}
	}
}

// compact drops the history if a member is over its limit, once for each revision.
func (h *Healer) compact(ctx context.Context, start etcdclient.Status) error {
	members, err := h.look(ctx, start)
	if err != nil || !slices.ContainsFunc(members, Member.over) || h.compacted == start.Revision {
		return err
	}
	log.Printf("NOSPACE: compacting at revision %d", start.Revision)
	for _, m := range members {
		if err := h.via(m.Address).Compact(ctx, start.Revision); err != nil {
			return err
		}
	}
	h.compacted = start.Revision
	return nil
}

// awaitLearners gives the agent of a learner that fills the quota the time to stop it, or that would raise
// the alarm again. One of release 86bce2b never does, and must not keep the alarm up.
func (h *Healer) awaitLearners(ctx context.Context, start etcdclient.Status) {
	pool := h.Web.Pool
	// A learner that cannot be seen is met again with the next alarm.
	list, _ := pool.List(ctx, []netip.Addr{settings.Loopback}, start.ClusterID)
	for _, m := range (cluster.View{Members: list.Members}).Learners() {
		retry.Await(ctx, retry.Pace{Every: 200 * time.Millisecond, Limit: learnerPatience}, func() bool {
			report, err := h.Web.Report(ctx, m.Address, false)
			stopped := err != nil || report.Storage.Quota == 0
			return stopped || report.Storage.Size > 0 && !(Member{m, report.Storage}).over()
		})
	}
}

func (h *Healer) via(address netip.Addr) etcdclient.Via {
	return etcdclient.Via{Pool: h.Web.Pool, Address: address}
}

func (h *Healer) count(ctx context.Context, revision int64) (err error) {
	if h.counted != revision {
		if h.usage, err = Count(ctx, h.via(settings.Loopback)); err == nil {
			h.counted = revision
		}
	}
	return err
}

// look reads the members afresh. It fails once another term has begun, so that two agents never drive.
func (h *Healer) look(ctx context.Context, start etcdclient.Status) (members []Member, err error) {
	pool := h.Web.Pool
	list, err := pool.List(ctx, []netip.Addr{settings.Loopback}, start.ClusterID)
	if err != nil {
		return nil, err
	}
	own, err := h.Web.Report(ctx, settings.Loopback, false)
	if err != nil {
		return nil, err
	}
	for _, entry := range (cluster.View{Members: list.Members}).Voters() {
		m := Member{Member: entry, Storage: own.Storage}
		if report, err := h.Web.Report(ctx, m.Address, false); err == nil && report.Storage.Quota > 0 {
			m.Storage = report.Storage
		}
		// One that is away must not block the rest: nothing can replace it until writes work.
		if status, err := pool.Status(ctx, m.Address); err == nil || m.Defragmenting {
			m.Size, m.InUse = status.Size, status.InUse
			m.Leader = m.ID == start.Member
			members = append(members, m)
		}
	}
	now, err := pool.Status(ctx, settings.Loopback)
	if err == nil && (now.Term != start.Term || now.Leader != start.Member) {
		err = errors.New("this member no longer leads")
	}
	return members, err
}
