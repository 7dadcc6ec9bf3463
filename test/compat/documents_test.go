package compat

import (
	"hash/crc32"
	"net/netip"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/account"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/request"
	"github.com/quorate-io/quorate/test/compat/internal/released"
)

const resources = "etc/kubernetes/static-pod-resources/"

func TestNodeRecords(t *testing.T) {
	root := disk.Root(t.TempDir())
	onNode[released.Assignment](t, root, resources+"etcd-certs/node.json", root.Assignment())
	onNode[string](t, root, resources+"etcd-certs/refusal.json", root.Refusal())
	onNode[string](t, root, resources+"etcd-certs/script-fault.json", root.ScriptFault())
	onNode[released.Settings](t, root, resources+"etcd-pod-7/configmaps/etcd-pod/settings.json", root.Settings(7))
	onNode[released.Launch](t, root, resources+"etcd-state/launch.json", root.Launch())
	onNode[string](t, root, resources+"etcd-state/served.json", root.Served())
	onNode[released.Probation](t, root, resources+"etcd-state/probation.json", root.Probation())
	onNode[released.Failure](t, root, resources+"etcd-state/failure.json", root.Failure())
	onNode[released.ID](t, root, resources+"etcd-state/resting.json", root.Resting())
	onNode[int64](t, root, resources+"etcd-state/quota.json", root.Quota())
	onNode[released.Backups](t, root, resources+"etcd-state/backups.json", root.Backups())
	onNode[int64](t, root, resources+"etcd-state/entered.json", root.Entered())
	onNode[string](t, root, "var/lib/etcd/member/condemned.json", datadir.Dir(root.Data()).Condemned())
	inFile[released.Fence](t, root, resources+"etcd-state/fence.json", root.Fence, func(fence disk.Fence) error {
		return root.Learn(t.Context(), cluster.Restore{}, func(f *disk.Fence) error { *f = fence; return nil })
	})
}

func TestClusterDocuments(t *testing.T) {
	inCluster[released.Ledger, cluster.Ledger](t, "members.json")
	inCluster[released.Turn, cluster.Turn](t, "turn.json")
	inCluster[released.Image, cluster.Image](t, "image.json")
	inCluster[released.Account, account.Account](t, "view.json")
	inCluster[released.Request, request.Request](t, "request.json")
	inCluster[released.Answer, request.Answer](t, "answer.json")
	// The etcd key of the last restore, and the body of POST /epoch.
	inCluster[released.Restore, cluster.Restore](t, "restore.json")
	// A preflight pod's termination message.
	inCluster[[]released.Objection, []cluster.Objection](t, "objections.json")
}

func onNode[Old, Now any](t *testing.T, root disk.Root, path string, r disk.Record[Now]) {
	inFile[Old](t, root, path, r.Read, r.Write)
}

func inFile[Old, Now any](t *testing.T, root disk.Root, path string, read func() (Now, error), write func(Now) error) {
	file := filepath.Join(string(root), path)
	bothWays[Old](t, filepath.Base(path), func(text []byte) (value Now, err error) {
		if err := disk.Write(file, text, 0o600); err != nil {
			return value, err
		}
		return read()
	}, func(value Now) ([]byte, error) {
		if err := os.RemoveAll(file); err != nil {
			return nil, err
		}
		if err := write(value); err != nil {
			return nil, err
		}
		return os.ReadFile(file)
	})
}

func inCluster[Old, Now any](t *testing.T, name string) {
	bothWays[Old](t, name, format.Decode[Now], func(value Now) ([]byte, error) { return format.Encode(value), nil })
}

// bothWays checks a document in which the release set every field.
func bothWays[Old, Now any](t *testing.T, name string, read func([]byte) (Now, error), write func(Now) ([]byte, error)) {
	t.Run(name, func(t *testing.T) {
		var full Now
		fill(reflect.ValueOf(&full).Elem(), name, 0)
		text := stored(t, "documents/"+name, func() []byte { return must(write(full)) })
		want := must(released.Decode[Old](text))
		opened, err := read(text)
		if err != nil {
			t.Fatalf("What the release wrote does not open: %v", err)
		}
		for what, value := range map[string]Now{"its own document, read and written again": opened, "a document with every present field": full} {
			written, err := write(value)
			if err != nil {
				t.Fatal(err)
			}
			got, err := released.Decode[Old](written)
			if err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("The release misreads %s (%v). It wrote\n%s\nand we write\n%s", what, err, text, written)
			}
		}
	})
}

// fill sets every field to a value that follows from its path alone, so that a new field changes no other.
func fill(v reflect.Value, path string, depth int) {
	const deepest = 12
	n := crc32.ChecksumIEEE([]byte(path))
	switch {
	case !v.CanSet() || depth > deepest:
	case v.Type() == reflect.TypeFor[time.Time]():
		v.Set(reflect.ValueOf(time.Unix(1e9+int64(n%1e8), 0).UTC()))
	case v.Type() == reflect.TypeFor[netip.Addr]():
		v.Set(reflect.ValueOf(netip.AddrFrom4([4]byte{192, 0, 2, byte(n%250 + 1)})))
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i), path+"."+v.Type().Field(i).Name, depth+1)
		}
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), path, depth+1)
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(v.Index(0), path, depth+1)
	case v.Kind() == reflect.Map:
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		fill(key, path+".key", depth+1)
		fill(value, path, depth+1)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(key, value)
	case v.Kind() == reflect.String:
		v.SetString(path)
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.CanInt():
		v.SetInt(int64(n%100 + 20))
	case v.CanUint():
		v.SetUint(uint64(n%100 + 20))
	case v.CanFloat():
		v.SetFloat(float64(n%100) + 0.5)
	}
}
