package plugin

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	operatorv1alpha1 "github.com/openshift/api/operator/v1alpha1"
	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
)

const (
	listLimit  = 30 * time.Second
	drillLimit = 3 * time.Hour
)

var errNoStore = exitError{exitAction, errors.New("no store is set up; run `oc etcd archive enable URL` first")}

func (p *plugin) archiveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "archive", Short: "Keep every write off the nodes, to go back to any second", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	reading := func(use, short string, work func(context.Context, kept) error) *cobra.Command {
		return &cobra.Command{Use: use, Short: short, Args: cobra.NoArgs, RunE: func(cmd *cobra.Command, _ []string) error {
			k, err := p.settings(cmd.Context())
			if err != nil {
				return err
			}
			return work(cmd.Context(), k)
		}}
	}
	cmd.AddCommand(p.enableCommand(), p.disableCommand(), p.captureCommand(), p.exportCommand(),
		reading("status", "Show how far back you can go. Exits 0 only if the store has a recent moment", p.showArchive),
		reading("list", "List timelines and bases, and the other backups that are known", p.listArchive),
		reading("kit", "Print the recovery kit: the key, and the store's address and credentials", p.printKit),
		reading("drill", "Restore the newest moment in scratch space, and compare it with the live cluster", p.drill),
	)
	return cmd
}

// survey asks each master, and then the store through one of them.
func (p *plugin) survey(ctx context.Context, s archive.Settings) (nodes []archive.Node, listing archive.Answer[[]archive.Line], err error) {
	archivers, err := p.archivers(ctx)
	if err != nil {
		return nil, listing, err
	}
	if nodes = accounts(ctx, archivers); s.Enabled() {
		listing = askArchiver[[]archive.Line](ctx, pick(archivers, nodes, s, true), listLimit, "contents", nil, io.Discard)
	}
	return nodes, listing, nil
}

func (p *plugin) archiveStatus(ctx context.Context, k kept) (archive.Status, error) {
	nodes, listing, err := p.survey(ctx, k.Settings)
	return archive.Judge(k.Settings, k.secret.Annotations[health.KitAnnotation], nodes, listing), err
}

func (p *plugin) showArchive(ctx context.Context, k kept) error {
	status, err := p.archiveStatus(ctx, k)
	if err == nil {
		err = show(p, status, describeArchive(status))
	}
	if err == nil && !status.Protected {
		return exitError{status: exitAction}
	}
	return err
}

// holdings is what `archive list` shows.
type holdings struct {
	Timelines []archive.Line   `json:"timelines"`
	Backups   []archive.Backup `json:"otherBackups"`
}

func (p *plugin) listArchive(ctx context.Context, k kept) error {
	nodes, listing, err := p.survey(ctx, k.Settings)
	if err != nil {
		return err
	}
	h := holdings{append([]archive.Line{}, listing.Value...), []archive.Backup{}}
	var missing []error
	for _, n := range nodes {
		for _, b := range n.Backups {
			b.Node = n.Name
			h.Backups = append(h.Backups, b)
		}
		if !n.Answered() {
			missing = append(missing, n.Fault)
		}
	}
	requests, err := getJSON[operatorv1alpha1.EtcdBackupList](ctx, p.connection, "/apis/operator.openshift.io/v1alpha1/etcdbackups")
	if err != nil && !apierrors.IsNotFound(err) {
		missing = append(missing, err)
	}
	for _, r := range requests.Items {
		done := meta.FindStatusCondition(r.Status.Conditions, string(operatorv1alpha1.BackupCompleted))
		if done != nil && done.Status == metav1.ConditionTrue {
			place := fmt.Sprintf("EtcdBackup %s, on claim %s", r.Name, r.Spec.PVCName)
			h.Backups = append(h.Backups, archive.Backup{Place: place, Taken: done.LastTransitionTime.UTC()})
		}
	}
	if listing.Fault.Code != "" {
		missing = append(missing, listing.Fault)
	}
	slices.SortStableFunc(h.Backups, func(a, b archive.Backup) int { return a.Taken.Compare(b.Taken) })
	if err := show(p, h, describeHoldings(h)); err != nil || len(missing) == 0 {
		return err
	}
	return fmt.Errorf("the list is not complete: %w", errors.Join(missing...))
}

func (p *plugin) printKit(ctx context.Context, k kept) error {
	if !k.Enabled() {
		return errNoStore
	}
	text := format.Encode(k.Kit)
	if err := show(p, json.RawMessage(text), string(text)); err != nil {
		return err
	}
	fmt.Fprintln(p.progress, "Keep this outside the cluster, as you would a password: it opens every Secret.")
	if k.secret.Annotations[health.KitAnnotation] == k.Kit.Digest() {
		return nil
	}
	metav1.SetMetaDataAnnotation(&k.secret.ObjectMeta, health.KitAnnotation, k.Kit.Digest())
	// The kit is wanted most when etcd takes no writes.
	if err := p.save(ctx, k); err != nil {
		fmt.Fprintln(p.progress, "WARNING: status will not know that you have it:", err)
	}
	return nil
}

func (p *plugin) drill(ctx context.Context, k kept) error {
	if !k.Enabled() {
		return errNoStore
	}
	archivers, err := p.archivers(ctx)
	if err != nil {
		return err
	}
	a := pick(archivers, accounts(ctx, archivers), k.Settings, false)
	fmt.Fprintln(p.progress, "Drilling on", a.node)
	answer := askArchiver[health.Drill](ctx, a, drillLimit, "drill", nil, p.progress)
	if answer.Fault.Code != "" {
		return answer.Fault
	}
	if err := show(p, answer.Value, "The drill "+describeDrill(answer.Value)+"\n"); err != nil || answer.Value.Passed {
		return err
	}
	return exitError{status: exitAction}
}
