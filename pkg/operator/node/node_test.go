package node

import (
	"reflect"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
)

func TestStatuses(t *testing.T) {
	type status = operatorv1.NodeStatus
	at3 := []status{{NodeName: "a", CurrentRevision: 3}}
	for name, tc := range map[string]struct {
		report     *cluster.Report
		member     bool
		have, want []status
	}{
		"a new entry is bare": {&cluster.Report{Revision: 4}, true, nil, []status{{NodeName: "a"}}},
		"installed":           {&cluster.Report{Revision: 4}, true, at3, []status{{NodeName: "a", CurrentRevision: 4}}},
		"not proved yet":      {&cluster.Report{Revision: 4, Installing: true}, true, at3, at3},
		"away":                {nil, true, at3, at3},
		"a blank namesake":    {nil, false, at3, nil},
		"the revision fell":   {&cluster.Report{Revision: 2}, true, at3, nil},
	} {
		v := cluster.View{Listed: true, Nodes: []cluster.Node{{Name: "a", UID: "u", Report: tc.report}}}
		if tc.member {
			v.Members = []cluster.Member{{ID: 1, Node: "u"}}
		}
		if got := Statuses(v, tc.have); !reflect.DeepEqual(got, tc.want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}
