package archiver

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/api/v3/mvccpb"

	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/settings"
)

const (
	// gather is how long a change waits for others before it is spooled and uploaded.
	gather = 900 * time.Millisecond
	// lookInterval paces the questions to a quiet etcd, and the spooling of heartbeats.
	lookInterval = 5 * time.Second
	// maxLeases bounds the lives that are remembered.
	maxLeases = 10_000
)

// heartbeats are the kinds whose changes may wait.
var heartbeats = []string{"leases", "events", "masterleases", "peerserverleases"}

func heartbeat(key []byte) bool {
	_, path, _ := bytes.Cut(bytes.TrimPrefix(key, []byte("/")), []byte("/"))
	kind, _, _ := bytes.Cut(path, []byte("/"))
	return string(key) == "compact_rev_key" || slices.Contains(heartbeats, string(kind))
}

// capture follows the member through its restarts.
func (a *archiver) capture(ctx context.Context) {
	w := &watch{archiver: a, lives: map[int64]int64{}}
	retry.Repeat(ctx, time.Second/2, func() {
		err := errors.Join(w.follow(ctx), a.keeper.End())
		a.mu.Lock()
		defer a.mu.Unlock()
		if (a.role.live || a.fault.Code == "") && ctx.Err() == nil {
			log.Print("not capturing: ", err)
		}
		a.role.live, a.role.leads = false, false
		a.fault = health.CaptureFailed.Saying("nothing is captured, since the member does not serve or the spool cannot be written; "+
			"see the log of container %s", health.Container)
	})
}

// watch is one watch over all keys.
type watch struct {
	*archiver
	member member
	lives  map[int64]int64
	// compacted is where a gap ends: etcd has no changes before it any more.
	compacted int64

	// last is the last whole revision. Those up to late were made before we could see them.
	last, late, urgent int64
	term, leader       uint64
	// held waits to learn whether it ends its revision.
	held *mvccpb.Event
	// record and previous are reused.
	record, previous []byte
}

func (w *watch) follow(ctx context.Context) (err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if w.member.ClientConn, err = w.dial(settings.Loopback); err != nil {
		return err
	}
	defer func() { _ = w.member.Close() }()
	responses, broke, err := w.open(ctx)
	if err != nil {
		return err
	}
	look := time.NewTimer(0)
	var due <-chan time.Time
	for err == nil {
		select {
		case err = <-broke:
		case <-due:
			due, err = nil, w.flush(time.Time{})
		case <-look.C:
			var again time.Duration
			again, err = w.look(ctx)
			look.Reset(again)
		case r := <-responses:
			err = w.take(ctx, r)
			if due == nil && w.urgent > w.now().urgent {
				due = time.After(gather)
			}
			if r.Header.GetRaftTerm() != w.term {
				w.term = r.Header.GetRaftTerm()
				look.Reset(0)
			}
		}
	}
	return err
}

func (w *watch) open(ctx context.Context) (<-chan *pb.WatchResponse, <-chan error, error) {
	timeline, revision, err := w.member.place(ctx)
	if err != nil {
		return nil, nil, err
	}
	spooled, err := w.keeper.Begin(timeline)
	if err == nil && spooled > revision {
		log.Printf("etcd is at revision %d and the spool at %d, so the data was put back by hand; emptying the spool", revision, spooled)
		spooled, err = 0, w.keeper.Delete(w.keeper.Objects().On(timeline))
	}
	if err != nil {
		return nil, nil, err
	}
	// An empty spool starts now, since a watch from far back would have etcd read all its history at once.
	w.last = max(spooled, w.compacted)
	if spooled == 0 || w.last > revision {
		w.last = revision
	}
	w.late = revision
	w.urgent, w.compacted, w.leader = 0, 0, 0
	w.held = nil
	stream, err := w.member.watch(ctx, w.last+1)
	if err != nil {
		return nil, nil, err
	}
	log.Printf("capturing timeline %s from revision %d", timeline, w.last+1)
	w.mu.Lock()
	w.role, w.fault = role{timeline: timeline, live: true, revision: revision}, reason.Reason{}
	w.mu.Unlock()
	responses, broke := receive(ctx, stream)
	return responses, broke, nil
}

// receive lets a stream be read in a select.
func receive(ctx context.Context, stream pb.Watch_WatchClient) (<-chan *pb.WatchResponse, <-chan error) {
	responses, broke := make(chan *pb.WatchResponse), make(chan error, 1)
	go func() {
		for {
			r, err := stream.Recv()
			if err != nil {
				broke <- err
				return
			}
			select {
			case responses <- r:
			case <-ctx.Done():
			}
		}
	}()
	return responses, broke
}

func (w *watch) take(ctx context.Context, r *pb.WatchResponse) error {
	if r.CompactRevision != 0 {
		w.compacted = r.CompactRevision
		return fmt.Errorf("there is a gap: etcd has compacted revisions %d to %d before they were captured", w.last+1, r.CompactRevision)
	} else if r.Canceled {
		return fmt.Errorf("etcd ended the watch: %s", r.CancelReason)
	}
	at := time.Now()
	for _, event := range r.Events {
		if w.held != nil {
			if err := w.add(ctx, at, event.Kv.ModRevision != w.held.Kv.ModRevision); err != nil {
				return err
			}
		}
		w.held = event
	}
	if w.held != nil && !r.Fragment {
		return w.add(ctx, at, true)
	}
	return nil
}

// add spools the event that is held.
func (w *watch) add(ctx context.Context, at time.Time, ends bool) (err error) {
	event, kv := w.held, w.held.Kv
	w.held = nil
	if kv.ModRevision != w.last+1 {
		w.compacted = kv.ModRevision
		return fmt.Errorf("there is a gap: etcd sent revision %d after %d", kv.ModRevision, w.last)
	}
	c := segment.Change{
		Revision: kv.ModRevision, At: at, Late: kv.ModRevision <= w.late, Ends: ends,
		Delete: event.Type == mvccpb.DELETE, Key: kv.Key, Lease: kv.Lease,
	}
	if c.Delete {
		kv = &mvccpb.KeyValue{Key: kv.Key}
	}
	if c.TTL, err = w.life(ctx, c.Lease); err != nil {
		return err
	}
	w.record, w.previous = marshal(w.record, kv), marshal(w.previous, event.PrevKv)
	c.Record, c.Previous = w.record, w.previous
	if !heartbeat(c.Key) {
		w.urgent = c.Revision
	}
	if ends {
		w.last = c.Revision
	}
	return w.keeper.Add(&c)
}

func marshal(buffer []byte, kv *mvccpb.KeyValue) []byte {
	if kv == nil {
		return buffer[:0]
	}
	buffer = slices.Grow(buffer[:0], kv.Size())[:kv.Size()]
	// It cannot fail with room for all.
	_, _ = kv.MarshalToSizedBuffer(buffer)
	return buffer
}

// life asks once for each lease.
func (w *watch) life(ctx context.Context, lease int64) (life int64, err error) {
	life, known := w.lives[lease]
	if lease == 0 || known {
		return life, nil
	}
	if len(w.lives) >= maxLeases {
		clear(w.lives)
	}
	if life, err = w.member.life(ctx, lease); err == nil {
		w.lives[lease] = life
	}
	return life, err
}

// look learns who leads, and whether we have seen all. A read through the quorum proves that, and a progress notification would not.
func (w *watch) look(ctx context.Context) (again time.Duration, err error) {
	asked := time.Now()
	_, revision, err := w.member.place(ctx)
	if err != nil {
		return 0, err
	}
	status, err := w.member.status(ctx)
	if err != nil {
		return 0, err
	}
	if w.last < w.now().revision {
		w.late = revision
	}
	leader := w.now().leader
	if status.Leader != w.leader {
		if leader, err = w.member.address(ctx, status.Leader); err != nil {
			return 0, err
		}
	}
	w.leader = status.Leader
	w.learn(func(r *role) {
		r.revision, r.leader, r.leads = revision, leader, leads(status)
	})
	again = lookInterval
	if status.Leader == 0 {
		again = time.Second / 2
	}
	if w.last < revision {
		asked = time.Time{}
	}
	return again, w.flush(asked)
}

func (w *watch) flush(quiet time.Time) error {
	if err := w.keeper.Flush(quiet); err != nil {
		return err
	}
	w.learn(func(r *role) {
		r.urgent = min(w.urgent, w.last)
		if !quiet.IsZero() {
			r.quiet = quiet
		}
	})
	w.wakeUploads()
	return nil
}
