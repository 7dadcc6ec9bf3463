// Package upgrade runs the checks and backups that clear the release's etcd image.
//
// Reads: the members' versions, the preflight pods, the nodes' reports.
// Writes: preflight pods, and the ConfigMap etcd-image.
// Promise: no member stops for an image that has not passed, or had waived, every check.
package upgrade

import (
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/operator/internal/clearance"
)

// Facts is what the planner knows.
type Facts clearance.Facts

// Plan is how the release's image stands.
type Plan clearance.Plan

// Next decides what the upgrade does next.
func Next(f Facts) Plan { return Plan(clearance.Next(clearance.Facts(f))) }

// Judge says how the release's image stands.
//
// Deprecated: no controller imports another.
func Judge(state observe.State, release control.Release) Plan {
	return Plan(clearance.Judge(state, release))
}

// SettingRefused reports whether no revision can be made, whatever the image.
//
// Deprecated: no controller imports another.
func SettingRefused(state observe.State) bool { return clearance.SettingRefused(state) }
