package takeover

import (
	"fmt"
	"slices"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/names"
)

func TestOnlyATakeoverDropsTheConditionsOfOthers(t *testing.T) {
	etcd := &operatorv1.Etcd{}
	for _, c := range [][2]string{{"Reported", names.FieldManagerPrefix + "A"}, {"Retired", names.FieldManagerPrefix + "B"}, {"Foreign", "kubectl"}} {
		etcd.Status.Conditions = append(etcd.Status.Conditions, operatorv1.OperatorCondition{Type: c[0]})
		etcd.ManagedFields = append(etcd.ManagedFields, metav1.ManagedFieldsEntry{
			Manager: c[1], Operation: metav1.ManagedFieldsOperationApply, Subresource: "status",
			FieldsV1: &metav1.FieldsV1{Raw: fmt.Appendf(nil, `{"f:status":{"f:conditions":{"k:{\"type\":\"%s\"}":{".":{},"f:type":{}}}}}`, c[0])},
		})
	}
	for takingOver, want := range map[bool][]string{true: {"Retired", "Foreign"}, false: {"Retired"}} {
		var got []string
		for _, c := range orphans(etcd, []string{"Reported"}, takingOver) {
			got = append(got, c.Type)
		}
		if !slices.Equal(got, want) {
			t.Errorf("taking over is %t: got %q", takingOver, got)
		}
	}
}
