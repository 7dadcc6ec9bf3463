package diagnose

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/internal/causes"
	"github.com/quorate-io/quorate/pkg/names"
)

// stillFailing outlasts the gaps between a member's complaints about a peer.
const stillFailing = 5 * time.Minute

// complaints are one member's recent warnings about another.
func (q *inquiry) complaints(by, about cluster.Member, period time.Duration) (words []string) {
	for _, line := range q.logged(by, evidence.Warned, period) {
		if mentions(line.Text, about) {
			words = append(words, q.complaint(by, line))
		}
	}
	return words
}

func (q *inquiry) complaint(by cluster.Member, line evidence.Line) string {
	return q.NameOf(by) + " logged: " + causes.Read(line.Text).Words
}

// mentions finds a member by its ID, or by its address before a port.
func mentions(text string, m cluster.Member) bool {
	address := m.Address.String()
	byAddress := m.Address.IsValid() && (strings.Contains(text, address+":") || strings.Contains(text, address+"]:"))
	return byAddress || realID(m.ID) && strings.Contains(text, m.ID.String())
}

// lostPeers names why a member has lost those that serve. What it says of one that is down proves nothing about itself.
func (q *inquiry) lostPeers() {
	for _, m := range cluster.Filter(q.suspects(), ailing) {
		var own, fresh, theirs []string
		for _, peer := range q.HealthyVoters() {
			own = append(own, q.complaints(m, peer, stillFailing)...)
			theirs = append(theirs, q.complaints(peer, m, stillFailing)...)
			fresh = append(fresh, q.complaints(m, peer, time.Minute)...)
		}
		for _, cause := range causes.Links {
			lines := slices.Concat(own, theirs)
			if cause.Own {
				lines = fresh
			}
			if _, line, ok := (causes.Catalogue{cause}).Match(cluster.Filter(lines, lasting)); ok {
				q.blame(m, cause, line)
				break
			}
		}
	}
}

// lasting is false for a connection that was lost once, as when a peer restarts.
func lasting(words string) bool { return !strings.Contains(words, "logged: lost ") }

var remotePeer = regexp.MustCompile(`"remote-peer-id":"(\w+)"`)

// loneLog names what one log says of the links. It cannot tell which end is at fault, unless that member has lost more than one peer.
func (q *inquiry) loneLog() {
	if len(q.Members) > 0 {
		return
	}
	for _, m := range q.suspects() {
		for _, cause := range append(causes.Catalogue{causes.OtherCluster}, causes.Links...) {
			if quoted, peers := q.linkSigns(m, cause); quoted != "" && (!cause.Own || peers > 1) {
				summary := "The log of " + q.NameOf(m) + " shows that a member " + cause.Summary
				q.report(Finding{Kind(cause.Code), Warning, summary, []string{quoted}, cause.Why,
					"One log does not show which end is at fault. " +
						"Run `oc etcd diagnose` on the cluster or a whole must-gather, or etcd-diagnose.sh on each master."})
				break
			}
		}
	}
}

// linkSigns gives a member's last complaint that shows a cause, and of how many peers it made such.
func (q *inquiry) linkSigns(m cluster.Member, cause causes.Cause) (last string, peers int) {
	named := map[string]bool{}
	for _, line := range q.logged(m, evidence.Warned, stillFailing) {
		words := q.complaint(m, line)
		if _, _, ok := (causes.Catalogue{cause}).Match([]string{words}); !ok || !lasting(words) {
			continue
		}
		last = words
		if peer := remotePeer.FindString(line.Text); peer != "" {
			named[peer] = true
		}
	}
	return last, len(named)
}

// cutLinks comes before the rules for a member that is down, since replacing either end would mend nothing.
func (q *inquiry) cutLinks() {
	for _, cut := range q.Cuts {
		for _, id := range cut {
			q.explained[id] = true
		}
		a, b := q.nameOf(cut[0]), q.nameOf(cut[1])
		q.report(Finding{"LinkDown", Warning, a + " and " + b + " cannot reach each other", q.quote("EtcdLinksDegraded", "EtcdMembersDegraded"),
			"Both run, and a third member reaches both. All serve only while that one leads, so drains and restarts are held.",
			fmt.Sprintf("Check routes and firewalls for TCP port %d between the two, in both directions.", names.PeerPort)})
	}
}
