package chaos

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/anishathalye/porcupine"
	"go.etcd.io/etcd/api/v3/mvccpb"
)

type verb int

const (
	read verb = iota
	write
	swap
)

// operation is one call. No two write the same value.
type operation struct {
	client int
	verb   verb
	// value is what was written, or read.
	key, value, expect string
	called, returned   time.Duration
	// answered is false if the outcome is unknown.
	answered bool
	// revision is that of a write that was acknowledged.
	revision int64
}

func (op operation) wrote() bool { return op.revision != 0 }

// change is an event of a watch.
type change struct {
	key, value        string
	revision, version int64
}

func changeOf(kv *mvccpb.KeyValue) change {
	return change{string(kv.Key), string(kv.Value), kv.ModRevision, kv.Version}
}

type history struct {
	// started is what the operations' times count from.
	started    time.Time
	operations []operation
	watches    [][]change
	// final is what etcd held in the end.
	final map[string]change
}

// register is one key. Each operation carries its own outcome.
var register = porcupine.Model{
	Init: func() any { return "" },
	Step: func(state, input, _ any) (bool, any) {
		switch op := input.(operation); {
		case op.verb == read:
			return state == op.value, state
		case op.verb == write:
			return true, op.value
		case op.wrote():
			return state == op.expect, op.value
		default:
			return state != op.expect, state
		}
	},
}

const maxViolations = 20

// check lists what the history shows to be wrong. An incomplete one can only be checked for linearizability.
func (h history) check(complete bool) []string {
	violations := h.linearizable()
	if complete {
		violations = append(violations, h.watched()...)
	}
	if !slices.ContainsFunc(h.operations, operation.wrote) {
		violations = append(violations, "no write was acknowledged")
	}
	return violations[:min(len(violations), maxViolations)]
}

func (h history) linearizable() (violations []string) {
	seen := map[string]bool{}
	for _, c := range slices.Concat(h.watches...) {
		seen[c.value] = true
	}
	for _, op := range h.operations {
		seen[op.value] = seen[op.value] || op.verb == read && op.answered
	}
	byKey := map[string][]porcupine.Operation{}
	for _, op := range h.operations {
		// A write without an answer happened, at any later time, if anyone saw it. Otherwise it changed nothing that matters.
		if !op.answered && (op.verb == read || !seen[op.value]) {
			continue
		} else if !op.answered {
			op.returned, op.revision = math.MaxInt64, -1
		}
		byKey[op.key] = append(byKey[op.key], porcupine.Operation{ClientId: op.client, Input: op, Call: int64(op.called), Return: int64(op.returned)})
	}
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		switch porcupine.CheckOperationsTimeout(register, byKey[key], time.Minute) {
		case porcupine.Illegal:
			violations = append(violations, "the history of "+key+" is not linearizable")
		case porcupine.Unknown:
			violations = append(violations, "the history of "+key+" could not be checked in a minute")
		}
	}
	return violations
}

// watched demands that each watch saw every version of every key once, in order, up to what etcd holds.
func (h history) watched() (violations []string) {
	for id, changes := range h.watches {
		last, at := map[string]change{}, map[int64]change{}
		var revision int64
		for _, c := range changes {
			if c.revision <= revision || c.version != last[c.key].version+1 {
				violations = append(violations, fmt.Sprintf("watch %d got version %d of %s at revision %d, after version %d and revision %d",
					id, c.version, c.key, c.revision, last[c.key].version, revision))
			}
			last[c.key], at[c.revision], revision = c, c, c.revision
		}
		if !maps.Equal(last, h.final) {
			violations = append(violations, fmt.Sprintf("etcd does not hold what watch %d was told", id))
		}
		for _, op := range h.operations {
			if c := at[op.revision]; op.wrote() && (c.key != op.key || c.value != op.value) {
				violations = append(violations, fmt.Sprintf("the acknowledged write of %s at revision %d is lost to watch %d", op.key, op.revision, id))
			}
		}
	}
	return violations
}

// maxLag is how many seconds of writes a moment may lack. A change is dated when a node captures it, which is later.
const maxLag = 2 * time.Second

// matches demands that keys are exactly what etcd held at one revision, with no write from after the moment.
// lag is the span of the writes that were acknowledged before the moment, and are missing.
func (h history) matches(keys map[string]change, moment time.Duration) (lag time.Duration, err error) {
	var revision int64
	for _, c := range keys {
		revision = max(revision, c.revision)
	}
	held := map[string]change{}
	for _, c := range h.watches[0] {
		if c.revision <= revision {
			held[c.key] = c
		}
	}
	if !maps.Equal(keys, held) {
		return 0, fmt.Errorf("etcd never held that: it is not the state of revision %d", revision)
	}
	var missing []time.Duration
	for _, op := range h.operations {
		switch {
		case !op.wrote():
		case op.revision <= revision && op.called > moment:
			return 0, fmt.Errorf("it has revision %d, which was written %s later", op.revision, op.called-moment)
		case op.revision > revision && op.returned < moment:
			missing = append(missing, op.returned)
		}
	}
	if len(missing) > 0 {
		lag = slices.Max(missing) - slices.Min(missing)
	}
	if lag > maxLag {
		err = fmt.Errorf("it lacks the last %s of acknowledged writes", lag.Round(time.Millisecond))
	}
	return lag, err
}
