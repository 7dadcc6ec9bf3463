package archiver

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/past"
	"github.com/quorate-io/quorate/pkg/internal/usage"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/progress"
	"github.com/quorate-io/quorate/pkg/request"
)

// storeLimit is how long an admin waits for a store's answer.
const storeLimit = 15 * time.Second

// Commands are what `oc etcd archive` runs in the archiver's container. Each prints one archive.Answer, but for history.
func Commands() *cobra.Command {
	cmd := &cobra.Command{Use: "archive", Short: "Answer `oc etcd archive`", Hidden: true}
	n := onNode(disk.Host)
	cmd.AddCommand(
		answering("account", func(context.Context, *cobra.Command) (archive.Account, error) { return n.account() }),
		answering("contents", func(ctx context.Context, _ *cobra.Command) ([]archive.Line, error) {
			return inTime(ctx, storeLimit, n.contents)
		}),
		// The settings come on standard input, since arguments are written to the audit log.
		answering("probe", func(ctx context.Context, cmd *cobra.Command) (struct{}, error) {
			return inTime(ctx, 2*storeLimit, func(ctx context.Context) (struct{}, error) { return struct{}{}, n.probe(ctx, cmd.InOrStdin()) })
		}),
		answering("census", func(ctx context.Context, _ *cobra.Command) (filling, error) { return n.filling(ctx) }),
		answering("usage", func(ctx context.Context, cmd *cobra.Command) (usage.Report, error) {
			q, err := question[usage.Question](cmd.InOrStdin())
			if err != nil {
				return usage.Report{}, err
			}
			return n.usage(ctx, q, false)
		}),
		&cobra.Command{Use: "history", Args: cobra.NoArgs, RunE: func(cmd *cobra.Command, _ []string) error {
			q, err := question[past.Query](cmd.InOrStdin())
			if err != nil {
				return err
			}
			return past.Send(cmd.Context(), n.answer, q, cmd.OutOrStdout())
		}},
		answering("drill", func(ctx context.Context, cmd *cobra.Command) (health.Drill, error) {
			yield()
			return n.drill(ctx, progress.To(cmd.ErrOrStderr()))
		}),
	)
	return cmd
}

func answering[T any](use string, work func(context.Context, *cobra.Command) (T, error)) *cobra.Command {
	return &cobra.Command{Use: use, Args: cobra.NoArgs, RunE: func(cmd *cobra.Command, _ []string) error {
		ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGTERM, syscall.SIGINT, syscall.SIGPIPE)
		defer stop()
		value, err := work(ctx, cmd)
		_, err = cmd.OutOrStdout().Write(format.Encode(archive.Answer[T]{Value: value, Fault: asReason(err, health.Failed)}))
		return err
	}}
}

// inTime gives up on a store that does not answer. A call to a share that has gone away cannot be cancelled.
func inTime[T any](ctx context.Context, limit time.Duration, work func(context.Context) (T, error)) (none T, _ error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	var value T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = work(ctx)
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-time.After(limit + time.Second):
		return none, health.StoreSlow.Saying("the store is too slow: it did not answer within %s", limit)
	}
}

// yield keeps a drill, and what it starts, to one core and to the lowest priority, which the disk's scheduler follows too.
func yield() {
	runtime.GOMAXPROCS(1)
	threads, _ := os.ReadDir("/proc/self/task")
	for _, thread := range threads {
		if id, err := strconv.Atoi(thread.Name()); err == nil {
			_ = syscall.Setpriority(syscall.PRIO_PROCESS, id, 19) // The container's own weight holds in any case.
		}
	}
}

func (n node) account() (a archive.Account, err error) {
	// Without a pulse it is not fresh.
	a.Pulse, _ = disk.Record[health.Pulse](health.PulseFile).Read()
	a.Now = time.Now()
	a.Drill, _ = n.lastDrill().Read()
	spooled, err := n.spool().List()
	a.Spool = spooled.Where(func(o catalog.Object) bool { return o.Timeline.String() == a.Timeline }).LastStretch()
	a.SpoolBytes = spooled.Size()
	a.Backups = n.backups()
	return a, err
}

// backupFolders are where our own commands, and OpenShift's runbooks, put backups.
var backupFolders = []string{request.BackupFolder, "/etc/kubernetes/cluster-backup", "/home/core/assets/backup", "/home/core/backup"}

func (n node) backups() (found []archive.Backup) {
	for _, top := range backupFolders {
		below, _ := filepath.Glob(filepath.Join(n.host, top, "*"))
		for _, dir := range append(below, filepath.Join(n.host, top)) {
			// Most of these do not exist.
			backups, _ := backup.List(dir)
			for _, b := range backups {
				if info, err := os.Stat(b.Snapshot); err == nil {
					found = append(found, archive.Backup{Place: b.Snapshot[len(n.host):], Taken: b.Taken, Size: info.Size()})
				}
			}
		}
	}
	return found
}

func (n node) contents(ctx context.Context) ([]archive.Line, error) {
	s, err := n.settings()
	if err != nil || !s.Enabled() {
		return nil, cmp.Or(err, errors.New("this node has not been told of the store yet"))
	}
	vault, err := s.Vault(n.host)
	if err != nil {
		return nil, err
	}
	return vault.Contents(ctx)
}

func question[T any](from io.Reader) (q T, err error) {
	text, err := io.ReadAll(io.LimitReader(from, 2<<20))
	if err != nil {
		return q, err
	}
	return format.Decode[T](text)
}

func (n node) probe(ctx context.Context, from io.Reader) error {
	p, err := question[archive.Probe](from)
	if err != nil {
		return err
	}
	vault, err := p.Settings.Vault(n.host)
	if err != nil {
		return err
	}
	return vault.Prove(ctx, p)
}
