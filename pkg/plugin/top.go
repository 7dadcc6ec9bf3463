package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/usage"
	"github.com/quorate-io/quorate/pkg/progress"
)

// countLimit allows for a first count of a full database.
const countLimit = 30 * time.Minute

func (p *plugin) topCommand() *cobra.Command {
	s := selection{wide: true}
	cmd := &cobra.Command{Use: "top [KIND]", Short: "Show where etcd's space and writes go", Args: cobra.MaximumNArgs(1)}
	p.naming(cmd, &s)
	since := cmd.Flags().String("since", "1m", "How far back the rates go")
	limit := cmd.Flags().Uint("limit", 8, "Rows in each table; 0 shows all")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		window, err := catalog.ParseSpan(*since)
		if err != nil || s.scope.Name != "" {
			return cmp.Or(err, errors.New("top takes a kind, and no name"))
		}
		var r usage.Report
		if err := progress.To(p.progress).Step("Counting", func() (err error) {
			r, err = p.usage(cmd.Context(), usage.Question{Scope: s.scope, Seconds: window.Seconds()}, countLimit)
			return err
		}); err != nil {
			return err
		}
		r.Largest, r.Busiest = firstRows(r.Largest, *limit), firstRows(r.Busiest, *limit)
		return show(p, r, describeUsage(r, *limit))
	}
	return cmd
}

func (p *plugin) usage(ctx context.Context, q usage.Question, limit time.Duration) (usage.Report, error) {
	a, _, err := p.knowing(ctx)
	if err != nil {
		return usage.Report{}, err
	}
	answer := askArchiver[usage.Report](ctx, a, limit, "usage", format.Encode(q), io.Discard)
	if answer.Fault.Code != "" {
		err = answer.Fault
	}
	return answer.Value, err
}

// firstRows takes all for a limit of 0.
func firstRows(rows []usage.Figures, limit uint) []usage.Figures {
	if limit == 0 {
		return rows
	}
	return rows[:min(uint(len(rows)), limit)]
}

func describeUsage(r usage.Report, limit uint) string {
	busy := cluster.Filter(r.Groups, func(f usage.Figures) bool { return f.Writes > 0 })
	large := slices.SortedFunc(slices.Values(r.Groups), usage.BySize)
	return describeTotal(r) +
		usageTable("MOST WRITES", firstRows(busy, limit)) +
		usageTable("MOST SPACE", firstRows(large, limit)) +
		usageTable("BUSIEST OBJECTS", r.Busiest) +
		usageTable("LARGEST OBJECTS", r.Largest)
}

func describeTotal(r usage.Report) string {
	text := fmt.Sprintf("%d objects take %s. The database file has %s", r.Total.Objects, cluster.Bytes(r.Total.Bytes), cluster.Bytes(r.Size))
	if r.Quota > 0 {
		text += ", of a quota of " + cluster.Bytes(r.Quota)
	}
	if r.Seconds == 0 {
		text += ".\nCapture is off, so writes are not counted"
	} else {
		text += fmt.Sprintf(".\nIn the last %.0f s: %.1f writes a second, and a growth of %s", r.Seconds, r.Total.Writes, growth(r.Total))
	}
	const year = 365 * 24 * time.Hour
	if r.Full {
		text += ".\nNOSPACE is raised: the quota is reached, and etcd takes no writes"
	} else if r.UntilQuota != nil && *r.UntilQuota < year.Seconds() {
		text += ".\nAt that rate the quota is reached in " + duration.HumanDuration(time.Duration(*r.UntilQuota*float64(time.Second)))
	}
	return text + ".\n"
}

func growth(f usage.Figures) string {
	if perMinute := int64(f.Growth * 60); perMinute < 0 {
		return "-" + cluster.Bytes(-perMinute) + "/min"
	}
	return cluster.Bytes(int64(f.Growth*60)) + "/min"
}

func usageTable(title string, figures []usage.Figures) string {
	if len(figures) == 0 {
		return ""
	}
	rows := [][]string{{title, "NAMESPACE", "OBJECTS", "SIZE", "WRITES/S", "GROWTH"}}
	for _, f := range figures {
		name := f.String()
		if f.Name != "" {
			name = strings.TrimSuffix(name, "/") + "/" + f.Name
		}
		rows = append(rows, []string{
			name, cmp.Or(f.Namespace, "-"), fmt.Sprint(f.Objects), cluster.Bytes(f.Bytes), fmt.Sprintf("%.2f", f.Writes), growth(f),
		})
	}
	return "\n" + table(rows...)
}
