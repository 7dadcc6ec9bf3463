package chaos

import (
	"math/rand/v2"
	"time"
)

// Lane is a sequence of steps. The lanes run side by side.
type Lane string

// The lanes. MemberFaults take one member at a time, so never a majority. The witness fills Observed.
const (
	MemberFaults Lane = "member faults"
	SideFaults   Lane = "side faults"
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
	KillOperator Kind = "kill-operator"
	KillAPI      Kind = "kill-api-server"

	Rollout       Kind = "rollout"
	Upgrade       Kind = "upgrade"
	RotateLeaves  Kind = "rotate-leaves"
	RotateSigners Kind = "rotate-signers"
	Drain         Kind = "drain"
	Defrag        Kind = "defrag"
	Backup        Kind = "backup"
)

// leaderSlot picks the leader. The slots below it pick a node by the order of names.
const leaderSlot = 3

// Step waits for Gap after the step before it has ended, and keeps its fault or drain up for Hold.
type Step struct {
	Kind Kind          `json:"kind"`
	Slot int           `json:"slot"`
	Gap  time.Duration `json:"gapNanoseconds"`
	Hold time.Duration `json:"holdNanoseconds"`
}

// Schedule holds more steps than a run has time for.
type Schedule map[Lane][]Step

// Each lane deals from a shuffled deck, so that a short run still meets every kind.
var lanes = []struct {
	lane           Lane
	minGap, maxGap time.Duration
	deck           []Kind
}{
	{MemberFaults, time.Second / 2, 7 * time.Second, []Kind{PowerCut, PowerCut, Partition, Partition, Freeze, Freeze, Kill, Kill, Kill, Wipe, Destroy, FullDisk}},
	{SideFaults, 5 * time.Second, 40 * time.Second, []Kind{KillOperator, KillOperator, KillOperator, KillOperator, KillOperator, KillOperator, KillAPI}},
	{Work, 4 * time.Second, 16 * time.Second, []Kind{Rollout, Rollout, Upgrade, RotateLeaves, RotateSigners, Drain, Drain, Drain, Defrag, Defrag, Backup}},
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
				// Holds fall on both sides of the 5 s after which a member counts as down.
				step := Step{l.deck[card], random.IntN(leaderSlot + 1), between(l.minGap, l.maxGap), between(time.Second, 12*time.Second)}
				schedule[l.lane], total = append(schedule[l.lane], step), total+step.Gap
			}
		}
	}
	return schedule
}
