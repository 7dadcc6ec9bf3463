//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/quorate-io/quorate/test/lab"
	"github.com/quorate-io/quorate/test/lab/tools"
)

// TestContainerfile needs buildah. It reaches no registry: the build image is this machine's Go and a busybox.
func TestContainerfile(t *testing.T) {
	t.Parallel()
	const builder, image = "localhost/go-and-busybox", "localhost/quorate/cluster-etcd-operator:containerfile"
	checkout, dir := must(tools.Checkout()), t.TempDir()
	buildah := func(args ...string) {
		t.Helper()
		storage := []string{"--root", dir + "/storage", "--runroot", dir + "/run"}
		if _, err := tools.Output(exec.CommandContext(t.Context(), "buildah", append(storage, args...)...)); err != nil {
			t.Fatal(err)
		}
	}
	goEnv := func(name string) string { return strings.TrimSpace(must(tools.Go(t.Context(), checkout, "env", name))) }
	busybox := must(must(tools.NewCache(t.Output())).Busybox(t.Context()))
	buildah("from", "--name", "builder", "scratch")
	for _, name := range []string{"sh", "cp", "mkdir"} {
		buildah("copy", "builder", busybox, "/bin/"+name)
	}
	buildah("config", "--env", "PATH=/usr/local/go/bin:/bin", "--env", "GOCACHE=/cache", "builder")
	buildah("commit", "builder", builder)

	buildah("build", "--file", checkout+"/images/Containerfile", "--tag", image, "--pull-never", "--isolation", "chroot",
		"--build-arg", "BUILD_IMAGE="+builder, "--build-arg", "BASE_IMAGE=scratch", "--build-arg", "VERSION=from-containerfile",
		"--volume", goEnv("GOROOT")+":/usr/local/go:ro", "--volume", goEnv("GOCACHE")+":/cache", "--volume", t.TempDir()+":/tmp", checkout)
	release := filepath.Join(dir, "release")
	for _, err := range []error{
		os.CopyFS(release+"/manifests", os.DirFS(checkout+"/manifests")),
		os.Symlink(checkout+"/dist/release/etcd.tar", release+"/etcd.tar"),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	buildah("push", image, "docker-archive:"+release+"/operator.tar:"+image)

	c := install(t, lab.Options{Release: release})
	c.must(contains(must(c.RunOperatorImage(c.ctx, c.nodes()[0], nil, "--version")), "from-containerfile"))
	c.run("rollout", func(c *cluster) {
		c.redeploy()
		c.recovered()
	})
}
