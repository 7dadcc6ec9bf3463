package membership

import (
	"cmp"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
)

const (
	hookNotWritten = "HookNotWritten"
	hookRest       = 10 * time.Second
)

// hooks keeps a Machine from being drained for as long as it holds a member.
func (p *planner) hooks() *Step {
	occupied := map[string]bool{}
	for _, m := range p.Members {
		own, known := p.MachineOf(m)
		for _, machine := range p.Machines {
			// Of two deleted Machines that name one node, either may be the later.
			twin := own.Deleting && own.NodeName != "" && machine.NodeName == own.NodeName
			// A learner that has neither started nor been recorded is known by its address alone.
			joining := m.Learner && m.Node == "" && slices.Contains(machine.Addresses, m.Address)
			if known && machine.Name == own.Name || twin || joining {
				occupied[machine.Name] = true
			}
		}
	}
	for _, machine := range p.Machines {
		var step *Step
		switch {
		case !machine.Deleting && !machine.Hooked:
			step = &Step{Action: SetHook, Subject: machine.Name}
		case machine.Deleting && machine.Hooked && !occupied[machine.Name]:
			step = &Step{Action: ReleaseHook, Subject: machine.Name, Why: "it holds no member"}
		default:
			continue
		}
		if machine.HookRefusal == "" {
			return step
		}
		p.holds = append(p.holds, Hold{Stuck: true, Wait: *cluster.Waitf(hookNotWritten, "%s: %s", step, machine.HookRefusal)})
		if p.Now.Sub(machine.HookRefusedAt) >= hookRest {
			p.retry = cmp.Or(p.retry, step)
		}
	}
	return nil
}

// retryHook comes last, so that a hook that cannot be written holds back nothing else.
func (p *planner) retryHook() *Step { return p.retry }

// unhooked says why a node might be drained away under a new member. One whose member we have just removed
// for its data only goes back to how it was, and that repair must not wait.
func (p *planner) unhooked(n cluster.Node) *cluster.Wait {
	if p.Now.Sub(p.Ledger.Setbacks[n.UID].RebuiltAt) < p.Grace.Rebuild {
		return nil
	}
	if machine, ok := p.MachineOfNode(n); ok && !machine.Hooked {
		return cluster.Waitf("AwaitingHook", "its Machine %s has no deletion hook yet", machine.Name)
	}
	return p.Lacks(cluster.PartMachines)
}
