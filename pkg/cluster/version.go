package cluster

import (
	"fmt"
	"regexp"
	"strconv"
	"time"
)

// Version is a release of etcd 3. The zero value is unknown.
type Version struct{ Minor, Patch int }

var versionPattern = regexp.MustCompile(`\b3\.(\d{1,4})\.(\d{1,4})`)

// ParseVersion finds the version in the output of `etcd --version`, or in what a member answers.
func ParseVersion(text string) (v Version) {
	if match := versionPattern.FindStringSubmatch(text); match != nil {
		v.Minor, _ = strconv.Atoi(match[1])
		v.Patch, _ = strconv.Atoi(match[2])
	}
	return v
}

// Known reports whether there is a version.
func (v Version) Known() bool { return v.Minor != 0 }

func (v Version) String() string { return fmt.Sprintf("3.%d.%d", v.Minor, v.Patch) }

// MarshalText implements encoding.TextMarshaler.
func (v Version) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (v *Version) UnmarshalText(text []byte) error {
	*v = ParseVersion(string(text))
	return nil
}

// Image is an etcd image, and the version that it was found to hold.
type Image struct {
	Name    string  `json:"name"`
	Version Version `json:"version,omitzero"`
	// Epoch is the one in which its checks began.
	Epoch Epoch `json:"epoch,omitempty"`
}

// Astray reports whether a node has the latest revision by number, and yet runs another etcd than that names.
func (v View) Astray(n Node) bool {
	settled := n.Revision() == v.Latest && n.PodRevision == v.Latest && n.Report != nil && !n.Report.Installing
	if !settled || v.LatestImage.Name == "" {
		return false
	}
	m, _ := v.MemberOn(n)
	otherVersion := m.Version.Known() && v.LatestImage.Version.Known() && m.Version != v.LatestImage.Version
	return n.PodImage != v.LatestImage.Name || otherVersion
}

// Check is one of the checks before an upgrade.
type Check string

// The words of the annotation that skips them.
const (
	CheckMinorStep  Check = "minor-step"
	CheckDowngrade  Check = "downgrade"
	CheckPatch      Check = "minimum-patch"
	CheckV2         Check = "v2-data"
	CheckMembership Check = "membership"
	CheckAlarms     Check = "alarms"
	CheckDisk       Check = "disk"
	CheckBackup     Check = "backup"
	CheckHealth     Check = "health"
	CheckRestored   Check = "restored"
)

// Objection is a check that failed. Its message ends with the fix.
type Objection struct {
	Check   Check  `json:"check"`
	Message string `json:"message"`
}

// Preflight is a node's look at a new image.
type Preflight struct {
	Pod PodRef
	// Image has no version until that has run.
	Image Image
	// Ended is zero while it runs.
	Ended time.Time
	// Started is when its pod was made.
	Started time.Time `json:",omitzero"`
	// ChecksOnly is true if it takes no backup.
	ChecksOnly bool `json:",omitempty"`
	// Checked is true if the node's data was examined, with these objections.
	Checked    bool
	Objections []Objection
	// Message says why it does not start, or has failed.
	Message string
}
