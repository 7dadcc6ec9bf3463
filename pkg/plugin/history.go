package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/quorate-io/quorate/pkg/internal/past"
	"github.com/quorate-io/quorate/pkg/plugin/internal/undo"
)

func (p *plugin) historyCommand() *cobra.Command {
	var s selection
	cmd := &cobra.Command{
		Use: "history KIND/NAME", Short: "List an object's versions, or print one", Args: cobra.MaximumNArgs(2),
		Example: "  oc etcd history deploy/web -n shop\n" +
			"  oc etcd history cm/settings --at 10m | oc apply -f -\n" +
			"  oc etcd history --from backup -n shop --all -o yaml",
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
	var entries []entry
	var size int
	last, picked := map[past.Key]past.Version{}, map[past.Key]bool{}
	if err := s.source(h)(ctx, past.Query{Scope: s.scope, Unchanged: true}, func(v past.Version) error {
		picked[v.Key] = picked[v.Key] || s.picksVersion(v)
		if !picked[v.Key] {
			v.Value = nil
			last[v.Key] = v
			return nil
		}
		before := last[v.Key]
		last[v.Key] = v
		e, err := c.compare(before, v)
		entries = append(entries, e)
		size += len(v.Value) - len(before.Value) + len(e.Diff) + entryBytes
		if size > undo.MaxBytes {
			return undo.ErrTooMuch
		}
		return err
	}); err != nil {
		return err
	} else if len(entries) == 0 {
		return s.nothing(h, what)
	}
	return show(p, struct {
		Versions []entry `json:"versions"`
	}{entries}, describeVersions(entries))
}

// describeVersions names the object only if there are several.
func describeVersions(entries []entry) string {
	several := slices.ContainsFunc(entries, func(e entry) bool { return e.Key != entries[0].Key })
	rows := [][]string{{"OBJECT", "TIME", "REVISION", "MANAGER", "WHAT"}}
	for _, e := range entries {
		rows = append(rows, []string{e.String(), e.when(), fmt.Sprint(e.Revision), cmp.Or(e.Manager, "-"), e.what()})
	}
	for i := 0; i < len(rows) && !several; i++ {
		rows[i] = rows[i][1:]
	}
	return withDiffs(table(rows...), entries)
}
