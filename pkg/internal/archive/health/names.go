package health

// Where the archive's settings are, for those who only carry them.
const (
	// Secret holds them under SettingsKey, which is also their file's name in a delivery and on a node.
	Secret      = "etcd-archive"
	SettingsKey = "archive.json"
	// KitAnnotation, on the Secret, is the digest of the kit that was last exported.
	KitAnnotation = "quorate.io/kit-exported"
	// Container runs the archiver in the member pod, and sees the node's files below HostRoot.
	Container = "etcd-archiver"
	HostRoot  = "/host"
)
