package control_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/rig"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/request"
)

type server struct {
	ahead, usual time.Duration
	lapsed       bool
}

func (s server) Usual() time.Duration { return s.usual }
func (server) Spend() bool            { return true }
func (s server) Now() time.Time       { return time.Now().Add(s.ahead) }
func (s server) Acting() bool         { return !s.lapsed }

func TestWhenAControllerRuns(t *testing.T) {
	damage := func(r *rig.Rig) { r.Store(names.Turn, names.TurnKey, "{garbage") }
	unmanage := func(r *rig.Rig) { r.CR.Spec.ManagementState = operatorv1.Unmanaged }
	for name, tc := range map[string]struct {
		spec   control.Spec
		change func(*rig.Rig)
		err    error
		runs   int
	}{
		"as a rule":                 {control.Spec{}, func(*rig.Rig) {}, nil, 3},
		"another's part is damaged": {control.Spec{Needs: []cluster.Part{cluster.PartLedger}}, damage, nil, 3},
		"its own is":                {control.Spec{Needs: []cluster.Part{cluster.PartTurn}}, damage, nil, 0},
		"unmanaged":                 {control.Spec{}, unmanage, nil, 0},
		"unmanaged, and it reports": {control.Spec{Unmanaged: true}, unmanage, nil, 3},
		"the lease has lapsed":      {control.Spec{}, func(r *rig.Rig) { r.Server = server{lapsed: true} }, nil, 0},
		"it rests after a failure":  {control.Spec{}, func(r *rig.Rig) { r.Server = server{usual: time.Hour} }, errors.New("failed"), 1},
	} {
		r, runs := rig.New(t), 0
		tc.change(r)
		tc.spec.Name, tc.spec.Sync = "Test", func(context.Context, observe.State) ([]control.Condition, error) {
			runs++
			return []control.Condition{control.Fine("Tested", true)}, tc.err
		}
		controller := control.New(r.Env, tc.spec)
		r.Start()
		for range 3 {
			if err := controller.Sync(t.Context(), factory.NewSyncContext(name, r.Recorder)); err != nil {
				t.Fatal(err)
			}
		}
		// One failure is no news.
		if runs != tc.runs || (r.Condition("Tested").Status == "True") != (runs > 0) || r.Condition("TestDegraded").Status == "True" {
			t.Errorf("%s: it ran %d times, and reported %+v", name, runs, r.Condition("TestDegraded"))
		}
	}
}

func TestARequestAgesByTheServersClock(t *testing.T) {
	for ahead, want := range map[time.Duration]string{0: "has accepted", -time.Hour: "has accepted", time.Minute: "ask again"} {
		r := rig.New(t)
		r.Server = server{ahead: ahead}
		r.Store(request.Defrag.ConfigMap(), request.Key, string(format.Encode(request.Request{Kind: request.Defrag})))
		_, err := r.Asked(t.Context(), r.Start().View, request.Defrag, nil)
		if writes := r.API.Writes(); err != nil || len(writes) != 1 || !strings.Contains(writes[0], want) {
			t.Errorf("%s ahead: got %q, %v", ahead, writes, err)
		}
	}
}

func TestWhatIsInPlaceIsNotWrittenAgain(t *testing.T) {
	r := rig.New(t)
	r.Store("some", "key", "value")
	r.Start()
	for value, want := range map[string]bool{"value": false, "other": true} {
		if changed, err := r.PutConfigMap(t.Context(), "some", map[string]string{"key": value}, nil); err != nil || changed != want || (len(r.API.Writes()) > 0) != want {
			t.Errorf("%s: changed is %t, %v", value, changed, err)
		}
	}
}
