package certsigner

import (
	"crypto/x509"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/config"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/pki/pkitest"
)

// party is a member or a consumer: whom it trusts, and what it presents.
type party struct {
	trust pki.Bundle
	leaf  *pki.Pair
}

type machine struct {
	party
	number int
	down   bool
}

func (m *machine) name() string { return fmt.Sprint("n", m.number) }

func (m *machine) identity() pki.Identity {
	return pki.NodeIdentity([]netip.Addr{netip.AddrFrom4([4]byte{10, 0, 0, byte(m.number)})})
}

// world is one authority and all who depend on it. The planner keeps nothing
// between passes, so a crash is a plan of which only a part is applied.
type world struct {
	now      time.Time
	policy   config.Policy
	secrets  map[string]Held
	bundle   pki.Bundle
	stored   bool
	dropOld  bool
	machines []*machine
	joined   int
	// copied is what openshift-config holds, since copiedAt.
	copied   party
	copiedAt time.Time
	// The kube-apiserver shows what it runs. The others cannot be asked, and take up to the whole grace.
	apiServer, others party
	// visible is true if the others show which CAs they run with.
	visible bool
	// issuers spares the invariant a signature check for each pair of parties.
	issuers map[*pki.Pair]*x509.Certificate
}

func newWorld() *world {
	w := &world{
		now: time.Date(2026, 6, 1, 12, 0, 0, 0, time.UTC), policy: config.Overrides{}.Policy(false),
		secrets: map[string]Held{}, issuers: map[*pki.Pair]*x509.Certificate{},
	}
	w.apply(Step{Action: NewSigner, Secret: names.Signer})
	w.apply(Step{Action: Switch, Secret: pki.Server.Issuing})
	w.apply(Step{Action: SetBundle, Bundle: pki.Bundle{w.secrets[names.Signer].Pair.Cert}})
	for range 3 {
		w.join()
	}
	for _, leaf := range w.state().Leaves {
		w.apply(Step{Action: Issue, Secret: leaf.Secret, Leaf: leaf})
	}
	w.spread()
	return w
}

func (w *world) join() {
	w.joined++
	w.machines = append(w.machines, &machine{number: w.joined})
}

func (w *world) state() State {
	s := State{
		Authority: pki.Server, View: cluster.View{Now: w.now, Listed: true}, Policy: w.policy, Trusted: w.bundle, Stored: w.stored, DropOld: w.dropOld,
		Newest: w.secrets[names.Signer], Current: w.secrets[pki.Server.Issuing],
	}
	if p := s.Newest.Pair; p != nil {
		s.Newest.Copied, s.Newest.Lagging = w.copied.trust.Has(p.Cert), !w.apiServer.trust.Has(p.Cert)
		s.Newest.RolledOut = w.visible && !s.Newest.Lagging && w.others.trust.Has(p.Cert)
	}
	client := Leaf{Held: w.secrets[names.Client], Secret: names.Client, Identity: pki.ClientIdentity}
	client.Copied, client.Lagging = w.copied.leaf == client.Pair, w.apiServer.leaf != client.Pair
	s.Leaves = []Leaf{client}
	for _, m := range w.machines {
		n := cluster.Node{Name: m.name(), UID: cluster.NodeUID(m.name()), Ready: !m.down}
		if m.leaf != nil {
			s.View.Members = append(s.View.Members, cluster.Member{ID: cluster.ID(m.number), Name: n.Name, Node: n.UID})
			if !m.down {
				n.Report = &cluster.Report{Revision: 1, Trusts: m.trust.Fingerprints()}
			}
		}
		held := w.secrets[n.Name]
		s.View.Nodes = append(s.View.Nodes, n)
		s.Leaves = append(s.Leaves, Leaf{Held: held, Secret: n.Name, Identity: m.identity(), Node: n, Delivered: n.Report != nil && m.leaf == held.Pair})
	}
	return s
}

func (w *world) apply(step Step) {
	held := Held{Exists: true}
	switch step.Action {
	case SetBundle:
		w.bundle, w.stored = step.Bundle, true
		return
	case NewSigner:
		held.Pair = pkitest.Signer(names.Signer, w.now, w.policy.Signer.Life)
	case Switch:
		held.Pair = w.secrets[names.Signer].Pair
	case Stamp:
		held.Pair, held.Published = w.secrets[step.Secret].Pair, w.now
	case Issue:
		ca := w.secrets[pki.Server.Issuing].Pair
		held.Pair = pkitest.Leaf(ca, step.Leaf.Identity, w.now, w.policy.Leaf.Life)
		w.issuers[held.Pair] = ca.Cert
	}
	w.secrets[step.Secret] = held
}

// deliver gives a node its leaf. With its first leaf it starts, on the newest revision.
func (w *world) deliver(m *machine) {
	if leaf := w.secrets[m.name()].Pair; leaf != nil && !m.down {
		if m.leaf == nil {
			m.trust = w.bundle
		}
		m.leaf = leaf
	}
}

func (w *world) restart(m *machine) {
	if !m.down {
		m.trust = w.bundle
	}
}

func (w *world) copyOut() {
	w.copied.trust, w.copiedAt = w.bundle, w.now
	if leaf := w.secrets[names.Client].Pair; leaf != nil {
		w.copied.leaf = leaf
	}
}

func (w *world) pass(d time.Duration) {
	if w.now = w.now.Add(d); w.now.Sub(w.copiedAt) >= w.policy.ConsumerGrace || d >= w.policy.ConsumerGrace {
		w.others = w.copied
	}
}

// spread lets everyone catch up.
func (w *world) spread() {
	for _, m := range w.machines {
		w.restart(m)
		w.deliver(m)
	}
	w.copyOut()
	w.apiServer = w.copied
	w.pass(w.policy.ConsumerGrace)
}

// lockout finds two parties that could not shake hands. A member that is down
// counts too, since it comes back with what it has.
func (w *world) lockout() error {
	members := map[string]party{}
	for _, m := range w.machines {
		if m.leaf != nil {
			members[m.name()] = m.party
		}
	}
	all := map[string]party{"the API server": w.apiServer, "another consumer": w.others}
	maps.Copy(all, members)
	for _, a := range slices.Sorted(maps.Keys(members)) {
		for _, b := range slices.Sorted(maps.Keys(all)) {
			if !all[a].trust.Has(w.issuers[all[b].leaf]) || !all[b].trust.Has(w.issuers[all[a].leaf]) {
				return fmt.Errorf("%s and %s do not trust each other", a, b)
			}
			if w.now.After(all[b].leaf.Cert.NotAfter) {
				return fmt.Errorf("the leaf of %s has expired", b)
			}
		}
	}
	return nil
}
