package plugin

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/quorate-io/quorate/pkg/diagnose"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/request"
)

const (
	pollInterval = 500 * time.Millisecond
	// acceptTimeout keeps a request from lying in wait for an operator that is down, and then surprising someone.
	acceptTimeout = 30 * time.Second
)

func (p *plugin) backupCommand() *cobra.Command {
	r := &request.Request{Kind: request.Backup}
	cmd := p.askCommand(r, "Take a verified backup")
	cmd.Flags().StringVar(&r.Claim, "pvc", "",
		"PersistentVolumeClaim in "+names.Namespace+" to write to, in place of "+request.BackupFolder+" on a master")
	cmd.Flags().IntVar(&r.Keep, "keep", 0, "Delete all but the newest `N` backups that this command wrote to that place; by default none is deleted")
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if cmd.Flags().Changed("keep") && r.Keep < 1 {
			return errors.New("--keep counts the new backup, so it must be at least 1")
		}
		return nil
	}
	return cmd
}

func (p *plugin) defragCommand() *cobra.Command {
	return p.askCommand(&request.Request{Kind: request.Defrag}, "Defragment the members one at a time, the leader last")
}

func (p *plugin) rotateCommand() *cobra.Command {
	r := &request.Request{Kind: request.Rotate}
	cmd := p.askCommand(r, "Reissue the members' certificates, with no restart")
	cmd.Flags().BoolVar(&r.Signers, "signers", false,
		"Replace both CAs, and so every certificate. This restarts each member once. The old CAs stay trusted until they expire")
	cmd.Flags().BoolVar(&r.Revoke, "revoke", false,
		"With --signers, after a leak: go on until no member trusts the old CAs. This restarts each member once more")
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if r.Revoke && !r.Signers {
			return errors.New("etcd can only stop trusting a whole CA, so give --signers with --revoke")
		} else if r.Revoke && !cmd.Flags().Changed("timeout") {
			// It gives the consumers their half hour twice.
			return cmd.Flags().Set("timeout", "3h")
		}
		return nil
	}
	return cmd
}

func (p *plugin) replaceCommand() *cobra.Command {
	cmd := p.askCommand(&request.Request{Kind: request.Replace}, "Remove a node's member, set its data aside, and join it again")
	cmd.Use, cmd.Args = cmd.Use+" NODE", cobra.ExactArgs(1)
	cmd.ValidArgsFunction = func(cmd *cobra.Command, args []string, _ string) (nodes []string, _ cobra.ShellCompDirective) {
		ctx, cancel := context.WithTimeout(cmd.Context(), 3*time.Second)
		defer cancel()
		if e, err := p.live(ctx, evidence.Glance); err == nil && len(args) == 0 {
			nodes = slices.Sorted(maps.Keys(e.Nodes))
		}
		return nodes, cobra.ShellCompDirectiveNoFileComp
	}
	return cmd
}

// result is what -o prints. Its state is empty after a dry run, and until the operator has seen the request.
type result struct {
	Request request.Request `json:"request"`
	DryRun  bool            `json:"dryRun,omitempty"`
	Steps   []string        `json:"steps"`
	// WaitsFor says why it cannot start at once.
	WaitsFor string        `json:"waitsFor,omitempty"`
	State    request.State `json:"state,omitempty"`
	Message  string        `json:"message,omitempty"`
}

func (r result) plan() (text string) {
	for i, step := range r.Steps {
		text += fmt.Sprintf("  %d. %s\n", i+1, step)
	}
	if r.WaitsFor != "" {
		text += "It has to wait first: " + r.WaitsFor + "\n"
	}
	return text
}

func (p *plugin) askCommand(r *request.Request, short string) *cobra.Command {
	var dryRun, wait bool
	var timeout time.Duration
	cmd := &cobra.Command{
		Use: string(r.Kind), Short: short, Args: cobra.NoArgs,
		Long: short + ".\n\nThe operator does the work, within the disruption budget, and goes on if this command is interrupted.",
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx, cancel := context.WithTimeout(cmd.Context(), timeout)
			defer cancel()
			r.Node = strings.TrimPrefix(typed(strings.Join(args, "")), "node/")
			r.Claim = typed(r.Claim)
			if dryRun {
				return p.rehearse(ctx, *r)
			}
			return p.ask(ctx, *r, wait)
		},
	}
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "Say what would happen, and change nothing")
	cmd.Flags().BoolVar(&wait, "wait", true, "Show progress until the work is done; if false, return once the operator has accepted it")
	cmd.Flags().DurationVar(&timeout, "timeout", time.Hour, "How long to wait")
	return cmd
}

func (p *plugin) rehearse(ctx context.Context, r request.Request) error {
	res, err := p.preview(ctx, r)
	if err != nil {
		return err
	}
	res.DryRun = true
	return show(p, res, "Nothing is changed. The operator would:\n"+res.plan())
}

func (p *plugin) ask(ctx context.Context, r request.Request, wait bool) error {
	res, err := p.begin(ctx, r)
	if err != nil {
		return err
	}
	answer, err := p.follow(ctx, r.Kind, wait)
	if err != nil {
		return err
	}
	res.State, res.Message = answer.State, diagnose.Plain(answer.Message)
	if res.State == request.Failed {
		return exitError{exitAction, errors.Join(errors.New(res.Message), show(p, res, ""))}
	}
	if r.Revoke && !answer.Revoking {
		return exitError{exitAction, fmt.Errorf("this operator rotates, but does not know --revoke; run `oc annotate etcd cluster %s=true`",
			names.DropSignersAnnotation)}
	}
	return show(p, res, res.Message+"\n")
}

// begin submits a request, unless the same is under way.
func (p *plugin) begin(ctx context.Context, r request.Request) (result, error) {
	// Work that has begun can make its own request look impossible.
	if p.underWay(ctx, r) {
		fmt.Fprintln(p.progress, "That is already under way.")
		return result{Request: r, Steps: []string{}}, nil
	}
	res, err := p.preview(ctx, r)
	if err != nil {
		return res, err
	}
	fmt.Fprint(p.progress, "The operator will:\n"+res.plan())
	return res, p.submit(ctx, res.Request)
}

// typed reduces a name as typed to the form that objects have.
func typed(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

func (p *plugin) preview(ctx context.Context, r request.Request) (result, error) {
	e, err := p.live(ctx, evidence.Glance)
	if err != nil {
		return result{}, err
	}
	refuse := func(why error) (result, error) {
		return result{}, exitError{exitAction, fmt.Errorf("refused: %w", why)}
	}
	if why := diagnose.Deaf(e); why != nil {
		return refuse(why)
	}
	v := diagnose.View(e)
	if n, ok := v.Node(r.Node); ok {
		m, _ := v.MemberOn(n)
		r.Member = m.ID
	}
	preview, err := request.Judge(v, r)
	if err != nil {
		return refuse(err)
	}
	res := result{Request: r}
	for _, step := range preview.Steps {
		res.Steps = append(res.Steps, diagnose.Plain(step))
	}
	if preview.Wait != nil {
		res.WaitsFor = diagnose.Plain(preview.Wait.Message)
	}
	return res, nil
}

// follow prints each change of the answer. A finished request stays until the next, so that anyone can read how it went.
func (p *plugin) follow(ctx context.Context, kind request.Kind, toTheEnd bool) (answer request.Answer, failure error) {
	started, said := time.Now(), ""
	var seen *corev1.ConfigMap
	if retry.Await(ctx, retry.Pace{Every: pollInterval}, func() (over bool) {
		object, err := p.read(ctx, kind)
		if apierrors.IsNotFound(err) {
			answer, failure = request.Answer{}, exitError{exitAction, errors.New("the request was withdrawn")}
			return true
		} else if err != nil {
			// The work itself can interrupt the API server.
			return false
		}
		seen = object
		_, answer, failure = request.Read(object.Data)
		switch {
		case failure != nil, answer.State.Finished(), answer.State != "" && !toTheEnd:
			return true
		case answer.State == "" && time.Since(started) > acceptTimeout && p.remove(ctx, object) == nil:
			failure = exitError{exitAction, fmt.Errorf("the operator did not answer within %s, so the request is withdrawn; see `oc etcd diagnose`",
				acceptTimeout)}
			return true
		case answer.Message != said:
			said = answer.Message
			fmt.Fprintf(p.progress, "%5.0fs  %s\n", time.Since(started).Seconds(), diagnose.Plain(said))
		}
		return false
	}) {
		return answer, failure
	}
	// Nobody expects work to begin after they have given up on it.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), acceptTimeout)
	defer cancel()
	if seen != nil && answer.State == "" && p.remove(ctx, seen) == nil {
		return request.Answer{}, errors.New("no longer waiting. The operator had not answered, so the request is withdrawn")
	}
	return request.Answer{}, fmt.Errorf("no longer waiting, but the operator goes on. Run this again to follow it, or withdraw it: %s",
		withdrawal(kind))
}
