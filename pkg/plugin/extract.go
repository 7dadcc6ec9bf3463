package plugin

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/past"
	"github.com/quorate-io/quorate/pkg/plugin/internal/manifest"
	"github.com/quorate-io/quorate/pkg/plugin/internal/undo"
)

// extract prints objects as they were at a time, for `oc apply`.
func (p *plugin) extract(ctx context.Context, h history, s *selection, when, what string) error {
	at, err := h.moment(when)
	if err != nil {
		return err
	} else if !at.IsZero() {
		what += " as of " + cluster.Clock(at)
		fmt.Fprintln(p.progress, "As of", cluster.Clock(at))
	}
	items, err := s.itemsAt(ctx, h, at)
	if err != nil {
		return err
	} else if len(items) == 0 {
		return s.nothing(h, what)
	}
	keys := slices.SortedFunc(maps.Keys(items), func(a, b past.Key) int {
		return cmp.Or(cmp.Compare(undo.Rank(a.Kind), undo.Rank(b.Kind)), cmp.Compare(a.String(), b.String()))
	})
	decode := p.decoder(ctx, h)
	list := lister{p: p, bare: s.scope.Name != "" && len(items) == 1}
	var hidden bool
	var left []error
	for _, key := range keys {
		if undo.Omit(items[key], items) != "" && len(s.words) == 0 {
			continue
		}
		m, err := appliable(items[key], decode)
		if err != nil {
			left = append(left, fmt.Errorf("%s is left out: %w", key, err))
			continue
		}
		if !s.showSecrets && manifest.Hide(nil, m) {
			hidden = true
		}
		if err := list.add(m); err != nil {
			return err
		}
	}
	if hidden {
		p.warn("secret values are hidden, so those objects cannot be applied. Give --show-secrets for them")
	}
	if err := list.end(); err != nil || len(left) == 0 {
		return err
	}
	return exitError{exitAction, errors.Join(left...)}
}

// itemsAt gives the picked objects that existed at a time, or at the end if that is zero.
func (s *selection) itemsAt(ctx context.Context, h history, at time.Time) (map[past.Key]undo.Item, error) {
	items := map[past.Key]undo.Item{}
	sizes, size := map[past.Key]int{}, 0
	err := s.source(h)(ctx, past.Query{Scope: s.scope, Mode: past.Ends, Until: at, Unchanged: true}, func(v past.Version) error {
		size -= sizes[v.Key]
		delete(items, v.Key)
		delete(sizes, v.Key)
		if item := undo.ItemOf(v); v.State != past.Deleted && s.picks(item.Object) {
			items[v.Key] = item
			sizes[v.Key] = len(v.Value)
			size += len(v.Value)
		}
		if size > undo.MaxBytes {
			return undo.ErrTooMuch
		}
		return nil
	})
	return items, err
}

func appliable(item undo.Item, decode decoder) (manifest.Manifest, error) {
	o, err := manifest.Fresh(item.Object)
	if err = cmp.Or(item.Fault, err); err != nil {
		return nil, err
	}
	m, err := manifest.Of(o)
	if errors.Is(err, manifest.ErrNoType) && decode != nil {
		m, err = decode(item.Key, o)
	}
	delete(m, "status")
	return m, err
}

// lister prints a List one item at a time, since all of them decoded would take ten times the memory.
type lister struct {
	p *plugin
	// bare prints the one item alone.
	bare  bool
	count int
}

func (l *lister) add(m manifest.Manifest) error {
	var lead string
	var text []byte
	var err error
	l.count++
	switch {
	case l.bare && l.p.output == "json":
		return show(l.p, m, "")
	case l.bare:
		text, err = yaml.Marshal(m)
	case l.p.output == "json":
		lead = ",\n"
		if l.count == 1 {
			lead = `{"apiVersion": "v1", "kind": "List", "items": [` + "\n"
		}
		text, err = json.MarshalIndent(m, "", "  ")
	default:
		if l.count == 1 {
			lead = "apiVersion: v1\nkind: List\nitems:\n"
		}
		text, err = yaml.Marshal([]manifest.Manifest{m})
	}
	if err == nil {
		_, err = fmt.Fprint(l.p.out, lead, string(text))
	}
	return err
}

func (l *lister) end() (err error) {
	if !l.bare && l.count > 0 && l.p.output == "json" {
		_, err = fmt.Fprintln(l.p.out, "\n]}")
	}
	return err
}
