// Package deliveries reads the Secrets in which nodes have been sent their files.
package deliveries

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/lineage"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
)

// Arrived reports whether a node says that it holds a leaf certificate.
func Arrived(sent *corev1.Secret, n cluster.Node, secret string, leaf *pki.Pair) bool {
	if sent == nil || leaf == nil || n.Report == nil {
		return false
	}
	assignment, err := format.Decode[disk.Assignment](sent.Data[names.AssignmentKey])
	return err == nil && assignment.Digest == n.Report.Delivered && slices.Equal(sent.Data[secret+".crt"], leaf.CertPEM)
}

// Cluster is the newest cluster that any of these deliveries names, as a ledger without seats.
func Cluster(sent []*corev1.Secret) (ledger cluster.Ledger) {
	for _, secret := range sent {
		a, err := format.Decode[disk.Assignment](secret.Data[names.AssignmentKey])
		if err == nil && a.ClusterID != 0 && (ledger.ClusterID == 0 || lineage.At(ledger.Restore).News(a.Restore)) {
			ledger.ClusterID, ledger.Restore = a.ClusterID, a.Restore
		}
	}
	return ledger
}
