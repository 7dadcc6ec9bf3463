package agent

import (
	"errors"
	"io/fs"

	"github.com/prometheus/procfs"
	"golang.org/x/sys/unix"
)

// countClients counts the connections to a port. It leaves out those to localhost, which no other member could have.
func countClients(proc string, port uint64) (count int, err error) {
	host, err := procfs.NewFS(proc)
	if err != nil {
		return 0, err
	}
	for _, read := range []func() (procfs.NetTCP, error){host.NetTCP, host.NetTCP6} {
		sockets, err := read()
		// A kernel without IPv6 lacks the second table.
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return 0, err
		}
		for _, s := range sockets {
			if s.LocalPort == port && s.St == unix.BPF_TCP_ESTABLISHED && !s.LocalAddr.IsLoopback() {
				count++
			}
		}
	}
	return count, nil
}
