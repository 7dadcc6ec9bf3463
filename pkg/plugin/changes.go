package plugin

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/klauspost/compress/s2"
	"github.com/spf13/cobra"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/past"
	"github.com/quorate-io/quorate/pkg/plugin/internal/undo"
)

func (p *plugin) changesCommand() *cobra.Command {
	s := selection{wide: true}
	cmd := &cobra.Command{
		Use: "changes [KIND[/NAME]]", Short: "List what was created, changed and deleted", Args: cobra.MaximumNArgs(2),
		Long: "List what was created, changed and deleted, in all namespaces unless you give -n.\n\n" +
			"It leaves out changes of status alone, and Leases and Events unless you name them.",
	}
	p.selecting(cmd, &s)
	s.secretsFlag(cmd)
	since := cmd.Flags().String("since", "10m", "From this `TIME` on: 10m ago, or as 2026-03-01T14:05:00Z")
	diff := cmd.Flags().Bool("diff", false, "Show the lines that changed")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		from, err := catalog.ParseTime(*since, time.Now())
		if err != nil {
			return err
		}
		return p.withHistory(cmd.Context(), s.sourceFlags, func(h history) error {
			if h.first.IsZero() {
				from = h.first
				p.warn("a backup has no times, so these are the changes since etcd's last compaction before it")
			} else if from.Before(h.first) {
				p.warn("%s is older than %s", cluster.Clock(from), h)
				from = h.first.Add(-time.Millisecond)
			}
			entries, err := p.changes(cmd.Context(), h, &s, from, *diff)
			if err != nil {
				return err
			}
			return show(p, struct {
				Since   time.Time `json:"since,omitzero"`
				Changes []entry   `json:"changes"`
			}{from, entries}, describeChanges(entries))
		})
	}
	return cmd
}

// changes compares each object's first and last version. It holds those compressed.
func (p *plugin) changes(ctx context.Context, h history, s *selection, since time.Time, diff bool) ([]entry, error) {
	type span struct {
		first, last past.Version
		picked      bool
	}
	spans, size := map[past.Key]*span{}, 0
	if err := s.source(h)(ctx, past.Query{Scope: s.scope, Mode: past.Ends, Since: since}, func(v past.Version) error {
		if spans[v.Key] == nil {
			spans[v.Key] = &span{}
			size += entryBytes
		}
		own := spans[v.Key]
		own.picked = own.picked || s.picksVersion(v)
		into := &own.last
		if v.State == past.Standing {
			into = &own.first
		}
		v.Value = slices.Clone(s2.Encode(nil, v.Value))
		size += len(v.Value) - len(into.Value)
		*into = v
		if size > undo.MaxBytes {
			return fmt.Errorf("%w, or a later --since", undo.ErrTooMuch)
		}
		return nil
	}); err != nil {
		return nil, err
	}
	c, entries := p.comparer(ctx, h, s, diff), []entry{}
	for key, own := range spans {
		delete(spans, key)
		if !own.picked {
			continue
		}
		// What we have just encoded decodes, and an absent version stays empty.
		own.first.Value, _ = s2.Decode(nil, own.first.Value)
		own.last.Value, _ = s2.Decode(nil, own.last.Value)
		e, err := c.compare(own.first, own.last)
		if size += len(e.Diff); err != nil || size > 2*undo.MaxBytes {
			return nil, cmp.Or(err, undo.ErrTooMuch)
		}
		if e.Event != changed || len(e.Fields) > 0 || e.Unreadable != "" {
			entries = append(entries, e)
		}
	}
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Kind.String(), b.Kind.String()), cmp.Compare(a.Name, b.Name))
	})
	return entries, nil
}

func describeChanges(entries []entry) string {
	if len(entries) == 0 {
		return "Nothing was created, changed or deleted.\n"
	}
	rows := [][]string{{"NAMESPACE", "OBJECT", "TIME", "MANAGER", "WHAT"}}
	for _, e := range entries {
		rows = append(rows, []string{cmp.Or(e.Namespace, "-"), e.Kind.String() + "/" + e.Name, e.when(), cmp.Or(e.Manager, "-"), e.what()})
	}
	return withDiffs(table(rows...), entries)
}
