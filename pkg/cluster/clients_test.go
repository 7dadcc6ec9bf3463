package cluster

import (
	"testing"
	"time"
)

func TestAMemberStaysWhileItHasAllTheClients(t *testing.T) {
	for name, tc := range map[string]struct {
		clients [3]int
		back    time.Duration
		purpose Purpose
		want    string
	}{
		"just after a restore":       {[3]int{240, 3, 3}, time.Second, Restart, "AwaitingAPIServers"},
		"nor is it defragmented":     {[3]int{240, 3, 3}, time.Second, Defragmentation, "AwaitingAPIServers"},
		"some have followed":         {[3]int{240, 150, 200}, time.Minute, Restart, "AwaitingAPIServers"},
		"one other member is enough": {[3]int{240, 3, 220}, time.Minute, Restart, ""},
		"the rest will never follow": {[3]int{240, 3, 3}, redialLimit, Restart, ""},
		"a few dial it alone":        {[3]int{9, 2, 2}, time.Second, Restart, ""},
		"agents that do not count":   {[3]int{240, 0, 0}, time.Second, Restart, ""},
	} {
		v := settled(3)
		for i := range v.Members {
			v.Members[i].Clients, v.Members[i].Since = tc.clients[i], v.Now.Add(-tc.back)
		}
		if got := reasonOf(v.MayDisturb(v.Members[0], tc.purpose)); got != tc.want {
			t.Errorf("%s: got %q, want %q", name, got, tc.want)
		}
	}
}

func TestTheNextTurnWaitsNoLongerThanAMemberWasAway(t *testing.T) {
	for name, tc := range map[string]struct {
		away, back time.Duration
		clients    int
		want       string
	}{
		"shunned after a long absence": {5 * time.Minute, time.Minute, 3, "AwaitingAPIServers"},
		"dialled again":                {5 * time.Minute, time.Second, 230, ""},
		"never dialled again":          {5 * time.Minute, redialLimit, 3, ""},
		"an ordinary restart":          {6 * time.Second, time.Second, 3, ""},
		"a slow restart":               {20 * time.Second, 19 * time.Second, 3, "AwaitingAPIServers"},
		"as long again has passed":     {20 * time.Second, 20 * time.Second, 3, ""},
	} {
		v := settled(3)
		v.Members[0].Clients, v.Members[1].Clients, v.Members[2].Clients = 240, 240, tc.clients
		v.Members[2] = v.Members[2].Returned(v.Now.Add(-tc.back), tc.away)
		if got := reasonOf(v.MayDisturb(v.Members[0], Restart)); got != tc.want {
			t.Errorf("%s: got %q, want %q", name, got, tc.want)
		}
	}
}
