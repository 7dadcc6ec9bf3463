package names

const (
	// Operator is the operator's Deployment, and the label "app" of its pod.
	Operator = "etcd-operator"
	// Standby is the label "app" of the pod that takes over when the operator's falls silent.
	Standby = "etcd-operator-standby"
	// FieldManagerPrefix and a controller's name own that controller's conditions.
	FieldManagerPrefix = "quorate-"
	// Lease says which of the two acts.
	Lease = "openshift-cluster-etcd-operator-lock"
	// OperatorImageAnnotation names the image that rendered a member pod. Only Quorate's have it.
	OperatorImageAnnotation = "quorate.io/operator-image"
)
