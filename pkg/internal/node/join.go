package node

import (
	"errors"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/aside"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/internal/room"
)

// join takes a node with no usable data towards an entry of the member list that waits for it.
func (s State) join(state cluster.Data, why reason.Reason) Step {
	step := s.makeWay(state, why)
	if step.Do != Look {
		step.Data = state
	}
	return step
}

func (s State) makeWay(state cluster.Data, why reason.Reason) Step {
	list, quorum := s.quorum()
	a := s.Assignment.Value
	// An entry that has run before has voted, and must not come back without its memory.
	at := slices.IndexFunc(list.Members, func(m cluster.Member) bool { return m.Address == a.Address && !m.Started() })
	switch {
	case !quorum || at < 0:
		return wait(why)
	case state != cluster.DataEmpty && s.paused(cluster.PauseData):
		return wait(why.Code.Saying("%s, and %s", why.Message, a.Paused.Holds(cluster.PauseData).Message))
	case s.Serving.Unread():
		// etcd asks any one peer for the list, and exits if that one lags behind ours. A read through each catches it up.
		return look(Serving)
	case s.Size.Unread():
		return look(Size)
	case s.Stock.Unread():
		return look(Stock)
	case s.Size.Is != fact.Present || s.Stock.Is != fact.Present:
		return unreadable(errors.Join(s.Size.Err, s.Stock.Err))
	case state != cluster.DataEmpty && s.Roster.Unread():
		return look(Roster)
	}
	stock, label := s.Stock.Value, s.label(state)
	need := room.Needs(room.Copy, s.Size.Value)
	expired, enough := aside.Expired(stock.With(label), stock.Free, need)
	switch {
	case !enough:
		return wait(reason.DiskFull.Saying("the disk under /var/lib/etcd is full: a join needs %s free while the old data is kept. %s",
			cluster.Bytes(need), usage(stock)))
	case stock.Current != nil:
		return Step{Do: SetAside, Label: label, Why: why}
	case len(expired) > 0:
		return Step{Do: Delete, Copies: expired, Why: reason.Joining.Saying("deleting %d old copies of its data", len(expired))}
	}
	id := list.Members[at].ID
	marks := s.marked(Identity{id, list.ClusterID}, false, 0)
	return Step{Do: Join, Member: id, Marks: marks, Why: reason.Joining.Saying("joining as member %s; %s", id, why.Message)}
}

// label calls data a learner's only if both the mark and the data itself say so, and a voter's if either does.
func (s State) label(state cluster.Data) aside.Label {
	data := s.Data.Value
	mark, ran := s.Marks.Value.Of(data.ClusterID)
	marked := ran && mark.Member == data.Member
	_, votes := entry(voters(s.Roster.Value), data.Member)
	switch {
	case state == cluster.DataEmpty || votes || marked && mark.Voter:
		return aside.Label(state)
	case marked && s.Roster.Is == fact.Present:
		return aside.Learner
	}
	return aside.Unproven
}
