// Package lab runs a real OpenShift-like control plane on one Linux machine,
// and judges an etcd operator from outside it.
//
// [Up] installs a cluster. A scenario that must step in half way calls its
// parts instead:
//
//	l, err := lab.Create(ctx, "name", opts) // network and images; no machine yet
//	l.Bootstrap(ctx)                        // render, bootstrap member, API server
//	l.AddNodes(ctx, l.InitialNodes()...)    // in any order, before or after:
//	l.DeployOperator(ctx)
//	l.WaitForCEO(ctx)
//	l.CompleteBootstrap(ctx)
//	l.RemoveBootstrap(ctx)                  // awaits the operator's permission
//	l.WaitSettled(ctx)
//	l.WaitAPIServers(ctx)
//
// Labs with different names share nothing but the tool cache. The caller stays
// outside a lab's network; [Lab.Dial], [Lab.Command] and the clients enter it.
// A lab outlives the process that made it, until [Down].
//
// Every wait ends at its context's deadline, or after [DefaultTimeout] if it
// has none, with an error that says what was still awaited.
package lab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"time"

	configclient "github.com/openshift/client-go/config/clientset/versioned"
	operatorclient "github.com/openshift/client-go/operator/clientset/versioned"
	clientv3 "go.etcd.io/etcd/client/v3"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/quorate-io/quorate/test/lab/release"
)

// The namespaces that OpenShift fixes.
const (
	EtcdNamespace     = "openshift-etcd"
	OperatorNamespace = "openshift-etcd-operator"
	ConfigNamespace   = "openshift-config"
	MachineNamespace  = "openshift-machine-api"
)

// Lab is a handle on a running lab, safe for concurrent use.
type Lab struct {
	Name string
	// Dir holds the lab's state, logs and its machines' disks.
	Dir     string
	Options Options
	Release release.Release

	// The clients act as cluster admin. They are the judge's, and so DelayAPI spares them.
	REST     *rest.Config
	Kube     kubernetes.Interface
	Operator operatorclient.Interface
	Config   configclient.Interface
	Dynamic  dynamic.Interface

	// InstallTime runs from deploying the operator to a settled cluster. Only
	// Up and Install set it.
	InstallTime time.Duration

	record record

	mu      sync.Mutex
	members map[string]*clientv3.Client // by address
}

// record is what every process needs to know about a lab.
type record struct {
	Options    Options
	Release    release.Release
	PauseImage string
	Checkout   string
	Tools      map[string]string
	Cgroups    cgroups
	Daemon     ProcessID
}

// DefaultName is the lab that $QUORATE_LAB selects.
func DefaultName() string { return cmp.Or(os.Getenv("QUORATE_LAB"), "default") }

var validName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_.-]{0,99}$`)

func stateDir(name string) (string, error) {
	if !validName.MatchString(name) {
		return "", fmt.Errorf("lab name %q must be letters, digits, '.', '_' and '-', starting with a letter or digit", name)
	}
	if os.Geteuid() != 0 {
		return "", errors.New("the lab needs root, to make namespaces: run it through sudo")
	}
	return filepath.Join("/var/lib/quorate-lab", name), nil
}

// Open attaches to an existing lab.
func Open(name string) (*Lab, error) {
	dir, err := stateDir(name)
	if err != nil {
		return nil, err
	}
	l := &Lab{Name: name, Dir: dir}
	if err := readJSON(l.path("lab.json"), &l.record); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("lab %q is not up: run `lab up`", name)
	} else if err != nil {
		return nil, err
	}
	l.Options, l.Release = l.record.Options, l.record.Release
	return l, l.connect(l.dialUndelayed)
}

func (l *Lab) connect(dial func(ctx context.Context, network, address string) (net.Conn, error)) (err error) {
	if l.REST, err = clientcmd.BuildConfigFromFlags("", l.Kubeconfig()); err != nil {
		return err
	}
	l.REST.Dial = dial
	l.REST.Proxy = func(*http.Request) (*url.URL, error) { return nil, nil }
	l.REST.QPS = -1
	l.REST.WarningHandler = rest.NoWarnings{}
	var errs [4]error
	l.Kube, errs[0] = kubernetes.NewForConfig(l.REST)
	l.Operator, errs[1] = operatorclient.NewForConfig(l.REST)
	l.Config, errs[2] = configclient.NewForConfig(l.REST)
	l.Dynamic, errs[3] = dynamic.NewForConfig(l.REST)
	return errors.Join(errs[:]...)
}

// Close drops the handle's etcd connections. The lab keeps running.
func (l *Lab) Close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, client := range l.members {
		client.Close()
	}
	l.members = nil
}

// Kubeconfig is the admin's kubeconfig file. It works on the lab's network only.
func (l *Lab) Kubeconfig() string { return l.path("kubeconfig") }

// Step runs do, then prints its title and duration to Options.Out.
func (l *Lab) Step(title string, do func() error) error {
	start := time.Now()
	if err := do(); err != nil {
		fmt.Fprintf(l.out(), "FAIL %6.1fs  %s\n", time.Since(start).Seconds(), title)
		return fmt.Errorf("%s: %w", title, err)
	}
	fmt.Fprintf(l.out(), "ok   %6.1fs  %s\n", time.Since(start).Seconds(), title)
	return nil
}

func (l *Lab) out() io.Writer {
	if l.Options.Out == nil {
		return io.Discard
	}
	return l.Options.Out
}

func (l *Lab) path(parts ...string) string { return filepath.Join(l.Dir, filepath.Join(parts...)) }

// Exists reports whether a lab of this name has been made and not taken down.
func Exists(name string) bool {
	dir, err := stateDir(name)
	return err == nil && exists(dir)
}
