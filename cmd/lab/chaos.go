package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/quorate-io/quorate/test/lab"
	"github.com/quorate-io/quorate/test/lab/chaos"
	"github.com/quorate-io/quorate/test/lab/tools"
)

const (
	longestChaos = 24 * time.Hour
	maxChaosMiB  = 2048
)

func chaosCommand() *cobra.Command {
	config, opts := chaos.Config{Out: os.Stdout}, lab.Options{Out: os.Stdout}
	var dir string
	var mib int64
	cmd := &cobra.Command{
		Use: "chaos", Short: "Check clients' histories, the quorum and the archive under faults, while the operator works", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if config.Steps > 0 && !cmd.Flags().Changed("duration") {
				config.Duration = min(time.Duration(config.Steps)*5*time.Minute, longestChaos)
			}
			switch {
			case config.Duration <= 0 || config.Duration > longestChaos:
				return fmt.Errorf("--duration is %s, and must be above zero and at most 24h", config.Duration)
			case config.Steps < 0:
				return fmt.Errorf("--steps is %d, and must not be negative", config.Steps)
			case mib < 0 || mib > maxChaosMiB:
				return fmt.Errorf("--database-mib is %d, and must be from 0 to %d", mib, maxChaosMiB)
			}
			dir = cmp.Or(dir, fmt.Sprintf("dist/chaos-%d-%s", config.Seed, time.Now().Format("20060102-150405")))
			config.Database, config.Schedule = mib<<20, chaos.NewSchedule(config.Seed, config.Duration)
			result, err := runChaos(cmd.Context(), config.Options(opts), config, dir)
			if result.Started.IsZero() {
				return err
			}
			for _, violation := range result.Violations {
				fmt.Println("Violation:", violation)
			}
			if err != nil {
				fmt.Fprintln(os.Stderr, "lab:", err)
			}
			fmt.Printf("\nThe schedule, the logs and timeline.html are in %s\n", dir)
			fmt.Printf("Repeat it with: %s\n%s", repeatCommand(cmd.Flags(), result), result.Counts())
			// The counts come last, so this does not return an error to print.
			if err != nil || len(result.Violations) > 0 {
				os.Exit(1)
			}
			return nil
		},
	}
	releaseFlags(cmd, &opts)
	apiServersFlag(cmd, &opts, lab.OneAPIServer)
	cmd.Flags().Uint64Var(&config.Seed, "seed", 1, "seeds the schedule and the clients")
	cmd.Flags().DurationVar(&config.Duration, "duration", 5*time.Minute, "for how long faults and work begin")
	cmd.Flags().IntVar(&config.Steps, "steps", 0, "end after this many steps of the member faults, in place of a duration")
	cmd.Flags().Int64Var(&mib, "database-mib", 32, "fill etcd with this much first")
	cmd.Flags().BoolVar(&config.RealTimers, "real-timers", false, "leave the operator's grace periods and the kubelets' back-off at their defaults")
	cmd.Flags().StringVar(&dir, "out", "", "folder for the results (default dist/chaos-SEED-TIME)")
	return cmd
}

// repeatCommand stops at the first violation, and has only the flags that change the run.
func repeatCommand(flags *pflag.FlagSet, result chaos.Result) string {
	words := []string{fmt.Sprintf("bin/lab chaos --seed %d --steps %d", result.Seed, max(result.Steps, 1))}
	flags.Visit(func(f *pflag.Flag) {
		value := f.Value.String()
		if value == f.DefValue || slices.Contains([]string{"seed", "steps", "duration", "out"}, f.Name) {
			return
		}
		if f.Name == "release" {
			value = "'" + strings.ReplaceAll(value, "'", `'\''`) + "'"
		}
		words = append(words, "--"+f.Name+"="+value)
	})
	return strings.Join(words, " ")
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
	return result, errors.Join(err, logsErr, result.Write(dir), tools.HandOver(dir))
}
