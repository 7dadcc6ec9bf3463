package migrate

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/server/v3/etcdserver/api/v2store"
	"go.etcd.io/raft/v3/raftpb"
	"k8s.io/utils/ptr"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/migrate/v2data"
)

// key is a v2 key as v3 will have it.
type key struct {
	name, value string
	// expires is zero for a permanent key.
	expires time.Time
}

var errUnsound = errors.New("the v2 snapshot or log is damaged")

// replayV2 applies the log to the snapshot, and returns the keys in order.
func replayV2(h *v2data.History) (keys []key, err error) {
	// etcd's store trusts what it is given.
	defer func() {
		if cause := recover(); cause != nil {
			keys, err = nil, fmt.Errorf("%w: %v", errUnsound, cause)
		}
	}()
	store := v2store.New("/0", "/1")
	if len(h.Snapshot.Data) > 0 {
		if err := store.Recovery(h.Snapshot.Data); err != nil {
			return nil, fmt.Errorf("%w: %w", errUnsound, err)
		}
		h.Snapshot.Data = nil
	}
	for _, entry := range h.Entries {
		var change raftpb.ConfChange
		switch v2, v3 := v2data.Decode(entry); {
		case v2 != nil:
			applyV2(store, v2)
		case entry.Type == raftpb.EntryConfChange && change.Unmarshal(entry.Data) == nil:
			applyChange(store, change)
		case v3 != nil && (v3.ClusterMemberAttrSet != nil || v3.ClusterVersionSet != nil):
			_, _ = store.Set("/0/mirrored", false, "", v2store.TTLOptionSet{})
		}
	}
	// Unlike a read through the store, this includes hidden keys.
	saved, err := store.SaveNoCopy()
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errUnsound, err)
	}
	top, err := v2data.ParseTree(saved)
	if err != nil {
		return nil, err
	}
	keys = collect(nil, top, time.Time{})
	slices.SortFunc(keys, func(a, b key) int { return cmp.Compare(a.name, b.name) })
	return keys, nil
}

// collect gives each key the earliest expiry of itself and the directories above it.
func collect(keys []key, directory *v2data.Node, expires time.Time) []key {
	for _, n := range directory.Children {
		at := expires
		if !n.ExpireTime.IsZero() && (at.IsZero() || n.ExpireTime.Before(at)) {
			at = n.ExpireTime
		}
		if n.Children != nil {
			keys = collect(keys, n, at)
		} else {
			keys = append(keys, key{strings.TrimPrefix(n.Path, "/1"), n.Value, at})
		}
	}
	return keys
}

// applyV2 ignores the outcome: a request that failed for its client fails here too, and changes nothing.
func applyV2(store v2store.Store, r *pb.Request) {
	ttl := v2store.TTLOptionSet{Refresh: ptr.Deref(r.Refresh, false)}
	if r.Expiration != 0 {
		ttl.ExpireTime = time.Unix(0, r.Expiration)
	}
	compares := r.PrevIndex > 0 || r.PrevValue != ""
	switch put := r.Method == http.MethodPut; {
	case r.Method == "SYNC":
		store.DeleteExpiredKeys(time.Unix(0, r.Time))
	case r.Method == http.MethodPost, put && r.PrevExist != nil && !*r.PrevExist:
		_, _ = store.Create(r.Path, r.Dir, r.Val, !put, ttl)
	case put && compares:
		_, _ = store.CompareAndSwap(r.Path, r.PrevValue, r.PrevIndex, r.Val, ttl)
	case put && r.PrevExist != nil:
		_, _ = store.Update(r.Path, r.Val, ttl)
	case put:
		_, _ = store.Set(r.Path, r.Dir, r.Val, ttl)
	case r.Method == http.MethodDelete && compares:
		_, _ = store.CompareAndDelete(r.Path, r.PrevValue, r.PrevIndex)
	case r.Method == http.MethodDelete:
		_, _ = store.Delete(r.Path, r.Dir, r.Recursive)
	}
}

// applyChange matters for the store's index alone, which names in-order keys and decides compare-and-swap.
func applyChange(store v2store.Store, change raftpb.ConfChange) {
	id, never := cluster.ID(change.NodeID).String(), v2store.TTLOptionSet{}
	member, removed := "/0/members/"+id, "/0/removed_members/"+id
	var details struct{ IsPromote bool }
	_ = json.Unmarshal(change.Context, &details)
	if _, err := store.Get(removed, false, false); err == nil {
		return
	}
	switch {
	case change.Type == raftpb.ConfChangeRemoveNode:
		if _, err := store.Delete(member, true, true); err == nil {
			_, _ = store.Create(removed, false, "", false, never)
		}
	case change.Type == raftpb.ConfChangeUpdateNode || details.IsPromote:
		_, _ = store.Update(member+"/raftAttributes", "", never)
	default:
		_, _ = store.Create(member+"/raftAttributes", false, "", false, never)
	}
}
