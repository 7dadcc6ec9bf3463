package backup

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/progress"
)

func TestOnlyEtcdsDiskHasAReserve(t *testing.T) {
	for name, c := range map[string]struct {
		mount  func(data string) error
		shared bool
	}{
		"same disk":    {func(data string) error { return os.Mkdir(data, 0o700) }, true},
		"another disk": {func(data string) error { return os.Symlink("/proc", data) }, false},
		"cannot tell":  {func(string) error { return nil }, true},
	} {
		var said strings.Builder
		o := Options{Root: disk.Root(t.TempDir()), Dir: t.TempDir(), Log: progress.To(&said)}
		check(t, os.MkdirAll(filepath.Dir(o.Root.Data()), 0o700))
		check(t, c.mount(o.Root.Data()))
		free, err := disk.Free(o.Dir)
		check(t, err)
		if err := o.checkRoom(free - 136<<20); (err != nil) != c.shared {
			t.Errorf("%s: leaving 136 MiB gives %v", name, err)
		}
		if o.checkRoom(2*free) == nil {
			t.Errorf("%s: it may fill the disk", name)
		}
		if o.warnIfCramped(0); said.Len() > 0 {
			t.Errorf("%s: with room it says %s", name, &said)
		}
		if o.warnIfCramped(free); strings.Contains(said.String(), "defragmentation") != c.shared {
			t.Errorf("%s: without room it says %q", name, &said)
		}
	}
}
