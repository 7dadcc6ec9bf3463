package names

const (
	// SkipChecksAnnotation lists the checks that an upgrade goes ahead without.
	SkipChecksAnnotation = "quorate.io/skip-upgrade-checks"
	// ChecksOnlyAnnotation marks a preflight pod that takes no backup.
	ChecksOnlyAnnotation = "quorate.io/checks-only"
	// ReplaceAnnotation marks an installer that restarts a member on the revision that it has.
	ReplaceAnnotation = "quorate.io/replace"

	// Image is the ConfigMap that remembers the version in the release's etcd image.
	Image    = "etcd-image"
	ImageKey = "image.json"

	PreflightApp = "etcd-preflight"
	// VersionContainer pulls an etcd image, and ends with its version as the message.
	VersionContainer = "pull-etcd"
)
