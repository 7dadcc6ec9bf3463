package chaos

import (
	"math/rand/v2"
	"slices"
	"time"
)

// Lane is a sequence of steps. The lanes run side by side.
type Lane string

// The lanes. Each of MemberFaults waits until the cluster has recovered from the last. The witness fills Observed.
const (
	MemberFaults Lane = "member faults"
	SideFaults   Lane = "side faults"
	Pressure     Lane = "pressure"
	Work         Lane = "work"
	Observed     Lane = "observed"
)

// Kind is a kind of step.
type Kind string

// The faults and the work.
const (
	PowerCut     Kind = "power-cut"
	Partition    Kind = "partition"
	Freeze       Kind = "freeze"
	Kill         Kind = "kill"
	Wipe         Kind = "wipe"
	Destroy      Kind = "destroy"
	FullDisk     Kind = "full-disk"
	FullVolume   Kind = "full-file-system"
	OneWay       Kind = "one-way-partition"
	Revert       Kind = "revert"
	Blackout     Kind = "cluster-power-cut"
	KillOperator Kind = "kill-operator"
	KillAPI      Kind = "kill-api-server"

	DelayAPI    Kind = "api-delay"
	Starve      Kind = "cpu-starvation"
	SlowDisk    Kind = "slow-disk"
	StoreOutage Kind = "store-outage"

	Rollout       Kind = "rollout"
	Upgrade       Kind = "upgrade"
	RotateLeaves  Kind = "rotate-leaves"
	RotateSigners Kind = "rotate-signers"
	Drain         Kind = "drain"
	Defrag        Kind = "defrag"
	Backup        Kind = "backup"
)

// losesData reports whether a member may be removed after such a fault.
func (k Kind) losesData() bool { return k == Wipe || k == Destroy || k == Revert }

// The slots below these pick a node by the order of names.
const (
	leaderSlot = voters + iota
	operatorSlot
	slots
)

// Step waits for Gap after the step before it has ended, and keeps its fault or drain up for Hold.
type Step struct {
	Kind Kind          `json:"kind"`
	Slot int           `json:"slot"`
	Gap  time.Duration `json:"gapNanoseconds"`
	Hold time.Duration `json:"holdNanoseconds"`
	// Also strikes the next node at the same time, which takes the quorum.
	Also Kind `json:"also,omitempty"`
	// Strength, from 0 to below 1, picks among the degrees and variants of a fault.
	Strength float64 `json:"strength"`
}

// scale maps the step's strength onto a range.
func scale[N ~int | ~int64](s Step, least, limit N) N {
	return least + N(s.Strength*float64(limit-least))
}

// Schedule holds more steps than a run has time for.
type Schedule map[Lane][]Step

// pair is the card for two faults at once. The second never loses data, or nothing could save the writes.
const pair Kind = "pair"

var (
	firstOfPair  = []Kind{PowerCut, Partition, Freeze, Wipe, Revert, FullVolume}
	secondOfPair = []Kind{PowerCut, Partition, Freeze, Kill}
)

// Each lane deals from a shuffled deck, so that a run meets every kind before it repeats one.
var lanes = []struct {
	lane           Lane
	minGap, maxGap time.Duration
	deck           []Kind
}{
	{MemberFaults, time.Second / 2, 7 * time.Second, []Kind{
		PowerCut, PowerCut, Partition, Partition, OneWay, OneWay, OneWay, Freeze, Freeze, Kill, Kill, Kill,
		Wipe, Revert, Revert, Destroy, FullDisk, FullVolume, FullVolume, pair, pair, Blackout,
	}},
	{SideFaults, 5 * time.Second, 40 * time.Second, append(slices.Repeat([]Kind{KillOperator}, 6), KillAPI)},
	{Work, 4 * time.Second, 16 * time.Second, []Kind{Rollout, Rollout, Upgrade, RotateLeaves, RotateSigners, Drain, Drain, Drain, Defrag, Defrag, Backup}},
	{Pressure, 5 * time.Second, 25 * time.Second, []Kind{DelayAPI, DelayAPI, Starve, SlowDisk, SlowDisk, StoreOutage}},
}

// NewSchedule depends on nothing but its arguments, and a longer one begins with the shorter.
func NewSchedule(seed uint64, duration time.Duration) Schedule {
	schedule := Schedule{}
	for i, l := range lanes {
		random := rand.New(rand.NewPCG(seed, uint64(i)))
		between := func(least, most time.Duration) time.Duration {
			return (least + time.Duration(random.Int64N(int64(most-least)))).Truncate(time.Millisecond)
		}
		for total := time.Duration(0); total < duration; {
			for _, card := range random.Perm(len(l.deck)) {
				step := Step{
					Kind: l.deck[card], Slot: random.IntN(slots), Gap: between(l.minGap, l.maxGap), Strength: random.Float64(),
					// Holds fall on both sides of the time after which a member counts as down.
					Hold: between(time.Second, 14*time.Second),
				}
				if step.Kind == pair {
					step.Kind, step.Also = firstOfPair[random.IntN(len(firstOfPair))], secondOfPair[random.IntN(len(secondOfPair))]
				}
				schedule[l.lane], total = append(schedule[l.lane], step), total+step.Gap
			}
		}
	}
	return schedule
}
