package account

import (
	"reflect"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
)

func TestGist(t *testing.T) {
	const mib = 1 << 20
	at := func(second, size int64) Account {
		now := time.Unix(second, 0)
		report := &cluster.Report{Now: now, Storage: cluster.Storage{Size: size, InUse: size / 2, Free: 1<<40 - size}}
		return Account{View: cluster.View{Now: now, Nodes: []cluster.Node{{Name: "master-0", Report: report}}}}
	}
	for _, c := range []struct {
		name          string
		before, after int64
		news          bool
	}{
		{"time passes", 100 * mib, 100 * mib, false},
		{"a small database grows", 5 * mib, 60 * mib, false},
		{"a large one grows a little", 1000 * mib, 1010 * mib, false},
		{"it grows by a quarter", 1000 * mib, 1260 * mib, true},
		{"it is defragmented", 1000 * mib, 500 * mib, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			after := at(60, c.after)
			if news := !reflect.DeepEqual(at(0, c.before).Gist(), after.Gist()); news != c.news {
				t.Errorf("news is %t", news)
			}
			if !reflect.DeepEqual(after, at(60, c.after)) {
				t.Error("Gist changed the account that is to be written")
			}
		})
	}
}
