package observe

import (
	"slices"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
)

func TestATransferThatBeginsAnewIsProgress(t *testing.T) {
	for name, tc := range map[string]struct {
		received []uint64
		advanced bool
	}{
		"grows":             {[]uint64{10, 20}, true},
		"stands":            {[]uint64{10, 10}, false},
		"cut near its end":  {[]uint64{90, 5, 10}, true},
		"cut twice":         {[]uint64{90, 5, 80, 5, 10}, true},
		"cut three times":   {[]uint64{90, 5, 80, 5, 80, 5, 10}, false},
		"further than ever": {[]uint64{90, 5, 80, 5, 80, 5, 95}, true},
	} {
		var at transfer
		var advanced bool
		for _, received := range tc.received {
			at, advanced = at.next(0, &cluster.Report{Received: received})
		}
		if advanced != tc.advanced {
			t.Errorf("%s: advanced is %t", name, advanced)
		}
	}
}

func TestACutTakesTwoReadingsAndABridge(t *testing.T) {
	type links = map[cluster.ID][]cluster.ID
	whole, cut := links{1: {2, 3}, 2: {1, 3}, 3: {1, 2}}, links{1: {3}, 2: {3}, 3: {1, 2}}
	for name, tc := range map[string]struct {
		readings []links
		want     []cluster.Cut
	}{
		"whole":             {[]links{whole, whole}, nil},
		"once":              {[]links{whole, cut}, nil},
		"twice":             {[]links{cut, cut}, []cluster.Cut{{1, 2}}},
		"mended":            {[]links{cut, cut, whole}, nil},
		"we sit at one end": {[]links{cut, {1: {3}, 3: {1, 2}}}, []cluster.Cut{{1, 2}}},
		"one is isolated":   {[]links{cut, {1: {3}, 2: {}, 3: {1}}}, nil},
		"no word from both": {[]links{cut, {3: {1, 2}}}, nil},
	} {
		v := cluster.View{Now: time.Now(), Listed: true, Members: []cluster.Member{{ID: 1, Health: cluster.Healthy}, {ID: 2, Health: cluster.Slow}, {ID: 3, Health: cluster.Healthy}}}
		var s survey
		for _, reading := range tc.readings {
			read := map[cluster.ID]gauge{}
			for id, peers := range reading {
				read[id] = gauge{links: peers}
			}
			s = s.next(v, read)
		}
		if !slices.Equal(s.cuts, tc.want) {
			t.Errorf("%s: got %v", name, s.cuts)
		}
	}
}
