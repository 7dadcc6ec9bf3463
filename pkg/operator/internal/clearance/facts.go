package clearance

import (
	"cmp"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/config"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

// Judge says how the release's image stands.
func Judge(state observe.State, release control.Release) Plan { return Next(FactsOf(state, release)) }

// SettingRefused reports whether no revision can be made, whatever the image.
func SettingRefused(state observe.State) bool {
	_, err := config.Settings(state.Objects.Etcd.Spec, state.Objects.Infrastructure)
	return err != nil
}

// FactsOf gathers what the planner needs.
func FactsOf(state observe.State, release control.Release) Facts {
	f := Facts{View: state.View, Wanted: release.EtcdImage, Accepted: cmp.Or(observe.ImageIn(state.Objects.Pod), state.LatestImage.Name)}
	for _, word := range cluster.Words(state.Objects.Etcd.Annotations[names.SkipChecksAnnotation]) {
		f.Skipped = append(f.Skipped, cluster.Check(word))
	}
	return f
}

// Foreseen is what would stop the next release that OpenShift ships.
func Foreseen(f Facts) []cluster.Objection { return f.unwaived(f.foreseeable(shippedMinor)) }
