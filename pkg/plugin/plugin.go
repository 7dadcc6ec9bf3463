package plugin

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/internal/exitstatus"
	"github.com/quorate-io/quorate/pkg/diagnose"
	"github.com/quorate-io/quorate/pkg/diagnose/report"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/version"
)

const (
	exitFine    = exitstatus.Fine
	exitAction  = exitstatus.Action
	exitUnknown = exitstatus.Unknown
)

// exitError ends the program with a status. Any other error means that it could not tell.
type exitError struct {
	status int
	cause  error
}

func (e exitError) Error() string { return fmt.Sprint(e.cause) }

// outputFormat is the value of -o. Empty is text.
type outputFormat string

func (f *outputFormat) String() string { return string(*f) }
func (f *outputFormat) Type() string   { return "json|yaml" }

func (f *outputFormat) Set(text string) error {
	if text = strings.ToLower(text); text != "json" && text != "yaml" {
		return errors.New("use json or yaml")
	}
	*f = outputFormat(text)
	return nil
}

type plugin struct {
	out, progress io.Writer
	output        outputFormat
	kubeconfig    clientcmd.ClientConfig
	mustGather    string
	connection    *api
	latency       retry.Latency
}

// Run runs a command line, and returns its exit status.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	p := &plugin{out: stdout, progress: stderr}
	root := &cobra.Command{
		Use: "kubectl-etcd", Short: "Look after the etcd of an OpenShift control plane", Version: version.Version,
		Long:         "Look after the etcd of an OpenShift control plane. On your PATH, this is `oc etcd` and `kubectl etcd`.",
		SilenceUsage: true, SilenceErrors: true,
	}
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	flags := root.PersistentFlags()
	rules, overrides := clientcmd.NewDefaultClientConfigLoadingRules(), &clientcmd.ConfigOverrides{}
	// Without a configuration there is no cluster, and no guess at localhost.
	rules.WarnIfAllMissing = false
	flags.StringVar(&rules.ExplicitPath, "kubeconfig", "", "Path to the kubeconfig file")
	kubeFlags := clientcmd.RecommendedConfigOverrideFlags("")
	kubeFlags.ClusterOverrideFlags.APIServer.ShortName = "s"
	kubeFlags.ContextOverrideFlags.Namespace.Description = "The namespace, for history, changes, undo and top"
	clientcmd.BindOverrideFlags(overrides, flags, kubeFlags)
	p.kubeconfig = clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, overrides)
	flags.VarP(&p.output, "output", "o", "Print the result as JSON or YAML")
	cobra.CheckErr(root.RegisterFlagCompletionFunc("output", cobra.FixedCompletions([]string{"json", "yaml"}, cobra.ShellCompDirectiveNoFileComp)))
	root.AddCommand(p.statusCommand(), p.diagnoseCommand(), p.backupCommand(), p.defragCommand(), p.replaceCommand(), p.rotateCommand(), p.archiveCommand(),
		p.historyCommand(), p.changesCommand(), p.undoCommand(), p.topCommand())

	err := root.ExecuteContext(ctx)
	if err == nil {
		return exitFine
	}
	exit := exitError{exitUnknown, err}
	if apierrors.IsUnauthorized(err) || apierrors.IsForbidden(err) {
		exit.cause = fmt.Errorf("log in as a cluster administrator: %w", err)
	}
	if _ = errors.As(err, &exit); exit.cause != nil {
		fmt.Fprintln(stderr, "Error:", diagnose.Plain(exit.cause.Error()))
	}
	return exit.status
}

func (p *plugin) connect() (*api, error) {
	if p.connection != nil {
		return p.connection, nil
	}
	config, err := p.kubeconfig.ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return nil, errors.New("no cluster is configured; log in, give --kubeconfig, or read an archive with --must-gather")
	} else if err != nil {
		return nil, err
	}
	p.connection, err = newAPI(config)
	return p.connection, err
}

func (p *plugin) gather(ctx context.Context, history bool) (*evidence.Evidence, error) {
	if p.mustGather != "" {
		return evidence.Read(p.mustGather)
	}
	return p.live(ctx, func(ctx context.Context, api evidence.API) (*evidence.Evidence, error) {
		return evidence.Collect(ctx, api, history)
	})
}

// live takes evidence from the cluster, and says where to turn if no API server answers.
func (p *plugin) live(ctx context.Context, collect func(context.Context, evidence.API) (*evidence.Evidence, error)) (*evidence.Evidence, error) {
	api, err := p.connect()
	if err != nil {
		return nil, err
	}
	e, err := collect(ctx, api)
	if apierrors.IsUnauthorized(err) || apierrors.IsForbidden(err) {
		return nil, err
	} else if err != nil {
		return nil, fmt.Errorf("the API server does not answer: %w. Run `etcd-diagnose.sh` on a control plane node. If etcd has lost its quorum, "+
			"`quorum-restore.sh --dry-run` there says what can be saved. Neither changes anything, or needs an API server", err)
	}
	e.Source = api.config.Host
	return e, nil
}

func (p *plugin) warn(format string, args ...any) {
	fmt.Fprintln(p.progress, "WARNING:", diagnose.Plain(fmt.Sprintf(format, args...)))
}

func (p *plugin) onTerminal() bool {
	file, ok := p.out.(*os.File)
	// A Windows console shows escape codes as text unless it is Windows Terminal.
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" && (runtime.GOOS != "windows" || os.Getenv("WT_SESSION") != "")
}

func (p *plugin) terminal() report.Terminal {
	return report.Terminal{Color: p.onTerminal() && os.Getenv("NO_COLOR") == ""}
}

// show prints a result in the format that was asked for.
func show[T any](p *plugin, result T, text string) (err error) {
	out := []byte(text)
	switch p.output {
	case "json":
		out, err = json.MarshalIndent(result, "", "  ")
		out = append(out, '\n')
	case "yaml":
		out, err = yaml.Marshal(result)
	}
	if err == nil {
		_, err = p.out.Write(out)
	}
	return err
}
