package cluster

import "time"

// Installer is an installer pod.
type Installer struct {
	Pod      PodRef
	Revision Revision
	Phase    InstallerPhase
	Grant    Grant
	Deleting bool
	// Version is that of the etcd image as this node has it, once that is pulled.
	Version Version
	// Replace is true if it installs its revision even where that is installed.
	Replace bool
	// Since is when it finished, or else when it was created.
	Since time.Time
	// Message says why it is starting or has failed.
	Message string
}

// InstallerPhase is how far an installer pod has come.
type InstallerPhase string

// The phases. Staged means that the image is pulled and the installer runs.
const (
	InstallerStarting  InstallerPhase = "starting"
	InstallerStaged    InstallerPhase = "staged"
	InstallerSucceeded InstallerPhase = "succeeded"
	InstallerFailed    InstallerPhase = "failed"
)

// Finished reports whether the installer can no longer act.
func (p InstallerPhase) Finished() bool { return p == InstallerSucceeded || p == InstallerFailed }

// Grant lets a staged installer swap the manifest.
type Grant string

// The grants.
const (
	NoGrant Grant = ""
	// GrantTurn restarts a serving member, provided that all others serve.
	GrantTurn Grant = "turn"
	// GrantRepair restarts a member only if it does not serve.
	GrantRepair Grant = "repair"
	// GrantOutage restarts a member although the quorum goes with it.
	GrantOutage Grant = "outage"
)
