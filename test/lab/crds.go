package lab

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	// Imported so that the CRD files beside them are vendored.
	_ "github.com/openshift/api/config/v1/zz_generated.crd-manifests"
	_ "github.com/openshift/api/config/v1alpha1/zz_generated.crd-manifests"
	_ "github.com/openshift/api/machine/v1/zz_generated.crd-manifests"
	_ "github.com/openshift/api/machine/v1beta1/zz_generated.crd-manifests"
	operatorv1 "github.com/openshift/api/operator/v1"
	_ "github.com/openshift/api/operator/v1/zz_generated.crd-manifests"
	_ "github.com/openshift/api/operator/v1alpha1/zz_generated.crd-manifests"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab/release"
	"github.com/quorate-io/quorate/test/lab/tools"
)

// crd names a definition of openshift/api by its package and plural.
type crd struct{ pkg, plural string }

var baseCRDs = []crd{
	{"config/v1", "clusteroperators"},
	{"config/v1", "clusterversions"},
	{"config/v1", "apiservers"},
	{"config/v1", "featuregates"},
	{"config/v1", "infrastructures"},
	{"config/v1", "networks"},
	{"config/v1alpha1", "backups"},
	{"operator/v1", "etcds"},
	{"operator/v1alpha1", "etcdbackups"},
}

// installCRDs installs the variant of each CRD that the feature set calls for.
func (l *Lab) installCRDs(ctx context.Context, crds ...crd) error {
	api, err := tools.CRDs(ctx, l.record.Checkout)
	if err != nil {
		return err
	}
	for _, c := range crds {
		dir := filepath.Join(api, c.pkg, "zz_generated.crd-manifests")
		var files []string
		for _, variant := range []string{"", "-" + l.Options.FeatureSet} {
			matches, err := filepath.Glob(filepath.Join(dir, "*_"+c.plural+variant+".crd.yaml"))
			if err != nil {
				return err
			}
			files = append(files, matches...)
		}
		if len(files) == 0 {
			return fmt.Errorf("%s has no CRD for %s", dir, c.plural)
		}
		text, err := os.ReadFile(files[0])
		if err != nil {
			return err
		}
		objects, err := release.Decode(string(text))
		if err != nil {
			return fmt.Errorf("%s: %w", files[0], err)
		}
		if l.inFeatureSet(objects[0]) {
			if err := l.create(ctx, objects[0]); err != nil {
				return err
			}
		}
	}
	return nil
}

// foreignKinds belong to components that the lab does not run. Releases ship
// some of them, and `oc adm inspect` fails unless it can list others.
var foreignKinds = []struct{ group, kind, plural string }{
	{"monitoring.coreos.com", "ServiceMonitor", "servicemonitors"},
	{"monitoring.coreos.com", "PrometheusRule", "prometheusrules"},
	{"k8s.ovn.org", "EgressFirewall", "egressfirewalls"},
	{"k8s.ovn.org", "EgressQoS", "egressqoses"},
	{"k8s.ovn.org", "UserDefinedNetwork", "userdefinednetworks"},
}

func (l *Lab) installForeignCRDs(ctx context.Context) error {
	for _, k := range foreignKinds {
		objects, err := release.Decode(fmt.Sprintf(schemalessCRD, k.group, k.kind, k.plural))
		if err != nil {
			return err
		}
		if err := l.create(ctx, objects[0]); err != nil {
			return err
		}
	}
	return nil
}

const schemalessCRD = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: %[3]s.%[1]s}
spec:
  group: %[1]s
  scope: Namespaced
  names: {kind: %[2]s, plural: %[3]s}
  versions:
  - name: v1
    served: true
    storage: true
    schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
`

// CreateKubeAPIServer installs that operator's CRD and its "cluster" object.
// With one API server nothing acts on it: the scenario plays the operator, through Lab.Operator.
func (l *Lab) CreateKubeAPIServer(ctx context.Context) error {
	if err := l.installCRDs(ctx, crd{"operator/v1", "kubeapiservers"}); err != nil {
		return err
	}
	object := &operatorv1.KubeAPIServer{
		TypeMeta:   metav1.TypeMeta{APIVersion: operatorv1.GroupVersion.String(), Kind: "KubeAPIServer"},
		ObjectMeta: metav1.ObjectMeta{Name: "cluster"},
	}
	object.Spec.ManagementState = operatorv1.Managed
	return l.create(ctx, object)
}
