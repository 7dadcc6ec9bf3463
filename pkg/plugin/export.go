package plugin

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/diagnose"
	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/progress"
)

// exported is what `archive export` has written.
type exported struct {
	archive.Built
	Snapshot  string `json:"snapshot"`
	Resources string `json:"resources,omitempty"`
}

// kitFlags say which store to read.
type kitFlags struct{ kit, store, timeline string }

func (k *kitFlags) bind(cmd *cobra.Command) {
	cmd.Flags().StringVar(&k.kit, "kit", "", "The recovery kit, a `FILE` from oc etcd archive kit")
	cmd.Flags().StringVar(&k.store, "store", "", "The store's `URL`, if it is not the one in the kit")
	cmd.Flags().StringVar(&k.timeline, "timeline", "", "The timeline, if more than one has the moment")
}

func (k kitFlags) open(ctx context.Context) (*archive.Vault, catalog.Catalog, error) {
	vault, err := archive.OpenKit(k.kit, k.store)
	if err != nil {
		return nil, nil, err
	}
	stored, err := vault.Listing(ctx)
	return vault, stored, err
}

func (p *plugin) builder(vault *archive.Vault, scratch string) archive.Builder {
	return archive.Builder{Shelves: archive.Shelves{Store: vault}, Dir: scratch, Log: progress.To(p.progress)}
}

func (p *plugin) exportCommand() *cobra.Command {
	var from kitFlags
	cmd := &cobra.Command{
		Use: "export --kit FILE --to TIME DIR", Short: "Write a moment of the archive as an ordinary backup. It needs no cluster",
		Args: cobra.ExactArgs(1),
	}
	from.bind(cmd)
	to := cmd.Flags().String("to", "", `The TIME: latest, 10m ago, 2026-03-01T14:05:00Z or "2026-03-01 14:05 UTC"`)
	revision := cmd.Flags().Int64("to-revision", 0, "A revision of etcd, in place of a time")
	cobra.CheckErr(cmd.MarkFlagRequired("kit"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		target, err := catalog.ParseTarget(*to, *revision, from.timeline, time.Now())
		if err != nil {
			return err
		}
		fmt.Fprintln(p.progress, "Exporting", target)
		e, err := p.export(cmd.Context(), from, target, args[0])
		if err != nil {
			return exitError{exitAction, fmt.Errorf("%w. Nothing was written", err)}
		}
		return show(p, e, fmt.Sprintf("%s\nWrote:\n  %s\n  %s\n", e.Describe(), diagnose.Plain(e.Snapshot), diagnose.Plain(e.Resources)))
	}
	return cmd
}

func (p *plugin) export(ctx context.Context, from kitFlags, target catalog.Target, dir string) (e exported, err error) {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		// It goes only while it is empty.
		defer func() { _ = os.Remove(dir) }()
	} else if err != nil {
		return e, err
	} else if slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return strings.HasPrefix(entry.Name(), "snapshot_") }) {
		return e, fmt.Errorf("%s holds a backup already, and a restore would take the newer of the two; give another folder", dir)
	}
	vault, stored, err := from.open(ctx)
	if err != nil {
		return e, err
	}
	route, err := stored.Route(target)
	if err == nil {
		err = os.MkdirAll(dir, 0o700)
	}
	if err != nil {
		return e, err
	}
	scratch, err := os.MkdirTemp(dir, ".exporting-")
	if err != nil {
		return e, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	if e.Built, err = p.builder(vault, scratch).Build(ctx, route); err != nil {
		return e, err
	}
	stamp := e.Moment.Time.UTC().Format(backup.StampLayout)
	e.Snapshot = filepath.Join(dir, "snapshot_"+stamp+".db")
	if e.Built.Resources != "" {
		e.Resources = filepath.Join(dir, "static_kuberesources_"+stamp+".tar.gz")
		if err := os.Rename(e.Built.Resources, e.Resources); err != nil {
			return e, err
		}
	}
	// The snapshot comes last, since that is what a restore looks for.
	return e, os.Rename(e.Built.Snapshot, e.Snapshot)
}
