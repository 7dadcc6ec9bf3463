package plugin

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/quorate-io/quorate/internal/exitstatus"
	"github.com/quorate-io/quorate/pkg/diagnose"
	"github.com/quorate-io/quorate/pkg/diagnose/report"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/internal/usage"
)

const watchInterval = 2 * time.Second

func (p *plugin) mustGatherFlag(cmd *cobra.Command) {
	cmd.Use, cmd.Args = cmd.Use+" [PATH]", cobra.MaximumNArgs(1)
	cmd.Flags().StringVar(&p.mustGather, "must-gather", "",
		"The same as PATH: a must-gather, the output of oc adm inspect, etcd's ClusterOperator or a member's log; - is standard input")
	cmd.PreRunE = func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			if cmd.Flags().Changed("must-gather") {
				return errors.New("give a path or --must-gather, and not both")
			}
			if err := cmd.Flags().Set("must-gather", args[0]); err != nil {
				return err
			}
		}
		// An unset shell variable must not turn this on the live cluster.
		if cmd.Flags().Changed("must-gather") && p.mustGather == "" {
			return errors.New("--must-gather is empty")
		}
		return nil
	}
}

func (p *plugin) statusCommand() *cobra.Command {
	var watch bool
	cmd := &cobra.Command{
		Use: "status", Short: "Show the quorum, the members and the operator's next step",
		RunE: func(cmd *cobra.Command, _ []string) error {
			if watch {
				return p.watch(cmd.Context())
			}
			e, err := p.gather(cmd.Context(), false)
			if err != nil {
				return err
			}
			status := diagnose.Diagnose(e).Status
			if err := show(p, status, p.terminal().Status(status)); err != nil || status.Quorum != diagnose.QuorumUnknown {
				return err
			}
			return exitError{status: exitUnknown}
		},
	}
	cmd.Flags().BoolVarP(&watch, "watch", "w", false, "Print it again whenever it changes, until interrupted")
	p.mustGatherFlag(cmd)
	cmd.MarkFlagsMutuallyExclusive("watch", "must-gather")
	return cmd
}

// watch outlasts an API outage, which is when it is wanted most.
func (p *plugin) watch(ctx context.Context) error {
	if _, err := p.connect(); err != nil {
		return err
	}
	var shown string
	var failure error
	retry.Await(ctx, retry.Pace{Every: watchInterval}, func() (over bool) {
		e, err := p.gather(ctx, false)
		if ctx.Err() != nil {
			return true
		}
		status := diagnose.Status{Taken: time.Now().UTC(), Quorum: diagnose.QuorumUnknown, Members: []diagnose.MemberStatus{}}
		if err != nil {
			status.Verdict = "Quorum unknown: " + diagnose.Plain(err.Error())
		} else {
			status = diagnose.Diagnose(e).Status
		}
		if gist := p.terminal().Status(steady(status)); gist != shown {
			shown = gist
			if p.output == "yaml" {
				fmt.Fprintln(p.out, "---")
			}
			failure = show(p, status, status.Taken.Format("15:04:05 UTC ")+p.terminal().Status(status)+"\n")
		}
		return failure != nil
	})
	return failure
}

// steady drops the figures that differ at every look.
func steady(status diagnose.Status) diagnose.Status {
	status.Members = slices.Clone(status.Members)
	for i := range status.Members {
		status.Members[i].SyncSeconds, status.Members[i].Free = 0, 0
	}
	return status
}

func (p *plugin) diagnoseCommand() *cobra.Command {
	var html string
	cmd := &cobra.Command{
		Use: "diagnose", Short: "Name what is wrong, worst first, with its cause and fix",
		Long: "Name what is wrong, worst first, with its cause and fix.\n\n" +
			"Exits 0 if nothing needs action, 1 if something does, and 2 if it could not tell.",
		RunE: func(cmd *cobra.Command, _ []string) error {
			e, err := p.gather(cmd.Context(), true)
			if err != nil {
				return err
			}
			d := diagnose.Diagnose(e)
			if p.mustGather == "" && slices.ContainsFunc(d.Findings, aboutSpace) {
				// Without an answer the finding stands as it is.
				report, _ := p.usage(cmd.Context(), usage.Question{Seconds: usage.FillerWindow.Seconds()}, accountLimit)
				e.Filler = report.Filler()
				d = diagnose.Diagnose(e)
			}
			if err := show(p, d, p.terminal().Diagnosis(d)); err != nil {
				return err
			}
			if html != "" {
				if err := writePage(html, d); err != nil {
					return fmt.Errorf("writing %s: %w", html, err)
				}
				fmt.Fprintln(p.progress, "Wrote", diagnose.Plain(html))
			}
			return exitError{status: exitstatus.Of(d.Outcome)}
		},
	}
	cmd.Flags().StringVar(&html, "html", "", "Also write one self-contained page to this file, for a support case")
	p.mustGatherFlag(cmd)
	return cmd
}

func aboutSpace(f diagnose.Finding) bool { return f.Kind == "NoSpace" || f.Kind == "NearQuota" }

// writePage replaces only a page, since a slip of the shell's completion could name the archive.
func writePage(path string, d diagnose.Diagnosis) error {
	page, err := report.Page(d)
	if err != nil {
		return err
	}
	isPage := strings.HasPrefix(strings.ToLower(filepath.Ext(path)), ".htm")
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 && !isPage {
		return errors.New("it exists and is no .html file")
	}
	return os.WriteFile(path, page, 0o600)
}
