// Package member holds the commands that run on a control plane node.
package member

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/vitals"
	"github.com/quorate-io/quorate/pkg/member/agent"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/member/installer"
	"github.com/quorate-io/quorate/pkg/member/internal/archiver"
	"github.com/quorate-io/quorate/pkg/member/internal/etcdctl"
	"github.com/quorate-io/quorate/pkg/member/launcher"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

// Commands returns all of them.
func Commands() []*cobra.Command {
	return []*cobra.Command{
		InstallerCommand(),
		PruneCommand(),
		inPod("launch", "Start etcd once this node has a member to run", launcher.Run),
		inPod("agent", "Serve the member's readiness, report and metrics", agent.Run),
		inPod("archiver", "Capture every change of the member, and send it to the store", archiver.Run),
		archiver.Commands(),
		command("vitals", "Print each voter's sync time and free disk space, for `oc etcd status`", func(ctx context.Context) error {
			return vitals.Print(ctx, disk.Host, os.Stdout)
		}),
		{
			Use: "etcdctl ARGS", Short: "Run the image's etcdctl against all voters", DisableFlagParsing: true,
			RunE: func(cmd *cobra.Command, args []string) error { return etcdctl.Exec(disk.Host, args, cmd.ErrOrStderr()) },
		},
		{
			Use: launcher.VerifyCommand + " DIR", Short: "Read all of a stopped member's data; exit 2 if it is damaged", Args: cobra.ExactArgs(1),
			RunE: func(cmd *cobra.Command, args []string) error {
				err := datadir.Dir(args[0]).Verify()
				if datadir.IsDamage(err) {
					cmd.PrintErrln(err)
					os.Exit(launcher.ExitDamaged)
				}
				return err
			},
		},
	}
}

// InstallerCommand installs a revision.
func InstallerCommand() *cobra.Command {
	o := installer.Options{Inputs: installer.Inputs, Binary: names.MemberBinary, Epoch: staticpod.ParseEpoch(os.Getenv(staticpod.EpochVariable))}
	cmd := command("installer", "Stage a revision on this node, and start it when granted", func(ctx context.Context) error {
		if o.Revision <= 0 || o.NodeName == "" {
			return fmt.Errorf("--revision and --node are required")
		}
		return installer.Node{Root: disk.Host, Pool: &etcdclient.Pool{}}.Install(ctx, o)
	})
	cmd.Flags().Int32Var((*int32)(&o.Revision), "revision", 0, "the revision to install")
	cmd.Flags().BoolVar(&o.Replace, "replace", false, "restart the member even if it has this revision")
	cmd.Flags().StringVar(&o.NodeName, "node", "", "this node's name")
	return cmd
}

// PruneCommand deletes old revisions. Its flags are those that library-go's prune controller passes.
func PruneCommand() *cobra.Command {
	var newest int32
	var protected []int32
	var resources, prefix string
	cmd := command("prune", "Delete old revisions from this node", func(context.Context) error {
		if filepath.Clean(resources) != disk.Host.Resources() || prefix != names.PodConfig {
			return fmt.Errorf("only %s in %s can be pruned", names.PodConfig, disk.Host.Resources())
		}
		var keep []cluster.Revision
		for _, revision := range protected {
			keep = append(keep, cluster.Revision(revision))
		}
		return installer.Prune(disk.Host, cluster.Revision(newest), keep)
	})
	flags := cmd.Flags()
	flags.Int32Var(&newest, "max-eligible-revision", 0, "the newest revision that may be deleted")
	flags.Int32SliceVar(&protected, "protected-revisions", nil, "revisions to keep")
	flags.StringVar(&resources, "resource-dir", disk.Host.Resources(), "the folder that holds the revisions")
	flags.StringVar(&prefix, "static-pod-name", names.PodConfig, "the name that revisions' folders start with")
	flags.IntP("v", "v", 0, "accepted and ignored")
	return cmd
}

func inPod(use, short string, run func(context.Context, disk.Root, disk.Pod) error) *cobra.Command {
	return command(use, short, func(ctx context.Context) error {
		revision, err := strconv.ParseInt(os.Getenv(staticpod.RevisionVariable), 10, 32)
		pod := os.Getenv(staticpod.PodUIDVariable)
		if err != nil || pod == "" {
			return fmt.Errorf("%s runs in the member pod, which sets %s and %s", use, staticpod.RevisionVariable, staticpod.PodUIDVariable)
		}
		return run(ctx, disk.Host, disk.Pod{
			UID: disk.PodUID(pod), Revision: cluster.Revision(revision), Epoch: staticpod.ParseEpoch(os.Getenv(staticpod.EpochVariable)),
		})
	})
}

func command(use, short string, run func(context.Context) error) *cobra.Command {
	return &cobra.Command{Use: use, Short: short, Args: cobra.NoArgs, RunE: func(cmd *cobra.Command, _ []string) error {
		log.SetFlags(log.LstdFlags | log.Lmicroseconds | log.LUTC)
		// The work is many small wakings, and each would set a second thread spinning. etcd does not inherit this.
		runtime.GOMAXPROCS(1)
		ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGTERM, syscall.SIGINT)
		defer stop()
		return run(ctx)
	}}
}
