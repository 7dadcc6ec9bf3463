package observe

import (
	"context"
	"net/netip"
	"slices"
	"sync"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/names"
)

// retryMissing is how soon a file that a revision lacks is looked for again.
const retryMissing = 5 * time.Second

// APIServerFile is one file of a kube-apiserver revision.
type APIServerFile struct {
	Name, Key string
	Secret    bool
}

// The files that tell what the API servers know of etcd.
var (
	APIServerTrust  = APIServerFile{Name: names.ServingCA, Key: names.BundleKey}
	APIServerClient = APIServerFile{Name: names.Client, Key: corev1.TLSCertKey, Secret: true}
	apiServerConfig = APIServerFile{Name: "config", Key: "config.yaml"}
)

// APIServerRevisions reads the revisions that the kube-apiserver operator has rolled out.
type APIServerRevisions struct {
	kube     kubernetes.Interface
	resource *optional[operatorv1.KubeAPIServer]

	mu sync.Mutex
	// A revision never changes, so each file is fetched once.
	files map[APIServerFile]map[int32]fetched
}

type fetched struct {
	text []byte
	at   time.Time
}

// Running returns a file as each running API server has it; nil stands for one
// that has none. Managed is false where no operator rolls the API servers out.
func (a *APIServerRevisions) Running(ctx context.Context, file APIServerFile) (texts [][]byte, managed bool, err error) {
	operators, err := a.resource.cached()
	if err != nil || len(operators) == 0 {
		return nil, false, err
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	kept := map[int32]fetched{}
	for _, node := range operators[0].Status.NodeStatuses {
		revision := node.CurrentRevision
		// A node with no revision yet runs no API server.
		if revision == 0 {
			continue
		}
		f, ok := kept[revision]
		if !ok {
			f = a.files[file][revision]
		}
		if f.text == nil && time.Since(f.at) >= retryMissing {
			if f.text, err = a.fetch(ctx, file, revision); err != nil {
				return nil, true, err
			}
			f.at = time.Now()
		}
		kept[revision], texts = f, append(texts, f.text)
	}
	if a.files == nil {
		a.files = map[APIServerFile]map[int32]fetched{}
	}
	a.files[file] = kept
	return texts, true, nil
}

func (a *APIServerRevisions) fetch(ctx context.Context, file APIServerFile, revision int32) ([]byte, error) {
	name := names.Revisioned(file.Name, revision)
	if file.Secret {
		secret, err := orNil(a.kube.CoreV1().Secrets(names.APIServerNamespace).Get(ctx, name, metav1.GetOptions{}))
		if secret == nil || err != nil {
			return nil, err
		}
		return secret.Data[file.Key], nil
	}
	configMap, err := orNil(a.kube.CoreV1().ConfigMaps(names.APIServerNamespace).Get(ctx, name, metav1.GetOptions{}))
	if configMap == nil || err != nil {
		return nil, err
	}
	return []byte(configMap.Data[file.Key]), nil
}

// endpoints finds the etcd addresses that all running API servers have. When in doubt there are none.
func (a *APIServerRevisions) endpoints(ctx context.Context) (cluster.APIServers, error) {
	configs, managed, err := a.Running(ctx, apiServerConfig)
	if err != nil {
		return cluster.APIServers{Managed: true}, err
	}
	servers := cluster.APIServers{Managed: managed}
	for i, text := range configs {
		known := etcdServers(text)
		if i == 0 {
			servers.Endpoints = known
		}
		servers.Endpoints = cluster.Filter(servers.Endpoints, func(a netip.Addr) bool { return slices.Contains(known, a) })
	}
	return servers, nil
}

func etcdServers(text []byte) (addresses []netip.Addr) {
	var config struct {
		Arguments struct {
			Servers []string `json:"etcd-servers"`
		} `json:"apiServerArguments"`
	}
	if yaml.Unmarshal(text, &config) != nil {
		return nil
	}
	for _, server := range config.Arguments.Servers {
		if address := etcdclient.Host(server); address.IsValid() {
			addresses = append(addresses, address)
		}
	}
	return addresses
}
