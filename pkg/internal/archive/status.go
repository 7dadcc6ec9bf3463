package archive

import (
	"cmp"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// Node is what one master has answered.
type Node struct {
	Name string `json:"name"`
	Account
}

// Answered reports whether the master could be asked.
func (n Node) Answered() bool { return !n.Now.IsZero() }

// Status is what `oc etcd archive status` shows.
type Status struct {
	// Protected is true if the store has a recent moment, and takes what follows.
	Protected bool   `json:"protected"`
	Capture   bool   `json:"capture"`
	Store     string `json:"store,omitempty"`
	Timeline  string `json:"timeline,omitempty"`
	// First and Last are the moments in the store that can be gone back to.
	First       time.Time    `json:"firstRecoverable,omitzero"`
	Last        time.Time    `json:"lastRecoverable,omitzero"`
	LagSeconds  float64      `json:"lagSeconds"`
	Gaps        []health.Gap `json:"gaps"`
	Size        int64        `json:"sizeBytes"`
	Objects     int          `json:"objects"`
	Drill       health.Drill `json:"lastDrill,omitzero"`
	KitExported bool         `json:"kitExported"`
	// Fault says why it is not protected.
	Fault reason.Reason `json:"fault,omitzero"`
	Nodes []Node        `json:"nodes"`
}

// Uploader is the node that sends changes to the store, by these settings.
func Uploader(s Settings, nodes []Node) (Node, bool) {
	at := slices.IndexFunc(nodes, func(n Node) bool { return n.Uploads && n.Fresh(n.Now) && n.Settings == s.Digest() })
	if at < 0 {
		return Node{}, false
	}
	return nodes[at], true
}

// Judge goes by the store's own listing, which was made after the nodes had answered.
func Judge(s Settings, exported string, nodes []Node, listing Answer[[]Line]) Status {
	status := Status{Capture: !s.NoCapture, Store: s.Store.Address.String(), Gaps: []health.Gap{}, Nodes: nodes}
	status.KitExported = s.Enabled() && exported == s.Kit.Digest()
	var now time.Time
	for _, n := range nodes {
		status.Drill = status.Drill.Later(n.Drill)
		status.Timeline = cmp.Or(n.Timeline, status.Timeline)
		now = cmp.Or(n.Now, now)
	}
	if !s.Enabled() {
		status.Fault = health.NoStore.Saying("no store is set up, so nothing leaves the masters; run `oc etcd archive enable URL`")
		return status
	}
	uploader, uploads := Uploader(s, nodes)
	status.Timeline = cmp.Or(uploader.Timeline, status.Timeline)
	now = cmp.Or(uploader.Now, now)
	last := status.sumUp(listing.Value)
	// The uploader also knows that nothing has changed since. It is believed unless the store lacks what it has sent.
	intact := last.Revision >= uploader.SafeRevision
	status.Last = last.Time
	if (intact || listing.Fault.Code != "") && uploader.Safe.After(last.Time) {
		status.Last = uploader.Safe
	}
	lag := max(now.Sub(status.Last), 0)
	if !status.Last.IsZero() {
		status.LagSeconds = lag.Round(time.Second / 10).Seconds()
	}
	status.Fault = cmp.Or(uploader.Fault, listing.Fault)
	switch {
	case status.Fault.Code != "":
	case !uploads:
		status.Fault = health.NoUploader
	case !intact:
		status.Fault = health.StoreMissing.Saying("the store has lost objects that were uploaded. They are sent again within five minutes")
	case status.Last.IsZero():
		status.Fault = health.Behind.Saying("the first base has not been uploaded yet")
	case !status.Drill.Passed && status.Drill.At.After(uploader.Based):
		status.Fault = health.DrillFailed.Saying("the last drill failed, and there is no newer base. Mend what it names, and run `oc etcd archive drill`")
	case lag > health.MaxLag:
		status.Fault = health.Behind.Saying("the uploads are over %s behind", health.MaxLag)
	}
	status.Protected = status.Fault.Code == ""
	return status
}

// sumUp takes in a listing, and returns the last moment that it has of the present timeline.
func (s *Status) sumUp(lines []Line) (last catalog.Moment) {
	for _, line := range lines {
		s.Size += line.Size
		s.Objects += line.Objects
		if len(line.Windows) == 0 {
			continue
		}
		if first := line.Windows[0].First; s.First.IsZero() || first.Time.Before(s.First) {
			s.First = first.Onward().Time
		}
		if line.Name == s.Timeline {
			last = line.Windows[len(line.Windows)-1].Last
			s.Gaps = line.Gaps
		}
	}
	return last
}

// Awaited says what is missing until settings are in effect, or is empty. A master that does not answer gets them when it is back.
func Awaited(s Settings, nodes []Node) string {
	for _, n := range nodes {
		if n.Answered() && n.Settings != s.Digest() {
			return "the operator to deliver the settings to " + n.Name
		}
	}
	switch uploader, uploads := Uploader(s, nodes); {
	case !slices.ContainsFunc(nodes, Node.Answered):
		return "any master to answer"
	case !s.Enabled():
		return ""
	case !uploads:
		return "etcd's leader to begin"
	case uploader.Fault.Code != "":
		return "the store: " + uploader.Fault.Message
	case uploader.Based.Before(s.Since) || uploader.Safe.Before(uploader.Based) || uploader.Now.Sub(uploader.Safe) > health.MaxLag:
		return uploader.Name + " to upload a base"
	}
	return ""
}

// DescribeGap words a gap.
func DescribeGap(gap health.Gap) string {
	if gap.To.IsZero() {
		return "from " + cluster.Clock(gap.From) + " until the next base"
	}
	return "from " + cluster.Clock(gap.From) + " to " + cluster.Clock(gap.To)
}
