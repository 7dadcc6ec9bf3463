// Command kubectl-etcd is the plugin behind `oc etcd` and `kubectl etcd`.
package main

import (
	"context"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	// Windows has no zones for a TIME to name.
	_ "time/tzdata"

	"github.com/go-logr/logr"
	"k8s.io/klog/v2"

	"github.com/quorate-io/quorate/internal/fips"
	"github.com/quorate-io/quorate/pkg/plugin"
)

func main() {
	fips.FollowHost()
	// client-go logs the broken streams of a dead node, which the answer already tells of.
	klog.SetLogger(logr.Discard())
	args := os.Args[1:]
	// oc and kubectl complete a plugin's words by running a program of this name.
	if strings.Contains(filepath.Base(os.Args[0]), "_complete-etcd") {
		args = append([]string{"__complete"}, args...)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	// A second interrupt ends the reading of an archive too.
	context.AfterFunc(ctx, stop)
	os.Exit(plugin.Run(ctx, args, os.Stdout, os.Stderr))
}
