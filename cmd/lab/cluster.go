package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/quorate-io/quorate/test/lab"
)

const nextCommands = `
Try next:
  bin/lab exec -- oc get co etcd
  bin/lab exec -- oc etcd status
  bin/lab exec -- oc rsh -n openshift-etcd etcd-%[1]s etcdctl member list -w table
  bin/lab node stop %[1]s
  bin/lab node start %[1]s
  bin/lab down
`

func upCommand() *cobra.Command {
	opts := lab.Options{Out: os.Stdout}
	var timeout time.Duration
	cmd := &cobra.Command{
		Use: "up", Short: "Install a cluster and wait until it has settled", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx := cmd.Context()
			if timeout > 0 {
				var cancel context.CancelFunc
				ctx, cancel = context.WithTimeout(ctx, timeout)
				defer cancel()
			}
			l, err := lab.Up(ctx, lab.DefaultName(), opts)
			if err != nil {
				return lab.KeepEvidence(cmd.Context(), l, err)
			}
			fmt.Printf("\nSettled %.1f s after the operator was deployed.\n", l.InstallTime.Seconds())
			fmt.Printf(nextCommands, "master-0")
			return nil
		},
	}
	releaseFlags(cmd, &opts)
	apiServersFlag(cmd, &opts, lab.OneAPIServer)
	flags := cmd.Flags()
	flags.IntVar(&opts.Nodes, "nodes", 0, "number of nodes, the arbiter included (default 3, or 1 for topology single)")
	flags.StringVar((*string)(&opts.Topology), "topology", string(lab.HA), "ha, single or arbiter")
	flags.StringVar((*string)(&opts.IP), "ip", string(lab.IPv4), "ipv4, ipv6 or dual")
	flags.BoolVar(&opts.MachineAPI, "machine-api", false, "give every node a Machine, and run the machine controller")
	flags.StringVar(&opts.FeatureSet, "feature-set", "Default", "OpenShift feature set, such as TechPreviewNoUpgrade")
	flags.StringSliceVar(&opts.EnableGates, "enable-gates", nil, "feature gates to turn on beyond the feature set")
	flags.StringVar(&opts.Encryption, "encryption", "", "aescbc or aesgcm, to encrypt Secrets and ConfigMaps at rest")
	flags.BoolVar(&opts.Store, "store", false, "start SeaweedFS for the archive; lab exec then sets STORE_URL and AWS_*")
	flags.BoolVar(&opts.BootstrapInPlace, "bootstrap-in-place", false, "bootstrap a single node on itself")
	flags.DurationVar(&opts.CertDelay, "cert-delay", 0, "how late the API server follows etcd's certificates (default 20s)")
	flags.DurationVar(&timeout, "timeout", 0, "limit for the whole install (default 6m for each wait)")
	return cmd
}

func releaseFlags(cmd *cobra.Command, opts *lab.Options) {
	cmd.Flags().StringVar(&opts.Release, "release", "", "release folder (default dist/release)")
	cmd.Flags().StringVar(&opts.Etcd, "etcd", "", "etcd in place of the release's: 3.5, 3.6, 3.7 or an exact version")
}

func upgradeCommand() *cobra.Command {
	var opts lab.Options
	var timeout time.Duration
	var minor bool
	cmd := &cobra.Command{
		Use: "upgrade", Short: "Apply a release under a new version, and wait as the cluster-version operator does", Args: cobra.NoArgs,
		RunE: onLab(func(ctx context.Context, l *lab.Lab, _ []string) error {
			ctx, cancel := context.WithTimeout(ctx, timeout)
			defer cancel()
			l.Options.Out = os.Stdout
			return lab.KeepEvidence(ctx, l, l.Upgrade(ctx, lab.UpgradeOptions{Release: opts.Release, Etcd: opts.Etcd, Minor: minor}))
		}),
	}
	releaseFlags(cmd, &opts)
	cmd.Flags().Lookup("release").Usage = "release folder (default: the present one)"
	cmd.Flags().BoolVar(&minor, "minor", false, "step to the next minor version, which Upgradeable=False forbids")
	cmd.Flags().DurationVar(&timeout, "timeout", 15*time.Minute, "when to give up")
	return cmd
}

func downCommand() *cobra.Command {
	return &cobra.Command{
		Use: "down", Short: "Remove the lab and everything in it", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return lab.Down(cmd.Context(), lab.DefaultName()) },
	}
}

func execCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "exec -- CMD...", Short: "Run a command on the lab's network, with oc and etcdctl set up", Args: cobra.MinimumNArgs(1),
		RunE: onLab(func(ctx context.Context, l *lab.Lab, args []string) error { return become(l.Command(ctx, args...)) }),
	}
	cmd.Flags().SetInterspersed(false)
	return cmd
}

func logsCommand() *cobra.Command {
	return &cobra.Command{
		Use: "logs [DIR]", Short: "Collect every log into a folder, and print its name", Args: cobra.MaximumNArgs(1),
		RunE: onLab(func(ctx context.Context, l *lab.Lab, args []string) (err error) {
			var dir string
			if len(args) > 0 {
				dir = args[0]
			}
			dir, err = l.CollectLogs(ctx, dir)
			fmt.Println(dir)
			return err
		}),
	}
}
