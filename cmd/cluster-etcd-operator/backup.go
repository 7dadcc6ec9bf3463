package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	configclient "github.com/openshift/client-go/config/clientset/versioned"
	"github.com/openshift/library-go/pkg/config/clusteroperator/v1helpers"
	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/progress"
)

// nodeKubeconfig is what the kube-apiserver operator leaves on each master for local use.
var nodeKubeconfig = filepath.Join(disk.Host.Resources(), "kube-apiserver-certs/secrets/node-kubeconfigs/localhost.kubeconfig")

func backupCommand() *cobra.Command {
	o := backup.Options{Root: disk.Host}
	cmd := &cobra.Command{Use: "cluster-backup [--force] DIR", Short: "Write a verified backup of the cluster into a folder"}
	backupDir(cmd, &o.Dir, "the folder to write to")
	cmd.Flags().BoolVar(&o.Force, "force", false, "go ahead during a rollout or without a quorum, and mark the files as possibly dirty")
	kubeconfig := cmd.Flags().String("kubeconfig", nodeKubeconfig, "how to ask whether the static pods' operators are progressing; empty does not ask")
	series := cmd.Flags().String("series", "", "write into a new folder backup-SERIES-<time> below DIR")
	var retention backup.Retention
	cmd.Flags().IntVar(&retention.Count, "keep-count", 0, "keep at most so many backups of the series")
	cmd.Flags().Int64Var(&retention.Bytes, "keep-bytes", 0, "keep at most so many bytes of the series")
	cmd.Flags().StringVar(&retention.Among, "keep-among", "", "count all series that match this pattern, such as 'manual-*', as one")
	onNode(cmd, func(ctx context.Context, log *progress.Log) error {
		o.Log = log
		if *series == "" && retention != (backup.Retention{}) {
			return errors.New("--keep-count, --keep-bytes and --keep-among need --series")
		}
		_, statErr := os.Stat(*kubeconfig)
		defaultMissing := errors.Is(statErr, fs.ErrNotExist) && !cmd.Flags().Changed("kubeconfig")
		if *kubeconfig != "" && !defaultMissing {
			o.Progressing = func(ctx context.Context) ([]string, error) { return progressing(ctx, *kubeconfig) }
		} else if !o.Force && *kubeconfig != "" {
			log.Sayf("This node has no kubeconfig for its API server, so only a rollout on this node can be noticed")
		}
		take := backup.Take
		if *series != "" {
			take = func(ctx context.Context, o backup.Options) (backup.Result, error) {
				return backup.TakeInSeries(ctx, o, *series, retention)
			}
		}
		result, err := take(ctx, o)
		if err == nil {
			log.Sayf("Saved and verified revision %d, %s:\n  %s\n  %s", result.Revision, cluster.Bytes(result.Size), result.Snapshot, result.Resources)
		}
		return err
	})
	return cmd
}

func progressing(ctx context.Context, kubeconfig string) (busy []string, err error) {
	config, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	if err != nil {
		return nil, err
	}
	config.Timeout = 10 * time.Second
	client, err := configclient.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	for _, name := range backup.StaticPods {
		operator, err := client.ConfigV1().ClusterOperators().Get(ctx, name, metav1.GetOptions{})
		switch {
		case apierrors.IsNotFound(err):
		case err != nil:
			return nil, err
		case !v1helpers.IsStatusConditionFalse(operator.Status.Conditions, configv1.OperatorProgressing):
			busy = append(busy, name)
		}
	}
	return busy, nil
}

// backupDir takes a path as the scripts do, or as --backup-dir.
func backupDir(cmd *cobra.Command, dir *string, usage string) {
	cmd.Flags().StringVar(dir, "backup-dir", "", usage+", in place of DIR")
	cmd.Args = func(_ *cobra.Command, args []string) error {
		if len(args) == 1 && *dir == "" {
			*dir, args = args[0], nil
		}
		if len(args) > 0 || *dir == "" {
			return fmt.Errorf("give exactly one path: %s", cmd.Use)
		}
		return nil
	}
}

// onNode makes a command of work that an admin does on a control plane node.
func onNode(cmd *cobra.Command, work func(context.Context, *progress.Log) error) {
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if os.Geteuid() != 0 {
			return fmt.Errorf("%s must be run as root", cmd.Name())
		}
		// A dropped SSH session must not end the work half way.
		signal.Ignore(syscall.SIGHUP, syscall.SIGPIPE)
		ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGTERM, syscall.SIGINT)
		defer stop()
		return work(ctx, progress.To(cmd.OutOrStdout()))
	}
}
