package release

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/quorate-io/quorate/test/lab/tools"
)

// WriteOperatorImage writes the contents of images/Containerfile as an archive, with env added to its environment.
func WriteOperatorImage(target, bin, manifests string, env ...string) error {
	img := image{
		env:        env,
		repository: "cluster-etcd-operator",
		labels:     map[string]string{"io.openshift.release.operator": "true"},
		files:      map[string]string{},
	}
	for _, name := range []string{"cluster-etcd-operator", "quorate-member", "quorate-courier", "quorate-guard"} {
		img.files["usr/bin/"+name] = filepath.Join(bin, name)
	}
	entries, err := os.ReadDir(manifests)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		img.files["manifests/"+entry.Name()] = filepath.Join(manifests, entry.Name())
	}
	return img.write(target)
}

// WriteEtcdImage writes an image of etcd, with a shell for `oc rsh` and must-gather.
func WriteEtcdImage(ctx context.Context, target string, cache tools.Cache, version string, env ...string) error {
	img, err := busyboxImage(ctx, cache, "etcd")
	if err != nil {
		return err
	}
	img.env = env
	if err := img.addShell(ctx, cache); err != nil {
		return err
	}
	dir, err := cache.Etcd(ctx, version)
	if err != nil {
		return err
	}
	for _, name := range []string{"etcd", "etcdctl", "etcdutl"} {
		img.files["usr/bin/"+name] = filepath.Join(dir, name)
	}
	return img.write(target)
}

// addShell adds what must-gather's object count needs: busybox has no column and no
// sort -h, and its shell would prefer its own sort to one on PATH.
func (img image) addShell(ctx context.Context, cache tools.Cache) error {
	for name, debianPackage := range map[string]string{"bash": "bash", "sort": "coreutils", "column": "bsdextrautils"} {
		program, err := cache.System(ctx, name, debianPackage)
		if err != nil {
			return err
		}
		libraries, err := tools.Libraries(ctx, program)
		if err != nil {
			return err
		}
		for _, library := range libraries {
			img.files[strings.TrimPrefix(library, "/")] = library
		}
		img.files["usr/bin/"+name], img.symlinks["bin/"+name] = program, "/usr/bin/"+name
	}
	img.symlinks["bin/sh"] = "/usr/bin/bash"
	return nil
}

// WritePauseImage writes the image that holds a pod's namespaces open.
func WritePauseImage(ctx context.Context, target string, cache tools.Cache) error {
	img, err := busyboxImage(ctx, cache, "pause")
	if err != nil {
		return err
	}
	img.entrypoint = []string{"/bin/sleep", "2147483647"}
	return img.write(target)
}

func busyboxImage(ctx context.Context, cache tools.Cache, repository string) (image, error) {
	busybox, err := cache.Busybox(ctx)
	if err != nil {
		return image{}, err
	}
	applets, err := tools.Output(exec.CommandContext(ctx, busybox, "--list"))
	if err != nil {
		return image{}, err
	}
	img := image{
		repository: repository,
		files:      map[string]string{"bin/busybox": busybox},
		symlinks:   map[string]string{"usr/bin/env": "/bin/busybox"},
	}
	for _, applet := range strings.Fields(applets) {
		if applet != "busybox" {
			img.symlinks["bin/"+applet] = "busybox"
		}
	}
	return img, nil
}
