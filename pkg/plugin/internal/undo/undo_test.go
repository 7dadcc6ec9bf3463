package undo

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"go.etcd.io/etcd/api/v3/mvccpb"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
	"github.com/quorate-io/quorate/pkg/internal/past"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// story is a history in which each revision takes a second.
type story struct {
	changes []segment.Change
	live    map[string]*mvccpb.KeyValue
}

func (s *story) change(path string, value []byte) {
	key, revision := "/registry/"+path, int64(len(s.changes)+1)
	kv := &mvccpb.KeyValue{Key: []byte(key), Value: value, ModRevision: revision, Version: 1}
	c := segment.Change{Revision: revision, At: time.Unix(revision, 0), Key: kv.Key, Delete: value == nil}
	if was := s.live[key]; was != nil {
		kv.Version, c.Previous = was.Version+1, must(was.Marshal())
	}
	if s.live[key] = kv; c.Delete {
		delete(s.live, key)
	}
	c.Record = must(kv.Marshal())
	s.changes = append(s.changes, c)
}

// put takes "PATH UID", and then any of: dying, a field as JSON, or an owner as "API-VERSION,KIND,UID".
func (s *story) put(line string) {
	words := strings.Fields(line)
	key, _ := past.ParseKey([]byte("/registry/" + words[0]))
	meta, fields := metav1.ObjectMeta{Name: key.Name, Namespace: key.Namespace, UID: types.UID(words[1])}, ""
	for _, word := range words[2:] {
		if owner := strings.Split(word, ","); word == "dying" {
			meta.DeletionTimestamp = &metav1.Time{Time: time.Unix(1, 0)}
		} else if word[0] == '"' {
			fields += "," + word
		} else {
			meta.OwnerReferences = append(meta.OwnerReferences, metav1.OwnerReference{APIVersion: owner[0], Kind: owner[1], UID: types.UID(owner[2]), Controller: new(true)})
		}
	}
	s.change(words[0], fmt.Appendf(nil, `{"apiVersion":"v1","kind":"Thing","metadata":%s%s}`, must(json.Marshal(meta)), fields))
}

// tell takes one line for each change. A deletion begins with a minus.
func tell(script string) *story {
	s := &story{live: map[string]*mvccpb.KeyValue{}}
	for line := range strings.SplitSeq(script, ";") {
		if path, deletes := strings.CutPrefix(strings.TrimSpace(line), "-"); deletes {
			s.change(path, nil)
		} else {
			s.put(line)
		}
	}
	return s
}

func (s *story) source() past.Source {
	return past.Records{
		Changes: func(_ context.Context, _ past.Query, wants segment.Wants, visit segment.Visitor) (err error) {
			for i := 0; i < len(s.changes) && err == nil; i++ {
				err = segment.Where(wants, visit)(&s.changes[i])
			}
			return err
		},
		Live: func(context.Context, past.Scope, func(*mvccpb.KeyValue) error) error { return nil },
	}.Answer
}

func (s *story) plan(t *testing.T, root string, at time.Time, overwrite bool, volumes ...corev1.PersistentVolume) ([]Step, error) {
	t.Helper()
	key, _ := past.ParseKey([]byte("/registry/" + root))
	only := past.Scope{Kinds: []past.Kind{key.Kind}, Namespace: key.Namespace, Name: key.Name, Global: key.Namespace == ""}
	roots := must(Roots(t.Context(), s.source(), only, at))
	if len(roots) != 1 {
		return nil, fmt.Errorf("%d roots", len(roots))
	}
	live := Live{Objects: map[past.Key]metav1.ObjectMeta{}, Volumes: map[string]corev1.PersistentVolume{}}
	for _, kv := range s.live {
		key, _ := past.ParseKey(kv.Key)
		live.Objects[key] = must(past.Parse(kv.Value)).ObjectMeta
	}
	for _, volume := range volumes {
		live.Volumes[volume.Name] = volume
	}
	items := must(Gather(t.Context(), s.source(), roots))
	live.Retained = must(Retained(t.Context(), s.source(), items, live))
	return Plan(roots, items, live, overwrite)
}

func TestPlans(t *testing.T) {
	const (
		shop     = "namespaces/shop n; "
		deployed = shop + "deployments/shop/web d; replicasets/shop/web r apps/v1,Deployment,d; pods/shop/web p apps/v1,ReplicaSet,r; "
		closing  = "namespaces/shop n dying; "
		goose    = "farm.io/geese/shop/g"
	)
	for name, c := range map[string]struct {
		script, root string
		at           int64
		overwrite    bool
		want         string
	}{
		"a namespace, less what went before": {
			script: deployed + "secrets/shop/old o; secrets/shop/slow s; secrets/shop/key k; secrets/yard/key y; -secrets/shop/old; secrets/shop/slow s dying; " + closing +
				"-pods/shop/web; -secrets/yard/key; -secrets/shop/slow; -secrets/shop/key; -deployments/shop/web; -replicasets/shop/web; -namespaces/shop",
			root: "namespaces/shop", want: "n:create k:create d:create r:remade-by-controller p:remade-by-controller",
		},
		"and less what went in its next life": {
			script: shop + closing + "-namespaces/shop; namespaces/shop m; secrets/shop/key k; -secrets/shop/key", root: "namespaces/shop", want: "n:not-restored",
		},
		"an operator's Secret comes first, and is not left to it": {
			script: shop + goose + " g; secrets/shop/key k farm.io/v1,Goose,g; secrets/shop/other o; -" + goose + "; -secrets/shop/other; -secrets/shop/key",
			root:   goose, want: "k:create g:create",
		},
		"a definition": {
			script: shop + `apiextensions.k8s.io/customresourcedefinitions/geese c "spec":{"group":"farm.io","names":{"plural":"geese"}}; ` + goose + " g; " +
				"apiextensions.k8s.io/customresourcedefinitions/geese c dying; -" + goose + "; -apiextensions.k8s.io/customresourcedefinitions/geese",
			root: "apiextensions.k8s.io/customresourcedefinitions/geese", want: "c:create g:create",
		},
		"a finished Job does not run again": {
			script: shop + `jobs/shop/migrate j "status":{"conditions":[{"type":"Complete","status":"True"}]}; ` + closing + "-jobs/shop/migrate; -namespaces/shop",
			root:   "namespaces/shop", want: "n:create j:finished",
		},
		"a Service's own Endpoints": {
			script: shop + "services/endpoints/shop/db 0; -services/endpoints/shop/db; services/specs/shop/db s; services/endpoints/shop/db e; services/endpoints/shop/web w; " +
				"-services/specs/shop/db; -services/endpoints/shop/web; -services/endpoints/shop/db",
			root: "services/specs/shop/db", want: "s:create e:create",
		},
		"a lock of a pod that has gone": {
			script: deployed + "configmaps/shop/lock l v1,Pod,p; -deployments/shop/web; -replicasets/shop/web; -pods/shop/web; -configmaps/shop/lock",
			root:   "deployments/shop/web", want: "l:remade-by-controller d:create r:remade-by-controller p:remade-by-controller",
		},
		"the last life":        {script: shop + "secrets/shop/a 1; -secrets/shop/a; secrets/shop/a 2; -secrets/shop/a", root: "secrets/shop/a", want: "2:create"},
		"an earlier one":       {script: shop + "secrets/shop/a 1; -secrets/shop/a; secrets/shop/a 2; -secrets/shop/a", root: "secrets/shop/a", at: 2, want: "1:create"},
		"between its lives":    {script: shop + "secrets/shop/a 1; -secrets/shop/a; secrets/shop/a 2", root: "secrets/shop/a", at: 3, want: "0 roots"},
		"created again":        {script: shop + "secrets/shop/a 1; -secrets/shop/a; secrets/shop/a 2", root: "secrets/shop/a", want: "1:not-restored"},
		"and overwritten":      {script: shop + "secrets/shop/a 1; -secrets/shop/a; secrets/shop/a 2", root: "secrets/shop/a", overwrite: true, want: "1:overwrite"},
		"a change":             {script: shop + "secrets/shop/a 1; secrets/shop/a 1", root: "secrets/shop/a", at: 2, want: "1:not-restored"},
		"a change, reverted":   {script: shop + "secrets/shop/a 1; secrets/shop/a 1", root: "secrets/shop/a", at: 2, overwrite: true, want: "1:overwrite"},
		"changed, then doomed": {script: shop + "secrets/shop/a 1; secrets/shop/a 1 dying", root: "secrets/shop/a", at: 2, overwrite: true, want: "still terminating"},
		"in a closing one":     {script: shop + "secrets/shop/a 1; " + closing + "-secrets/shop/a", root: "secrets/shop/a", want: "namespace is still terminating"},
	} {
		var at time.Time
		if c.at != 0 {
			at = time.Unix(c.at, 0)
		}
		steps, err := tell(c.script).plan(t, c.root, at, c.overwrite)
		var got []string
		for _, step := range steps {
			got = append(got, fmt.Sprint(step.object.UID, ":", step.Fate))
		}
		if strings.Join(got, " ") != c.want && (err == nil || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
}

func TestAClaimTakesOnlyItsOwnVolume(t *testing.T) {
	s := tell(`namespaces/shop n; persistentvolumeclaims/shop/data c "spec":{"volumeName":"v"}; -persistentvolumeclaims/shop/data`)
	volume := func(policy corev1.PersistentVolumeReclaimPolicy, uid types.UID) []corev1.PersistentVolume {
		return []corev1.PersistentVolume{{ObjectMeta: metav1.ObjectMeta{Name: "v"}, Status: corev1.PersistentVolumeStatus{Phase: corev1.VolumeReleased},
			Spec: corev1.PersistentVolumeSpec{PersistentVolumeReclaimPolicy: policy, ClaimRef: &corev1.ObjectReference{Namespace: "shop", Name: "data", UID: uid}}}}
	}
	for _, c := range []struct {
		volumes []corev1.PersistentVolume
		want    string
	}{
		{volume("Retain", "c"), "create false v"}, {volume("Retain", ""), "create false "}, {volume("Retain", "other"), "not-restored false "},
		{volume("Delete", "c"), "create true "}, {nil, "create true "},
	} {
		if step := must(s.plan(t, "persistentvolumeclaims/shop/data", time.Time{}, false, c.volumes...))[0]; fmt.Sprint(step.Fate, " ", step.Empty, " ", step.free) != c.want {
			t.Errorf("%q: %+v", c.want, step)
		}
	}
}

func TestANamespaceComesBackAsItWas(t *testing.T) {
	for seed := range uint64(300) {
		random, s := rand.New(rand.NewPCG(seed, 0)), tell("namespaces/shop n; namespaces/yard y")
		churn := func(namespaces ...string) {
			for range random.IntN(40) {
				path := fmt.Sprint("secrets/", namespaces[random.IntN(len(namespaces))], "/", random.IntN(8))
				if s.live["/registry/"+path] != nil && random.IntN(3) == 0 {
					s.change(path, nil)
				} else {
					s.put(fmt.Sprint(path, " ", len(s.changes)))
				}
			}
		}
		churn("shop", "yard")
		s.put("namespaces/shop n dying")
		want := []types.UID{"n"}
		for n := range 8 {
			if kv := s.live[fmt.Sprint("/registry/secrets/shop/", n)]; kv != nil {
				uid := must(past.Parse(kv.Value)).UID
				if want = append(want, uid); random.IntN(2) == 0 {
					s.put(fmt.Sprint("secrets/shop/", n, " ", uid, " dying"))
				}
				s.change(fmt.Sprint("secrets/shop/", n), nil)
			}
			churn("yard")
		}
		s.change("namespaces/shop", nil)
		s.put("namespaces/shop m")
		churn("shop", "yard")
		var got []types.UID
		for _, step := range must(s.plan(t, "namespaces/shop", time.Time{}, false)) {
			if got = append(got, step.object.UID); step.object.DeletionTimestamp != nil || (step.Fate == Create) != (s.live["/registry/secrets/shop/"+step.Name] == nil && step.Namespace != "") {
				t.Fatalf("seed %d: %+v", seed, step)
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("seed %d: %v come back in place of %v", seed, got, want)
		}
	}
}

func TestARevertAfterAnUndo(t *testing.T) {
	s := tell("namespaces/shop n; secrets/shop/a 1; secrets/shop/a 1; -secrets/shop/a")
	s.change("secrets/shop/a", []byte(`{"apiVersion":"v1","kind":"Thing","metadata":{"name":"a","uid":"2","annotations":{"`+Mark+`":"1"}}}`))
	if steps := must(s.plan(t, "secrets/shop/a", time.Unix(2, 0), true)); steps[0].Fate != Overwrite {
		t.Errorf("%+v", steps)
	}
}

func TestWhatCannotBeReadIsReported(t *testing.T) {
	s := tell("namespaces/shop n; deployments/shop/web d")
	s.change("secrets/shop/sealed", []byte("k8s:enc:aescbc:v1:9:x"))
	s.change("deployments/shop/web", nil)
	s.change("secrets/shop/sealed", nil)
	if step := must(s.plan(t, "deployments/shop/web", time.Time{}, false))[0]; step.Name != "sealed" || step.Fate != Lost {
		t.Errorf("%+v", step)
	}
}

func TestAClaimWaitsForItsRetainedVolume(t *testing.T) {
	s := tell(`namespaces/shop n; persistentvolumes/v v "spec":{"persistentVolumeReclaimPolicy":"Retain"}; ` +
		`persistentvolumeclaims/shop/data c "spec":{"volumeName":"v"}; -persistentvolumeclaims/shop/data; -persistentvolumes/v`)
	if step := must(s.plan(t, "persistentvolumeclaims/shop/data", time.Time{}, false))[0]; step.Fate != Lost || !strings.Contains(step.Note, "undo pv/v") {
		t.Errorf("%+v", step)
	}
}

func TestASelectorTakesOnlyTheLastDeletion(t *testing.T) {
	roots := []Root{{Began: 1, At: time.Unix(1, 0)}, {Began: 3, At: time.Unix(3640, 0)}, {Began: 2, At: time.Unix(3600, 0)}}
	if got := Latest(roots); len(got) != 2 || got[0].Began+got[1].Began != 5 {
		t.Errorf("%+v", got)
	}
}
