package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/quorate-io/quorate/pkg/diagnose"
	"github.com/quorate-io/quorate/pkg/internal/past"
	"github.com/quorate-io/quorate/pkg/plugin/internal/naming"
)

// selection is the objects that a command line names, and where their history is.
type selection struct {
	sourceFlags
	everywhere, showSecrets bool
	// wide takes all namespaces unless one is given.
	wide  bool
	words []naming.Word
	scope past.Scope
	// labels is nil without -l.
	labels labels.Selector
}

func (p *plugin) selecting(cmd *cobra.Command, s *selection) {
	flags := cmd.Flags()
	s.bind(cmd)
	flags.StringVar(&s.from, "from", "", "Read the backup at this `PATH`, in place of the cluster's history")
	flags.StringVar(&s.encryptionConfig, "encryption-config", "", "An EncryptionConfiguration `FILE`, if the backup or the store lacks a key")
	flags.FuncP("selector", "l", "Only objects with these labels, such as app=web", func(text string) (err error) {
		s.labels, err = labels.Parse(text)
		return err
	})
	cmd.MarkFlagsMutuallyExclusive("from", "kit")
	p.naming(cmd, s)
}

func (p *plugin) naming(cmd *cobra.Command, s *selection) {
	cmd.Flags().BoolVarP(&s.everywhere, "all-namespaces", "A", false, "Look in all namespaces")
	cmd.PreRunE = func(cmd *cobra.Command, args []string) error { return s.parse(p, cmd, args) }
	cmd.ValidArgsFunction = func(cmd *cobra.Command, args []string, partial string) ([]string, cobra.ShellCompDirective) {
		kind, _, slashed := strings.Cut(partial, "/")
		var words []string
		switch {
		case len(args) == 0 && !slashed:
			words = naming.Known()
		case len(args) == 0:
			words = s.complete(p, cmd, kind, kind+"/")
		case len(args) == 1 && !strings.Contains(args[0], "/"):
			words = s.complete(p, cmd, args[0], "")
		}
		return words, cobra.ShellCompDirectiveNoFileComp
	}
}

// complete offers deleted objects too.
func (s *selection) complete(p *plugin, cmd *cobra.Command, kind, prefix string) (names []string) {
	ctx, cancel := context.WithTimeout(cmd.Context(), 5*time.Second)
	defer cancel()
	// A shell has no place for an error.
	if s.parse(p, cmd, []string{kind}) == nil {
		_ = p.withHistory(ctx, s.sourceFlags, func(h history) error {
			return s.source(h)(ctx, past.Query{Scope: s.scope, Mode: past.Ends, Unchanged: true}, func(v past.Version) error {
				names = append(names, prefix+diagnose.Plain(v.Key.Name))
				return nil
			})
		})
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (s *selection) parse(p *plugin, cmd *cobra.Command, args []string) (err error) {
	// An unset shell variable must not turn this on the live cluster.
	for name, value := range map[string]string{"from": s.from, "kit": s.kit} {
		if cmd.Flags().Changed(name) && value == "" {
			return fmt.Errorf("--%s is empty", name)
		}
	}
	if s.words, s.scope.Name, err = naming.Parse(args); err != nil {
		return err
	}
	for _, word := range s.words {
		s.scope.Kinds = append(s.scope.Kinds, word.Guesses()...)
		s.scope.Global = true
	}
	given := cmd.Flag("namespace")
	if s.everywhere || s.wide && !given.Changed {
		return nil
	}
	s.scope.Namespace = typed(given.Value.String())
	if s.scope.Namespace == "" {
		// Without a configuration there is none.
		s.scope.Namespace, _, _ = p.kubeconfig.Namespace()
	}
	s.scope.Namespace = cmp.Or(s.scope.Namespace, metav1.NamespaceDefault)
	return nil
}

// source asks again, under the names that definitions give their kinds, if the guesses find nothing.
func (s *selection) source(h history) past.Source {
	return func(ctx context.Context, q past.Query, emit func(past.Version) error) error {
		found := false
		err := h.ask(ctx, q, func(v past.Version) error { found = true; return emit(v) })
		custom := slices.DeleteFunc(slices.Clone(s.words), func(w naming.Word) bool { _, builtIn := w.BuiltIn(); return builtIn })
		if err != nil || found || len(custom) == 0 {
			return err
		}
		q.Kinds = nil
		definitions := past.Query{Scope: past.Scope{Kinds: []past.Kind{past.Definitions}}, Mode: past.Ends, Unchanged: true}
		err = h.ask(ctx, definitions, func(v past.Version) error {
			// A deletion has no value, and defines nothing.
			o, _ := v.Object()
			if d := naming.DefinitionOf(o); slices.ContainsFunc(custom, d.Answers) && !slices.Contains(q.Kinds, d.Kind()) {
				q.Kinds = append(q.Kinds, d.Kind())
			}
			return nil
		})
		if err != nil || len(q.Kinds) == 0 {
			return err
		}
		return h.ask(ctx, q, emit)
	}
}

// picks goes by the labels. An object that cannot be read is kept, so that it is told of.
func (s *selection) picks(o past.Object) bool {
	return s.labels == nil || o.Kind == "" || s.labels.Matches(labels.Set(o.Labels))
}

// picksVersion passes over a deletion, which has no labels.
func (s *selection) picksVersion(v past.Version) bool {
	o, _ := v.Object()
	return v.State != past.Deleted && s.picks(o)
}

func (s *selection) secretsFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&s.showSecrets, "show-secrets", false, "Show the values of Secrets")
}

// nothing words the absence of what was asked for.
func (s *selection) nothing(h history, what string) error {
	if s.scope.Namespace != "" {
		return exitError{exitAction, fmt.Errorf("%s is not in %s. It was looked for in namespace %s; give -n or -A for others",
			what, h, s.scope.Namespace)}
	}
	return exitError{exitAction, errors.New(what + " is not in " + h.String())}
}
