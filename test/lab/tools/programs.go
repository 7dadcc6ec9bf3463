package tools

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
)

const (
	kubernetesVersion = "1.34.3"
	ocVersion         = "4.20.2"
)

// Program is a tool and the places it can come from.
type Program struct {
	Name         string
	Version      string
	CondaPackage string
	Download     Download
}

// Programs lists the Kubernetes and OpenShift tools that the lab runs.
func Programs() []Program {
	kubernetes := func(name, condaPackage string) Program {
		url := fmt.Sprintf("https://dl.k8s.io/release/v%s/bin/linux/%s/%s", kubernetesVersion, runtime.GOARCH, name)
		return Program{name, kubernetesVersion, condaPackage, Download{URL: url, Checksums: url + ".sha256"}}
	}
	ocFolder := fmt.Sprintf("https://mirror.openshift.com/pub/openshift-v4/%s/clients/ocp/%s/", runtime.GOARCH, ocVersion)
	return []Program{
		kubernetes("kube-apiserver", "kubernetes-server"),
		kubernetes("kube-controller-manager", "kubernetes-server"),
		kubernetes("kube-scheduler", "kubernetes-server"),
		kubernetes("kubelet", "kubernetes-server"),
		kubernetes("kubectl", "kubernetes-client"),
		{"oc", ocVersion, "openshift-cli", Download{
			URL:       ocFolder + "openshift-client-linux-" + ocVersion + ".tar.gz",
			Checksums: ocFolder + "sha256sum.txt",
		}},
	}
}

// Weed is SeaweedFS. Its makers publish no SHA-256, so there is no download to fall back on.
var Weed = Program{Name: "weed", Version: "4.18", CondaPackage: "seaweedfs"}

// Find returns the path of p: from PATH, else from conda-forge, else from its
// makers' release download.
func (c Cache) Find(ctx context.Context, p Program) (string, error) {
	if path, err := exec.LookPath(p.Name); err == nil {
		return path, nil
	}
	downloaded := "download-" + p.Name + "-" + p.Version
	var condaErr error
	if !c.has(downloaded) {
		var dir string
		if dir, condaErr = c.fromConda(ctx, p); condaErr == nil {
			return filepath.Join(dir, "bin", p.Name), nil
		}
	}
	dir, err := c.entry(downloaded, func(dir string) error {
		return p.Download.fetch(ctx, filepath.Join(dir, p.Name))
	})
	if err != nil {
		return "", fmt.Errorf("%s is missing: put version %s on PATH, or install micromamba (conda-forge: %w; download: %w)",
			p.Name, p.Version, condaErr, err)
	}
	return filepath.Join(dir, p.Name), nil
}

func (c Cache) fromConda(ctx context.Context, p Program) (string, error) {
	name := "conda-" + p.CondaPackage + "-" + p.Version
	if c.has(name) {
		return filepath.Join(c.Dir, name), nil
	}
	for _, client := range []string{"micromamba", "mamba", "conda"} {
		if _, err := exec.LookPath(client); err != nil {
			continue
		}
		return c.entry(name, func(dir string) error {
			_, err := Output(exec.CommandContext(ctx, client, "create", "-y", "-q", "-p", dir,
				"--override-channels", "-c", "conda-forge", p.CondaPackage+"="+p.Version))
			return err
		})
	}
	return "", errors.New("no micromamba, mamba or conda on PATH")
}
