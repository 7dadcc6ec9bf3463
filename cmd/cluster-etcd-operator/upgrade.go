package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/member/preflight"
	"github.com/quorate-io/quorate/pkg/migrate"
	"github.com/quorate-io/quorate/pkg/progress"
)

func migrateCommand() *cobra.Command {
	var o migrate.Options
	cmd := &cobra.Command{
		Use: "migrate", Short: "Write a v3 snapshot that holds a stopped member's v2 and v3 data", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			// The v2 store is all in memory. This trades a little time for half the peak.
			debug.SetGCPercent(50)
			ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGTERM, syscall.SIGINT)
			defer stop()
			o.Log = progress.To(cmd.OutOrStdout())
			r, err := migrate.Run(ctx, o)
			if err != nil {
				return err
			}
			counts := fmt.Sprintf("%d keys; %d were in v3 already, and %d had expired", r.Moved, r.Present, r.Expired)
			if o.DryRun {
				o.Log.Sayf("Would move %s. Nothing was written", counts)
			} else {
				o.Log.Sayf("Moved and verified %s:\n  %s", counts, r.Snapshot)
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&o.DataDir, "data-dir", disk.Host.Data(), "the member's data directory, which is only read")
	cmd.Flags().StringVar(&o.OutputDir, "output-dir", "", "the folder to write snapshot_<time>.db to")
	cmd.Flags().BoolVar(&o.DryRun, "dry-run", false, "read and check everything, and write no snapshot")
	return cmd
}

func preflightCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "preflight", Short: "Examine and back up this node's member before an upgrade", Args: cobra.NoArgs, Hidden: true}
	versionFile := cmd.Flags().String("version-file", "", "where the new image's version appears")
	dir := cmd.Flags().String("backup-dir", "", "the folder for the backup")
	checksOnly := cmd.Flags().Bool("checks-only", false, "take no backup")
	onNode(cmd, func(ctx context.Context, log *progress.Log) error {
		run := preflight.Run
		if *checksOnly {
			run = preflight.Check
		}
		objections, err := run(ctx, disk.Host, *versionFile, *dir, log)
		if err != nil {
			return err
		}
		return os.WriteFile(corev1.TerminationMessagePathDefault, format.Encode(objections), 0o600)
	})
	return cmd
}
