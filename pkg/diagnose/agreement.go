package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/internal/causes"
)

// position is what a member answered of itself.
func (q *inquiry) position(m cluster.Member) (evidence.Position, bool) {
	at := slices.IndexFunc(q.e.Etcdctl.Positions, func(p evidence.Position) bool { return serves(q.e, m, p.Endpoint) })
	// The address may be obfuscated. It counts first, since a member of another cluster answers under another ID.
	if at < 0 {
		at = slices.IndexFunc(q.e.Etcdctl.Positions, func(p evidence.Position) bool { return cluster.ID(p.Status.Header.MemberID) == m.ID })
	}
	if at < 0 {
		return evidence.Position{}, false
	}
	return q.e.Etcdctl.Positions[at], true
}

// odd gives the voters that differ from most others, each with one that it differs from. With no majority, one that answers
// under another ID than its own is odd. If that does not settle it either, tie holds two that differ.
func (q *inquiry) odd(differ func(a, b evidence.Position) bool) (pairs [][2]cluster.Member, tie []cluster.Member) {
	answered := cluster.Filter(q.Voters(), func(m cluster.Member) bool { _, ok := q.position(m); return ok })
	for _, m := range answered {
		own, _ := q.position(m)
		others := cluster.Filter(answered, func(other cluster.Member) bool {
			theirs, _ := q.position(other)
			return differ(own, theirs)
		})
		stranger := own.Status.Header.MemberID != 0 && cluster.ID(own.Status.Header.MemberID) != m.ID
		if len(others) > 0 && (stranger || 2*len(others) > len(answered)) {
			pairs = append(pairs, [2]cluster.Member{m, others[0]})
		} else if len(others) > 0 && tie == nil {
			tie = []cluster.Member{m, others[0]}
		}
	}
	if len(pairs) > 0 && len(pairs) < len(answered) {
		return pairs, nil
	} else if len(pairs) > 0 {
		tie = pairs[0][:]
	}
	return nil, tie
}

// undecided reports two members that disagree, when too few have answered to say which is wrong.
func (q *inquiry) undecided(kind Kind, tie []cluster.Member, how string) {
	if len(tie) > 0 {
		q.report(Finding{kind, Critical, q.NameOf(tie[0]) + " and " + q.NameOf(tie[1]) + " " + how, nil,
			"They disagree, and no majority of the answers says which is wrong.",
			"Stop neither. Bring back any master that is down, and compare all with `etcdctl endpoint status --cluster -w json`."})
	}
}

// splitBrain finds a member that passes every health check, as part of another cluster.
func (q *inquiry) splitBrain() {
	lines := map[cluster.ID][]string{}
	pairs, tie := q.odd(func(a, b evidence.Position) bool { return a.Status.Header.ClusterID != b.Status.Header.ClusterID })
	q.undecided("SplitBrain", tie, "belong to different clusters")
	for _, pair := range pairs {
		a, _ := q.position(pair[0])
		b, _ := q.position(pair[1])
		lines[pair[0].ID] = []string{fmt.Sprintf("%s answers with cluster ID %x, and %s with %x",
			q.NameOf(pair[0]), a.Status.Header.ClusterID, q.NameOf(pair[1]), b.Status.Header.ClusterID)}
	}
	for _, m := range q.Voters() {
		// Its own answer is newer than any log.
		if _, answered := q.position(m); !answered {
			if refused := q.refusals(m); len(refused) >= cluster.Quorum(len(q.Voters())) {
				lines[m.ID] = refused
			}
		}
		if len(lines[m.ID]) > 0 {
			q.explain(m)
			q.report(Finding{"SplitBrain", Critical, q.NameOf(m) + " belongs to another cluster than its peers", lines[m.ID],
				"Its cluster ID differs, as when a backup is put on one master alone. API servers write to both clusters, and each lacks the other's writes.",
				"If " + checkOthers + ", and `etcdctl endpoint status --cluster -w json` gives them one cluster ID, " +
					"stop etcd on that node by moving its manifest away, so that no more writes go there. Copy its /var/lib/etcd elsewhere, " +
					"and decide which cluster holds the state that you want. Otherwise stop nothing, since it may be the only one that serves."})
		}
	}
}

// refusals has a line for each healthy peer that finds a member to be of another cluster.
func (q *inquiry) refusals(m cluster.Member) (lines []string) {
	for _, peer := range q.HealthyVoters() {
		words := cluster.Filter(q.complaints(peer, m, stillFailing), func(w string) bool { return strings.Contains(w, causes.Split) })
		if len(words) > 0 && peer.ID != m.ID {
			lines = append(lines, words[0])
		}
	}
	return lines
}

// uneven reports whether two members have made different things of the same log. No entry raises the revision by more than one.
func uneven(a, b evidence.Position) bool {
	// A member reads the two figures one after the other.
	const slack = 1000
	sameLog := a.Status.Header.ClusterID == b.Status.Header.ClusterID && a.Status.RaftAppliedIndex > 0 && b.Status.RaftAppliedIndex > 0
	entries := a.Status.RaftAppliedIndex - b.Status.RaftAppliedIndex
	revisions := a.Status.Header.Revision - b.Status.Header.Revision
	return sameLog && (revisions < min(entries, 0)-slack || revisions > max(entries, 0)+slack)
}

func (q *inquiry) unevenRevisions() {
	pairs, tie := q.odd(uneven)
	// One that is taking in a snapshot has the new database before the new index.
	behind := func(m cluster.Member) bool { return m.Health != cluster.Healthy }
	if !slices.ContainsFunc(tie, behind) {
		q.undecided("DataDiverged", tie, "hold different data")
	}
	for _, pair := range pairs {
		if slices.ContainsFunc(pair[:], behind) {
			continue
		}
		var lines []string
		for _, m := range pair {
			p, _ := q.position(m)
			lines = append(lines, fmt.Sprintf("%s is at etcd revision %d after log entry %d",
				q.NameOf(m), p.Status.Header.Revision, p.Status.RaftAppliedIndex))
		}
		q.explain(pair[0])
		q.report(Finding{"DataDiverged", Critical, "The data of " + q.NameOf(pair[0]) + " differs from that of its peers", lines,
			"It has applied the same log and is at another revision, so clients get different answers from it.",
			"Copy /var/lib/etcd/member on that node elsewhere, and compare the members with `etcdctl endpoint hashkv --cluster`. " +
				"If all others agree, stop that member and let it join afresh."})
	}
}
