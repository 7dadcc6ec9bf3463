package main

import (
	"context"
	"fmt"
	"time"

	operatorclient "github.com/openshift/client-go/operator/clientset/versioned"
	"github.com/spf13/cobra"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/quorate-io/quorate/pkg/bootstrap"
)

func renderCommand() *cobra.Command {
	var o bootstrap.Options
	cmd := &cobra.Command{
		Use: "render", Short: "Write the bootstrap member's pod, certificates and manifests", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			host, err := bootstrap.ThisHost()
			if err != nil {
				return err
			}
			return bootstrap.Render(o, host, cmd.OutOrStdout())
		},
	}
	required := func(value *string, name, usage string) {
		cmd.Flags().StringVar(value, name, "", usage)
		cobra.CheckErr(cmd.MarkFlagRequired(name))
	}
	required(&o.OutputDir, "asset-output-dir", "the folder to write to")
	required(&o.EtcdImage, "etcd-image", "the etcd image")
	required(&o.ClusterConfigFile, "cluster-configmap-file", "the ConfigMap that holds install-config")
	required(&o.InfrastructureFile, "infra-config-file", "the Infrastructure")
	required(&o.NetworkFile, "network-config-file", "the Network")
	cmd.Flags().StringVar(&o.DelayedMarker, "delayed-ha-bootstrap-scaling-marker-file", "/assets/assisted-install-bootstrap",
		"if this file exists, the bootstrap host later becomes the last master")
	cmd.Flags().String("template-dir", "", "accepted and ignored: the templates are built in")
	return cmd
}

func waitCommand() *cobra.Command {
	var kubeconfig string
	var timeout time.Duration
	cmd := &cobra.Command{
		Use: "wait-for-ceo", Short: "Wait until etcd runs on the control plane nodes", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			config, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
			if err != nil {
				return fmt.Errorf("--kubeconfig: %w", err)
			}
			config.Timeout = 5 * time.Second
			client, err := operatorclient.NewForConfig(config)
			if err != nil {
				return err
			}
			ctx, cancel := context.WithTimeout(cmd.Context(), timeout)
			defer cancel()
			return bootstrap.Wait(ctx, client.OperatorV1().Etcds(), cmd.OutOrStdout())
		},
	}
	cmd.Flags().StringVar(&kubeconfig, "kubeconfig", "", "the cluster to watch")
	cobra.CheckErr(cmd.MarkFlagRequired("kubeconfig"))
	cmd.Flags().DurationVar(&timeout, "timeout", 24*time.Hour, "when to give up")
	return cmd
}
