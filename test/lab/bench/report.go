package bench

import (
	"fmt"
	"io"
	"maps"
	"runtime"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/quorate-io/quorate/test/lab"
)

// Report is a whole run.
type Report struct {
	Started       time.Time              `json:"started"`
	Cores         int                    `json:"cores"`
	OperatorImage string                 `json:"operatorImage"`
	EtcdImage     string                 `json:"etcdImage"`
	APIServers    lab.APIServerPlacement `json:"apiServers"`
	Results       []Result               `json:"results"`
}

// Result is one benchmark. The floor has no writes and no activity.
type Result struct {
	Name      string            `json:"name"`
	Seconds   float64           `json:"seconds"`
	Revisions int32             `json:"revisions"`
	Writes    *lab.WriteStats   `json:"writes,omitempty"`
	Requests  *lab.RequestStats `json:"apiRequests,omitempty"`
	Activity  *lab.Activity     `json:"activity,omitempty"`
	// Details holds figures that only this benchmark has.
	Details map[string]float64 `json:"details,omitempty"`
	// Unexpected lists the operator's writes to a settled cluster.
	Unexpected []string `json:"unexpected,omitempty"`
	Error      string   `json:"error,omitempty"`
}

func newReport(l *lab.Lab) Report {
	return Report{Started: time.Now(), Cores: runtime.NumCPU(), OperatorImage: l.Release.OperatorImage, EtcdImage: l.Release.EtcdImage, APIServers: l.Options.APIServers}
}

// WriteTable prints the report for people.
func (r Report) WriteTable(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "BENCHMARK\tTIME\tREVISIONS\tRESTARTS\tLEADER CHANGES\tFAILED WRITES\tLONGEST WRITE\tFAILED API REQUESTS\tDETAILS")
	for _, result := range r.Results {
		fmt.Fprintf(table, "%s\t%.1f s\t", result.Name, result.Seconds)
		if w, a := result.Writes, result.Activity; w == nil {
			fmt.Fprint(table, "-\t-\t-\t-\t-\t")
		} else {
			fmt.Fprintf(table, "%d\t%d\t%d\t%d of %d\t%.2f s\t",
				result.Revisions, a.TotalRestarts(), a.LeaderChanges, w.Failed, w.Failed+w.Acknowledged, w.Longest.Seconds())
		}
		if q := result.Requests; q == nil {
			fmt.Fprint(table, "-\t")
		} else {
			fmt.Fprintf(table, "%d of %d\t", q.Failed, q.Failed+q.Answered)
		}
		if result.Error != "" {
			fmt.Fprint(table, "DID NOT FINISH ")
		}
		for _, name := range slices.Sorted(maps.Keys(result.Details)) {
			fmt.Fprintf(table, "%s=%.1f ", name, result.Details[name])
		}
		fmt.Fprintln(table)
	}
	fmt.Fprintln(table, "\nPROCESS\tPEAK MEMORY\tWITH A 1 GiB DATABASE")
	small, large := map[string]int64{}, map[string]int64{}
	for _, result := range r.Results {
		if result.Activity == nil {
			continue
		}
		for name, rss := range result.Activity.PeakRSS {
			if strings.HasPrefix(result.Name, "large-") || result.Details["databaseMiB"] >= 1024 {
				large[name], rss = max(large[name], rss), 0
			}
			small[name] = max(small[name], rss)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(small)) {
		fmt.Fprintf(table, "%s\t%s\t%s\n", name, mebibytes(small[name]), mebibytes(large[name]))
	}
	return table.Flush()
}

func mebibytes(bytes int64) string {
	if bytes == 0 {
		return "-"
	}
	return fmt.Sprintf("%d MiB", bytes>>20)
}
