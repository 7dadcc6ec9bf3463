// Command lab runs a real control plane on one machine. See docs/lab.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/quorate-io/quorate/pkg/version"
	"github.com/quorate-io/quorate/test/lab"
	"github.com/quorate-io/quorate/test/lab/tools"
)

func main() {
	root := &cobra.Command{
		Use:           "lab",
		Short:         "Run an etcd operator on a real control plane, on one machine",
		Long:          "Run an etcd operator on a real control plane, on one machine.\nQUORATE_LAB selects among labs that run side by side.",
		Version:       version.Version,
		SilenceUsage:  true,
		SilenceErrors: true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			if cmd.Name() == "help" || cmd.Name() == "fetch" || os.Geteuid() == 0 {
				return nil
			}
			if installs := cmd.Flags().Lookup("release") != nil; installs {
				if err := lab.FetchTools(cmd.Context(), os.Stdout); err != nil {
					return err
				}
			}
			return becomeRoot()
		},
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.AddCommand(fetchCommand(), upCommand(), upgradeCommand(), downCommand(), execCommand(), logsCommand())
	root.AddCommand(nodeCommand(), apiCommand(), storeCommand(), demoCommand(), benchCommand(), chaosCommand())
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := root.ExecuteContext(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "lab:", err)
		os.Exit(1)
	}
}

func fetchCommand() *cobra.Command {
	return &cobra.Command{
		Use: "fetch", Short: "Get the tools that every lab needs; takes no root", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return lab.FetchTools(cmd.Context(), os.Stdout) },
	}
}

// becomeRoot runs this program again through sudo, with the same tools and lab.
func becomeRoot() error {
	sudo, err := exec.LookPath("sudo")
	if err != nil {
		return errors.New("the lab needs root, to make namespaces, and there is no sudo: run it as root")
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	cache, err := tools.NewCache(os.Stdout)
	if err != nil {
		return err
	}
	args := []string{"sudo", "-p", "The lab needs root. Password for %p: ", "env"}
	for _, entry := range os.Environ() {
		if strings.HasPrefix(entry, "PATH=") || strings.HasPrefix(entry, "QUORATE_") {
			args = append(args, entry)
		}
	}
	return syscall.Exec(sudo, append(append(args, "QUORATE_CACHE="+cache.Dir, self), os.Args[1:]...), os.Environ())
}

// onLab runs do on the selected lab.
func onLab(do func(ctx context.Context, l *lab.Lab, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		l, err := lab.Open(lab.DefaultName())
		if err != nil {
			return err
		}
		defer l.Close()
		return do(cmd.Context(), l, args)
	}
}

// become replaces this process, so streams, signals and exit status are cmd's own.
func become(cmd *exec.Cmd, err error) error {
	if err != nil {
		return err
	}
	return syscall.Exec(cmd.Path, cmd.Args, cmd.Env)
}
