package archive

import (
	"context"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// Answer is what a node's command gives `oc etcd archive`.
type Answer[T any] struct {
	Value T             `json:"value"`
	Fault reason.Reason `json:"fault,omitzero"`
}

// Account is what a node knows without asking the store.
type Account struct {
	health.Pulse
	// Now is by the node's clock.
	Now        time.Time      `json:"now"`
	Spool      catalog.Window `json:"spool,omitzero"`
	SpoolBytes int64          `json:"spoolBytes"`
	Backups    []Backup       `json:"backups,omitempty"`
}

// Backup is a base, or an ordinary backup.
type Backup struct {
	Node     string    `json:"node,omitempty"`
	Place    string    `json:"place"`
	Taken    time.Time `json:"taken"`
	Revision int64     `json:"revision,omitempty"`
	Size     int64     `json:"sizeBytes,omitempty"`
}

// Line sums up a timeline in a store.
type Line struct {
	Name string `json:"name"`
	// LeftAt is the revision that it was restored from, and Parent the timeline which that belongs to, if the store still has it.
	Parent  string           `json:"parent,omitempty"`
	LeftAt  int64            `json:"leftAtRevision,omitempty"`
	Windows []catalog.Window `json:"windows"`
	Gaps    []health.Gap     `json:"gaps"`
	Bases   []Backup         `json:"bases"`
	Objects int              `json:"objects"`
	Size    int64            `json:"sizeBytes"`
}

// Contents sums up all timelines, the one that was written last at the end.
func (v *Vault) Contents(ctx context.Context) ([]Line, error) {
	all, err := v.List(ctx)
	if err != nil {
		return nil, err
	}
	lines, timelines := []Line{}, all.Timelines()
	for _, timeline := range timelines {
		c := all.On(timeline)
		line := Line{
			Name: timeline.String(), Objects: len(c), Size: c.Size(),
			Windows: append([]catalog.Window{}, c.Windows()...), Gaps: append([]health.Gap{}, c.Gaps()...), Bases: []Backup{},
		}
		for _, base := range c.Of(catalog.Base) {
			line.Bases = append(line.Bases, Backup{Place: base.Name(), Taken: base.Until, Revision: base.Last, Size: base.Size})
		}
		if o := c.Of(catalog.Origin).Newest(); o.Last != 0 {
			// A restore does not need it, so one that is damaged only leaves the parent out.
			origin, err := Load[Origin](ctx, v, o)
			at := slices.IndexFunc(timelines, func(t catalog.Timeline) bool { return t.Epoch == origin.Parent })
			if err == nil && at >= 0 {
				line.Parent = timelines[at].String()
			}
			line.LeftAt = o.Last
		}
		lines = append(lines, line)
	}
	return lines, nil
}
