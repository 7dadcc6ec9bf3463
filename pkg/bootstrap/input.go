package bootstrap

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	configv1 "github.com/openshift/api/config/v1"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/config"
)

// maxInput is above anything that the API server would store.
const maxInput = 4 << 20

// input is the installer's files, checked.
type input struct {
	install config.Install
	infra   *configv1.Infrastructure
	family  config.Family
	delayed bool
}

func readInput(o Options) (in input, err error) {
	blame := func(flag, path string, err error) error { return fmt.Errorf("--%s %s: %w", flag, path, err) }
	if strings.TrimSpace(o.EtcdImage) == "" || o.OutputDir == "" {
		return in, errors.New("--etcd-image and --asset-output-dir must not be empty")
	}
	configMap, err := readObject[corev1.ConfigMap](o.ClusterConfigFile, "ConfigMap")
	if err == nil {
		in.install, err = config.ParseInstall(configMap)
	}
	if err == nil && in.install.BootstrapInPlace != nil && in.install.Replicas() != 1 {
		err = fmt.Errorf("bootstrapInPlace needs 1 control plane replica, not %d", in.install.Replicas())
	}
	if err != nil {
		return in, blame("cluster-configmap-file", o.ClusterConfigFile, err)
	}
	if in.infra, err = readObject[configv1.Infrastructure](o.InfrastructureFile, "Infrastructure"); err == nil {
		err = config.TopologyOf(in.infra).Unsupported()
	}
	if err != nil {
		return in, blame("infra-config-file", o.InfrastructureFile, err)
	}
	network, err := readObject[configv1.Network](o.NetworkFile, "Network")
	if err == nil {
		in.family, err = config.FamilyOf(network)
	}
	if err != nil {
		return in, blame("network-config-file", o.NetworkFile, err)
	}
	_, err = os.Stat(o.DelayedMarker)
	in.delayed = err == nil
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return in, blame("delayed-ha-bootstrap-scaling-marker-file", o.DelayedMarker, err)
	}
	return in, nil
}

// readObject reads the one object of a kind from a YAML or JSON file.
func readObject[T any](path, kind string) (*T, error) {
	text, err := readText(path)
	if err != nil {
		return nil, err
	}
	var found *T
	documents := utilyaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(text)))
	for {
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		var meta metav1.TypeMeta
		if err == nil {
			err = yaml.Unmarshal(document, &meta)
		}
		if err == nil && strings.EqualFold(meta.Kind, kind) {
			if found != nil {
				return nil, fmt.Errorf("the file holds more than one %s", kind)
			}
			found = new(T)
			err = yaml.Unmarshal(document, found)
		}
		if err != nil {
			return nil, fmt.Errorf("the file is malformed: %w", err)
		}
	}
	if found == nil {
		return nil, fmt.Errorf("the file holds no object of kind %s", kind)
	}
	return found, nil
}

// readText reads UTF-8, or UTF-16 with a byte order mark.
func readText(path string) ([]byte, error) {
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("the file does not exist")
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(f, unicode.BOMOverride(transform.Nop)), maxInput+1))
	switch {
	case err != nil:
		return nil, err
	case len(text) > maxInput:
		return nil, fmt.Errorf("the file is larger than %d MiB", maxInput>>20)
	case len(bytes.TrimSpace(text)) == 0:
		return nil, errors.New("the file is empty")
	}
	return text, nil
}
