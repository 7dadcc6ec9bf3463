package observe

import "testing"

func FuzzEtcdServers(f *testing.F) {
	f.Add([]byte(`{"apiServerArguments": {"etcd-servers": ["https://10.0.0.1:2379", "https://localhost:2379", "https://[fd00::1]:2379"]}}`))
	f.Add([]byte("apiServerArguments:\n  etcd-servers: 3\n"))
	f.Fuzz(func(t *testing.T, config []byte) {
		for _, address := range etcdServers(config) {
			if !address.IsValid() || address.Is4In6() {
				t.Fatalf("%v can match no member's address", address)
			}
		}
	})
}
