package certsigner

import (
	"context"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

// departedAnnotation holds when a Secret's node was first missed.
const departedAnnotation = "quorate.io/node-gone-since"

// sweep deletes the Secrets of nodes that have been gone for long enough.
func (c *controller) sweep(ctx context.Context, v cluster.View, all secrets, retention time.Duration) error {
	if v.Paused.Has(cluster.PauseCertificates) {
		return nil
	}
	present := map[string]bool{}
	for _, n := range v.Nodes {
		for _, name := range names.LeafSecrets(n.Name) {
			present[name] = true
		}
	}
	for name, secret := range all {
		if !strings.HasPrefix(name, "etcd-peer-") && !strings.HasPrefix(name, "etcd-serving-") {
			continue
		}
		since, err := time.Parse(time.RFC3339, secret.Annotations[departedAnnotation])
		switch {
		case present[name]:
			_, err = c.PutSecret(ctx, secret, name, secret.Data, control.Annotations{departedAnnotation: ""})
		case err != nil:
			_, err = c.PutSecret(ctx, secret, name, secret.Data, control.Annotations{departedAnnotation: v.Now.UTC().Format(time.RFC3339)})
		case v.Now.Sub(since) >= retention:
			err = c.Kube.CoreV1().Secrets(names.Namespace).Delete(ctx, name, *metav1.NewRVDeletionPrecondition(secret.ResourceVersion))
			if err == nil {
				c.Recorder.Eventf("SecretDeleted", "Deleted %s, whose node has been gone since %s", name, cluster.Clock(since))
			}
		}
		if err := control.IgnoreNotFound(err); err != nil {
			return err
		}
	}
	return nil
}
