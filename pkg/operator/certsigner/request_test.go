package certsigner

import (
	"testing"

	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/pki/pkitest"
)

func TestARevocationWaitsForEveryMember(t *testing.T) {
	for name, change := range map[string]func(*State){
		"":              func(*State) {},
		"in the bundle": func(s *State) { s.Trusted = append(s.Trusted, pkitest.Signer("old", s.View.Now, day).Cert) },
		"on a member": func(s *State) {
			s.View.Nodes[1].Report.Trusts = append(s.View.Nodes[1].Report.Trusts, pki.Fingerprint(pkitest.Signer("old", s.View.Now, day).Cert))
		},
		"not known": func(s *State) { s.View.Nodes[1].Report = nil },
	} {
		s := newWorld().state()
		change(&s)
		if got := stillTrusted(s, []State{s}); (got == "") != (name == "") {
			t.Errorf("With an old CA %q: got %q", name, got)
		}
	}
}
