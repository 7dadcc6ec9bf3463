//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"
	"go.uber.org/zap"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer/protobuf"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/quorate-io/quorate/test/lab"
	"github.com/quorate-io/quorate/test/lab/tools"
)

// TestRecert makes the offline edits of an image-based install: a new name, address and keys.
func TestRecert(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{Topology: lab.Single})
	r := recert{cluster: c, seed: "master-0", name: "edge.example.com", from: c.address("master-0"), keys: map[string]*rsa.PrivateKey{}}
	if _, ok := c.configMap(lab.EtcdNamespace, "etcd-scripts").Data["etcd.env"]; !ok {
		c.fatalf("recert would abort: etcd-scripts has no etcd.env.")
	}
	id, revision := c.member(r.seed).ID, c.revision()
	seedClient := c.client(r.seed)
	must(seedClient.Put(c.ctx, "/from-the-seed", "kept"))
	c.must(seedClient.Close())

	c.powerOff(r.seed)
	c.must(c.Rename(r.seed, r.name))
	r.to = must(c.SetIP(c.ctx, r.name))
	credentials := r.edit(id)

	// The API server still has the seed's keys, so it cannot serve.
	c.must(c.PowerOn(c.ctx, r.name))
	c.await("the member to serve with no API server", func(ctx context.Context) error {
		_, err := c.get(ctx, clientOf(credentials), r.to, lab.ReadyzPort, "/readyz")
		return err
	})
	running := c.running(r.name)
	c.hasFlags("--name="+r.name, "--advertise-client-urls=https://"+netip.AddrPortFrom(r.to, lab.ClientPort).String())

	c.must(c.InstallEtcdCredentials(credentials))
	c.awaitOperator()
	c.recovered(r.name)
	c.retry(all(c.endpointsAre(r.name), func(ctx context.Context) error {
		left, err := c.OC(ctx, "get", "daemonsets,secrets", "-n", lab.EtcdNamespace, "-o", "name")
		if strings.Contains(left, r.seed) {
			err = fmt.Errorf("the seed's objects are left: %s", left)
		}
		return err
	}))
	client := c.client(r.name)
	if kept := must(client.Get(c.ctx, "/from-the-seed")); kept.Count != 1 || c.member(r.name).ID != id {
		c.fatalf("The member has not kept its data.")
	}
	c.must(running(c.ctx))
	if now := c.revision(); now != revision {
		c.fatalf("The operator went from revision %d to %d.", revision, now)
	}
	c.sh(r.name, backUp)
}

func clientOf(e lab.EtcdCredentials) credentials {
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(e.CA)
	return credentials{roots: roots}
}

// recert knows only what the real one knows of etcd's operator.
type recert struct {
	*cluster
	seed, name string
	from, to   netip.Addr
	// cas are etcd's CAs, and keys the successor of each of their and their leaves' keys, by modulus.
	cas  []*x509.Certificate
	keys map[string]*rsa.PrivateKey
	// certs keeps the copies of one certificate alike.
	certs map[string][]byte
}

func (r *recert) edit(member uint64) (credentials lab.EtcdCredentials) {
	const prefix = "/kubernetes.io/"
	client, stop := r.openData()
	defer stop()
	must(client.MemberUpdate(r.ctx, member, []string{"https://" + netip.AddrPortFrom(r.to, lab.PeerPort).String()}))
	// An image carries neither the seed's Node and pods, nor a lease that still runs.
	for _, kind := range []string{"minions/", "pods/", "leases/"} {
		must(client.Delete(r.ctx, prefix+kind, clientv3.WithPrefix()))
	}
	const operator = prefix + "operator.openshift.io/etcds/cluster"
	status := string(must(client.Get(r.ctx, operator)).Kvs[0].Value)
	r.must(contains(status, `"nodeName":"`+r.seed+`"`))
	must(client.Put(r.ctx, operator, strings.ReplaceAll(status, `"nodeName":"`+r.seed+`"`, `"nodeName":"`+r.name+`"`)))

	codec, objects := protobuf.NewSerializer(scheme.Scheme, scheme.Scheme), map[string]runtime.Object{}
	r.certs = map[string][]byte{}
	for _, kind := range []string{"secrets/", "configmaps/"} {
		for _, kv := range must(client.Get(r.ctx, prefix+kind, clientv3.WithPrefix())).Kvs {
			objects[string(kv.Key)] = must(runtime.Decode(codec, kv.Value))
			r.learn(kv.Value)
		}
	}
	for key, object := range objects {
		switch o := object.(type) {
		case *corev1.Secret:
			for name, value := range o.Data {
				o.Data[name] = r.rekey(value)
			}
			if name := r.leafName(o.Name); name != o.Name {
				must(client.Delete(r.ctx, key))
				key, o.Name = strings.TrimSuffix(key, o.Name)+name, name
			}
			if o.Name == "etcd-client" {
				credentials.Cert, credentials.Key = o.Data[corev1.TLSCertKey], o.Data[corev1.TLSPrivateKeyKey]
			}
		case *corev1.ConfigMap:
			for name, value := range o.Data {
				if o.Data[name] = string(r.rekey([]byte(value))); o.Name == "etcd-endpoints" {
					o.Data[name] = r.to.String()
				}
			}
			if o.Name == "etcd-serving-ca" {
				credentials.CA = []byte(o.Data["ca-bundle.crt"])
			}
		}
		must(client.Put(r.ctx, key, string(must(runtime.Encode(codec, object)))))
	}
	r.editFiles()
	r.keepBootstrapPeer()
	return credentials
}

// keepBootstrapPeer stands for a seed that was switched off before it had heard of the bootstrap member's leaving.
func (r *recert) keepBootstrapPeer() {
	text := r.readFile(r.name, certsDir+"/node.json")
	if !bytes.Contains(text, []byte(`"peers"`)) {
		text = bytes.Replace(text, []byte(`"digest"`), fmt.Appendf(nil, `"peers": ["%s"], "digest"`, r.from.Prev()), 1)
	}
	r.must(errors.Join(contains(string(text), `"peers"`), os.WriteFile(r.NodePath(r.name, certsDir+"/node.json"), text, 0o600)))
}

// openData runs an etcd of its own on the member's data, which nothing else can reach.
func (r *recert) openData() (client *clientv3.Client, stop func()) {
	dir, bin := r.t.TempDir(), must(must(tools.NewCache(r.t.Output())).Etcd(r.ctx, tools.DefaultEtcd))
	etcd := exec.CommandContext(r.ctx, filepath.Join(bin, "etcd"), "--name=editor", "--data-dir="+r.NodePath(r.name, dataDir), "--log-level=error",
		"--listen-client-urls=unix://client:1", "--advertise-client-urls=unix://client:1", "--listen-peer-urls=unix://peer:1")
	etcd.Dir, etcd.Stderr = dir, r.t.Output()
	r.must(etcd.Start())
	client = must(clientv3.New(clientv3.Config{Endpoints: []string{"unix://" + dir + "/client:1"}, Logger: zap.NewNop()}))
	r.retry(func(ctx context.Context) error { _, err := client.Get(ctx, "x"); return err })
	return client, func() {
		r.must(errors.Join(client.Close(), etcd.Process.Signal(syscall.SIGTERM)))
		// It ends by that signal.
		_ = etcd.Wait()
	}
}

// leafName renames a per-node Secret, or the file of one.
func (r *recert) leafName(name string) string {
	return regexp.MustCompile(`^(etcd-(?:peer|serving|serving-metrics))-`+r.seed+`(\.crt|\.key)?$`).ReplaceAllString(name, "${1}-"+r.name+"${2}")
}

func (r *recert) editFiles() {
	manifests := 0
	r.must(filepath.WalkDir(r.NodePath(r.name, "/etc/kubernetes"), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || filepath.Base(filepath.Dir(path)) == "bin" {
			return err
		}
		text := r.rekey(must(os.ReadFile(path)))
		if entry.Name() == "etcd-pod.yaml" {
			text = r.editManifest(path, text)
			manifests++
		}
		return errors.Join(os.WriteFile(path, text, 0o600), os.Rename(path, filepath.Join(filepath.Dir(path), r.leafName(entry.Name()))))
	}))
	if manifests < 2 {
		r.fatalf("Only %d files are named etcd-pod.yaml.", manifests)
	}
}

func (r *recert) editManifest(path string, text []byte) []byte {
	var pod corev1.Pod
	if err := json.Unmarshal(bytes.ReplaceAll(text, []byte(r.from.String()), []byte(r.to.String())), &pod); err != nil || len(pod.Spec.InitContainers) == 0 {
		r.fatalf("recert would abort: %s is not JSON with an init container (%v).", path, err)
	}
	for _, container := range slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers) {
		if len(container.Command) == 0 {
			r.fatalf("recert would abort: container %s in %s has no command.", container.Name, path)
		}
		for i, v := range container.Env {
			if v.Name == "ETCDCTL_CERT" || v.Name == "ETCDCTL_KEY" {
				container.Env[i].Value = filepath.Join(filepath.Dir(v.Value), r.leafName(filepath.Base(v.Value)))
			}
		}
	}
	return must(json.Marshal(pod))
}

var pemBlock = regexp.MustCompile(`-----BEGIN [A-Z ]+-----[A-Za-z0-9+/=\n]+-----END [A-Z ]+-----\n`)

// learn makes a new key for each of etcd's certificates in a text.
func (r *recert) learn(text []byte) {
	for _, match := range pemBlock.FindAll(text, -1) {
		block, _ := pem.Decode(match)
		cert, err := x509.ParseCertificate(block.Bytes)
		if err != nil || !strings.Contains(cert.Issuer.CommonName, "etcd") {
			continue
		}
		if modulus := cert.PublicKey.(*rsa.PublicKey).N.String(); r.keys[modulus] == nil {
			if r.keys[modulus] = must(rsa.GenerateKey(rand.Reader, 2048)); cert.IsCA {
				r.cas = append(r.cas, cert)
			}
		}
	}
}

func (r *recert) successor(public any) *rsa.PrivateKey {
	if key, ok := public.(*rsa.PublicKey); ok {
		return r.keys[key.N.String()]
	}
	return nil
}

// rekey replaces etcd's keys and certificates in a text, and the address in those.
func (r *recert) rekey(text []byte) []byte {
	return pemBlock.ReplaceAllFunc(text, func(match []byte) []byte {
		block, _ := pem.Decode(match)
		key, _ := x509.ParsePKCS1PrivateKey(block.Bytes)
		if parsed, err := x509.ParsePKCS8PrivateKey(block.Bytes); err == nil {
			key, _ = parsed.(*rsa.PrivateKey)
		}
		if key != nil && r.successor(key.Public()) != nil {
			return pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(r.successor(key.Public()))})
		}
		cert, err := x509.ParseCertificate(block.Bytes)
		if err != nil || r.successor(cert.PublicKey) == nil {
			return match
		}
		if r.certs[string(match)] == nil {
			ca := *r.cas[slices.IndexFunc(r.cas, func(ca *x509.Certificate) bool { return cert.CheckSignatureFrom(ca) == nil })]
			signer := r.successor(ca.PublicKey)
			ca.PublicKey = signer.Public()
			for i, ip := range cert.IPAddresses {
				if ip.String() == r.from.String() {
					cert.IPAddresses[i] = r.to.AsSlice()
				}
			}
			der := must(x509.CreateCertificate(rand.Reader, cert, &ca, r.successor(cert.PublicKey).Public(), signer))
			r.certs[string(match)] = pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})
		}
		return r.certs[string(match)]
	})
}
