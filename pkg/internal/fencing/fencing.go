// Package fencing keeps a node's lineage on its disk.
package fencing

import (
	"context"
	"fmt"
	"io"
	"net/netip"
	"path/filepath"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/lineage"
)

// Holders of the lock only write and rename a few files.
const lockLimit = 30 * time.Second

// Fence is the stored document.
type Fence struct {
	cluster.Restore
	Replaced []cluster.ID `json:"replaced,omitempty"`
	// Untold are the old members that the restored node still tries to reach, until GiveUp.
	Untold []netip.Addr `json:"untold,omitempty"`
	GiveUp time.Time    `json:"giveUp,omitzero"`
}

// Line is the lineage that the fence holds.
func (f Fence) Line() lineage.Line { return lineage.Line{Head: f.Restore, Replaced: f.Replaced} }

// Learn moves the fence up to a restore, if that is news.
func (f Fence) Learn(news cluster.Restore, assigned cluster.ID) Fence {
	if !f.Line().News(news) {
		return f
	}
	return Fence{Restore: news, Replaced: f.Line().Learn(news, assigned).Replaced}
}

func path(state string) string { return filepath.Join(state, "fence.json") }

// Load reads the fence in a node's state folder.
func Load(d files.Disk, state string) fact.Of[Fence] {
	f := files.Load[Fence](d, path(state))
	if err := lineage.Check(f.Value.Restore); err != nil {
		return fact.Of[Fence]{Is: fact.Damaged, Err: fmt.Errorf("%s: %w", path(state), err)}
	}
	return f
}

// Post is the fence, held so that nobody else can move it, deliver files or move data.
type Post struct {
	io.Closer
	Fence Fence

	disk    files.Disk
	state   string
	damaged bool
}

// Open waits for the lock, and reads the fence. A damaged one starts from zero.
func Open(ctx context.Context, d files.Disk, state string) (*Post, error) {
	lock, err := files.Take(ctx, d, filepath.Join(state, "fence.lock"), lockLimit)
	if err != nil {
		return nil, err
	}
	f := Load(d, state)
	if f.Opaque() {
		_ = lock.Close()
		return nil, f.Err
	}
	return &Post{Closer: lock, Fence: f.Value, disk: d, state: state, damaged: f.Is == fact.Damaged}, nil
}

// Learn moves the fence up to each restore that is news, on a node that is assigned to a cluster.
func (p *Post) Learn(assigned cluster.ID, restores ...cluster.Restore) {
	for _, r := range restores {
		p.Fence = p.Fence.Learn(r, assigned)
	}
}

// Save stores the fence. A damaged one is copied aside, and stays in place until there is something better.
func (p *Post) Save() error {
	if p.damaged {
		text, err := p.disk.Read(path(p.state))
		if err == nil {
			err = files.Write(p.disk, path(p.state)+".damaged", text, 0o600)
		}
		if err == nil && !p.Fence.Line().Restored() {
			err = files.Remove(p.disk, path(p.state))
		}
		if err != nil {
			return err
		}
		p.damaged = false
	}
	if !p.Fence.Line().Restored() {
		return nil
	}
	return files.Store(p.disk, path(p.state), p.Fence)
}
