package recovery

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/archive/spool"
	"github.com/quorate-io/quorate/pkg/internal/aside"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/intake"
	"github.com/quorate-io/quorate/pkg/internal/room"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/settings"
)

// timeMachine makes a backup of a past moment.
type timeMachine struct {
	Node
	target catalog.Target
	// vault is nil without a store. The node's own data is fallen back on only if no kit was given.
	vault *archive.Vault
	byKit bool
}

func (n Node) archiveOpener(past Past) (openBackup, error) {
	target, err := catalog.ParseTarget(past.To, past.Revision, past.Timeline, time.Now())
	if err != nil {
		return nil, err
	}
	m := timeMachine{Node: n, target: target, byKit: past.Kit != ""}
	if m.vault, err = n.vault(past); err != nil {
		return nil, err
	}
	n.Log.Sayf("Going back to %s", target)
	return m.open, nil
}

func (n Node) vault(past Past) (*archive.Vault, error) {
	if past.Kit != "" {
		return archive.OpenKit(past.Kit, past.Store)
	}
	own, err := archive.ReadSettings(filepath.Join(n.Root.Certs(), health.SettingsKey))
	if err != nil {
		return nil, fmt.Errorf("this node's %s cannot be read; give --kit: %w", health.SettingsKey, err)
	}
	own.Kit, err = own.Amended(past.Store)
	switch {
	case err != nil:
		return nil, err
	case own.Enabled():
		return own.Vault("")
	case past.Store != "":
		return nil, errors.New("this node has no key for that store; give --kit")
	}
	return nil, nil
}

func (m timeMachine) open(ctx context.Context, out *Outcome) (intake.Found, error) {
	dir := filepath.Join(m.scratch(), "archive")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return intake.Found{}, err
	}
	ctx, cancel := files.WhileFree(ctx, dir, room.Needs(room.Copy, 0),
		fmt.Errorf("%s lacks the room for two copies of the database; free some space, or give --scratch-dir", filepath.Dir(m.scratch())))
	defer cancel()
	built, err := m.build(ctx, dir)
	if err != nil {
		return intake.Found{}, fmt.Errorf("%w. Nothing was changed", cmp.Or(context.Cause(ctx), err))
	}
	m.Log.Sayf("%s", built.Describe())
	*out = Outcome{Revision: built.Moment.Revision, Time: built.Moment.Time, Timeline: built.Timeline, Dropped: built.Dropped, Unsure: built.Unsure}
	b := backup.Backup{Snapshot: built.Snapshot, Resources: built.Resources, Taken: built.Moment.Time}
	return intake.Found{Backup: b, Name: "the database of that moment"}, nil
}

func (m timeMachine) build(ctx context.Context, dir string) (archive.Built, error) {
	own := spool.Dir(aside.Folder{Path: m.Root.Data()}.Spool())
	spooled, err := own.List()
	if err != nil {
		m.Log.Sayf("WARNING: this node's spool cannot be read: %v", err)
	}
	builder := archive.Builder{Shelves: archive.Shelves{Store: m.vault, Spool: own}, Dir: dir, Log: m.Log}
	if m.vault == nil {
		return m.fromMember(ctx, builder, spooled)
	}
	route, err := m.route(ctx, builder.Shelves, spooled)
	if err == nil {
		return builder.Build(ctx, route)
	}
	if m.byKit || len(spooled) == 0 || errors.Is(err, catalog.ErrAmbiguous) {
		return archive.Built{}, err
	}
	m.Log.Sayf("WARNING: %v. Trying this node's own data and spool", err)
	return m.fromMember(ctx, builder, spooled)
}

// route leads through the store, and through the spool for what was not uploaded yet.
func (m timeMachine) route(ctx context.Context, shelves archive.Shelves, spooled catalog.Catalog) (catalog.Route, error) {
	stored, err := m.vault.Listing(ctx)
	if err != nil {
		return catalog.Route{}, err
	}
	// A kit may be another cluster's, so there only the store's timelines count.
	if m.byKit {
		timelines := stored.Timelines()
		spooled = spooled.Where(func(o catalog.Object) bool { return slices.Contains(timelines, o.Timeline) })
	}
	joined, err := shelves.Join(ctx, stored, spooled)
	if err != nil {
		return catalog.Route{}, err
	}
	return joined.Route(m.target)
}

// fromMember needs no store: it starts from the database that the node has, or had before a restore.
func (m timeMachine) fromMember(ctx context.Context, b archive.Builder, spooled catalog.Catalog) (archive.Built, error) {
	changes, err := spooled.Spooled(m.target)
	if err != nil {
		return archive.Built{}, err
	}
	database, err := m.databaseOf(ctx, changes[0].Timeline.ClusterID, b.Dir)
	if err != nil {
		return archive.Built{}, err
	}
	return b.FromMember(ctx, database, changes, m.target)
}

func (m timeMachine) databaseOf(ctx context.Context, id cluster.ID, scratch string) (string, error) {
	// A running etcd locks its database. It gives a snapshot also without a quorum.
	if status, err := m.ownPool().Status(ctx, settings.Loopback); err == nil && status.ClusterID == id {
		path := filepath.Join(scratch, "member.db")
		return path, m.Log.Step("Copying this node's database", func() error {
			file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
			if err != nil {
				return err
			}
			return errors.Join(m.ownPool().Snapshot(ctx, settings.Loopback, file), file.Close())
		})
	}
	candidates := []datadir.Dir{m.data()}
	// Without the folder there are no copies.
	copies, _ := os.ReadDir(m.data().Aside())
	for _, copied := range slices.Backward(copies) {
		dir := filepath.Join(scratch, copied.Name())
		kept := filepath.Join(m.data().Aside(), copied.Name())
		if os.Mkdir(dir, 0o700) == nil && os.Symlink(kept, aside.Folder{Path: dir}.Member()) == nil {
			candidates = append(candidates, datadir.Dir(dir))
		}
	}
	for _, dir := range candidates {
		if contents, err := dir.Inspect(); err == nil && contents.State == cluster.DataIntact && contents.ClusterID == id {
			return dir.Database(), nil
		}
	}
	return "", fmt.Errorf("this node has no sound data of cluster %s to apply its spool to; use another master, or give --kit", id)
}
