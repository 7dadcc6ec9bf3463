package quorumguard

import (
	"context"
	"errors"
	"testing"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// unreadNode has one gate to open, and panics at any write.
type unreadNode struct {
	hands
	err error
}

func (unreadNode) View() cluster.View { return cluster.View{} }

func (unreadNode) Plan() Plan { return Plan{Ungate: []cluster.Guard{{Node: "a", Gated: true}}} }

func (n unreadNode) Schedulable(context.Context, string) (bool, error) { return false, n.err }

func TestAGateWhoseNodeCannotBeReadStaysShutAndIsTriedAgain(t *testing.T) {
	timeout := errors.New("timeout")
	if err := Loosen(t.Context(), unreadNode{err: timeout}); !errors.Is(err, timeout) {
		t.Errorf("got %v", err)
	}
}
