package plugin

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/diagnose"
	"github.com/quorate-io/quorate/pkg/plugin/internal/undo"
)

// undone is what -o prints: the plan after a dry run, and else the outcome.
type undone struct {
	DryRun  bool        `json:"dryRun,omitempty"`
	Objects []undo.Step `json:"objects"`
}

type undoFlags struct {
	selection
	to                     string
	dryRun, yes, overwrite bool
}

func (p *plugin) undoCommand() *cobra.Command {
	var f undoFlags
	cmd := &cobra.Command{
		Use: "undo KIND/NAME", Short: "Bring back a deleted object, with all that went along", Args: cobra.RangeArgs(1, 2),
		Long: "Bring back a deleted object with what it owned, a namespace with its contents, or a CRD with its objects.\n\n" +
			"It writes through the API server, as you, and can be interrupted and run again. It exits 1 if anything could not come back.",
		Example: "  oc etcd undo namespace/shop\n  oc etcd undo cm/settings -n shop --to 10m --overwrite",
	}
	p.selecting(cmd, &f.selection)
	cmd.Flags().StringVar(&f.to, "to", "", "Take the version of this `TIME`: 10m ago, or as 2026-03-01T14:05:00Z. With --overwrite that reverts a change")
	cmd.Flags().BoolVar(&f.overwrite, "overwrite", false, "Replace objects that exist")
	cmd.Flags().BoolVar(&f.dryRun, "dry-run", false, "Show the plan, and change nothing")
	cmd.Flags().BoolVarP(&f.yes, "yes", "y", false, "Do not ask first")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if f.scope.Name == "" && f.labels == nil {
			return errors.New("give KIND/NAME, or KIND with -l")
		}
		api, err := p.connect()
		if err != nil {
			return err
		}
		return p.withHistory(cmd.Context(), f.sourceFlags, func(h history) error {
			roots, err := p.roots(cmd.Context(), h, &f, strings.Join(args, "/"))
			if err != nil {
				return err
			}
			return p.undo(cmd.Context(), undo.Server{Interface: api.client}, h, roots, f, cmd.InOrStdin())
		})
	}
	return cmd
}

func (p *plugin) roots(ctx context.Context, h history, f *undoFlags, what string) ([]undo.Root, error) {
	at, err := h.moment(f.to)
	if err != nil {
		return nil, err
	}
	roots, err := undo.Roots(ctx, f.source(h), f.scope, at)
	roots = slices.DeleteFunc(roots, func(r undo.Root) bool { return !f.picks(r.Object) })
	if f.scope.Name == "" {
		roots = undo.Latest(roots)
	}
	switch {
	case err != nil:
		return nil, err
	case len(roots) == 0 && !at.IsZero():
		return nil, f.nothing(h, what+" as of "+cluster.Clock(at))
	case len(roots) == 0 && h.first.IsZero():
		return nil, f.nothing(h, what)
	case len(roots) == 0:
		return nil, fmt.Errorf("%w. To revert a change, give --to TIME", f.nothing(h, "a deletion of "+what))
	case len(roots) > 1 && f.scope.Name != "":
		return nil, exitError{exitAction, fmt.Errorf("%s is both %s and %s; give the kind's group, or -n", what, roots[0].Key, roots[1].Key)}
	}
	for _, r := range roots {
		version := "as the backup has it"
		if !at.IsZero() {
			version = "as it was at " + cluster.Clock(at)
		} else if !r.At.IsZero() {
			version = "which was deleted at " + cluster.Clock(r.At)
		}
		fmt.Fprintln(p.progress, diagnose.Plain(fmt.Sprintf("Found %s, %s", r.Key, version)))
	}
	return roots, nil
}

func (p *plugin) undo(ctx context.Context, server undo.Server, h history, roots []undo.Root, f undoFlags, answers io.Reader) error {
	items, err := undo.Gather(ctx, h.ask, roots)
	if err != nil {
		return err
	}
	live, err := server.Look(ctx, items)
	if err == nil {
		live.Retained, err = undo.Retained(ctx, h.ask, items, live)
	}
	if err != nil {
		return err
	}
	steps, err := undo.Plan(roots, items, live, f.overwrite)
	if err != nil {
		return exitError{exitAction, fmt.Errorf("%w. Nothing was changed", err)}
	} else if f.dryRun {
		return show(p, undone{true, steps}, describeSteps(steps, true)+"Nothing was changed.\n")
	}
	writes := len(cluster.Filter(steps, undo.Step.Writes))
	if writes > 0 {
		fmt.Fprint(p.progress, describeSteps(steps, true))
		if !f.yes && !p.confirmed(ctx, answers) {
			return exitError{exitAction, errors.New("not confirmed, so nothing was changed. A script can give --yes")}
		}
	}
	server.Apply(ctx, steps, live, p.counter(writes))
	if err := show(p, undone{Objects: steps}, describeSteps(steps, false)); err != nil {
		return err
	} else if slices.ContainsFunc(steps, func(s undo.Step) bool { return s.Fate == undo.Lost || s.Empty }) {
		return exitError{status: exitAction}
	}
	return nil
}

// counter counts its calls, which may overlap, and says every five seconds how far they have come.
func (p *plugin) counter(total int) func() {
	var done, said atomic.Int64
	started := time.Now()
	return func() {
		n := done.Add(1)
		if period := int64(time.Since(started).Seconds()) / 5; said.Swap(period) < period {
			fmt.Fprintf(p.progress, "  %d of %d\n", n, total)
		}
	}
}

func (p *plugin) confirmed(ctx context.Context, answers io.Reader) bool {
	fmt.Fprint(p.progress, "Type yes to go on: ")
	answer := make(chan string, 1)
	go func() {
		// No answer is no.
		line, _ := bufio.NewReader(answers).ReadString('\n')
		answer <- typed(line)
	}()
	select {
	case word := <-answer:
		return word == "yes" || word == "y"
	case <-ctx.Done():
		return false
	}
}

// describeSteps groups a plan, or an outcome, by fate.
func describeSteps(steps []undo.Step, plan bool) (text string) {
	lost := "Could not come back"
	if plan {
		lost = "Cannot come back"
	}
	for _, part := range []struct {
		fate  undo.Fate
		title string
	}{
		{undo.Create, "To bring back"},
		{undo.Overwrite, "To OVERWRITE"},
		{undo.Restored, "Came back"},
		{undo.There, "Already there"},
		{undo.Remade, "Controllers will make again"},
		{undo.Finished, "Left out, since they had finished and would run again"},
		{undo.Lost, lost},
	} {
		for i, line := range describeFate(steps, part.fate) {
			if i == 0 {
				text += part.title + ":\n"
			}
			text += "  " + diagnose.Plain(line) + "\n"
		}
	}
	return text
}

// describeFate lets objects that need no note share a line for their kind.
func describeFate(steps []undo.Step, fate undo.Fate) (lines []string) {
	var kinds, notes []string
	names := map[string][]string{}
	for _, s := range steps {
		switch {
		case s.Empty && fate == undo.Lost:
			notes = append(notes, fmt.Sprintf("the contents of %s: %s", s.Key, s.Note))
		case s.Fate != fate:
		case s.Note != "" && !s.Empty:
			notes = append(notes, fmt.Sprintf("%s: %s", s.Key, s.Note))
		default:
			kind := strings.TrimSuffix(s.Kind.String()+" in "+s.Namespace, " in ")
			if names[kind] == nil {
				kinds = append(kinds, kind)
			}
			names[kind] = append(names[kind], s.Name)
		}
	}
	for _, kind := range kinds {
		lines = append(lines, kind+": "+abridge(names[kind], 6))
	}
	return append(lines, notes...)
}
