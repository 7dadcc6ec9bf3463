package host

import (
	"context"
	"errors"
	"os/exec"
	"strings"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/etcdlog"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/member/datadir"
)

const (
	// VerifyCommand is the subcommand of quorate-member that runs datadir.Verify.
	VerifyCommand = "verify-data"
	// ExitDamaged is its exit status for damaged data, and also Go's for a crash.
	ExitDamaged = 2
)

type store struct{ dir datadir.Dir }

// judged tells a fault of the data from one of the moment.
func judged[T any](value T, err error) fact.Of[T] {
	if datadir.IsDamage(err) {
		return fact.Of[T]{Is: fact.Damaged, Err: err}
	}
	return fact.From(value, err)
}

func (s store) Identity() fact.Of[node.Identity] {
	logs, err := etcdlog.Files(s.dir.Log())
	if err == nil && len(logs) == 0 {
		return fact.Of[node.Identity]{Is: fact.Absent}
	}
	var who node.Identity
	if err == nil {
		who.Member, who.ClusterID, err = etcdlog.Owner(logs[len(logs)-1])
	}
	return fact.From(who, err)
}

func (s store) LogEnd() fact.Of[cluster.LogEnd] { return judged(s.dir.LogEnd()) }

func (s store) Inspect() fact.Of[node.Identity] {
	contents, err := s.dir.Inspect()
	if err != nil {
		return fact.Of[node.Identity]{Err: err}
	}
	return Found(contents)
}

// Found makes a fact of a quick look.
func Found(c datadir.Contents) fact.Of[node.Identity] {
	found := fact.Known(node.Identity{Member: c.Member, ClusterID: c.ClusterID})
	if c.State == cluster.DataDamaged {
		found.Is, found.Err = fact.Damaged, errors.New(c.Fault)
	} else if c.State != cluster.DataIntact {
		found.Is = fact.Absent
	}
	return found
}

func (s store) Roster() fact.Of[[]cluster.Member] {
	members, _, err := s.dir.Members()
	return judged(members, err)
}

// Verify runs in a process of its own, since damage can crash bbolt.
func (s store) Verify(ctx context.Context) (node.Outcome, string) {
	out, err := exec.CommandContext(ctx, "/proc/self/exe", VerifyCommand, string(s.dir)).CombinedOutput()
	if err == nil {
		return node.Sound, ""
	}
	fault, _, _ := strings.Cut(strings.TrimSpace(string(out)), "\n")
	var exit *exec.ExitError
	damaged := errors.As(err, &exit) && exit.ExitCode() == ExitDamaged
	if damaged && !strings.Contains(string(out), "out of memory") {
		return node.Faulty, fault
	}
	return node.Inconclusive, fault
}
