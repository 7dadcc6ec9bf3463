package main

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/quorate-io/quorate/test/lab"
)

func apiCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "api", Short: "Slow the API down, or hold its servers' rollout"}
	hold := func(use, short string, held bool) *cobra.Command {
		return &cobra.Command{
			Use: use, Short: short, Args: cobra.NoArgs,
			RunE: onLab(func(_ context.Context, l *lab.Lab, _ []string) error { return l.HoldAPIServers(held) }),
		}
	}
	cmd.AddCommand(&cobra.Command{
		Use: "delay D", Short: "Delay each API call by D, such as 5s; 0 ends that", Args: cobra.ExactArgs(1),
		RunE: onLab(func(_ context.Context, l *lab.Lab, args []string) error {
			delay, err := time.ParseDuration(args[0])
			if err != nil {
				return err
			}
			return l.DelayAPI(delay)
		}),
	}, hold("hold", "Keep the masters' API servers at their revisions", true), hold("resume", "Let them roll out again", false))
	return cmd
}

func apiServersFlag(cmd *cobra.Command, opts *lab.Options, usual lab.APIServerPlacement) {
	cmd.Flags().StringVar((*string)(&opts.APIServers), "apiservers", string(usual), "masters, for a kube-apiserver static pod on each, or one")
}
