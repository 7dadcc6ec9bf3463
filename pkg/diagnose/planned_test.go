package diagnose

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/account"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/names"
)

// lagging is a cluster whose member 3 has just stopped, which the operator's account does not show yet.
type lagging struct {
	// before and after are the turns that are held before etcd is asked, and from then on.
	before, after *cluster.Turn
	asked         atomic.Bool
}

func (l *lagging) Get(_ context.Context, uri string) (io.ReadCloser, error) {
	var list struct{ Items []metav1.Object }
	stored := func(name, key string, text []byte) {
		list.Items = append(list.Items, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: name}, Data: map[string]string{key: string(text)}})
	}
	turn := l.before
	if l.asked.Load() {
		turn = l.after
	}
	switch {
	case strings.HasSuffix(uri, names.Turn) && turn != nil:
		stored(names.Turn, names.TurnKey, format.Encode(*turn))
	case strings.HasSuffix(uri, account.Name):
		v := cluster.View{Listed: true}
		for id := cluster.ID(1); id <= 3; id++ {
			v.Members = append(v.Members, cluster.Member{ID: id, Name: fmt.Sprint("master-", int(id)), Health: cluster.Healthy})
		}
		stored(account.Name, account.Key, format.Encode(account.Account{View: v}))
	case strings.Contains(uri, names.Namespace+"/pods?"):
		list.Items = append(list.Items, &corev1.Pod{
			ObjectMeta: metav1.ObjectMeta{Name: "etcd-master-1", Namespace: names.Namespace, Labels: map[string]string{names.AppLabel: names.MemberApp}},
			Spec:       corev1.PodSpec{NodeName: "master-1", Containers: []corev1.Container{{Name: "etcd"}}},
			Status:     corev1.PodStatus{Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}},
		})
	}
	text, err := json.Marshal(list)
	return io.NopCloser(strings.NewReader(string(text))), err
}

func (l *lagging) Exec(_ context.Context, _, _ string, command ...string) ([]byte, error) {
	l.asked.Store(true)
	var members, health []string
	for id := 1; id <= 3; id++ {
		members = append(members, fmt.Sprintf(`{"ID":%d,"name":"master-%[1]d","peerURLs":["https://10.0.0.%[1]d:2380"],"clientURLs":["https://10.0.0.%[1]d:2379"]}`, id))
		health = append(health, fmt.Sprintf(`{"endpoint":"https://10.0.0.%d:2379","health":%t}`, id, id != 3))
	}
	switch {
	case slices.Contains(command, "member"):
		return []byte(`{"members":[` + strings.Join(members, ",") + `]}`), nil
	case slices.Contains(command, "health"):
		return []byte("[" + strings.Join(health, ",") + "]"), nil
	}
	return nil, io.ErrUnexpectedEOF
}

func TestATurnThatTheAccountLacksExcusesItsMember(t *testing.T) {
	turn := func(id cluster.ID, age time.Duration) *cluster.Turn {
		return &cluster.Turn{Member: id, Since: time.Now().Add(-age)}
	}
	for name, tc := range map[string]struct {
		before, after *cluster.Turn
		planned       bool
	}{
		"taken before the look":     {turn(3, 0), turn(3, 0), true},
		"taken during the look":     {nil, turn(3, 0), true},
		"passed on during the look": {turn(3, 0), turn(2, 0), true},
		"another member's":          {turn(2, 0), turn(2, 0), false},
		"one that lasts too long":   {turn(3, time.Hour), turn(3, time.Hour), false},
		"none":                      {nil, nil, false},
	} {
		e, err := evidence.Collect(t.Context(), &lagging{before: tc.before, after: tc.after}, false)
		if err != nil {
			t.Fatal(err)
		}
		q := inquiry{View: View(e), e: e}
		if m, _ := q.Member(3); !ailing(m) || q.planned(m) != tc.planned {
			t.Errorf("%s: its health is %s, and planned is %t", name, m.Health, q.planned(m))
		}
	}
}
