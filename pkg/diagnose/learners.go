package diagnose

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/internal/room"
)

// overfullLearners finds one whose database has outgrown the voters'. If theirs fill the quota too, joining afresh would mend nothing.
func (q *inquiry) overfullLearners() {
	fills := func(m cluster.Member) bool { return q.storage(m).Size >= room.Brim(q.quota(m)) }
	for _, m := range q.Learners() {
		n, _ := q.NodeOf(m)
		stopped := n.Report != nil && n.Report.Reason == reason.LearnerOverQuota
		outgrown := fills(m) && !slices.ContainsFunc(q.Voters(), fills)
		if q.explained[m.ID] || !stopped && !outgrown {
			continue
		}
		lines := q.about(m)
		if outgrown {
			lines = slices.Insert(lines, 0, q.usage(m))
		}
		q.report(Finding{"LearnerOverQuota", q.explain(m), "The database of learner " + q.NameOf(m) + " fills the quota", lines,
			"A learner cannot be defragmented, so at the quota it raises NOSPACE for the whole cluster, again and again.",
			q.fix("Its node stops it once it raises the alarm, and it joins afresh, "+
				"unless space-repair, data-repair, member-removal or member-join is paused.",
				fmt.Sprintf("If `etcdctl member list` still shows it as a learner, run `etcdctl member remove %s`, ", m.ID)+
					"move /var/lib/etcd/member on its node aside, and let it join afresh.")})
	}
}

// added is the latest sign of when a learner came. Its Node can be far older.
func (q *inquiry) added(m cluster.Member) time.Time {
	times := []time.Time{{}}
	if node := q.e.Nodes[q.NameOf(m)]; node != nil {
		times = append(times, node.CreationTimestamp.Time)
	}
	if pod := memberPod(q.e, q.NameOf(m)); pod != nil {
		times = append(times, pod.CreationTimestamp.Time)
	}
	// A learner in a crash loop logs it again at each start.
	for _, voter := range q.Voters() {
		for _, line := range q.log(voter).Signs[evidence.Added] {
			if strings.Contains(line.Text, `"added-peer-id":"`+m.ID.String()+`"`) {
				times = append(times, line.At)
			}
		}
	}
	return slices.MaxFunc(times, time.Time.Compare)
}

func (q *inquiry) stuckLearners() {
	for _, m := range q.Learners() {
		began := m.Since
		if began.IsZero() || q.e.Account == nil {
			began = q.added(m)
		}
		patience := q.Grace.Learner
		if m.Health == cluster.Unseen && q.e.Account != nil {
			patience = 3 * q.Grace.Down
		}
		if q.age(began) < patience || q.explained[m.ID] {
			continue
		}
		state := "has not been promoted"
		if !m.Started() {
			state = "has never started"
		}
		q.report(Finding{"LearnerStuck", q.explain(m), fmt.Sprintf("Learner %s %s", q.NameOf(m), state), q.about(m),
			"A new member was added and has not caught up. No other node can join while it holds the learner's place.",
			q.fix("Check the node, and "+logsCommand(q.NameOf(m))+". If the machine is lost, delete its Node. "+
				fmt.Sprintf("The operator gives up a learner after %s without progress.", q.Grace.Learner),
				fmt.Sprintf("Repair its node. If that is lost, run `etcdctl member remove %s` in a healthy etcd pod.", m.ID))})
	}
}
