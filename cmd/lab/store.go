package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/quorate-io/quorate/test/lab"
)

func storeCommand() *cobra.Command {
	return &cobra.Command{
		Use: "store down|slow|full|refusing|fine", Short: "Give the store a fault, or end it", Args: cobra.ExactArgs(1),
		RunE: onLab(func(_ context.Context, l *lab.Lab, args []string) error {
			return l.SetStore(lab.StoreState(strings.ToLower(args[0])))
		}),
	}
}
