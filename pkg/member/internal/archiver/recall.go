package archiver

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/api/v3/mvccpb"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
	"github.com/quorate-io/quorate/pkg/internal/atrest"
	"github.com/quorate-io/quorate/pkg/internal/past"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/settings"
)

const (
	// pageBytes is what one read of etcd aims at.
	pageBytes = 4 << 20
	maxPage   = 1000
	// spoolWait is ample for the capture to write what it has gathered.
	spoolWait = 5 * time.Second
	// encryptionSecrets hold the keys of OpenShift's own API servers, which leave none on the node.
	encryptionSecrets = "/kubernetes.io/secrets/openshift-config-managed/encryption-config-"
)

// recall is all that a node knows up to one revision: its spool's last stretch, and from its member the rest.
type recall struct {
	node
	member   member
	timeline catalog.Timeline
	revision int64
	spooled  catalog.Catalog
	// window is zero if the spool has nothing.
	window catalog.Window
}

func (n node) recall(ctx context.Context, work func(recall) error) error {
	conn, err := n.dial(settings.Loopback)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	r := recall{node: n, member: member{conn}}
	// Past the limit it goes on, since only the work knows whether it needs what is missing.
	retry.Await(ctx, retry.Pace{Every: gather / 4, Limit: spoolWait}, func() bool {
		err = r.look(ctx)
		return err != nil || !r.compactedPastSpool(ctx)
	})
	if err != nil {
		return err
	}
	return work(r)
}

func (r *recall) look(ctx context.Context) (err error) {
	if r.spooled, err = r.spool().List(); err != nil {
		return err
	}
	if r.timeline, r.revision, err = r.member.place(ctx); err != nil {
		return fmt.Errorf("this master's member does not serve: %w", err)
	}
	r.spooled = r.spooled.On(r.timeline)
	r.window = r.spooled.LastStretch()
	return nil
}

// compactedPastSpool reports whether etcd has dropped changes that the spool does not have yet.
func (r recall) compactedPastSpool(ctx context.Context) bool {
	if r.empty() {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, askLimit)
	defer cancel()
	_, err := pb.NewKVClient(r.member.ClientConn).Range(ctx, &pb.RangeRequest{Key: []byte{0}, Revision: r.window.Last.Revision, Serializable: true})
	return errors.Is(rpctypes.Error(err), rpctypes.ErrCompacted)
}

// answer is a past.Source.
func (n node) answer(ctx context.Context, q past.Query, emit func(past.Version) error) error {
	return n.recall(ctx, func(r recall) error {
		keys, err := r.keyring(ctx)
		if err != nil {
			return err
		}
		return past.Records{Changes: r.changes, Live: r.live, Keys: keys}.Answer(ctx, q, emit)
	})
}

// keyring has the node's keys for data at rest, and those in etcd that they open.
func (r recall) keyring(ctx context.Context) (atrest.Keyring, error) {
	keys, err := atrest.Gather("", nil, r.root.Resources())
	if err != nil || len(keys) == 0 {
		return keys, err
	}
	return keys, r.below(ctx, encryptionSecrets, func(kv *mvccpb.KeyValue) error {
		// One that cannot be read shows later, as a missing key.
		var secret corev1.Secret
		plain, _ := keys.Open(kv.Key, kv.Value)
		if o, err := past.Parse(plain); err == nil && secret.Unmarshal(o.Message) == nil {
			_ = keys.Add(secret.Data["encryption-config"])
		}
		return nil
	})
}

// below reads the keys with a prefix, without a rest.
func (r recall) below(ctx context.Context, prefix string, visit func(*mvccpb.KeyValue) error) error {
	return r.member.each(ctx, prefix, clientv3.GetPrefixRangeEnd(prefix), r.revision, 0, visit)
}

func (r recall) empty() bool { return r.window.Last.Revision == 0 }

func (r recall) changes(ctx context.Context, q past.Query, wants segment.Wants, visit segment.Visitor) error {
	if r.empty() {
		return errors.New("this master's spool is empty")
	}
	start := q.Start(r.spooled, r.window)
	for _, o := range r.spooled.Where(func(o catalog.Object) bool { return o.Last > start }) {
		content, err := r.spool().Open(ctx, o)
		if err == nil {
			err = errors.Join(segment.Search(content, start+1, wants, visit), content.Close(), ctx.Err())
		}
		if err != nil {
			return fmt.Errorf("segment %s of the spool: %w", o.Name(), err)
		}
	}
	return r.tail(ctx, max(start, r.window.Last.Revision), segment.Where(wants, visit))
}

// tail reads from etcd what the spool does not have yet, such as a deletion of a moment ago.
func (r recall) tail(ctx context.Context, after int64, visit segment.Visitor) error {
	if after >= r.revision {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, readLimit)
	defer cancel()
	stream, err := r.member.watch(ctx, after+1)
	for at := catalog.Stamp(time.Now()); err == nil; {
		var response *pb.WatchResponse
		if response, err = stream.Recv(); response.GetCanceled() {
			return errors.New("this master's spool is too far behind its member")
		}
		for _, event := range response.GetEvents() {
			after = event.Kv.ModRevision
			if after > r.revision {
				return nil
			}
			if err := visit(&segment.Change{
				Revision: after, At: at, Delete: event.Type == mvccpb.DELETE, Key: event.Kv.Key,
				Record: marshal(nil, event.Kv), Previous: marshal(nil, event.PrevKv),
			}); err != nil {
				return err
			}
		}
		if err == nil && after == r.revision && !response.Fragment {
			return nil
		}
	}
	return err
}

// live hops from kind to kind, and reads of each only the part that the scope needs.
func (r recall) live(ctx context.Context, scope past.Scope, visit func(*mvccpb.KeyValue) error) error {
	inScope := func(kv *mvccpb.KeyValue) error {
		if !scope.Holds(kv.Key) {
			return nil
		}
		return visit(kv)
	}
	for _, prefix := range scope.Prefixes() {
		for from, end := prefix, clientv3.GetPrefixRangeEnd(prefix); from < end; {
			first, err := pb.NewKVClient(r.member.ClientConn).Range(ctx, &pb.RangeRequest{
				Key: []byte(from), RangeEnd: []byte(end), Revision: r.revision, Limit: 1, KeysOnly: true, Serializable: true,
			})
			if err != nil {
				return err
			} else if len(first.Kvs) == 0 {
				break
			}
			key := first.Kvs[0].Key
			k, ok := past.ParseKey(key)
			if !ok {
				from = string(key) + "\x00"
				continue
			}
			folder := folderOf(key, k)
			from = clientv3.GetPrefixRangeEnd(folder)
			if part, some := partOf(scope, k); some && scope.HasKind(k.Kind) {
				if err := r.below(ctx, folder+part, inScope); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// folderOf is where all keys of an object's kind lie.
func folderOf(key []byte, k past.Key) string {
	folder := string(bytes.TrimSuffix(bytes.TrimSuffix(key, []byte(k.Name)), []byte(k.Namespace+"/")))
	if k.Namespace == "" {
		return folder + "/"
	}
	return folder
}

// partOf is how the scope's keys begin in the folder of a sample's kind.
func partOf(scope past.Scope, sample past.Key) (part string, some bool) {
	switch {
	case sample.Namespace != "" && scope.Namespace != "":
		return scope.Namespace + "/" + scope.Name, true
	case sample.Namespace != "":
		return "", true
	case scope.Namespace == "" || scope.Global:
		return scope.Name, true
	}
	return scope.Namespace, sample.Kind == past.Namespaces
}

// each reads a range in pages. After each it rests for so many times as long as that took.
func (m member) each(ctx context.Context, from, end string, revision int64, rest time.Duration, visit func(*mvccpb.KeyValue) error) error {
	for limit := int64(16); ; {
		began := time.Now()
		page, err := pb.NewKVClient(m.ClientConn).Range(ctx, &pb.RangeRequest{
			Key: []byte(from), RangeEnd: []byte(end), Revision: revision, Limit: limit, Serializable: true,
		})
		if status.Code(err) == codes.ResourceExhausted && limit > 1 {
			limit = 1
			continue
		} else if err != nil {
			return err
		}
		took := time.Since(began)
		for _, kv := range page.Kvs {
			if err := visit(kv); err != nil {
				return err
			}
		}
		if !page.More {
			return nil
		}
		from = string(page.Kvs[len(page.Kvs)-1].Key) + "\x00"
		// etcd limits a page by its keys alone, and the next may be far larger than these.
		limit = min(max(limit*pageBytes/int64(page.Size()), 1), 2*limit, maxPage)
		if err := ctx.Err(); err != nil {
			return err
		}
		time.Sleep(rest * took)
	}
}
