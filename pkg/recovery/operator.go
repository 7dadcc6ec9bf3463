package recovery

import (
	"path"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/internal/rebuild"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

const operatorPath = "deployments/" + names.OperatorNamespace + "/" + names.Operator

type operatorKind int

const (
	unknownOperator operatorKind = iota
	quorate
	incumbent
)

// heldOperator tells which operator a backup brings back, by who rendered its member pod.
func heldOperator(s stored, archive backup.Archive) (kind operatorKind, image string) {
	var deployment appsv1.Deployment
	if s.decode(operatorPath, &deployment); len(deployment.Spec.Template.Spec.Containers) > 0 {
		image = deployment.Spec.Template.Spec.Containers[0].Image
	}
	// The archive answers where the ConfigMap is encrypted with a key that we lack.
	text := []byte(s.configMap(names.PodConfig)[names.PodKey])
	if len(text) == 0 {
		text = archive.Find(backup.Etcd, path.Join("configmaps", names.PodConfig, names.PodKey))
	}
	var pod metav1.PartialObjectMetadata
	switch {
	case yaml.Unmarshal(text, &pod) != nil || pod.Name == "":
		return unknownOperator, image
	case metav1.HasAnnotation(pod.ObjectMeta, staticpod.OperatorImageAnnotation):
		return quorate, image
	}
	return incumbent, image
}

// operatorNotes says which operator will run, and where that one needs the admin.
func (f *founding) operatorNotes() (ns, ifDisabled notes) {
	kind, image := heldOperator(f.stored, f.archive)
	if image != "" {
		image = " (" + image + ")"
	}
	switch kind {
	case quorate:
		ns.add(rebuild.Remark, described, "Operator: Quorate%s will run", image)
		return ns, ifDisabled
	case unknownOperator:
		ns.add(rebuild.Remark, described, "Operator: the backup does not tell which one will run%s", image)
		return ns, ifDisabled
	}
	ns.add(rebuild.Remark, described, "Operator: cluster-etcd-operator%s will run, since the backup is from its time", image)
	ifDisabled.add(rebuild.Remark, described, "It does not bring back a disabled member. After the restore, move %s to %s on each such node",
		f.parked(), f.Root.Manifests())
	// The other nodes rejoin with the certificates that they have, which are from the same signer as this one's. A blank node cannot tell.
	trusted, _ := pki.ParseBundle([]byte(f.stored.configMap(pki.Server.Bundle)[names.BundleKey]))
	leaf, err := readPair(f.Root.Leaf(names.PeerSecret(f.assignment.Node)))
	if err == nil && len(trusted) > 0 && !trusted.Signed(leaf.Cert) {
		ns.add(rebuild.Question, signerMoved, "the signer has changed since the backup, so that operator will not trust the other nodes "+
			"until it has installed its own certificates there. To let it, set useUnsupportedUnsafeNonHANonProductionUnstableEtcd "+
			"in spec.unsupportedConfigOverrides of etcd/cluster after the restore, and remove that once all members vote")
	}
	return ns, ifDisabled
}
