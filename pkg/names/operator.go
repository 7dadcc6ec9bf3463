package names

const (
	// Operator is the operator's Deployment, and the label "app" of its pod.
	Operator = "etcd-operator"
	// OperatorImageAnnotation names the image that rendered a member pod. Only Quorate's have it.
	OperatorImageAnnotation = "quorate.io/operator-image"
)
