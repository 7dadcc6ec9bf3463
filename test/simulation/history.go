package simulation

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/request"
)

const (
	stormRounds = 40
	maxHosts    = 6
)

// Run plays the history that a seed stands for: a storm of faults, the repairs
// that only an admin can make, and a calm in which the cluster must converge
// and fall silent. The outcome is in w.Violation.
func (w *World) Run(seed uint64) {
	r := rand.New(rand.NewPCG(seed, 0))
	defer w.crash()
	w.weather = hostWeather
	if seed%2 == 1 {
		w.weather = slices.Concat(hostWeather, moreHostWeather)
		w.must("etcd " + []string{"3.5.26", "3.6.5"}[seed/2%2])
	}
	w.found(r)
	w.chance = r
	for round := 0; round < stormRounds && w.Violation == nil; round++ {
		for r.IntN(5) < 2 {
			w.strike(r)
		}
		w.Round()
	}
	w.chance = nil
	w.mend()
	w.converge()
}

func (w *World) must(event string) {
	if err := w.Do(event); err != nil {
		w.violate("the history is malformed: %v", err)
	}
}

func (w *World) found(r *rand.Rand) {
	for _, option := range []string{"machine-api", "api-servers follow"} {
		if r.IntN(2) == 0 {
			w.must(option)
		}
	}
	if r.IntN(10) == 0 {
		w.must("bootstrap")
		w.must("add a b c")
		return
	}
	w.must("install " + []string{"a b c", "a b c", "a b c", "a b c d", "a b c d e"}[r.IntN(5)])
	w.Settle()
	if r.IntN(3) == 0 {
		w.must("add " + w.newName())
	}
}

func (w *World) newName() string { return "n" + strconv.Itoa(w.next()) }

var (
	worldWeather = []string{
		"wait 3s", "wait 11s", "wait 11s", "wait 11s", "wait 1m", "wait 6m", "crash", "crash", "revision", "revision", "bad-revision",
		"pause member-removal", "pause member-join", "pause all", "resume", "resume", "resume", "bootstrap-complete",
		"unreadable turn", "unreadable machines", "unreadable ledger", "readable", "readable", "readable", "refuse-hooks", "allow-hooks",
	}
	hostWeather = []string{
		"power-off", "isolate", "hang", "slow", "move", "delete-node", "wipe", "damage", "foreign", "destroy", "reincarnate", "etcdctl-remove", "lose-guard",
		"delete-machine", "delete-machine", "retire", "unretire", "second-nic", "add", "add", "drain", "drain", "drain", "drain",
	}
	moreHostWeather = []string{"shut-down", "lose-guard", "kill-kubelet", "kill-kubelet", "replace", "replace"}
)

func (w *World) strike(r *rand.Rand) {
	if r.IntN(3) == 0 {
		w.must(worldWeather[r.IntN(len(worldWeather))])
		return
	}
	h := w.host(w.hosts[r.IntN(len(w.hosts))].name)
	verb := w.weather[r.IntN(len(w.weather))]
	if sequel := h.sequel(); sequel != "" && r.IntN(4) > 0 {
		verb = sequel
	}
	switch {
	case !w.possible(verb, h):
	case verb == "add":
		w.must("add " + w.newName())
	default:
		w.must(verb + " " + h.name)
	}
}

// sequel is what is likely to happen next to a host in trouble.
func (h *host) sequel() string {
	switch {
	case h.destroyed:
		return "delete-node"
	case h.off:
		return "power-on"
	case h.kubeletDead && h.machine != nil && !h.machine.Deleting:
		return "delete-machine"
	case h.isolated || h.hung || h.slow || h.stalled:
		return "mend"
	case h.uid == "":
		return "register"
	case h.drain == drained && h.running && !h.leaving():
		return "reboot"
	case h.drain != notDraining && !h.leaving():
		return "uncordon"
	}
	return ""
}

func (h *host) leaving() bool { return h.retire != "" || h.machine != nil && h.machine.Deleting }

func (w *World) possible(verb string, h *host) bool {
	voters := w.voters()
	switch {
	case h.bootstrap || h.destroyed && verb != "delete-node":
		return false
	case verb == "add":
		return len(w.hosts) < maxHosts
	case verb == "delete-machine":
		return h.machine != nil && h.machine.Hooked
	case verb == "drain":
		// The second voter of a new cluster is unprotected until its guard is Ready.
		return h.uid != "" && h.drain == notDraining && (voters > 2 || h.guard != nil && h.guard.Ready)
	case verb == "replace":
		v := w.View()
		_, err := request.Judge(v, request.Request{Kind: request.Replace, Node: h.name, Member: h.id})
		return err == nil && !slices.ContainsFunc(v.Nodes, func(n cluster.Node) bool { return n.Retire == cluster.Replace })
	case verb == "foreign":
		return h.revision == 0 && w.memberAt(h.address) == nil && w.operator.passes[membershipController] == nil
	case verb == "etcdctl-remove":
		return w.quorate() && voters > 2 && w.member(h.id) != nil && w.canSpare()
	case slices.Contains([]string{"wipe", "damage", "destroy", "reincarnate", "move"}, verb):
		return w.canSpare()
	}
	return true
}

// canSpare reports whether a majority could still return by itself after one
// more lasting loss. Anything worse is a disaster, which no planner repairs.
func (w *World) canSpare() bool {
	voters, sound := w.count(func(m *member) bool {
		h := w.holder(m)
		return h != nil && h.address == m.address && h.delivered == m.address && h.advertised == m.address
	})
	return 2*(sound-1) > voters && w.operator.passes[membershipController] == nil
}

// mend ends the faults, and supplies machines for those that are gone.
func (w *World) mend() {
	for _, event := range []string{"resume", "bootstrap-complete", "readable", "allow-hooks"} {
		w.must(event)
	}
	if w.bad == w.api.Latest {
		w.must("revision")
	}
	staying := 0
	for _, h := range w.hosts {
		switch {
		case h.bootstrap:
		case h.destroyed:
			h.unregister()
			if h.machine != nil {
				h.machine.Deleting = true
			}
		default:
			w.must("power-on " + h.name)
			w.must("mend " + h.name)
			w.must("uncordon " + h.name)
			if h.uid == "" {
				w.must("register " + h.name)
			}
			if !h.leaving() && h.data != cluster.DataForeign {
				staying++
			}
		}
	}
	for ; staying < 3; staying++ {
		w.must("add " + w.newName())
	}
}

func (w *World) converge() {
	// The longest that anything is meant to wait is the hour between two rebuilds.
	for _, pause := range []string{"11s", "11s", "3m", "6m", "20m", "1h", "11s", "3m"} {
		if w.Settle(); w.unsettled() == "" {
			break
		}
		w.must("wait " + pause)
	}
	w.Settle()
	if why := w.unsettled(); why != "" {
		w.violate("no convergence: %s", why)
	}
	writes := w.writes
	w.must("crash")
	for range 2 {
		w.Round()
		w.api.Now = w.api.Now.Add(24 * time.Hour)
	}
	if w.writes != writes {
		w.violate("a settled cluster is not silent")
	}
}
