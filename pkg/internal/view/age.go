package view

import (
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
)

// Why a part is unknown.
const (
	Damaged    = "ObjectDamaged"
	Missing    = "ObjectMissing"
	Unreadable = "ObjectUnreadable"
	// NotReadYet is no news until it lasts.
	NotReadYet = "ObjectNotReadYet"
	CannotSee  = "CannotSee"
)

const (
	// healthLife is in units of a probe's patience. It covers two probes, each of up to four questions in a row.
	healthLife = 8
	// watchLife outlasts the back-off of a watch that has broken.
	watchLife = 2 * time.Minute
)

// watched names what each watched part is read from.
var watched = map[cluster.Part]string{
	cluster.PartLedger:     "ConfigMap " + names.Namespace + "/" + names.Ledger,
	cluster.PartTurn:       "ConfigMap " + names.Namespace + "/" + names.Turn,
	cluster.PartMachines:   "the Machines of " + names.MachineNamespace,
	cluster.PartNetwork:    "network.config.openshift.io/cluster",
	cluster.PartConfig:     "etcd/cluster",
	cluster.PartAPIServers: "the revisions of kubeapiserver/cluster",
}

// lack marks a part unknown. The first cause stands.
func lack(v *cluster.View, part cluster.Part, reason, format string, args ...any) {
	if v.Unknown == nil {
		v.Unknown = map[cluster.Part]cluster.Wait{}
	}
	if v.Lacks(part) == nil {
		v.Unknown[part] = *cluster.Waitf(reason, format, args...)
	}
}

// expire marks the parts that are too old. Old health is unknown, and so is health that no quorum confirmed.
func expire(v *cluster.View, p Probe) {
	for part, source := range watched {
		if at, known := v.AsOf[part]; known && v.Age(part) > watchLife {
			lack(v, part, Unreadable, "the operator has not been able to follow %s since %s; see its log", source, cluster.Clock(at))
		}
	}
	if p.Started.IsZero() {
		return
	}
	if v.AsOf == nil {
		v.AsOf = map[cluster.Part]time.Time{}
	}
	v.AsOf[cluster.PartHealth] = p.Started
	if life := healthLife * p.Patience; v.Listed && p.Patience > 0 && v.Age(cluster.PartHealth) > life {
		v.Listed, v.UnlistedSince = false, p.Started.Add(life)
		v.ListError = "its last probe is too old; it may be short of CPU"
		v.Members = slices.Clone(v.Members)
		for i := range v.Members {
			v.Members[i].Health, v.Members[i].Leader = cluster.Unknown, false
		}
	}
	if !v.Listed {
		lack(v, cluster.PartHealth, CannotSee, "the operator cannot see etcd: %s", v.ListError)
	}
}
