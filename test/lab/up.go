package lab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/quorate-io/quorate/test/lab/release"
	"github.com/quorate-io/quorate/test/lab/tools"
)

// ReleaseVersion is the OpenShift version that the lab gives a release.
const ReleaseVersion = "4.22.0"

// Up installs a cluster and returns once it has settled. After a failure the
// lab is left running, and is returned if it got that far.
func Up(ctx context.Context, name string, opts Options) (*Lab, error) {
	l, err := Create(ctx, name, opts)
	if err != nil {
		return l, err
	}
	if err := l.Bootstrap(ctx); err != nil {
		return l, err
	}
	if nodes := l.InitialNodes(); len(nodes) > 0 {
		if err := l.Step(fmt.Sprintf("Boot %d node(s)", len(nodes)), func() error { return l.AddNodes(ctx, nodes...) }); err != nil {
			return l, err
		}
	}
	return l, l.Install(ctx)
}

// Install runs every step from DeployOperator to WaitSettled, and sets InstallTime.
func (l *Lab) Install(ctx context.Context) error {
	start := time.Now()
	for _, step := range []func(context.Context) error{l.DeployOperator, l.WaitForCEO, l.CompleteBootstrap, l.RemoveBootstrap} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	if err := l.Step("Wait for the cluster to settle", func() error { return l.WaitSettled(ctx) }); err != nil {
		return err
	}
	l.InstallTime = time.Since(start)
	return errors.Join(l.Step("Wait for the API servers to know every voter", func() error { return l.WaitAPIServers(ctx) }), l.giveEncryptionConfig())
}

// Create fetches the tools, builds the network and unpacks the images. The lab
// has no machine and no API server until Bootstrap.
func Create(ctx context.Context, name string, opts Options) (*Lab, error) {
	dir, err := stateDir(name)
	if err != nil {
		return nil, err
	}
	if opts, err = opts.withDefaults(); err != nil {
		return nil, err
	}
	l := &Lab{Name: name, Dir: dir, Options: opts}
	var pauseArchive string
	if err := l.Step("Find the tools and the release", func() error {
		pauseArchive, err = l.gather(ctx)
		return err
	}); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(dir), 0o700); err != nil {
		return nil, err
	}
	if err := os.Mkdir(dir, 0o700); errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("lab %q already exists: run `lab down` first, or set QUORATE_LAB to another name", name)
	} else if err != nil {
		return nil, err
	}
	if err := errors.Join(l.writePKI(), l.writeEncryptionConfig(), l.linkClients(), l.connect(l.dialUndelayed)); err != nil {
		return nil, err
	}
	return l, l.Step("Build the network and unpack the images", func() error {
		if err := l.startDaemon(); err != nil {
			return err
		}
		if err := l.unpackImages(ctx, pauseArchive, l.Release.EtcdArchive, l.Release.OperatorArchive); err != nil || !opts.Store {
			return err
		}
		return errors.Join(os.Mkdir(l.path("share"), 0o755), l.makeBucket(ctx))
	})
}

// gather fills in the lab's record, and returns the pause image's archive.
func (l *Lab) gather(ctx context.Context) (string, error) {
	r := &l.record
	cache, err := tools.NewCache(l.out())
	if err != nil {
		return "", err
	}
	if r.Checkout, err = tools.Checkout(); err != nil {
		return "", err
	}
	archive, err := etcdArchive(ctx, cache, l.Options.Etcd)
	if err != nil {
		return "", err
	}
	dir := cmp.Or(l.Options.Release, filepath.Join(r.Checkout, "dist", "release"))
	if l.Release, err = release.Load(dir, ReleaseVersion, archive); err != nil {
		return "", err
	}
	r.Options, r.Release = l.Options, l.Release
	if r.Tools, err = findTools(ctx, cache, r.Checkout, l.Options.Etcd); err != nil {
		return "", err
	}
	if l.Options.Store {
		if r.Tools["weed"], err = cache.Find(ctx, tools.Weed); err != nil {
			return "", err
		}
	}
	if r.Cgroups, err = labCgroups(l.Name); err != nil {
		return "", err
	}
	pauseArchive := filepath.Join(cache.Dir, "pause.tar")
	if err := release.WritePauseImage(ctx, pauseArchive, cache); err != nil {
		return "", err
	}
	r.PauseImage, err = release.Tag(pauseArchive)
	return pauseArchive, err
}

func (l *Lab) startDaemon() error {
	// The record comes first, so that Down can find whatever follows.
	if err := writeJSON(l.path("lab.json"), l.record); err != nil {
		return err
	}
	if err := l.record.Cgroups.create(); err != nil {
		return err
	}
	return spawn(daemonRole, l.Name, l.path("logs", "daemon.log"), syscall.CLONE_NEWNET, l.record.Cgroups.child("daemon"),
		func(id ProcessID) error {
			l.record.Daemon = id
			return errors.Join(writeJSON(l.path("lab.json"), l.record), l.buildHub())
		})
}

// Down removes a lab, in whatever state it is. Its namespaces and mounts belong
// to its processes, and go with them.
func Down(ctx context.Context, name string) error {
	dir, err := stateDir(name)
	if err != nil {
		return err
	}
	var r record
	if readJSON(filepath.Join(dir, "lab.json"), &r) != nil {
		if r.Cgroups, err = labCgroups(name); err != nil {
			return err
		}
	}
	if err := r.Cgroups.destroy(ctx); err != nil {
		return err
	}
	return os.RemoveAll(dir)
}
