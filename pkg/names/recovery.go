package names

const (
	// RestoreKey is where a restored database describes its restore, outside the API server's prefix.
	RestoreKey = "/quorate.io/restore"
	// EpochAnnotation ties a member pod or an installer to an epoch. Without it that is 0.
	EpochAnnotation = "quorate.io/epoch"
	// Scripts is the ConfigMap that shows the scripts in /usr/local/bin.
	Scripts = "etcd-scripts"
	// OperatorBinary is where the operator image keeps the program that the scripts run.
	OperatorBinary = "/usr/bin/cluster-etcd-operator"
)
