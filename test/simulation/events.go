package simulation

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
)

// Do makes one event happen, such as "power-off a b" or "wait 10s".
func (w *World) Do(event string) error {
	verb, rest, _ := strings.Cut(event, " ")
	if w.Verbose {
		w.Log(event)
	}
	if do, ok := worldEvents[verb]; ok {
		return do(w, rest)
	}
	do, ok := hostEvents[verb]
	if fault, isFault := faults[verb]; isFault {
		do, ok = fault, true
		w.faults++
	}
	if !ok || rest == "" {
		return fmt.Errorf("unknown event %q", event)
	}
	for name := range strings.FieldsSeq(rest) {
		h := w.host(name)
		if h == nil {
			return fmt.Errorf("event %q names the unknown host %s", event, name)
		}
		do(w, h)
	}
	return nil
}

// faults strike without asking the budget.
var faults = map[string]func(*World, *host){
	"power-off":   func(_ *World, h *host) { h.stop() },
	"destroy":     func(_ *World, h *host) { h.destroy() },
	"isolate":     func(_ *World, h *host) { h.isolated = true },
	"hang":        func(_ *World, h *host) { h.hung, h.running = true, false },
	"slow":        func(_ *World, h *host) { h.slow = true },
	"wipe":        func(_ *World, h *host) { h.running, h.data, h.id = false, cluster.DataEmpty, 0 },
	"damage":      func(_ *World, h *host) { h.running, h.data = false, cluster.DataDamaged },
	"foreign":     func(_ *World, h *host) { h.running, h.data, h.id = false, cluster.DataForeign, 0xbad },
	"delete-node": func(_ *World, h *host) { h.unregister() },
	"lose-guard":  func(_ *World, h *host) { h.guard, h.stalled = nil, true },
	// Kubernetes marks the pods of a silent node unready.
	"kill-kubelet": func(_ *World, h *host) {
		h.kubeletDead = true
		if h.guard != nil {
			h.setGuardReady(false)
		}
	},
	// shut-down is a clean power-off, before which the kubelet ends all pods.
	"shut-down": func(_ *World, h *host) {
		h.stop()
		if h.guard != nil {
			h.guard.Pending, h.guard.Finished = false, true
			h.setGuardReady(false)
		}
	},
	"move": func(w *World, h *host) {
		h.running, h.address = false, w.newAddress()
		if h.machine != nil {
			h.machine.Addresses = h.addresses()
		}
	},
	"etcdctl-remove": func(w *World, h *host) {
		if err := w.remove(h.id); err != nil {
			w.decided("etcdctl: %v", err)
		}
	},
}

var hostEvents = map[string]func(*World, *host){
	"power-on":       func(_ *World, h *host) { h.off = h.destroyed },
	"mend":           func(_ *World, h *host) { h.mend() },
	"register":       func(w *World, h *host) { h.uid = cluster.NodeUID(w.newPod().UID) },
	"second-nic":     func(w *World, h *host) { h.extra = append(h.extra, w.newAddress()) },
	"delete-machine": func(_ *World, h *host) { h.machine.Deleting = true },
	"retire":         func(_ *World, h *host) { h.retire = string(cluster.Retire) },
	"retire-to-two":  func(_ *World, h *host) { h.retire = string(cluster.RetireToTwo) },
	"retire-typo":    func(_ *World, h *host) { h.retire = "ture" },
	"replace":        func(_ *World, h *host) { h.replace = h.id },
	"unretire":       func(_ *World, h *host) { h.retire = "" },
	"drain":          func(_ *World, h *host) { h.drain = cordoning },
	"cordon":         func(_ *World, h *host) { h.cordoned = true },
	"abandon-drain":  func(_ *World, h *host) { h.drain = notDraining },
	"uncordon":       func(_ *World, h *host) { h.cordoned, h.drain, h.siblingsGone = false, notDraining, false },
	// reboot is the power-off that a finished drain entitles to.
	"reboot": func(w *World, h *host) {
		if h.drain != drained {
			w.decided("%s is not drained and stays up", h.name)
			return
		}
		w.Stats["reboot"]++
		w.keepingQuorum("reboot of drained "+h.name, w.answersForReboot(h), h.stop)
	},
}

var worldEvents = map[string]func(*World, string) error{
	"install": func(w *World, hosts string) error {
		for name := range strings.FieldsSeq(hosts) {
			w.seat(w.addHost(name))
		}
		return nil
	},
	"bootstrap": func(w *World, strategy string) error {
		w.api.Bootstrap.Delayed = strategy == "delayed"
		h := &host{name: names.BootstrapMember, bootstrap: true, address: w.newAddress()}
		w.hosts = append(w.hosts, h)
		w.seat(h)
		return nil
	},
	"add": func(w *World, hosts string) error {
		for name := range strings.FieldsSeq(hosts) {
			w.addHost(name)
		}
		return nil
	},
	// reincarnate makes a new machine with the name and address of an old one.
	"reincarnate": func(w *World, name string) error {
		old := w.host(name)
		if old == nil {
			return fmt.Errorf("unknown host %s", name)
		}
		w.faults++
		old.destroy()
		old.unregister()
		h := w.addHost(name)
		h.address = old.address
		if old.machine != nil {
			old.machine.Deleting = true
			h.machine.Name, h.machine.Addresses = old.machine.Name+"x", h.addresses()
		}
		return nil
	},
	"wait": func(w *World, text string) error {
		d, err := time.ParseDuration(text)
		w.api.Now = w.api.Now.Add(d)
		return err
	},
	"pause":    func(w *World, words string) (err error) { w.api.Paused, err = cluster.ParsePause(words); return err },
	"replicas": func(w *World, n string) (err error) { w.api.MachineSetReplicas, err = strconv.Atoi(n); return err },
	"topology": func(w *World, name string) error { w.api.Topology = cluster.Topology(name); return nil },
	"etcd": func(w *World, version string) error {
		if w.version = cluster.ParseVersion(version); !w.version.Known() {
			return fmt.Errorf("%q is no version of etcd", version)
		}
		return nil
	},
	"api-servers": func(w *World, state string) error {
		w.api.APIServers.Managed, w.apiServersLag = true, state == "lag"
		w.teachAPIServers()
		return nil
	},
	"resume":             plain(func(w *World) { w.api.Paused = nil }),
	"machine-api":        plain((*World).startMachineAPI),
	"ipv6":               plain(func(w *World) { w.ipv6 = true }),
	"unsafe":             plain(func(w *World) { w.api.Unsafe = true }),
	"bootstrap-complete": plain(func(w *World) { w.api.Bootstrap.Complete = true }),
	"revision":           plain(func(w *World) { w.api.Latest++ }),
	"bad-revision":       plain(func(w *World) { w.api.Latest++; w.bad = w.api.Latest }),
	"operator-away":      plain(func(w *World) { w.operatorAway = true; w.crash() }),
	"operator-back":      plain(func(w *World) { w.operatorAway = false }),
	"crash":              plain((*World).crash),
	"refuse-hooks":       plain(func(w *World) { w.hooksRefused = true }),
	"allow-hooks":        plain(func(w *World) { w.hooksRefused = false }),
	"readable":           plain(func(w *World) { w.api.Unknown = nil }),
	"unreadable": func(w *World, part string) error {
		w.api.Unknown = map[cluster.Part]cluster.Wait{cluster.Part(part): *cluster.Waitf("ObjectUnreadable", "the %s cannot be read", part)}
		return nil
	},
}

func plain(do func(*World)) func(*World, string) error {
	return func(w *World, _ string) error { do(w); return nil }
}

func (w *World) addHost(name string) *host {
	h := &host{name: name, uid: cluster.NodeUID(w.newPod().UID), address: w.newAddress(), data: cluster.DataEmpty}
	w.hosts = append(w.hosts, h)
	if w.machineAPI {
		w.startMachineAPI()
	}
	return h
}

func (w *World) startMachineAPI() {
	w.machineAPI = true
	for _, h := range w.hosts {
		if h.machine == nil && !h.bootstrap && !h.destroyed {
			h.machine = &cluster.Machine{Name: "machine-" + h.name, NodeName: h.name, Addresses: h.addresses()}
		}
	}
}

// seat makes a host a serving voter.
func (w *World) seat(h *host) {
	h.data, h.id, h.running, h.revision = cluster.DataIntact, w.newID(), true, w.api.Latest
	h.delivered, h.advertised = h.address, h.address
	w.members = append(w.members, &member{id: h.id, name: h.name, address: h.address, caughtUp: true})
}
