package release

import (
	"os"
	"path/filepath"
	"testing"
)

func TestLoadFillsPlaceholders(t *testing.T) {
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "manifests"), 0o755); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"image-references": `spec: {tags: [{name: etcd, from: {name: x/etcd}}, {name: cluster-etcd-operator, from: {name: x/etcd-operator}}]}`,
		"01.yaml":          "# Only a comment.\n---\nkind: A\nimage: x/etcd-operator\n---\nkind: B\nimage: x/etcd\nversion: 0.0.1-snapshot\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, "manifests", name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"operator", "etcd"} {
		if err := (image{repository: name}).write(filepath.Join(dir, name+".tar")); err != nil {
			t.Fatal(err)
		}
	}
	r, err := Load(dir, "4.0.0", "")
	if err != nil {
		t.Fatal(err)
	}
	objects, err := r.Manifests()
	if err != nil || len(objects) != 2 {
		t.Fatalf("got %v, %v; want two objects", objects, err)
	}
	a, b := objects[0].Object, objects[1].Object
	if a["image"] != r.OperatorImage || b["image"] != r.EtcdImage || b["version"] != "4.0.0" {
		t.Fatalf("got %v and %v from %+v", a, b, r)
	}
}
