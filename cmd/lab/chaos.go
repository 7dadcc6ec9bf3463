package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/quorate-io/quorate/test/lab"
	"github.com/quorate-io/quorate/test/lab/chaos"
)

func chaosCommand() *cobra.Command {
	config, opts := chaos.Config{Out: os.Stdout}, lab.Options{Out: os.Stdout}
	var dir string
	cmd := &cobra.Command{
		Use: "chaos", Short: "Check clients' histories and the quorum under faults, while the operator works", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if config.Duration <= 0 || config.Duration > 24*time.Hour {
				return fmt.Errorf("--duration is %s, and must be above zero and at most 24h", config.Duration)
			}
			if dir == "" {
				dir = fmt.Sprintf("dist/chaos-%d-%s", config.Seed, time.Now().Format("20060102-150405"))
			}
			config.Schedule = chaos.NewSchedule(config.Seed, config.Duration)
			result, err := runChaos(cmd.Context(), chaos.Options(opts), config, dir)
			if result.Started.IsZero() {
				return err
			}
			for _, violation := range result.Violations {
				fmt.Println("Violation:", violation)
			}
			if err != nil {
				fmt.Fprintln(os.Stderr, "lab:", err)
			}
			// The counts come last, so this does not return an error to print.
			if fmt.Printf("\nThe schedule, the logs and timeline.html are in %s\n%s", dir, result.Counts()); err != nil || len(result.Violations) > 0 {
				os.Exit(1)
			}
			return nil
		},
	}
	releaseFlags(cmd, &opts)
	cmd.Flags().Uint64Var(&config.Seed, "seed", 1, "seeds the schedule and the clients")
	cmd.Flags().DurationVar(&config.Duration, "duration", 5*time.Minute, "for how long faults and work begin")
	cmd.Flags().StringVar(&dir, "out", "", "folder for the results (default dist/chaos-SEED-TIME)")
	return cmd
}

// runChaos uses up a lab of its own.
func runChaos(ctx context.Context, opts lab.Options, config chaos.Config, dir string) (result chaos.Result, err error) {
	name, lasting := lab.DefaultName()+".chaos", context.WithoutCancel(ctx)
	// An earlier run may have been killed.
	if err := errors.Join(os.MkdirAll(dir, 0o755), lab.Down(ctx, name)); err != nil {
		return result, err
	}
	defer func() { err = errors.Join(err, lab.Down(lasting, name)) }()
	l, err := lab.Up(ctx, name, opts)
	if err != nil {
		return result, lab.KeepEvidence(ctx, l, err)
	}
	defer l.Close()
	result, err = chaos.Run(ctx, l, config)
	_, logsErr := l.CollectLogs(lasting, filepath.Join(dir, "logs"))
	return result, errors.Join(err, logsErr, result.Write(dir))
}
