package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/quorate-io/quorate/internal/exitstatus"
	"github.com/quorate-io/quorate/pkg/diagnose/report"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/recovery"
)

func diagnoseCommand() *cobra.Command {
	refuse := func(cmd *cobra.Command, err error) error {
		if err != nil {
			cmd.PrintErrln("Error:", err)
			os.Exit(exitstatus.Unknown)
		}
		return nil
	}
	cmd := &cobra.Command{
		Use: "diagnose", Aliases: []string{"etcd-diagnose"}, Short: "Name what is wrong, from this node and with no API server",
		Long: "Name what is wrong, from this node's files and its peers. It needs no API server, and changes nothing.\n\n" +
			"Exits 0 if nothing needs action, 1 if something does, and 2 if it could not tell.",
		Args: func(cmd *cobra.Command, args []string) error { return refuse(cmd, cobra.NoArgs(cmd, args)) },
	}
	cmd.SetFlagErrorFunc(refuse)
	asJSON := jsonFlag(cmd, "json, to print the result as that")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		hostname, err := os.Hostname()
		if os.Geteuid() != 0 {
			err = errors.New("diagnose must be run as root")
		}
		if err != nil {
			return refuse(cmd, err)
		}
		d := recovery.Node{Root: disk.Host, Hostname: hostname}.Diagnose(cmd.Context())
		if *asJSON {
			out := json.NewEncoder(os.Stdout)
			out.SetIndent("", "  ")
			err = out.Encode(d)
		} else {
			_, err = fmt.Print(report.Terminal{}.Diagnosis(d), "\n", report.Members(d.Status))
		}
		if err == nil {
			os.Exit(exitstatus.Of(d.Outcome))
		}
		return refuse(cmd, err)
	}
	return cmd
}

// jsonFlag adds -o. With it, all but the result goes to standard error.
func jsonFlag(cmd *cobra.Command, usage string) *bool {
	asJSON := new(bool)
	cmd.Flags().FuncP("output", "o", usage, func(format string) error {
		if *asJSON = strings.EqualFold(format, "json"); !*asJSON {
			return errors.New("use json")
		}
		cmd.SetOut(os.Stderr)
		return nil
	})
	return asJSON
}
