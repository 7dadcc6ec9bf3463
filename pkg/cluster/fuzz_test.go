package cluster

import (
	"net/netip"
	"slices"
	"testing"
)

func FuzzParsePause(f *testing.F) {
	for _, seed := range []string{"", "all", "\ufeffRollout; member-join,\r\n", "rolout"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		paused, err := ParsePause(text)
		if err != nil && (!slices.Equal(paused, PauseAll()) || len(err.Error()) > 1000) {
			t.Fatalf("an unknown word paused %v, with: %v", paused, err)
		}
		if again, err := ParsePause(paused.String()); err != nil || !slices.Equal(again, paused) {
			t.Fatalf("%v came back as %v, %v", paused, again, err)
		}
	})
}

func FuzzParseVersion(f *testing.F) {
	for _, seed := range []string{"", "etcd Version: 3.6.17\nGit SHA: 1", "3.5.0-alpha.0", "13.5.1", "3.99999.1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		version := ParseVersion(text)
		if again := ParseVersion(version.String()); again != version {
			t.Fatalf("%v came back as %v", version, again)
		}
	})
}

func FuzzHostOf(f *testing.F) {
	for _, seed := range []string{"10.0.0.1:2379", "https://[fd00::1]:2380", "https://[::ffff:10.0.0.1]", "unixs://etcd:0", "etcd-0.example"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, url string) {
		address := HostOf(url).WithZone("")
		if !address.IsValid() {
			return
		}
		if again := HostOf("not a URL", netip.AddrPortFrom(address, 2380).String()); again != address {
			t.Fatalf("%v came back as %v", address, again)
		}
	})
}
