package chaos

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/quorate-io/quorate/test/lab"
)

const (
	prefix       = "/quorate-lab/chaos/"
	clientCount  = 5
	watcherCount = 2
	// Clients fight over a few keys, and move on to new ones so that each key's history stays quick to check.
	keyCount = 2
	keyLife  = 20 * time.Second
	pace     = 100 * time.Millisecond
	deadline = time.Second
)

// clients talk to any member, struck or not, and note all that they are told.
type clients struct {
	lab                  *lab.Lab
	stopCalls, stopWatch context.CancelFunc
	calling, watching    sync.WaitGroup
	mu                   sync.Mutex
	history              history
}

func startClients(ctx context.Context, l *lab.Lab, seed uint64) *clients {
	c := &clients{lab: l, history: history{started: time.Now(), watches: make([][]change, watcherCount)}}
	calls, stopCalls := context.WithCancel(ctx)
	watches, stopWatch := context.WithCancel(ctx)
	c.stopCalls, c.stopWatch = stopCalls, stopWatch
	for id := range clientCount {
		c.calling.Go(func() { c.call(calls, id, rand.New(rand.NewPCG(seed, uint64(100+id)))) })
	}
	for id := range watcherCount {
		c.watching.Go(func() { c.watch(watches, id, rand.New(rand.NewPCG(seed, uint64(200+id)))) })
	}
	return c
}

func (c *clients) anyMember(random *rand.Rand) (*clientv3.Client, error) {
	nodes, err := c.lab.Nodes()
	if len(nodes) == 0 {
		return nil, errors.Join(err, errors.New("no node has power"))
	}
	return c.lab.EtcdClient(nodes[random.IntN(len(nodes))])
}

func (c *clients) call(ctx context.Context, id int, random *rand.Rand) {
	seen := map[string]string{}
	for n := 0; lab.Sleep(ctx, time.Duration(random.Int64N(int64(2*pace)))); n++ {
		client, err := c.anyMember(random)
		if err != nil {
			continue
		}
		key := fmt.Sprintf("%s%d/%d", prefix, time.Since(c.history.started)/keyLife, random.IntN(keyCount))
		op := operation{client: id, verb: verb(random.IntN(3)), key: key, value: fmt.Sprintf("%d.%d", id, n), expect: seen[key], called: time.Since(c.history.started)}
		err = op.send(client)
		if op.returned, op.answered = time.Since(c.history.started), err == nil; op.answered && op.verb == read || op.wrote() {
			seen[key] = op.value
		}
		c.mu.Lock()
		c.history.operations = append(c.history.operations, op)
		c.mu.Unlock()
	}
}

func (op *operation) send(client *clientv3.Client) error {
	ctx, cancel := context.WithTimeout(context.Background(), deadline)
	defer cancel()
	switch op.verb {
	case read:
		got, err := client.Get(ctx, op.key)
		if op.value = ""; err == nil && len(got.Kvs) > 0 {
			op.value = string(got.Kvs[0].Value)
		}
		return err
	case write:
		put, err := client.Put(ctx, op.key, op.value)
		if err == nil {
			op.revision = put.Header.Revision
		}
		return err
	}
	test := clientv3.Compare(clientv3.Value(op.key), "=", op.expect)
	if op.expect == "" {
		test = clientv3.Compare(clientv3.Version(op.key), "=", 0)
	}
	txn, err := client.Txn(ctx).If(test).Then(clientv3.OpPut(op.key, op.value)).Commit()
	if err == nil && txn.Succeeded {
		op.revision = txn.Header.Revision
	}
	return err
}

// watch resumes on another member every few seconds, from the last revision that it saw.
func (c *clients) watch(ctx context.Context, id int, random *rand.Rand) {
	for next := int64(1); lab.Sleep(ctx, 50*time.Millisecond); {
		client, err := c.anyMember(random)
		if err != nil {
			continue
		}
		session, cancel := context.WithTimeout(ctx, 3*time.Second)
		watcher := clientv3.NewWatcher(client)
		for response := range watcher.Watch(session, prefix, clientv3.WithPrefix(), clientv3.WithRev(next)) {
			// Compaction may have passed the start, but none of our keys.
			if next == 1 && response.CompactRevision > 0 {
				next = response.CompactRevision
			}
			c.mu.Lock()
			for _, event := range response.Events {
				c.history.watches[id] = append(c.history.watches[id], changeOf(event.Kv))
				next = event.Kv.ModRevision + 1
			}
			c.mu.Unlock()
		}
		cancel()
		watcher.Close()
	}
}

// finish reads what etcd holds in the end, and lets the watches catch up with that.
func (c *clients) finish(ctx context.Context) (history, error) {
	c.stopCalls()
	c.calling.Wait()
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	random := rand.New(rand.NewPCG(0, 0))
	err := lab.Eventually(ctx, func(ctx context.Context) error {
		client, err := c.anyMember(random)
		if err != nil {
			return err
		}
		stored, err := client.Get(ctx, prefix, clientv3.WithPrefix())
		if err != nil {
			return err
		}
		c.mu.Lock()
		defer c.mu.Unlock()
		var newest int64
		c.history.final = map[string]change{}
		for _, kv := range stored.Kvs {
			c.history.final[string(kv.Key)], newest = changeOf(kv), max(newest, kv.ModRevision)
		}
		for id, changes := range c.history.watches {
			if len(changes) == 0 || changes[len(changes)-1].revision < newest {
				return fmt.Errorf("watch %d has not reached revision %d", id, newest)
			}
		}
		return nil
	})
	c.stopWatch()
	c.watching.Wait()
	return c.history, err
}
