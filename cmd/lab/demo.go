package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/quorate-io/quorate/test/lab"
	"github.com/quorate-io/quorate/test/lab/demo"
)

func demoCommand() *cobra.Command {
	opts := lab.Options{Out: os.Stdout}
	var victim string
	cmd := &cobra.Command{
		Use: "demo", Short: "Install afresh, then replace a destroyed master under a writing client", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, name := cmd.Context(), lab.DefaultName()
			if lab.Exists(name) {
				fmt.Printf("Removing the existing lab %q first.\n", name)
				if err := lab.Down(ctx, name); err != nil {
					return err
				}
			}
			l, err := lab.Up(ctx, name, opts)
			if err == nil {
				err = demo.Run(ctx, l, victim, os.Stdout)
			}
			if err != nil {
				return lab.KeepEvidence(ctx, l, err)
			}
			fmt.Printf(nextCommands, demo.Replacement)
			return nil
		},
	}
	releaseFlags(cmd, &opts)
	apiServersFlag(cmd, &opts, lab.APIServersOnMasters)
	cmd.Flags().StringVar(&victim, "destroy", "master-1", "the master to destroy")
	return cmd
}
