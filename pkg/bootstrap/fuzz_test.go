package bootstrap

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func FuzzReadInput(f *testing.F) {
	sample := func(name string) string { return string(must(os.ReadFile("testdata/" + name))) }
	install, infra, network := sample("cluster-config.yaml"), sample("infrastructure.yaml"), sample("network.yaml")
	f.Add(install, infra, network)
	f.Add(install, network+"\n---\n"+infra, must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(network)))
	f.Add("", "[", network+"\n---\n"+network)
	dir := f.TempDir()
	o := Options{
		OutputDir: dir, EtcdImage: "etcd",
		ClusterConfigFile: filepath.Join(dir, "install"), InfrastructureFile: filepath.Join(dir, "infra"), NetworkFile: filepath.Join(dir, "network"),
	}
	f.Fuzz(func(t *testing.T, install, infra, network string) {
		write(t, o.ClusterConfigFile, install)
		write(t, o.InfrastructureFile, infra)
		write(t, o.NetworkFile, network)
		in, err := readInput(o)
		if err != nil {
			if !strings.Contains(err.Error(), "-file "+dir) {
				t.Fatalf("the error names no flag and file: %v", err)
			}
			return
		}
		address, _, err := in.address(host)
		if err == nil && (!slices.Contains(host.Addresses, address) || !in.family.Has(address) || slices.Contains(in.install.VIPs(), address)) {
			t.Fatalf("picked %s", address)
		}
	})
}
