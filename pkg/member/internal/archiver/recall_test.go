package archiver

import (
	"bytes"
	"crypto/aes"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	storagevalue "k8s.io/apiserver/pkg/storage/value"
	aestransformer "k8s.io/apiserver/pkg/storage/value/encrypt/aes"

	"github.com/quorate-io/quorate/pkg/internal/past"
	"github.com/quorate-io/quorate/pkg/internal/usage"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

func TestAKeptCensusEqualsANewOne(t *testing.T) {
	useEtcd(t, strings.Split(*versions, ",")[0])
	h := &history{rig: newRig(t, t.TempDir()), Rand: rand.New(rand.NewPCG(7, 1)), served: map[int64]string{}, lives: map[int64]int64{}}
	h.put("not/an/object/at/all", "x")
	h.spooled()
	count := func() usage.Report {
		r := must(h.usage(t.Context(), usage.Question{}, false))
		return usage.Report{Total: r.Total, Groups: r.Groups, Largest: r.Largest}
	}
	for range 3 {
		count()
		for range 80 {
			h.step()
		}
		h.spooled()
		kept := count()
		check(t, os.Remove(h.censusFile()))
		if counted := count(); !reflect.DeepEqual(kept, counted) || kept.Total.Objects != int64(strings.Count(h.state(t, 0), "\n")) {
			t.Fatalf("It was kept as\n%+v\nand is counted as\n%+v", kept, counted)
		}
	}
}

// The agent compacts up to the present when etcd is full, which is just when an admin asks what fills it.
func TestRecallJustAfterACompaction(t *testing.T) {
	useEtcd(t, strings.Split(*versions, ",")[0])
	r := newRig(t, t.TempDir())
	const key = "/kubernetes.io/pods/shop/x"
	revision := r.put(key, "0")
	await(t, "the spool", func() bool { return r.archiver.keeper.Objects().Newest().Last == revision })
	for round := 1; round <= 3; round++ {
		r.put(key, "1")
		r.put(key, "2")
		must(r.Compact(t.Context(), &pb.CompactionRequest{Revision: r.put(key, "3")}))
		var got string
		check(t, r.answer(t.Context(), past.Query{Scope: past.Scope{Namespace: "shop"}}, func(v past.Version) error {
			got += string(v.Value)
			return nil
		}))
		if want := "0" + strings.Repeat("123", round); got != want {
			t.Fatalf("The versions are %s, and should be %s", got, want)
		}
	}
}

func TestRecall(t *testing.T) {
	useEtcd(t, strings.Split(*versions, ",")[0])
	r := newRig(t, t.TempDir())
	config := func(key string) []byte {
		return fmt.Appendf(nil, "resources: [{providers: [{aescbc: {keys: [{name: %s, secret: %s}]}}]}]", key, base64.StdEncoding.EncodeToString(bytes.Repeat([]byte(key), 32)))
	}
	seal := func(key, path string, plain []byte) {
		transformer := aestransformer.NewCBCTransformer(must(aes.NewCipher(bytes.Repeat([]byte(key), 32))))
		r.put(path, "k8s:enc:aescbc:v1:"+key+":"+string(must(transformer.TransformToStorage(t.Context(), plain, storagevalue.DefaultContext(path)))))
	}
	check(t, disk.Write(filepath.Join(r.root.Resources(), "kube-apiserver-pod-1/secrets/encryption-config/encryption-config"), config("k"), 0o600))
	secret := must((&corev1.Secret{Data: map[string][]byte{"encryption-config": config("o")}}).Marshal())

	// These are older than the spool.
	r.pause()
	seal("k", encryptionSecrets+"openshift-apiserver", append([]byte(past.ProtobufMark), must((&runtime.Unknown{Raw: secret}).Marshal())...))
	seal("o", "/openshift.io/routes/shop/old", []byte(`"old"`))
	for _, path := range []string{"health", "namespaces/shop", "namespaces/shop2", "minions/a", "pods/a/x", "pods/shop/x", "pods/shop2/x", "farm.io/geese/shop/g", "services/specs/shop/s"} {
		r.put("/kubernetes.io/"+path, "old")
	}
	check(t, os.RemoveAll(string(r.spool())))
	r.resume()
	await(t, "capture", func() bool { return r.archiver.now().live })
	revision := r.put("/kubernetes.io/pods/shop/x", "spooled")
	await(t, "the spool", func() bool { return r.archiver.keeper.Objects().Newest().Last == revision })
	r.pause()
	r.put("/kubernetes.io/pods/shop/x", "recent")

	for want, scope := range map[string]past.Scope{
		`x=old x=spooled x=recent g=old shop=old s=old old="old"`: {Namespace: "shop"},
		"g=old": {Kinds: []past.Kind{{Group: past.AnyGroup, Resource: "geese"}}},
		"a=old": {Kinds: []past.Kind{{Resource: "nodes"}}, Name: "a", Global: true},
	} {
		var got []string
		check(t, r.answer(t.Context(), past.Query{Scope: scope, Unchanged: true}, func(v past.Version) error {
			got = append(got, v.Key.Name+"="+string(v.Value)+v.Fault)
			return nil
		}))
		if !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%+v gives %q", scope, got)
		}
	}
}
