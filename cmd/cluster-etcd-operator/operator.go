package main

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"time"

	configclient "github.com/openshift/client-go/config/clientset/versioned"
	"github.com/openshift/library-go/pkg/controller/controllercmd"
	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/version"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/utils/clock"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/config"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/operator"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/operator/lease"
)

const component = "openshift-cluster-etcd-operator"

func operatorCommand() *cobra.Command {
	var missing []string
	need := func(variable string) string {
		value := os.Getenv(variable)
		if value == "" {
			missing = append(missing, variable)
		}
		return value
	}
	release := control.Release{
		EtcdImage: need("IMAGE"), OperatorImage: need("OPERATOR_IMAGE"),
		EtcdVersion: need("OPERAND_IMAGE_VERSION"), OperatorVersion: need("OPERATOR_IMAGE_VERSION"),
	}
	pod := need("POD_NAME")
	controller := controllercmd.NewControllerCommandConfig(component, version.Info{GitVersion: release.OperatorVersion},
		func(ctx context.Context, cc *controllercmd.ControllerContext) error {
			return operator.Run(ctx, cc, release)
		}, clock.RealClock{})
	cmd := controller.NewCommandWithContext(context.Background())
	cmd.Use, cmd.Short = "operator", "Run the controllers"
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if len(missing) > 0 {
			return fmt.Errorf("the environment lacks %v, which the operator's Deployment sets", missing)
		}
		if os.Getenv("GOGC") == "" {
			// Most of the heap is built at the start and never freed, so it needs little headroom.
			debug.SetGCPercent(40)
		}
		rest, err := clientcmd.BuildConfigFromFlags("", cmd.Flag("kubeconfig").Value.String())
		if err != nil {
			return err
		}
		rest.Timeout, rest.QPS, rest.Burst = 3*time.Second, 20, 20
		kube, err := kubernetes.NewForConfig(rest)
		if err != nil {
			return err
		}
		configs, err := configclient.NewForConfig(rest)
		if err != nil {
			return err
		}
		// Not held up by the lease, since the node may die meanwhile.
		go operator.ShortenTolerations(cmd.Context(), kube.CoreV1().Pods(names.OperatorNamespace), pod)
		lease.AwaitVacancy(cmd.Context(), kube, component+"-lock", pod)
		// A single node keeps library-go's long lease, which outlasts the API outage of a restart.
		infra, err := configs.ConfigV1().Infrastructures().Get(cmd.Context(), names.Cluster, metav1.GetOptions{})
		if err != nil || config.TopologyOf(infra) != cluster.SingleReplica {
			controller.LeaseDuration.Duration, controller.RenewDeadline.Duration, controller.RetryPeriod.Duration = lease.Duration, lease.RenewDeadline, lease.RetryPeriod
		}
		return nil
	}
	return cmd
}
