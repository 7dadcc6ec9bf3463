package lab

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
)

const (
	writeInterval = 20 * time.Millisecond
	putTimeout    = 5 * time.Second
)

// WriteStats sum up a Writer's work.
type WriteStats struct {
	Acknowledged int `json:"acknowledged"`
	// Failed counts writes that returned an error or took over 5 s.
	Failed int `json:"failed"`
	// Longest includes failed writes.
	Longest    time.Duration `json:"longestNanoseconds"`
	FirstError string        `json:"firstError,omitempty"`
	// FailedAt holds when each failed write began.
	FailedAt []time.Time `json:"-"`
}

// Writer puts 50 new keys a second through all voters, following the member
// list. A slow write does not hold back the next, and none is retried beyond
// what etcd's client does by itself.
type Writer struct {
	lab    *Lab
	prefix string
	cancel context.CancelFunc
	done   chan struct{}

	mu           sync.Mutex
	stats        WriteStats
	acknowledged []int
	// answered is when each of those was.
	answered []time.Time
}

// StartWriter starts a Writer, which runs until Stop or the end of ctx.
func (l *Lab) StartWriter(ctx context.Context) (*Writer, error) {
	client, err := l.NewClusterClient(ctx)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	w := &Writer{lab: l, prefix: "/quorate-lab/writer/" + rand.Text() + "/", cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(w.done)
		defer client.Close()
		var work sync.WaitGroup
		defer work.Wait()
		work.Go(func() { w.followVoters(ctx, client) })
		ticker := time.NewTicker(writeInterval)
		defer ticker.Stop()
		for n := 0; ; n++ {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
				work.Go(func() { w.put(context.WithoutCancel(ctx), client, n) })
			}
		}
	}()
	return w, nil
}

func (w *Writer) followVoters(ctx context.Context, client *clientv3.Client) {
	for Sleep(ctx, 500*time.Millisecond) {
		endpoints, err := w.lab.voterEndpoints(ctx)
		if err == nil && len(endpoints) > 0 && !slices.Equal(endpoints, client.Endpoints()) {
			client.SetEndpoints(endpoints...)
		}
	}
}

func (w *Writer) put(ctx context.Context, client *clientv3.Client, n int) {
	ctx, cancel := context.WithTimeout(ctx, putTimeout)
	defer cancel()
	start := time.Now()
	_, err := client.Put(ctx, w.prefix+strconv.Itoa(n), strconv.Itoa(n))
	took := time.Since(start)

	w.mu.Lock()
	defer w.mu.Unlock()
	w.stats.Longest = max(w.stats.Longest, took)
	if err == nil {
		w.stats.Acknowledged++
		w.acknowledged, w.answered = append(w.acknowledged, n), append(w.answered, time.Now())
		return
	}
	w.stats.FailedAt = append(w.stats.FailedAt, start)
	if w.stats.Failed++; w.stats.Failed == 1 {
		w.stats.FirstError = fmt.Sprintf("%s: %v", start.Format("15:04:05.000"), err)
	}
}

// Stats returns the figures so far.
func (w *Writer) Stats() WriteStats {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.stats
}

// Stop waits for the writes in flight and returns the final figures. It may be
// called again.
func (w *Writer) Stop() WriteStats {
	w.cancel()
	<-w.done
	return w.Stats()
}

// Excuse stops the Writer, and lets Verify pass over the writes that were acknowledged after a time.
func (w *Writer) Excuse(after time.Time) {
	w.Stop()
	kept, _ := slices.BinarySearchFunc(w.answered, after, time.Time.Compare)
	w.acknowledged, w.answered, w.stats.Acknowledged = w.acknowledged[:kept], w.answered[:kept], kept
}

// Verify stops the Writer and checks that etcd holds every acknowledged write.
func (w *Writer) Verify(ctx context.Context) error {
	if stats := w.Stop(); stats.Acknowledged == 0 {
		return fmt.Errorf("no write was acknowledged, and %d failed: %s", stats.Failed, stats.FirstError)
	}
	var stored *clientv3.GetResponse
	if err := Eventually(ctx, func(ctx context.Context) (err error) {
		stored, err = askAny(ctx, w.lab, func(ctx context.Context, client *clientv3.Client) (*clientv3.GetResponse, error) {
			return client.Get(ctx, w.prefix, clientv3.WithPrefix())
		})
		return err
	}); err != nil {
		return fmt.Errorf("reading the writes back: %w", err)
	}
	values := map[string]string{}
	for _, kv := range stored.Kvs {
		values[string(kv.Key)] = string(kv.Value)
	}
	lost := slices.DeleteFunc(slices.Clone(w.acknowledged), func(n int) bool {
		return values[w.prefix+strconv.Itoa(n)] == strconv.Itoa(n)
	})
	if len(lost) > 0 {
		return fmt.Errorf("%d of %d acknowledged writes are lost, the first being %s%d", len(lost), len(w.acknowledged), w.prefix, lost[0])
	}
	return nil
}
