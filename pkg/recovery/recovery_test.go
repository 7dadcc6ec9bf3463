package recovery

import (
	"crypto/x509"
	"encoding/json"
	"fmt"
	"net/netip"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	storagevalue "k8s.io/apiserver/pkg/storage/value"
	"pgregory.net/rapid"

	"github.com/quorate-io/quorate/pkg/backup/backuptest"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/atrest"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/pki/pkitest"
)

var here, there = netip.MustParseAddr("10.0.0.1"), netip.MustParseAddr("10.0.0.2")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestCompare(t *testing.T) {
	at := func(term, index uint64) Survivor {
		return Survivor{Address: there, End: &cluster.LogEnd{ClusterID: 7, Term: term, Index: index}}
	}
	for name, tc := range map[string]struct {
		others          []Survivor
		ahead, complete bool
	}{
		"alone":                 {[]Survivor{{}, {}}, false, false},
		"one behind":            {[]Survivor{at(2, 99), {}}, false, true},
		"one level":             {[]Survivor{at(2, 100), {}}, false, true},
		"one ahead":             {[]Survivor{at(2, 101), {}}, true, true},
		"a later term, shorter": {[]Survivor{at(3, 90), {}}, true, true},
		"an older term, longer": {[]Survivor{at(1, 500), {}}, false, true},
		"two of five":           {[]Survivor{at(2, 1), {}, {}, {}}, false, false},
		"another cluster's":     {[]Survivor{{End: &cluster.LogEnd{ClusterID: 8, Term: 9}}, {}}, false, false},
	} {
		if got := Compare(*at(2, 100).End, tc.others); (got.Ahead != nil) != tc.ahead || got.Complete != tc.complete {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestRevisionsNeverRepeat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		now, backedUp := time.UnixMilli(rapid.Int64Range(1e12, 4e12).Draw(t, "now")), rapid.Int64Range(1, 1e11).Draw(t, "revision")
		// The first restored cluster writes 5,000 times a second, and the second restore knows only the backup.
		life := rapid.Int64Range(1, 1e8).Draw(t, "seconds")
		issued := nextRevision(backedUp, now) + 5000*life
		if nextRevision(backedUp, now.Add(time.Duration(life)*time.Second)) <= issued || nextRevision(issued, time.Unix(0, 0)) <= issued {
			t.Fatal("a revision is issued twice")
		}
	})
}

func TestIdentify(t *testing.T) {
	networks := func(list ...string) (prefixes []netip.Prefix) {
		for _, text := range append(list, "127.0.0.1/8") {
			prefixes = append(prefixes, netip.MustParsePrefix(text))
		}
		return prefixes
	}
	for want, n := range map[string]Node{
		"host 10.0.0.1":  {Networks: networks("10.128.0.1/24", "10.0.0.100/32", "10.0.0.1/24")},
		"host 10.9.9.9":  {Networks: networks("10.9.9.9/24")},
		"given 10.0.0.5": {Networks: networks("10.0.0.1/24", "10.0.0.5/24"), Name: " Given ", Address: netip.MustParseAddr("10.0.0.5")},
		"give --address": {Networks: networks("10.0.0.1/24", "10.0.0.5/24")},
		"none of this":   {Networks: networks("10.0.0.1/24"), Address: there},
		"give --node":    {Networks: networks("10.0.0.1/24"), Name: "a=b,c"},
	} {
		n.Root, n.Hostname = disk.Root(t.TempDir()), "host"
		if a, err := n.identify([]netip.Addr{there}); !strings.Contains(fmt.Sprintf("%s %s %v", a.Node, a.Address, err), want) {
			t.Errorf("want %q, got %+v, %v", want, a, err)
		}
	}
}

func TestCertify(t *testing.T) {
	now := time.Now()
	ca, other := pkitest.Signer("ca", now, 9*time.Hour), pkitest.Signer("other", now, 9*time.Hour)
	expired := must(pki.NewSigner("expired", now.Add(-9*time.Hour), time.Hour))
	leaf := func(signer *pki.Pair, address netip.Addr, life time.Duration) *pki.Pair {
		return pkitest.Leaf(signer, pki.NodeIdentity([]netip.Addr{address}), now, life)
	}
	for name, tc := range map[string]struct {
		signer, leaf *pki.Pair
		want         string
	}{
		"good":             {ca, leaf(ca, here, time.Hour), "node's own"},
		"good, and no key": {nil, leaf(ca, here, time.Hour), "node's own"},
		"blank":            {ca, nil, "cluster's signer"},
		"expired":          {ca, leaf(ca, here, -time.Second), "cluster's signer"},
		"moved":            {ca, leaf(ca, there, time.Hour), "cluster's signer"},
		"rotated since":    {ca, leaf(other, here, time.Hour), "cluster's signer"},
		"blank, no key":    {nil, nil, "a new CA"},
		"signer expired":   {expired, nil, "extended"},
	} {
		m := material{Signer: tc.signer, Trusted: pki.Bundle{ca.Cert, other.Cert, expired.Cert}, Leaves: map[string]*pki.Pair{"peer": tc.leaf}}
		c := must(certify(m, pki.Server, here, []netip.Addr{here}, now))
		trust := c.Trusted
		if c.Extended {
			// What another node has made, by itself.
			trust = pki.Bundle{expired.Cert, must(expired.Extend(now)).Cert}
		}
		_, err := c.Leaves["peer"].Cert.Verify(x509.VerifyOptions{Roots: trust.Pool(), DNSName: here.String()})
		if got := (certificates{server: c}).describe(); err != nil || !strings.Contains(got, tc.want) {
			t.Errorf("%s: got %s: %v", name, got, err)
		}
	}
}

func TestTheSignerIsReadFromAnEncryptedSnapshot(t *testing.T) {
	const key = "/kubernetes.io/secrets/openshift-etcd/etcd-signer"
	ca := pkitest.Signer("ca", time.Now(), time.Hour)
	plain := must(json.Marshal(corev1.Secret{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"}, Data: ca.Data()}))
	for _, provider := range []string{"aescbc", "aesgcm"} {
		ring := func(secret string) atrest.Keyring {
			keys := atrest.Keyring{}
			text := fmt.Sprintf("\ufeffresources:\r\n- providers:\r\n  - identity: {}\r\n  - %s: {keys: [{name: '1', secret: %s}]}\r\n", provider, strings.Repeat(secret, 32))
			if err := keys.Add([]byte(text)); err != nil {
				t.Fatal(err)
			}
			return keys
		}
		prefix, path := "k8s:enc:"+provider+":v1:1:", filepath.Join(t.TempDir(), "snapshot.db")
		sealed := must(ring("A")[prefix][0].TransformToStorage(t.Context(), plain, storagevalue.DefaultContext(key)))
		backuptest.Snapshot(t, path, backuptest.Put{Key: key, Value: []byte("older")}, backuptest.Put{Key: key, Value: append([]byte(prefix), sealed...)})
		if s := must(readStored(path, ring("A"))); len(s.sealed()) > 0 || !s.signer(pki.Server).Cert.Equal(ca.Cert) {
			t.Errorf("%s: the signer was not read", provider)
		}
		for _, keys := range []atrest.Keyring{nil, ring("B")} {
			if s := must(readStored(path, keys)); !slices.Equal(s.sealed(), []string{provider + ` key "1"`}) || s.signer(pki.Server) != nil {
				t.Errorf("%s: without the key, %q is missing", provider, s.sealed())
			}
		}
	}
}

func TestABuiltMemberIsBumpedAndHoldsItsRestore(t *testing.T) {
	path, dir := filepath.Join(t.TempDir(), "snapshot.db"), datadir.Dir(t.TempDir())
	backuptest.Snapshot(t, path, backuptest.Put{Key: "k", Value: []byte("v")})
	restore := cluster.Restore{Epoch: 5, ClusterID: must(build(path, dir, disk.Assignment{Node: "a", Address: here}, 1000))}
	if err := amend(dir, []record{{[]byte(names.RestoreKey), format.Encode(restore)}}); err != nil {
		t.Fatal(err)
	}
	if s := must(readStored(dir.Database(), nil)); s.restore != restore || s.Revision != 1003 || !slices.Equal(s.Members, []netip.Addr{here}) {
		t.Errorf("got %+v", s)
	}
	if must(build(path, datadir.Dir(t.TempDir()), disk.Assignment{Node: "a", Address: here}, 0)) == restore.ClusterID {
		t.Error("two restores share a cluster ID")
	}
}
