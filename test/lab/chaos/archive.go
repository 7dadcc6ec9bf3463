package chaos

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"

	"go.etcd.io/bbolt"
	"go.etcd.io/etcd/api/v3/mvccpb"
)

// moments is how many random times of a run are built from the store.
const moments = 12

func (r *run) kit() string { return filepath.Join(r.Dir, "chaos-kit.json") }

// checkArchive demands that the store alone, with the kit, gives back what the clients saw at random moments.
func (r *run) checkArchive(ctx context.Context, h history, result *Result) {
	if len(h.operations) == 0 {
		r.violate("no client made an operation to hold the archive to")
		return
	}
	ended := time.Now()
	if err := r.await(ctx, func(ctx context.Context) error { return r.archivedUpTo(ctx, ended) }); err != nil {
		r.violate("the archive does not hold the whole run: %v", err)
	}
	random := rand.New(rand.NewPCG(r.config.Seed, 300))
	for range moments {
		at := time.Duration(random.Float64() * float64(h.operations[len(h.operations)-1].returned))
		moment := h.started.Add(at)
		keys, err := r.export(ctx, moment)
		if err == nil {
			var lag time.Duration
			lag, err = h.matches(keys, at)
			result.Moments, result.MomentLag = result.Moments+1, max(result.MomentLag, lag)
		}
		if err != nil {
			r.violate("the archive at %s: %v", moment.Format("15:04:05.000"), err)
		}
	}
}

func (r *run) archivedUpTo(ctx context.Context, at time.Time) error {
	out, err := r.Run(ctx, "kubectl-etcd", "archive", "status", "-o", "json")
	var status struct {
		LastRecoverable time.Time
		Gaps            []json.RawMessage
	}
	if err := errors.Join(err, json.Unmarshal([]byte(out), &status)); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	if status.LastRecoverable.Before(at) || len(status.Gaps) > 0 {
		return fmt.Errorf("it reaches %s, with the gaps %s", status.LastRecoverable.Format(time.TimeOnly), status.Gaps)
	}
	return nil
}

// export builds a moment without the cluster, and reads the clients' keys from the database.
func (r *run) export(ctx context.Context, moment time.Time) (map[string]change, error) {
	dir := filepath.Join(r.Dir, "chaos-export")
	defer os.RemoveAll(dir)
	to := moment.Format(time.RFC3339Nano)
	if _, err := r.Run(ctx, "kubectl-etcd", "archive", "export", "--kubeconfig", os.DevNull, "--kit", r.kit(), "--to", to, dir); err != nil {
		return nil, err
	}
	found, err := filepath.Glob(filepath.Join(dir, "snapshot_*.db"))
	if len(found) != 1 {
		return nil, errors.Join(err, fmt.Errorf("the export holds the snapshots %q", found))
	}
	db, err := bbolt.Open(found[0], 0o400, &bbolt.Options{ReadOnly: true})
	if err != nil {
		return nil, err
	}
	defer db.Close()
	keys := map[string]change{}
	// The bucket is in the order of revisions, and no client deletes.
	return keys, db.View(func(tx *bbolt.Tx) error {
		return tx.Bucket([]byte("key")).ForEach(func(_, value []byte) error {
			var kv mvccpb.KeyValue
			err := kv.Unmarshal(value)
			if strings.HasPrefix(string(kv.Key), prefix) {
				keys[string(kv.Key)] = changeOf(&kv)
			}
			return err
		})
	})
}
