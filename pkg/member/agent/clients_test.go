package agent

import (
	"os"
	"path/filepath"
	"testing"
)

func TestCountClients(t *testing.T) {
	const rest = " 00000000:00000000 00:00000000 00000000 0 0 1 1\n"
	proc := t.TempDir()
	table := "heading\n" +
		"0: 00000000:094B 00000000:0000 0A" + rest + // The listener.
		"1: 0A004D0A:094B 0B004D0A:8000 01" + rest +
		"2: 0A004D0A:094B 0A004D0A:8001 01" + rest +
		"3: 0100007F:094B 0100007F:8002 01" + rest + // To localhost.
		"4: 0A004D0A:094B 0B004D0A:8003 06" + rest + // Closed.
		"5: 0A004D0A:8004 0B004D0A:094B 01" + rest // To another member.
	if err := os.Mkdir(filepath.Join(proc, "net"), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(proc, "net", "tcp"), []byte(table), 0o600); err != nil {
		t.Fatal(err)
	}
	if got, err := countClients(proc, 2379); got != 2 || err != nil {
		t.Errorf("got %d, %v", got, err)
	}
}
