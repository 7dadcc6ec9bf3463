package node

import (
	"reflect"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/events"
	"k8s.io/utils/clock"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/rig"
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

func TestACacheThatLagsRepeatsNoWriteAndNoEvent(t *testing.T) {
	r, recorder := rig.New(t), events.NewInMemoryRecorder("test", clock.RealClock{})
	r.CR.Status.NodeStatuses = []operatorv1.NodeStatus{{NodeName: "a"}, {NodeName: "b", CurrentRevision: 1}, {NodeName: "c", CurrentRevision: 1}}
	r.API.Put("/apis/operator.openshift.io/v1/etcds", r.CR)
	r.Recorder = recorder
	c, state := &controller{Env: r.Env}, r.Start()
	// The cache stands still, and then shows another controller's earlier write.
	for _, version := range []string{"7", "7", "7", "8"} {
		state.Objects.Etcd.ResourceVersion = version
		if _, err := c.sync(t.Context(), state); err != nil {
			t.Fatal(err)
		}
	}
	if writes, said := r.API.Writes(), recorder.Events(); len(writes) != 2 || len(said) != 1 {
		t.Errorf("it wrote %d times, and recorded %d events", len(writes), len(said))
	}
}
