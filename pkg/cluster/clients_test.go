package cluster

import (
	"net/netip"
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

func TestAMemberStaysUntilTheAPIServersHaveAnotherAddress(t *testing.T) {
	knowing := func(members ...int) func(*View) {
		return func(v *View) {
			v.APIServers = APIServers{Managed: true, Endpoints: []netip.Addr{address(9)}}
			for _, m := range members {
				v.APIServers.Endpoints = append(v.APIServers.Endpoints, address(m))
			}
		}
	}
	for name, tc := range map[string]struct {
		change  func(*View)
		back    time.Duration
		purpose Purpose
		want    string
	}{
		"restored at new addresses": {knowing(), time.Minute, Restart, "AwaitingAPIServers"},
		"nor is it defragmented":    {knowing(), time.Minute, Defragmentation, "AwaitingAPIServers"},
		"it kept its own address":   {knowing(1), time.Minute, Restart, "AwaitingAPIServers"},
		"no redial can help":        {knowing(), 2 * redialLimit, Restart, "AwaitingAPIServers"},
		"one other is enough":       {knowing(3), time.Minute, Restart, ""},
		"their rollout is stuck":    {knowing(), apiServerRolloutLimit, Restart, ""},
		"nobody rolls them out":     {func(*View) {}, time.Minute, Restart, ""},
		"none has a revision yet":   {func(v *View) { v.APIServers.Managed = true }, time.Minute, Restart, "AwaitingAPIServers"},
		"the install's own serves": {func(v *View) {
			v.APIServers.Managed, v.Members[2].Bootstrap = true, true
		}, time.Minute, Restart, ""},
		"their revisions are unreadable": {func(v *View) {
			v.APIServers.Managed, v.Unknown = true, map[Part]Wait{PartAPIServers: {}}
		}, time.Minute, Restart, ""},
	} {
		v := settled(3)
		for i := range v.Members {
			v.Members[i].Clients, v.Members[i].Since = 240, v.Now.Add(-tc.back)
		}
		tc.change(&v)
		if got := reasonOf(v.MayDisturb(v.Members[0], tc.purpose)); got != tc.want {
			t.Errorf("%s: got %q, want %q", name, got, tc.want)
		}
	}
}
