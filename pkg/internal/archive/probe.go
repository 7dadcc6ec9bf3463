package archive

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"

	"github.com/google/uuid"

	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/archive/seal"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// Probe is one node's part in proving a store.
type Probe struct {
	Settings Settings `json:"settings"`
	// Own names the file that it writes. Witness, if set, names one that another node has left.
	Own     uuid.UUID `json:"own"`
	Witness uuid.UUID `json:"witness,omitzero"`
	// Leave keeps its own file, for others to find.
	Leave bool `json:"leave,omitempty"`
	// An empty mount point must not come to pass for the store. So one that is InUse is not claimed
	// again, and the claim is given up when the proof has Failed.
	InUse  bool `json:"inUse,omitempty"`
	Failed bool `json:"failed,omitempty"`
}

// Prove writes, lists, reads and deletes.
func (v *Vault) Prove(ctx context.Context, p Probe) error {
	own := "probe-" + p.Own.String()
	if p.Failed && !p.InUse && v.Kit.Store.Address.Folder() != "" {
		// Only an empty folder can be removed.
		defer func() { _ = v.Store.Delete(ctx, v.path("")) }()
	}
	if err := v.enter(ctx, p); err != nil {
		return err
	}
	if err := v.put(ctx, own, bytes.NewReader([]byte(own)), seal.Size(int64(len(own)))); err != nil {
		return err
	}
	err := v.holds(ctx, own)
	if err == nil && p.Leave {
		return nil
	}
	if err := cmp.Or(err, v.Store.Delete(ctx, v.path(own))); err != nil {
		return err
	}
	if err := v.holds(ctx, own); !errors.Is(err, fs.ErrNotExist) {
		return cmp.Or(err, error(health.StoreFailed.Saying("the store %s keeps a file that was deleted", v.Kit.Store.Address)))
	}
	return nil
}

// enter finds the file that another node has left. The first node claims the cluster's folder instead.
func (v *Vault) enter(ctx context.Context, p Probe) error {
	if p.Witness != uuid.Nil {
		err := v.holds(ctx, "probe-"+p.Witness.String())
		if errors.Is(err, fs.ErrNotExist) || missing(err) {
			return health.StoreMissing.Saying("it does not see the file that another master has just written, "+
				"so %s is not the same store on both; mount one share on all", v.Kit.Store.Address)
		}
		return err
	}
	if p.InUse && v.Kit.Store.Address.Folder() != "" {
		return nil
	}
	return v.Store.Claim(ctx, v.path(""))
}

func missing(err error) bool {
	var why reason.Reason
	return errors.As(err, &why) && why.Code == health.StoreMissing
}

// holds checks a probe's file.
func (v *Vault) holds(ctx context.Context, name string) error {
	sizes, err := v.Store.List(ctx, v.path(""))
	if _, listed := sizes[name]; err != nil || !listed {
		return cmp.Or(err, fs.ErrNotExist)
	}
	content, err := v.open(ctx, name)
	if err != nil {
		return err
	}
	_, err = io.Copy(io.Discard, content)
	return errors.Join(err, content.Close())
}
