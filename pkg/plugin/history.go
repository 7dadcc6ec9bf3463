package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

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

func (e entry) when() string {
	if e.Time.IsZero() {
		return "-"
	}
	return cluster.Clock(e.Time)
}

func (e entry) what() string {
	const shown = 4
	fields := e.Fields
	if len(fields) > shown {
		fields = append(slices.Clone(fields[:shown]), fmt.Sprintf("and %d more", len(fields)-shown))
	}
	return strings.TrimSuffix(string(e.Event)+": "+cmp.Or(e.Unreadable, strings.Join(fields, ", ")), ": ")
}

// comparer says how two versions differ.
type comparer struct {
	diff, showSecrets, withStatus bool
	// decode, if set, is for kinds that we have no type for.
	decode func(past.Key, past.Object) (manifest.Manifest, error)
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
		bare := o
		bare.ManagedFields, bare.ResourceVersion, bare.Generation = nil, "", 0
		// The digest still shows that it changed.
		if decoded, err := c.decode(v.Key, bare); err == nil {
			m = decoded
		}
	}
	if !c.withStatus {
		delete(m, "status")
	}
	return o, m, err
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

func (p *plugin) comparer(ctx context.Context, h history, s *selection, diff bool) comparer {
	c := comparer{diff: diff, showSecrets: s.showSecrets}
	if h.live {
		c.decode = func(k past.Key, o past.Object) (manifest.Manifest, error) {
			return undo.Server{Interface: p.connection.client}.Decode(ctx, k, o)
		}
	}
	return c
}

func (p *plugin) historyCommand() *cobra.Command {
	var s selection
	cmd := &cobra.Command{
		Use: "history KIND/NAME", Short: "List an object's versions, or print one", Args: cobra.MaximumNArgs(2),
		Example: "  oc etcd history deploy/web -n shop\n  oc etcd history cm/settings --at 10m | oc apply -f -\n  oc etcd history --from backup -n shop --all -o yaml",
	}
	p.selecting(cmd, &s)
	s.secretsFlag(cmd)
	at := cmd.Flags().String("at", "", "Print the version of this `TIME`, as oc apply takes it: latest, 10m ago, or as 2026-03-01T14:05:00Z")
	all := cmd.Flags().Bool("all", false, "Print all objects that are picked, but for what controllers make")
	diff := cmd.Flags().Bool("diff", false, "Show the lines that each version changed")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 && !*all && s.labels == nil {
			return errors.New("give KIND/NAME, or --all")
		}
		what := cmp.Or(strings.Join(args, "/"), "such an object")
		return p.withHistory(cmd.Context(), s.sourceFlags, func(h history) error {
			if *at != "" || *all {
				return p.extract(cmd.Context(), h, &s, *at, what)
			}
			return p.versions(cmd.Context(), h, &s, *diff, what)
		})
	}
	return cmd
}

func (p *plugin) versions(ctx context.Context, h history, s *selection, diff bool, what string) error {
	c := p.comparer(ctx, h, s, diff)
	c.withStatus = true
	entries, last, picked, size := []entry{}, map[past.Key]past.Version{}, map[past.Key]bool{}, 0
	if err := s.source(h)(ctx, past.Query{Scope: s.scope, Unchanged: true}, func(v past.Version) error {
		before := last[v.Key]
		if o, _ := v.Object(); v.State != past.Deleted {
			picked[v.Key] = picked[v.Key] || s.picks(o)
		}
		if !picked[v.Key] {
			v.Value = nil
		}
		if last[v.Key] = v; !picked[v.Key] {
			return nil
		}
		e, err := c.compare(before, v)
		if entries, size = append(entries, e), size+len(v.Value)-len(before.Value)+len(e.Diff)+entryBytes; size > undo.MaxBytes {
			return undo.ErrTooMuch
		}
		return err
	}); err != nil {
		return err
	} else if len(entries) == 0 {
		return s.nothing(h, what)
	}
	several := slices.ContainsFunc(entries, func(e entry) bool { return e.Key != entries[0].Key })
	rows := [][]string{{"OBJECT", "TIME", "REVISION", "MANAGER", "WHAT"}}
	for _, e := range entries {
		rows = append(rows, []string{e.String(), e.when(), fmt.Sprint(e.Revision), cmp.Or(e.Manager, "-"), e.what()})
	}
	for i := 0; i < len(rows) && !several; i++ {
		rows[i] = rows[i][1:]
	}
	return show(p, struct {
		Versions []entry `json:"versions"`
	}{entries}, withDiffs(table(rows...), entries))
}

// entryBytes is about what a line takes in memory, in all its forms.
const entryBytes = 1500

// withDiffs puts each entry's lines below its row of a table.
func withDiffs(table string, entries []entry) string {
	var text strings.Builder
	for i, row := range strings.SplitAfter(table, "\n") {
		if text.WriteString(row); i == 0 || i > len(entries) {
			continue
		}
		for line := range strings.Lines(entries[i-1].Diff) {
			// The bar keeps the indentation.
			text.WriteString("    " + diagnose.Plain("| "+line) + "\n")
		}
	}
	return text.String()
}
