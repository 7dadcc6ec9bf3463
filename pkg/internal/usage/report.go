package usage

import (
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/past"
)

// FillerWindow is how far back the growth goes that alerts and diagnoses name.
const FillerWindow = 15 * time.Minute

// Question is what `oc etcd top` asks a node.
type Question struct {
	past.Scope
	// Seconds is how far back the rates go.
	Seconds float64 `json:"seconds"`
}

// Report is the answer.
type Report struct {
	// Seconds is how far back the rates could go.
	Seconds float64 `json:"windowSeconds"`
	// Total is of all that etcd holds, whatever was asked for.
	Total Figures `json:"total"`
	// Size is the database file, and InUse its pages that hold data or history.
	Size  int64 `json:"databaseBytes"`
	InUse int64 `json:"inUseBytes"`
	Quota int64 `json:"quotaBytes"`
	// Full is true under the NOSPACE alarm.
	Full bool `json:"noSpace"`
	// UntilQuota is absent unless live data grows.
	UntilQuota *float64  `json:"secondsUntilQuota,omitempty"`
	Groups     []Figures `json:"groups"`
	Largest    []Figures `json:"largest"`
	Busiest    []Figures `json:"busiest"`
}

// Report fills in all that the counts show, into one that has etcd's own figures.
func (c *Counter) Report(r Report, scope past.Scope, now time.Time) Report {
	r.Seconds = max(now.Sub(c.since).Seconds(), 0)
	seconds := max(r.Seconds, 1)
	pick := func(rows []Figures, limit int) []Figures {
		rows = slices.DeleteFunc(rows, func(f Figures) bool {
			gone := f.Objects <= 0 && f.Writes == 0
			otherKind := len(scope.Kinds) > 0 && !scope.HasKind(f.Kind)
			elsewhere := scope.Namespace != "" && f.Namespace != scope.Namespace
			return gone || otherKind || elsewhere
		})
		for i := range rows {
			rows[i].Writes, rows[i].Growth = rows[i].Writes/seconds, rows[i].Growth/seconds
		}
		return rows[:min(len(rows), limit)]
	}
	for _, f := range c.groups {
		r.Total.Objects += f.Objects
		r.Total.Bytes += f.Bytes
		r.Total.Writes += f.Writes / seconds
		r.Total.Growth += f.Growth / seconds
	}
	if r.Total.Growth > 0 && r.Quota > 0 {
		r.UntilQuota = new(float64(max(r.Quota-r.InUse, 0)) / r.Total.Growth)
	}
	for k, row := range c.largest {
		if busy := c.busy[k]; busy != nil {
			row.Writes, row.Growth = busy.Writes, busy.Growth
		}
	}
	r.Groups = pick(c.groups.sorted(ByWrites), maxGroups)
	r.Largest = pick(c.largest.sorted(BySize), keptLarge)
	r.Busiest = pick(c.busy.sorted(ByWrites), keptLarge)
	return r
}

// Filler is the group that grows fastest, or the largest if none would grow by a hundredth of that one's size in an hour.
func (r Report) Filler() health.Filler {
	if len(r.Groups) == 0 {
		return health.Filler{}
	}
	f, fastest := slices.MinFunc(r.Groups, BySize), slices.MinFunc(r.Groups, ByGrowth)
	grows := fastest.Growth*time.Hour.Seconds() > float64(f.Bytes)/100
	if grows {
		f = fastest
	}
	return health.Filler{Kind: f.String(), Namespace: f.Namespace, Grows: grows}
}
