package lab

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/test/lab/release"
	"github.com/quorate-io/quorate/test/lab/tools"
)

const renderOutput = "/assets/etcd-bootstrap"

// Bootstrap plays bootkube up to where masters can join: it runs render on the
// bootstrap machine, starts that member and the API server, and creates the
// CRDs, the cluster's configuration and render's manifests.
func (l *Lab) Bootstrap(ctx context.Context) error {
	if err := l.StartBootstrapMember(ctx); err != nil {
		return err
	}
	if err := l.Step("Start the API server", func() error { return l.startBootstrapServer(ctx) }); err != nil {
		return err
	}
	return l.Step("Create the CRDs, configuration and rendered manifests", func() error {
		if err := l.installCRDs(ctx, baseCRDs...); err != nil {
			return err
		}
		if err := l.createClusterConfig(ctx); err != nil {
			return err
		}
		if err := l.createRendered(ctx); err != nil {
			return err
		}
		if l.onMasters() {
			if err := l.CreateKubeAPIServer(ctx); err != nil {
				return err
			}
		}
		if l.Options.MachineAPI {
			if err := l.EnableMachineAPI(ctx); err != nil {
				return err
			}
		}
		if l.Options.BootstrapInPlace {
			return l.WaitNodeReady(ctx, l.bootstrapMachine())
		}
		return nil
	})
}

// StartBootstrapMember is the first part of Bootstrap, and returns once that member serves.
func (l *Lab) StartBootstrapMember(ctx context.Context) error {
	if err := l.Step("Boot the bootstrap machine and run render", func() error { return l.render(ctx) }); err != nil {
		return err
	}
	return l.Step("Start the bootstrap member", func() error { return l.startRenderedMember(ctx) })
}

func (l *Lab) bootstrapMachine() string {
	if l.Options.BootstrapInPlace {
		return "master-0"
	}
	return BootstrapNode
}

func (l *Lab) render(ctx context.Context) error {
	role := roleBootstrap
	if l.Options.BootstrapInPlace {
		role = RoleMaster
	}
	m, err := l.allocate(l.bootstrapMachine(), role)
	if err != nil {
		return err
	}
	if err := l.format(ctx, m); err != nil {
		return err
	}
	installConfig, err := l.installConfig()
	if err != nil {
		return err
	}
	args := []string{"render", "--asset-output-dir=" + renderOutput, "--etcd-image=" + l.Release.EtcdImage}
	for flag, object := range map[string]any{
		"cluster-configmap-file": installConfig, "infra-config-file": l.infrastructure(), "network-config-file": l.networkConfig(),
	} {
		data, err := yaml.Marshal(object)
		if err != nil {
			return err
		}
		path := "/assets/manifests/" + flag + ".yaml"
		if err := l.WriteNodeFile(m.Name, path, data, 0o644); err != nil {
			return err
		}
		args = append(args, "--"+flag+"="+path)
	}
	if l.Options.DelayedHA {
		if err := l.WriteNodeFile(m.Name, "/assets/assisted-install-bootstrap", nil, 0o644); err != nil {
			return err
		}
	}
	if err := l.PowerOn(ctx, m.Name); err != nil {
		return err
	}
	_, err = l.RunOperatorImage(ctx, m.Name, []string{"/assets"}, args...)
	return err
}

// RunOperatorImage runs `cluster-etcd-operator args...` from the release's image
// on a machine's own network, as podman would, with the given folders mounted.
func (l *Lab) RunOperatorImage(ctx context.Context, node string, mounts []string, args ...string) (string, error) {
	command := []string{"ctr", "-n", "k8s.io", "run", "--rm", "--net-host"}
	for _, dir := range mounts {
		command = append(command, "--mount", fmt.Sprintf("type=bind,src=%s,dst=%s,options=rbind:rw", dir, dir))
	}
	command = append(command, l.Release.OperatorImage, "run-"+rand.Text(), "/usr/bin/cluster-etcd-operator")
	return l.NodeRun(ctx, node, append(command, args...)...)
}

// rendered is the host's path to a file that render wrote.
func (l *Lab) rendered(path string) string {
	return l.NodePath(l.bootstrapMachine(), renderOutput+"/"+path)
}

func (l *Lab) renderedCredentials() (credentials EtcdCredentials, err error) {
	for path, into := range map[string]*[]byte{
		"tls/etcd-ca-bundle.crt": &credentials.CA, "tls/etcd-client.crt": &credentials.Cert, "tls/etcd-client.key": &credentials.Key,
	} {
		if *into, err = os.ReadFile(l.rendered(path)); err != nil {
			return credentials, fmt.Errorf("render did not write %s: %w", path, err)
		}
	}
	return credentials, nil
}

func (l *Lab) startRenderedMember(ctx context.Context) error {
	node := l.bootstrapMachine()
	if _, err := tools.Output(exec.CommandContext(ctx, "cp", "-a",
		l.rendered("etc-kubernetes/static-pod-resources"), l.NodePath(node, "/etc/kubernetes"))); err != nil {
		return err
	}
	credentials, credentialsErr := l.renderedCredentials()
	pod, podErr := os.ReadFile(l.rendered("etc-kubernetes/manifests/etcd-member-pod.yaml"))
	if err := errors.Join(credentialsErr, podErr); err != nil {
		return err
	}
	manifest := "etcd-member-pod.yaml"
	if l.Options.BootstrapInPlace {
		// The installer gives it the name that the first revision will replace.
		manifest = "etcd-pod.yaml"
	}
	if err := errors.Join(
		l.WriteNodeFile(node, "/etc/kubernetes/manifests/"+manifest, pod, 0o644),
		credentials.write(l.path(adminCredentials)),
	); err != nil {
		return err
	}
	return Eventually(ctx, func(ctx context.Context) error { return l.CheckMember(ctx, node) })
}

// startBootstrapServer starts a server that knows only the bootstrap member.
func (l *Lab) startBootstrapServer(ctx context.Context) error {
	m, machineErr := l.Machine(l.bootstrapMachine())
	credentials, credentialsErr := l.renderedCredentials()
	if err := errors.Join(machineErr, credentialsErr); err != nil {
		return err
	}
	if err := l.configureBootstrapServer(m, credentials); err != nil {
		return err
	}
	return l.WaitAPI(ctx)
}

func (l *Lab) configureBootstrapServer(m Machine, credentials EtcdCredentials) error {
	if !l.onMasters() {
		return errors.Join(writeJSON(l.path(apiEndpoints), []string{etcdURL(m.IP().String())}), l.InstallEtcdCredentials(credentials))
	}
	files, err := l.revisionFiles(0, etcdAccess{credentials, []string{etcdURL("localhost")}}, "")
	if err := errors.Join(err, writeFiles(l.NodePath(m.Name, revisionDir(0)), files)); err != nil {
		return err
	}
	return l.WriteNodeFile(m.Name, serverManifest, []byte(files[serverPodFile]), 0o644)
}

// endBootstrapServer waits until the API no longer needs the bootstrap member, as bootkube does.
func (l *Lab) endBootstrapServer(ctx context.Context) error {
	if l.onMasters() {
		if err := Eventually(ctx, l.checkMastersServe); err != nil {
			return err
		}
		if err := os.RemoveAll(l.NodePath(BootstrapNode, serverManifest)); err != nil {
			return err
		}
	}
	return Eventually(ctx, func(context.Context) error {
		servers, err := l.APIServers()
		if slices.ContainsFunc(servers, func(s APIServer) bool { return len(s.EtcdServers) == 1 }) {
			return errors.New("the bootstrap API server still runs")
		}
		return err
	})
}

// WaitAPI waits until the API server is ready.
func (l *Lab) WaitAPI(ctx context.Context) error {
	return Eventually(ctx, func(ctx context.Context) error {
		if err := l.Kube.Discovery().RESTClient().Get().AbsPath("/readyz").Do(ctx).Error(); err != nil {
			return fmt.Errorf("the API server is not ready: %w", err)
		}
		return nil
	})
}

func (l *Lab) createRendered(ctx context.Context) error {
	objects, err := release.ReadObjects(l.NodePath(l.bootstrapMachine(), renderOutput+"/manifests"), strings.NewReplacer())
	if err != nil {
		return err
	}
	// Bootkube retries until the order works out; namespaces first does the same.
	for _, namespaces := range []bool{true, false} {
		for _, object := range objects {
			if (object.GetKind() == "Namespace") == namespaces {
				if err := l.create(ctx, object); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// WaitForCEO runs wait-for-ceo on the bootstrap machine. Bootstrap in place has
// no such step.
func (l *Lab) WaitForCEO(ctx context.Context) error {
	if l.Options.BootstrapInPlace {
		return nil
	}
	return l.Step("Run wait-for-ceo", func() error {
		const kubeconfig = "/assets/auth/kubeconfig"
		if err := l.writeKubeconfig(l.NodePath(BootstrapNode, kubeconfig), "system:admin", "system:masters"); err != nil {
			return err
		}
		if _, err := l.RunOperatorImage(ctx, BootstrapNode, []string{"/assets"}, "wait-for-ceo", "--kubeconfig", kubeconfig); err != nil {
			return errors.Join(err, l.explain(ctx))
		}
		return nil
	})
}

// CompleteBootstrap ends the bootstrap API server, and tells the operator that the bootstrap member may go.
func (l *Lab) CompleteBootstrap(ctx context.Context) error {
	if err := l.Step("Wait for the API to move off the bootstrap member", func() error { return l.endBootstrapServer(ctx) }); err != nil {
		return errors.Join(err, l.explain(ctx))
	}
	return l.create(ctx, &corev1.ConfigMap{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"},
		ObjectMeta: metav1.ObjectMeta{Namespace: "kube-system", Name: "bootstrap"},
		Data:       map[string]string{"status": "complete"},
	})
}

// RemoveBootstrap destroys the bootstrap machine as soon as the operator allows.
func (l *Lab) RemoveBootstrap(ctx context.Context) error {
	if l.Options.BootstrapInPlace {
		return nil
	}
	return l.Step("Wait for the bootstrap member to leave, and destroy its machine", func() error {
		if _, err := l.WaitCondition(ctx, "EtcdBootstrapMemberRemoved", operatorv1.ConditionTrue); err != nil {
			return err
		}
		return l.destroy(ctx, BootstrapNode)
	})
}
