package corrupt

import (
	"fmt"
	"strings"
	"testing"

	"github.com/quorate-io/quorate/pkg/cluster"
)

func TestJudge(t *testing.T) {
	members := []cluster.Member{{ID: 1, Name: "a"}, {ID: 2, Name: "b"}, {ID: 3, Name: "c"}, {ID: 4, Name: "d", Learner: true}}
	same, other := Hash{Revision: 9, Sum: 1}, Hash{Revision: 9, Sum: 2}
	for name, tc := range map[string]struct {
		voters  int
		hashes  []Hash
		accused []cluster.ID
		want    string
	}{
		"a false alarm":       {4, []Hash{same, same, same}, []cluster.ID{0}, "3 voters agree <nil>"},
		"no known culprit":    {4, []Hash{other, same, same}, []cluster.ID{0}, "2 voters agree, and a is condemned <nil>"},
		"a lower revision":    {4, []Hash{same, same, {Revision: 8, Sum: 1}}, []cluster.ID{0}, "and c is condemned <nil>"},
		"the accused agrees":  {4, []Hash{same, same, same}, []cluster.ID{2}, "and b is condemned <nil>"},
		"the accused is away": {4, []Hash{same, same}, []cluster.ID{3}, "and c is condemned <nil>"},
		"an accused learner":  {4, []Hash{same, same, same}, []cluster.ID{4}, "and d is condemned <nil>"},
		"another is away":     {4, []Hash{other, same}, []cluster.ID{1}, "no majority"},
		"two are accused":     {4, []Hash{same, same, same}, []cluster.ID{1, 2}, "no majority"},
		"all differ":          {4, []Hash{same, other, {}}, []cluster.ID{0}, "no majority"},
		"one of two":          {2, []Hash{same, same}, []cluster.ID{1}, "no majority"},
		"the only copy":       {1, []Hash{same}, []cluster.ID{1}, "no majority"},
	} {
		hashes := map[cluster.ID]Hash{}
		for i, hash := range tc.hashes {
			hashes[members[i].ID] = hash
		}
		if verdict, err := Judge(members[:tc.voters], hashes, tc.accused); !strings.Contains(fmt.Sprint(verdict, " ", err), tc.want) {
			t.Errorf("%s: got %v, %v", name, verdict, err)
		}
	}
}

func TestTheAlarmStaysUntilTheVerdictCanBeHeard(t *testing.T) {
	v := Verdict{Sound: []cluster.Member{{ID: 1}, {ID: 2}}, Guilty: []cluster.Member{{ID: 3}}}
	for _, tc := range []struct {
		told []cluster.ID
		want bool
	}{{[]cluster.ID{3}, true}, {[]cluster.ID{1, 2}, true}, {[]cluster.ID{1}, false}, {nil, false}} {
		if err := v.Heard(tc.told); (err == nil) != tc.want {
			t.Errorf("told %v: %v", tc.told, err)
		}
	}
}
