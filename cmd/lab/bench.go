package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/quorate-io/quorate/test/lab"
	"github.com/quorate-io/quorate/test/lab/bench"
)

func benchCommand() *cobra.Command {
	// A lab of its own, because the benchmarks use it up.
	config := bench.Config{Lab: lab.DefaultName() + ".bench", Options: lab.Options{Out: os.Stderr}}
	var jsonPath string
	cmd := &cobra.Command{
		Use: "bench", Short: "Time install, rollout and repairs from outside, under a writing client", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			// An earlier run may have been killed.
			if err := lab.Down(cmd.Context(), config.Lab); err != nil {
				return err
			}
			report, err := bench.Run(cmd.Context(), config)
			if len(report.Results) == 0 {
				return err
			}
			return errors.Join(err, printReport(report, jsonPath))
		},
	}
	releaseFlags(cmd, &config.Options)
	apiServersFlag(cmd, &config.Options, lab.OneAPIServer)
	flags := cmd.Flags()
	flags.StringSliceVar(&config.Only, "only", bench.Names(), "the benchmarks to run")
	flags.IntVar(&config.Busy, "busy", 0, "run floor and rollout a second time, beside so many busy processes")
	flags.DurationVar(&config.Timeout, "timeout", 30*time.Minute, "limit for each benchmark")
	flags.DurationVar(&config.Options.CertDelay, "cert-delay", 0, "how late the API server follows etcd's certificates (default 20s)")
	flags.StringVar(&jsonPath, "json", "dist/bench.json", "file for the JSON report; - prints it in place of the table")
	return cmd
}

func printReport(report bench.Report, jsonPath string) error {
	data, err := json.MarshalIndent(report, "", "  ")
	if err != nil {
		return err
	}
	if jsonPath == "-" {
		_, err := fmt.Printf("%s\n", data)
		return err
	}
	if err := errors.Join(report.WriteTable(os.Stdout), os.MkdirAll(filepath.Dir(jsonPath), 0o755)); err != nil {
		return err
	}
	if err := os.WriteFile(jsonPath, append(data, '\n'), 0o644); err != nil {
		return err
	}
	fmt.Println("\nThe JSON report is in", jsonPath)
	return nil
}
