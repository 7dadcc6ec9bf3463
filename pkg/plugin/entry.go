package plugin

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/diagnose"
	"github.com/quorate-io/quorate/pkg/internal/past"
	"github.com/quorate-io/quorate/pkg/plugin/internal/manifest"
	"github.com/quorate-io/quorate/pkg/plugin/internal/undo"
)

// event is what happened to an object.
type event string

const (
	existed     event = "existed"
	created     event = "created"
	changed     event = "changed"
	terminating event = "terminating"
	deleted     event = "deleted"
	recreated   event = "recreated"
)

// entry is a line of `history` or `changes`.
type entry struct {
	past.Key
	Event    event     `json:"event"`
	Time     time.Time `json:"time,omitzero"`
	Revision int64     `json:"revision"`
	Manager  string    `json:"manager,omitempty"`
	Fields   []string  `json:"fields,omitempty"`
	Diff     string    `json:"diff,omitempty"`
	// Unreadable says why its content is unknown.
	Unreadable string `json:"unreadable,omitempty"`
}

// entryBytes is about what a line takes in memory, in all its forms.
const entryBytes = 1500

func (e entry) when() string {
	if e.Time.IsZero() {
		return "-"
	}
	return cluster.Clock(e.Time)
}

func (e entry) what() string {
	return strings.TrimSuffix(string(e.Event)+": "+cmp.Or(e.Unreadable, abridge(e.Fields, 4)), ": ")
}

// withDiffs puts each entry's lines below its row of a table.
func withDiffs(table string, entries []entry) string {
	var text strings.Builder
	for i, row := range strings.SplitAfter(table, "\n") {
		text.WriteString(row)
		if i == 0 || i > len(entries) {
			continue
		}
		for line := range strings.Lines(entries[i-1].Diff) {
			// The bar keeps the indentation.
			text.WriteString("    " + diagnose.Plain("| "+line) + "\n")
		}
	}
	return text.String()
}

// comparer says how two versions differ.
type comparer struct {
	diff, showSecrets, withStatus bool
	decode                        decoder
}

func (p *plugin) comparer(ctx context.Context, h history, s *selection, diff bool) comparer {
	return comparer{diff: diff, showSecrets: s.showSecrets, decode: p.decoder(ctx, h)}
}

// compare takes a zero version for an object that did not exist.
func (c comparer) compare(before, after past.Version) (entry, error) {
	was, wasContent, wasErr := c.content(before)
	is, isContent, isErr := c.content(after)
	e := entry{Key: after.Key, Time: after.At, Revision: after.Revision, Manager: manifest.Manager(was, is), Event: changed}
	switch {
	case after.State == past.Standing:
		e.Event = existed
	case after.State == past.Deleted:
		e.Event = deleted
	case before.Key.Name == "" || before.State == past.Deleted:
		e.Event = created
	case wasErr == nil && isErr == nil && was.UID != is.UID:
		e.Event = recreated
	case is.DeletionTimestamp != nil && was.DeletionTimestamp == nil:
		// Who deletes is not recorded in the object.
		e.Event, e.Manager = terminating, ""
	case wasErr == nil && isErr == nil:
		e.Fields = manifest.Changed(wasContent, isContent)
	}
	if err := cmp.Or(isErr, wasErr); err != nil {
		e.Unreadable = err.Error()
		return e, nil
	} else if !c.diff {
		return e, nil
	}
	if !c.showSecrets {
		manifest.Hide(wasContent, isContent)
	}
	var err error
	e.Diff, err = manifest.Diff(wasContent, isContent)
	return e, err
}

func (c comparer) content(v past.Version) (past.Object, manifest.Manifest, error) {
	if v.Key.Name == "" || v.State == past.Deleted {
		return past.Object{}, nil, nil
	}
	o, err := v.Object()
	if err != nil {
		return o, nil, err
	}
	m, err := manifest.Content(o)
	if _, opaque := m[manifest.Undecoded]; opaque && c.decode != nil {
		// The digest still shows that it changed.
		if decoded, err := c.decode(v.Key, manifest.Steady(o)); err == nil {
			m = decoded
		}
	}
	if !c.withStatus {
		delete(m, "status")
	}
	return o, m, err
}

// decoder has the API server read a kind that we have no type for. It is nil without a cluster.
type decoder func(past.Key, past.Object) (manifest.Manifest, error)

func (p *plugin) decoder(ctx context.Context, h history) decoder {
	if !h.live {
		return nil
	}
	return func(k past.Key, o past.Object) (manifest.Manifest, error) {
		return undo.Server{Interface: p.connection.client}.Decode(ctx, k, o)
	}
}
