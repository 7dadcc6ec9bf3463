package main

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/openshift/library-go/pkg/controller/controllercmd"
	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/version"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/operator"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/operator/lease"
)

const component = "openshift-cluster-etcd-operator"

func operatorCommand() *cobra.Command {
	return controllersCommand("operator", "Run the controllers", false)
}

func standbyCommand() *cobra.Command {
	return controllersCommand("standby", "Run the controllers if the operator's pod falls silent", true)
}

func controllersCommand(use, short string, standby bool) *cobra.Command {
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
			// library-go would dump every goroutine.
			if err := operator.Campaign(ctx, cc, release, pod); err != nil {
				klog.Exit(err)
			}
			return nil
		}, clock.RealClock{})
	// The election is our own. A standby is not behind the metrics Service.
	controller.DisableLeaderElection, controller.DisableServing = true, standby
	cmd := controller.NewCommandWithContext(context.Background())
	cmd.Use, cmd.Short, cmd.Hidden = use, short, standby
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if len(missing) > 0 {
			return fmt.Errorf("the environment lacks %v, which the operator's Deployment sets", missing)
		}
		tuneRuntime()
		return prepare(cmd.Context(), cmd.Flag("kubeconfig").Value.String(), pod)
	}
	return cmd
}

func tuneRuntime() {
	if os.Getenv("GOGC") == "" {
		// Most of the heap is built at the start and never freed, so it needs little headroom.
		debug.SetGCPercent(40)
	}
	if os.Getenv("GOMAXPROCS") == "" {
		// It mostly waits, and each waking would set another thread spinning.
		runtime.GOMAXPROCS(1)
	}
}

// prepare does what needs no lease, and waits for an API server that answers.
func prepare(ctx context.Context, kubeconfig, pod string) error {
	rest, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	if err != nil {
		return err
	}
	rest.Timeout, rest.QPS, rest.Burst = 30*time.Second, 20, 20
	kube, err := kubernetes.NewForConfig(rest)
	if err != nil {
		return err
	}
	// Not held up by the lease, since the node may die meanwhile.
	go operator.ShortenTolerations(ctx, kube.CoreV1().Pods(names.OperatorNamespace), pod)
	lease.AwaitServer(ctx, kube)
	return nil
}
