package certsigner

import (
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/pki/pkitest"
)

const day = 24 * time.Hour

var garbled = Held{Exists: true, Fault: "garbled"}

func describe(p Plan) string {
	var parts []string
	for _, step := range p.Steps {
		parts = append(parts, string(step.Action)+" "+step.Secret)
	}
	for _, wait := range p.Waits {
		parts = append(parts, "wait "+wait.Reason)
	}
	for _, fault := range p.Faults {
		parts = append(parts, "fault "+fault.Reason)
	}
	return strings.Join(parts, ", ")
}

func TestNext(t *testing.T) {
	type change = func(*State)
	// rotating is a new CA that everyone has had for long enough.
	rotating := func(s *State) {
		s.Newest = Held{Exists: true, Pair: pkitest.Signer("new", s.View.Now, s.Policy.Signer.Life), Copied: true, Published: s.View.Now.Add(-time.Hour)}
		s.Trusted = append(s.Trusted, s.Newest.Pair.Cert)
		for _, n := range s.View.Nodes {
			n.Report.Trusts = s.Trusted.Fingerprints()
		}
	}
	// dropping is an old CA that nothing uses, and the request to drop it.
	dropping := func(s *State) {
		s.Trusted, s.DropOld = append(s.Trusted, pkitest.Signer("old", s.View.Now, day).Cert), true
		s.Leaves[0].Published = s.View.Now.Add(-time.Hour)
	}
	lose := func(s *State) { s.Leaves[1].Held = Held{} }
	silence := func(s *State) { s.View.Nodes[2].Report = nil }
	after := func(d time.Duration) change { return func(s *State) { s.View.Now = s.View.Now.Add(d) } }
	const all = "issue etcd-client, issue n1, issue n2, issue n3"
	for name, tc := range map[string]struct {
		changes []change
		want    string
	}{
		"settled":            {nil, ""},
		"leaf deleted":       {[]change{lose}, "issue n1"},
		"leaf damaged":       {[]change{func(s *State) { s.Leaves[0].Held = garbled }}, "issue etcd-client"},
		"leaf of a namesake": {[]change{func(s *State) { s.Leaves[2].Inherited = true }}, "issue n2"},
		"address changed":    {[]change{func(s *State) { s.Leaves[2].Identity = s.Leaves[3].Identity }}, "issue n2"},
		"leaves not due":     {[]change{after(802 * day)}, ""},
		"leaves due":         {[]change{after(803 * day)}, all},
		"paused":             {[]change{lose, func(s *State) { s.View.Paused = cluster.Pause{cluster.PauseCertificates} }}, "wait Paused"},
		"small skew":         {[]change{lose, func(s *State) { s.Policy.ClockOffset = 10 * time.Minute }}, "issue n1"},
		"one slow clock":     {[]change{after(803 * day), func(s *State) { s.View.Nodes[0].Skew = 2 * time.Hour }}, "issue etcd-client, issue n2, issue n3, fault ClockSkew"},
		"our clock is fast":  {[]change{after(9000 * day), func(s *State) { s.Policy.ClockOffset = 9000 * day }}, "fault ClockSkew, fault ClockSkew, fault ClockSkew"},

		"signer adopted":            {[]change{func(s *State) { s.Current = Held{} }}, "switch etcd-signer-issuing"},
		"signer deleted":            {[]change{func(s *State) { s.Newest = Held{} }}, "new-signer etcd-signer"},
		"signer due":                {[]change{after(4 * 365 * day)}, "new-signer etcd-signer"},
		"signer expired in use":     {[]change{after(6 * 365 * day)}, "extend etcd-signer-issuing"},
		"signer garbled":            {[]change{lose, func(s *State) { s.Newest = garbled }}, "issue n1, fault SignerDamaged"},
		"signer garbled, no copy":   {[]change{lose, func(s *State) { s.Newest, s.Current = garbled, Held{} }}, "fault SignerDamaged, fault NoIssuer"},
		"signer and bundle deleted": {[]change{func(s *State) { s.Newest, s.Current, s.Trusted, s.Stored = Held{}, Held{}, nil, false }}, "fault SignerLost"},
		"bundle deleted":            {[]change{func(s *State) { s.Stored = false }}, "set-bundle etcd-ca-bundle"},

		"new CA not in the bundle":  {[]change{rotating, func(s *State) { s.Trusted = s.Trusted[:1] }}, "set-bundle etcd-ca-bundle"},
		"new CA not copied":         {[]change{rotating, func(s *State) { s.Newest.Copied = false }}, "wait AwaitingConsumers"},
		"new CA just copied":        {[]change{rotating, func(s *State) { s.Newest.Published = time.Time{} }}, "stamp etcd-signer"},
		"consumers' grace":          {[]change{rotating, func(s *State) { s.Newest.Published = s.View.Now }}, "wait AwaitingConsumers"},
		"API servers rolled out":    {[]change{rotating, func(s *State) { s.Newest.Published, s.Newest.RolledOut = s.View.Now, true }}, "switch etcd-signer-issuing"},
		"rolled out, a member lags": {[]change{rotating, silence, func(s *State) { s.Newest.RolledOut = true }}, "wait AwaitingTrust"},
		"API server lags":           {[]change{rotating, func(s *State) { s.Newest.Lagging = true }}, "wait AwaitingConsumers"},
		"member lags":               {[]change{rotating, func(s *State) { s.View.Nodes[1].Report.Trusts = nil }}, "wait AwaitingTrust"},
		"member may roll back":      {[]change{rotating, func(s *State) { s.View.Nodes[1].Report.Installing = true }}, "wait AwaitingTrust"},
		"no quorum":                 {[]change{rotating, func(s *State) { s.View.Listed = false }}, "wait NoQuorum"},
		"dead master, old CA signs": {[]change{rotating, silence, lose}, "issue n1, wait AwaitingTrust"},
		"learner yet to start":      {[]change{rotating, silence, func(s *State) { s.View.Members[2].Learner, s.View.Members[2].Name = true, "" }}, "switch etcd-signer-issuing"},
		"everyone trusts it":        {[]change{rotating}, "switch etcd-signer-issuing"},
		"switched":                  {[]change{rotating, func(s *State) { s.Current = s.Newest }}, all},

		"old CA kept":              {[]change{dropping, func(s *State) { s.DropOld = false }}, ""},
		"old CA expired":           {[]change{dropping, after(2 * day), func(s *State) { s.DropOld = false }}, "set-bundle etcd-ca-bundle"},
		"old CA dropped":           {[]change{dropping}, "set-bundle etcd-ca-bundle"},
		"old leaf still on a node": {[]change{dropping, func(s *State) { s.Leaves[3].Delivered = false }}, "wait LeafInUse"},
		"old client still in use":  {[]change{dropping, func(s *State) { s.Leaves[0].Lagging = true }}, "wait AwaitingConsumers"},
	} {
		s := newWorld().state()
		for _, change := range tc.changes {
			change(&s)
		}
		if got := describe(Next(s)); got != tc.want {
			t.Errorf("%s: got %q, want %q", name, got, tc.want)
		}
	}
}

func TestRotationLocksNobodyOut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := newWorld()
		w.dropOld = rapid.Bool().Draw(t, "drop old CAs")
		w.visible = rapid.Bool().Draw(t, "every rollout can be seen")
		delete(w.secrets, names.Signer)
		pick := func() *machine { return w.machines[rapid.IntRange(0, len(w.machines)-1).Draw(t, "machine")] }
		check := func() {
			if err := w.lockout(); err != nil {
				t.Fatal(err)
			}
		}
		operate := func(crash bool) Plan {
			plan := Next(w.state())
			for _, step := range plan.Steps {
				if step.Secret == names.Signer && w.secrets[names.Signer].Fault != "" {
					t.Fatalf("%s on a garbled signer", step.Action)
				}
				if !crash || rapid.Bool().Draw(t, "written") {
					w.apply(step)
				}
			}
			return plan
		}
		progress := []func(){
			func() { operate(true) },
			func() { operate(false) },
			func() { w.restart(pick()) },
			func() { w.deliver(pick()) },
			w.copyOut,
			func() { w.apiServer.trust = w.copied.trust },
			func() { w.apiServer.leaf = w.copied.leaf },
			func() { w.others.trust = w.copied.trust },
			func() { w.pass(w.policy.ConsumerGrace) },
		}
		faults := []func(){
			func() { m := pick(); m.down = !m.down },
			func() {
				m := pick()
				w.machines = slices.DeleteFunc(w.machines, func(o *machine) bool { return o == m })
				w.join()
			},
			w.join,
			func() { delete(w.secrets, pick().name()) },
			func() { delete(w.secrets, names.Client) },
			func() { delete(w.secrets, names.Signer) },
			func() { delete(w.secrets, pki.Server.Issuing) },
			func() { w.secrets[names.Signer] = garbled },
			func() { w.stored = false },
		}
		// In each round some parties move and others lag, which reaches deeper than single events do.
		for range rapid.IntRange(10, 30).Draw(t, "rounds") {
			for _, event := range progress {
				for range rapid.IntRange(0, 3).Draw(t, "times") {
					event()
					check()
				}
			}
			if fault := rapid.IntRange(0, 3*len(faults)).Draw(t, "fault") - 2*len(faults) - 1; fault >= 0 {
				faults[fault]()
			}
		}
		// The admin does as status says, and the faults end.
		if w.secrets[names.Signer].Fault != "" {
			delete(w.secrets, names.Signer)
		}
		for _, m := range w.machines {
			m.down = false
		}
		settle(t, w)
		for _, m := range w.machines {
			if !w.issuers[m.leaf].Equal(w.secrets[names.Signer].Pair.Cert) {
				t.Fatalf("%s is not on the newest CA", m.name())
			}
		}
		if w.dropOld && len(w.bundle) != 1 {
			t.Fatalf("%d CAs remain", len(w.bundle))
		}
	})
}

// settle runs until the planner has nothing to do or to say.
func settle(t rapid.TB, w *world) {
	for range 20 {
		w.spread()
		if err := w.lockout(); err != nil {
			t.Fatal(err)
		}
		plan := Next(w.state())
		if describe(plan) == "" {
			return
		}
		for _, step := range plan.Steps {
			w.apply(step)
		}
	}
	t.Fatalf("it does not settle: %s", describe(Next(w.state())))
}

func TestTwelveYearsUnattended(t *testing.T) {
	w := newWorld()
	signers := map[*pki.Pair]bool{}
	for range 12 * 12 {
		w.pass(30 * day)
		settle(t, w)
		signers[w.secrets[names.Signer].Pair] = true
		if c := Expiry([]State{w.state()})[0]; c.Status || len(w.bundle) > 2 {
			t.Fatalf("at %s, with %d CAs: %s", w.now, len(w.bundle), c.Message)
		}
	}
	if len(signers) != 3 {
		t.Errorf("there were %d signers, want one every four years", len(signers))
	}
}

func TestExpiryWarnsAhead(t *testing.T) {
	s := newWorld().state()
	s.View.Now = s.Leaves[0].Pair.Cert.NotAfter.Add(-90 * day)
	if c := Expiry([]State{s})[0]; !c.Status || !strings.Contains(c.Message, "etcd-client expires at 2029-05-31") {
		t.Errorf("got %+v", c)
	}
}
