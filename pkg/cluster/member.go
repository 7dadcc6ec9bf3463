package cluster

import (
	"fmt"
	"net/netip"
	"strconv"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/causes"
)

// ID is an etcd member ID or cluster ID. As text it is hexadecimal, as etcdctl prints it.
type ID uint64

func (id ID) String() string { return strconv.FormatUint(uint64(id), 16) }

// MarshalText implements encoding.TextMarshaler.
func (id ID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (id *ID) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 16, 64)
	if err != nil {
		return fmt.Errorf("%q is not a hexadecimal etcd ID", text)
	}
	*id = ID(n)
	return nil
}

// Health is what a probe learned about a member.
type Health string

const (
	// Unknown means that no quorum could be asked. It is never health.
	Unknown Health = ""
	// Healthy means that the member has a leader and is caught up.
	Healthy Health = "healthy"
	// Slow means that the member is in touch with the quorum but does not serve.
	Slow Health = "slow"
	// Unseen means that neither we nor the quorum hear from the member.
	Unseen Health = "unreachable"
)

// Member is an entry of etcd's member list.
type Member struct {
	ID ID
	// Name is empty until the member has started once.
	Name string
	// Address is the host of its registered peer URL.
	Address netip.Addr
	Learner bool
	Leader  bool

	// Version is what it answers with, if it does. Alarmed is true if it reports an alarm.
	Version Version
	Alarmed bool

	Health Health
	// Since is when Health last changed.
	Since time.Time
	// Progress is when a learner was first seen or last advanced.
	Progress time.Time
	// Clients counts its connections, apart from those to localhost. It is 0 if unknown, since the operator has one.
	Clients int `json:"-"`
	// RedialBy is when clients that backed off during its last absence will all have tried it again.
	RedialBy time.Time `json:"-"`

	// Node is the Node it runs on, or empty if that is gone. See Match.
	Node      NodeUID
	Bootstrap bool
}

// Started reports whether the member has ever run.
func (m Member) Started() bool { return m.Name != "" }

// turnAllowance bounds how long a restart of ours excuses a member's silence,
// so that a node that dies during its turn can still be replaced.
const turnAllowance = 2 * time.Minute

// Down reports whether the quorum has missed a member for long enough, outside
// a restart of ours or a defragmentation.
func (v View) Down(m Member) bool {
	restarting := v.Turn != nil && v.Turn.Member == m.ID && v.Turn.Purpose == Restart
	if restarting && m.Node != "" && v.Now.Sub(v.Turn.Since) < turnAllowance {
		return false
	}
	// A turn that cannot be read may be its own.
	if v.Lacks(PartTurn) != nil && v.Now.Sub(m.Since) < turnAllowance && m.Node != "" {
		return false
	}
	return m.Health == Unseen && v.Now.Sub(m.Since) >= v.Grace.Down && !v.StorageOf(m).Defragmenting
}

// Ailment words why a member is not healthy.
func (v View) Ailment(m Member) string {
	name := v.NameOf(m)
	n, _ := v.NodeOf(m)
	if n.Report != nil && n.Report.Waiting != "" {
		return fmt.Sprintf("%s is not running: %s", name, n.Report.Waiting)
	}
	if n.Report != nil && n.Report.Exit.Code != "" {
		return name + " " + causes.Explain(n.Report.Exit)
	}
	if v.StorageOf(m).Defragmenting {
		return name + " is being defragmented"
	}
	if m.Health == Slow && v.CutOff(m) {
		return fmt.Sprintf("%s is cut off: %s", name, v.Severed().Message)
	}
	switch m.Health {
	case Unseen:
		return fmt.Sprintf("%s has been unreachable since %s", name, Clock(m.Since))
	case Slow:
		return fmt.Sprintf("%s has not been caught up since %s", name, Clock(m.Since))
	default:
		return fmt.Sprintf("the health of %s is unknown", name)
	}
}
