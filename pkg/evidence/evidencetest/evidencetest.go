// Package evidencetest writes must-gathers of a cluster that cluster-etcd-operator runs.
package evidencetest

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/pki/pkitest"
)

// Taken is long past, so that nothing passes by the real clock.
var Taken = time.Date(2021, 3, 4, 5, 6, 7, 0, time.UTC)

// Master is a node and its member. The zero of each flag is health.
type Master struct {
	Name, Version      string
	ID                 uint64
	Address, SecondNIC string
	Revision, Restarts int

	Down, NodeGone, Learner bool
	// CertificateLeft is how long its three-year certificates have to run.
	CertificateLeft time.Duration
	Log             string
}

// Cluster is what a test changes before it collects. The first master leads.
type Cluster struct {
	Masters              []Master
	Latest, MinAvailable int
	// Conditions are True, by type, with their messages.
	Conditions    map[string]string
	Alarms        string
	PendingGuards int
	// Bootstrap lists the installer's member, which is down.
	Bootstrap bool
	// Old is the shape of 4.3: a List of Nodes, other names and labels, and no etcd_info.
	Old bool
}

// Healthy has three masters.
func Healthy() Cluster {
	c := Cluster{Latest: 7, MinAvailable: 2, Conditions: map[string]string{}}
	for i := range 3 {
		c.Masters = append(c.Masters, Master{
			Name: fmt.Sprint("master-", i), ID: 0xf000000000000001 + uint64(i), Address: fmt.Sprint("10.0.0.1", i),
			Version: "3.5.21", Revision: 7, CertificateLeft: 20000 * time.Hour,
		})
	}
	return c
}

// Line is a line of etcd's log as the kubelet stamps it.
func Line(ago time.Duration, level, message string) string {
	at := Taken.Add(-ago).Format(time.RFC3339Nano)
	return fmt.Sprintf(`%s {"level":%q,"ts":%q,"caller":"etcdserver/server.go:1","msg":"%s"}`+"\n", at, level, at, message)
}

// Files are contents by path.
type Files map[string]string

// List prints items as oc does.
func List(items ...string) string {
	text := "---\napiVersion: v1\nitems:\n"
	for _, item := range items {
		text += "- " + strings.ReplaceAll(strings.TrimSpace(item), "\n", "\n  ") + "\n"
	}
	return text + "kind: List\nmetadata:\n  resourceVersion: \"\"\n"
}

// Collect writes the must-gather.
func (c Cluster) Collect() Files {
	const namespace = "namespaces/openshift-etcd/"
	hourAgo := Taken.Add(-time.Hour).Format(time.RFC3339)
	files := Files{"timestamp": Taken.Format("2006-01-02 15:04:05.000 -0700 MST m=+0.1\n")}
	var pods, nodes, secrets, members, statuses, health []string
	prefix, container, label := "etcd-", "etcd", "app"
	if c.Old {
		prefix, container, label = "etcd-member-", "etcd-member", "k8s-app"
	}
	const life = 3 * 365 * 24 * time.Hour
	signer := pkitest.Signer("ca", Taken.Add(-life), 3*life)
	// No member passes its check without a quorum.
	quorum := 2*len(slices.DeleteFunc(slices.Clone(c.Masters), func(m Master) bool { return m.Down })) > len(c.Masters)
	for _, m := range c.Masters {
		members = append(members, fmt.Sprintf(`{"ID":%d,"name":%q,"peerURLs":["https://%s:2380"],"clientURLs":["unixs://%[3]s:0"],"isLearner":%t}`, m.ID, m.Name, m.Address, m.Learner))
		health = append(health, fmt.Sprintf(`{"endpoint":"https://%s:2379","health":%t}`, m.Address, !m.Down && quorum))
		if !m.Down {
			statuses = append(statuses, fmt.Sprintf(`{"Status":{"header":{"member_id":%d},"version":%q,"dbSize":100000000,"leader":%d}}`, m.ID, m.Version, c.Masters[0].ID))
		}
		if m.NodeGone {
			continue
		}
		ready := map[bool]string{false: "True", true: "False"}[m.Down]
		node := fmt.Sprintf("metadata:\n  name: %s\n  uid: uid-%[1]s\n  creationTimestamp: %q\n  labels:\n    node-role.kubernetes.io/master: \"\"\n"+
			"status:\n  conditions: [{type: Ready, status: \"True\"}]\n  addresses:\n  - {type: InternalIP, address: %s}\n", m.Name, hourAgo, m.Address)
		if m.SecondNIC != "" {
			node += "  - {type: InternalIP, address: " + m.SecondNIC + "}\n"
		}
		if nodes = append(nodes, node); !c.Old {
			files["cluster-scoped-resources/core/nodes/"+m.Name+".yaml"] = node
		}
		pods = append(pods, fmt.Sprintf(podText, prefix+m.Name, label+": etcd", m.Revision, m.Name, container, ready, hourAgo, m.Restarts),
			fmt.Sprintf(podText, "etcd-guard-"+m.Name, "app: guard", 0, m.Name, "guard", ready, hourAgo, 0))
		files[fmt.Sprintf("%spods/%s/%s/%[3]s/logs/current.log", namespace, prefix+m.Name, container)] = Line(20*time.Hour, "info", "ready to serve client requests") + m.Log
		leaf := pkitest.Leaf(signer, pki.Identity{Addresses: []netip.Addr{netip.MustParseAddr(m.Address)}}, Taken.Add(m.CertificateLeft-life), life)
		secrets = append(secrets, fmt.Sprintf("metadata:\n  name: etcd-peer-%s\ndata:\n  tls.crt: %s\n  tls.key: MTY3NSBieXRlcyBsb25n\n", m.Name, base64.StdEncoding.EncodeToString(leaf.CertPEM)))
	}
	for i := range c.PendingGuards {
		pods = append(pods, fmt.Sprintf(podText, fmt.Sprint("etcd-quorum-guard-", i), "k8s-app: etcd-quorum-guard", 0, "", "guard", "False", hourAgo, 0))
	}
	if c.Bootstrap {
		members = append(members, `{"ID":9,"name":"etcd-bootstrap","peerURLs":["https://10.0.0.9:2380"]}`)
		health = append(health, `{"endpoint":"https://10.0.0.9:2379","health":false}`)
	}
	etcd := fmt.Sprintf("metadata:\n  name: cluster\nstatus:\n  latestAvailableRevision: %d\n  conditions:\n", c.Latest)
	for _, name := range slices.Sorted(maps.Keys(c.Conditions)) {
		etcd += fmt.Sprintf("  - {type: %s, status: \"True\", lastTransitionTime: %q, message: %q}\n", name, hourAgo, c.Conditions[name])
	}
	files[namespace+"core/pods.yaml"], files[namespace+"core/secrets.yaml"] = List(pods...), List(secrets...)
	files[namespace+"policy/poddisruptionbudgets.yaml"] = List(fmt.Sprintf("metadata:\n  name: etcd-guard-pdb\nspec:\n  minAvailable: %d", c.MinAvailable))
	if c.Old {
		files["cluster-scoped-resources/core/nodes.yaml"] = List(nodes...)
		return files
	}
	files["cluster-scoped-resources/operator.openshift.io/etcds/cluster.yaml"] = etcd
	files["etcd_info/member_list.json"] = `{"members":[` + strings.Join(members, ",") + "]}\n"
	files["etcd_info/endpoint_status.json"] = "[" + strings.Join(statuses, ",") + "]\n"
	files["etcd_info/endpoint_health.json"] = "[" + strings.Join(health, ",") + "]\n"
	files["etcd_info/alarm_list.json"] = `{"alarms":[` + c.Alarms + "]}\n"
	return files
}

const podText = `metadata:
  name: %s
  namespace: openshift-etcd
  labels: {%s, revision: "%d"}
spec:
  nodeName: %q
  containers: [{name: %s}]
status:
  conditions: [{type: Ready, status: %q, lastTransitionTime: %q}]
  containerStatuses: [{name: %[5]s, restartCount: %[8]d}]
`

// Under moves the files into a folder.
func (f Files) Under(folder string) Files {
	moved := Files{}
	for path, text := range f {
		moved[folder+"/"+path] = text
	}
	return moved
}

// Write returns a new folder that holds the files.
func (f Files) Write(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	for path, text := range f {
		path = filepath.Join(dir, path)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// Tar packs the files in the order of their paths. Writing to memory cannot fail.
func (f Files) Tar() string {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	for _, path := range slices.Sorted(maps.Keys(f)) {
		_ = w.WriteHeader(&tar.Header{Name: path, Size: int64(len(f[path])), Mode: 0o600})
		_, _ = w.Write([]byte(f[path]))
	}
	_ = w.Close()
	return out.String()
}

// Zip packs the files.
func (f Files) Zip() string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, path := range slices.Sorted(maps.Keys(f)) {
		file, _ := w.Create(path)
		_, _ = file.Write([]byte(f[path]))
	}
	_ = w.Close()
	return out.String()
}

// Gzip compresses.
func Gzip(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return out.String()
}
