package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/quorate-io/quorate/pkg/bootstrap"
	"github.com/quorate-io/quorate/pkg/config"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/progress"
	"github.com/quorate-io/quorate/pkg/recovery"
)

func restoreCommand() *cobra.Command {
	// The variable is how runbooks ask for a restore that keeps the revision.
	past := recovery.Past{RestoreOptions: recovery.RestoreOptions{Plain: os.Getenv("ETCD_ETCDCTL_RESTORE") != ""}}
	cmd := &cobra.Command{
		Use: "cluster-restore DIR | [--kit FILE] --to TIME", Short: "Replace the cluster with a backup, or with a moment of the archive",
		Long: "Replace the cluster with the newest backup in a folder, with a snapshot or tar file, or with a moment of the archive.",
	}
	backupDir(cmd, &past.Path, "the backup")
	flags, onePath := cmd.Flags(), cmd.Args
	flags.BoolVar(&past.Unchecked, "skip-hash-check", false, "accept a copy of member/snap/db, which has no checksum")
	flags.StringVar(&past.To, "to", "", `go back to this TIME: latest, 10m ago, 2026-03-01T14:05:00Z or "2026-03-01 14:05 UTC"`)
	flags.Int64Var(&past.Revision, "to-revision", 0, "go back to this revision of etcd")
	flags.StringVar(&past.Kit, "kit", "", "the recovery kit (default: this node's own settings and spool)")
	flags.StringVar(&past.Store, "store", "", "the store's address, if it is no longer the one in the kit")
	flags.StringVar(&past.Timeline, "timeline", "", "the timeline, if more than one has the moment")
	flags.BoolVar(&past.Drill, "drill", false, "only start a throwaway etcd on it in scratch space; the cluster is left alone")
	asJSON := jsonFlag(cmd, "json, to print the result as that, and all else to standard error")
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		// An unset shell variable must not turn this on the node's own archive.
		if flags.Changed("kit") && past.Kit == "" {
			return errors.New("--kit is empty")
		} else if len(args) == 0 && slices.ContainsFunc([]string{"to", "to-revision", "kit"}, flags.Changed) {
			return nil
		}
		return onePath(cmd, args)
	}
	n := recovering(cmd, func(ctx context.Context, n recovery.Node) error {
		outcome, err := n.GoBack(ctx, past)
		if err == nil && *asJSON {
			err = json.NewEncoder(os.Stdout).Encode(outcome)
		}
		return err
	})
	keyFlags(cmd, n)
	foundingFlags(cmd, n)
	return cmd
}

func quorumCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "quorum-restore", Short: "Rebuild a cluster that has lost its quorum from this node's data", Args: cobra.NoArgs}
	force := cmd.Flags().Bool("force", false, "go ahead although another survivor has more, or this node's data is condemned or an old copy")
	peers := cmd.Flags().IPSlice("peer", nil, "the new address of another master, after all have moved; give it for each")
	n := recovering(cmd, func(ctx context.Context, n recovery.Node) error {
		for _, ip := range *peers {
			address, _ := netip.AddrFromSlice(ip)
			n.Peers = append(n.Peers, address.Unmap())
		}
		return n.RestoreQuorum(ctx, *force)
	})
	keyFlags(cmd, n)
	foundingFlags(cmd, n)
	return cmd
}

func disableCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "disable-etcd", Short: "Stop this node's member", Args: cobra.NoArgs}
	recovering(cmd, func(ctx context.Context, n recovery.Node) error { return n.Disable(ctx) })
	return cmd
}

func certificatesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "etcd-certificates", Short: "Reissue this node's certificates after they expired while the cluster was off", Args: cobra.NoArgs,
	}
	keyFlags(cmd, recovering(cmd, func(ctx context.Context, n recovery.Node) error { return n.RenewCertificates(ctx) }))
	return cmd
}

func quotaCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "etcd-quota [SIZE]", Short: "Show what fills the database, or raise this node's quota to SIZE, such as 12Gi",
		Args: cobra.MaximumNArgs(1),
	}
	force := cmd.Flags().Bool("force", false, "restart this member although another does not serve")
	reset := cmd.Flags().Bool("reset", false, "forget a raised quota")
	recovering(cmd, func(ctx context.Context, n recovery.Node) error {
		switch size := cmd.Flags().Arg(0); {
		case *reset && size != "":
			return errors.New("give either SIZE or --reset")
		case *reset:
			return n.ResetQuota()
		case size == "":
			return n.ShowSpace(ctx)
		default:
			quota, err := config.ParseSize(size)
			if err != nil {
				return err
			}
			return n.RaiseQuota(ctx, quota, *force)
		}
	})
	return cmd
}

func keyFlags(cmd *cobra.Command, n *recovery.Node) {
	cmd.Flags().StringVar(&n.EncryptionConfig, "encryption-config", "", "kube-apiserver's EncryptionConfiguration, if neither node nor backup has it")
	cmd.Flags().StringVar(&n.SignerDir, "signer", "", "a folder with the tls.crt and tls.key of the CA to issue from")
	cmd.Flags().BoolP("yes", "y", false, "do not ask for confirmation")
}

func foundingFlags(cmd *cobra.Command, n *recovery.Node) {
	cmd.Flags().StringVar(&n.Name, "node", "", "this node's name (default: as before, or the host name)")
	cmd.Flags().TextVar(&n.Address, "address", netip.Addr{}, "this node's InternalIP (default: as before, or the one on the old members' subnet)")
	cmd.Flags().StringVar(&n.ScratchDir, "scratch-dir", "", "a folder on another disk, for what is unpacked or replayed (default: on etcd's disk)")
	cmd.Flags().StringVar(&n.EtcdImage, "etcd-image", "", "the etcd image (default: the one that wrote the data)")
}

// recovering makes a command of work on this node, and returns the node for flags to fill in.
func recovering(cmd *cobra.Command, work func(context.Context, recovery.Node) error) *recovery.Node {
	n := &recovery.Node{Root: disk.Host}
	cmd.Flags().BoolVar(&n.DryRun, "dry-run", false, "check, say what would happen, and change nothing")
	onNode(cmd, func(ctx context.Context, log *progress.Log) error {
		host, hostErr := bootstrap.ThisHost()
		self, selfErr := os.Executable()
		if err := errors.Join(hostErr, selfErr); err != nil {
			return err
		}
		n.Log = log
		n.Hostname, n.Networks = host.Name, host.Networks
		n.Binary = filepath.Join(filepath.Dir(self), filepath.Base(names.MemberBinary))
		if yes, _ := cmd.Flags().GetBool("yes"); !yes && term.IsTerminal(int(os.Stdin.Fd())) {
			n.Confirm = confirmer(ctx, log)
		}
		return work(ctx, *n)
	})
	return n
}

func confirmer(ctx context.Context, log *progress.Log) func() bool {
	lines := bufio.NewScanner(os.Stdin)
	return func() bool {
		log.Sayf("Type yes to go on:")
		answer := make(chan bool, 1)
		go func() { answer <- lines.Scan() && strings.EqualFold(strings.TrimSpace(lines.Text()), "yes") }()
		select {
		case yes := <-answer:
			return yes
		case <-ctx.Done():
			return false
		}
	}
}
