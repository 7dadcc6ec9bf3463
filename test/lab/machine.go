package lab

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/quorate-io/quorate/test/lab/tools"
)

// BootstrapNode names the bootstrap machine. It has no Node, but power, network,
// file and exec calls work on it as on any other.
const BootstrapNode = "bootstrap"

// Role is what a machine is for.
type Role string

// The roles that a Node can have.
const (
	RoleMaster  Role = "master"
	RoleArbiter Role = "arbiter"
)

const (
	roleBootstrap Role = "bootstrap"
	roleTemplate  Role = "template" // Runs containerd alone, to unpack the images.
)

// ErrNoMachine means that no machine has the name.
var ErrNoMachine = errors.New("no such machine")

// Machine is the cloud's record of a machine.
type Machine struct {
	Name string
	Role Role
	// Slot numbers its pod subnet and cgroup.
	Slot int
	// Hosts holds each NIC's host number on the machine network.
	Hosts    []int
	Isolated bool
	// Init is its PID 1.
	Init  ProcessID
	stack IPStack
}

// Running reports whether the machine has power.
func (m Machine) Running() bool { return m.Init.Alive() }

// IP is the first NIC's address in the cluster's primary family.
func (m Machine) IP() netip.Addr { return m.stack.primary(m.Hosts[0]) }

// IPs lists every address, as the Node's InternalIPs do.
func (m Machine) IPs() []netip.Addr { return m.stack.addrs(m.Hosts...) }

// IsNode reports whether the machine registers a Node.
func (m Machine) IsNode() bool { return m.Role == RoleMaster || m.Role == RoleArbiter }

// Machine returns the named machine, or ErrNoMachine.
func (l *Lab) Machine(name string) (Machine, error) {
	if err := checkNodeName(name); err != nil {
		return Machine{}, err
	}
	m := Machine{stack: l.Options.IP}
	err := readJSON(l.path("machines", name, "machine.json"), &m)
	if errors.Is(err, fs.ErrNotExist) {
		return m, fmt.Errorf("%w: %s", ErrNoMachine, name)
	}
	return m, err
}

// Machines lists every machine by name, powered or not.
func (l *Lab) Machines() ([]Machine, error) {
	entries, err := os.ReadDir(l.path("machines"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var machines []Machine
	for _, entry := range entries {
		m, err := l.Machine(entry.Name())
		if errors.Is(err, ErrNoMachine) {
			continue // It is being made or destroyed.
		} else if err != nil {
			return nil, err
		}
		machines = append(machines, m)
	}
	return machines, nil
}

// Nodes names the masters and arbiters that have power.
func (l *Lab) Nodes() ([]string, error) {
	machines, err := l.Machines()
	var names []string
	for _, m := range machines {
		if m.IsNode() && m.Running() {
			names = append(names, m.Name)
		}
	}
	return names, err
}

// NodePath turns a path on a machine's disk into one that the host can read
// and write, whether or not the machine has power.
func (l *Lab) NodePath(node, path string) string {
	if rest, ok := strings.CutPrefix(path, "/usr/local"); ok {
		path = "/var/usrlocal" + rest
	}
	return filepath.Join(l.path("machines", node, "disk"), filepath.Clean("/"+path))
}

// WriteNodeFile replaces a file on a machine's disk in one step.
func (l *Lab) WriteNodeFile(node, path string, data []byte, mode os.FileMode) error {
	if _, err := l.Machine(node); err != nil {
		return err
	}
	return writeFile(l.NodePath(node, path), data, mode)
}

func checkNodeName(name string) error {
	if problems := validation.IsDNS1123Subdomain(name); len(problems) > 0 {
		return fmt.Errorf("%q is not a valid node name: %s", name, problems[0])
	}
	return nil
}

func (l *Lab) runningMachine(name string) (Machine, error) {
	m, err := l.Machine(name)
	if err == nil && !m.Running() {
		err = fmt.Errorf("%s is powered off", name)
	}
	return m, err
}

func (l *Lab) cgroupsOf(m Machine) cgroups {
	return l.record.Cgroups.child(fmt.Sprintf("machine-%d", m.Slot))
}

func (l *Lab) save(m Machine) error { return writeJSON(l.path("machines", m.Name, "machine.json"), m) }

// change runs do on a machine, excluding other processes that would change it.
func (l *Lab) change(name string, do func(*Machine) error) error {
	if _, err := l.Machine(name); err != nil {
		return err
	}
	unlock, err := tools.Lock(l.path("machines", name, "lock"))
	if err != nil {
		return err
	}
	defer unlock()
	m, err := l.Machine(name)
	if err != nil {
		return err
	}
	return do(&m)
}

// allocate records a new machine, with a slot and an address of its own.
func (l *Lab) allocate(name string, role Role) (Machine, error) {
	m := Machine{Name: name, Role: role, Slot: 1, stack: l.Options.IP}
	if err := checkNodeName(name); err != nil {
		return m, err
	}
	unlock, err := tools.Lock(l.path("pool.lock"))
	if err != nil {
		return m, err
	}
	defer unlock()
	others, err := l.Machines()
	if err != nil {
		return m, err
	}
	slices.SortFunc(others, func(a, b Machine) int { return cmp.Compare(a.Slot, b.Slot) })
	for _, other := range others {
		if other.Name == name {
			return m, fmt.Errorf("machine %s already exists", name)
		}
		if other.Slot == m.Slot {
			m.Slot++
		}
	}
	host := bootstrapHost
	if m.IsNode() {
		if host, err = l.nextHost(); err != nil {
			return m, err
		}
	}
	m.Hosts = []int{host}
	return m, l.save(m)
}

// assignHost gives the machine's NIC a fresh address, adding the NIC if it is
// one past the last.
func (l *Lab) assignHost(m *Machine, nic int) error {
	unlock, err := tools.Lock(l.path("pool.lock"))
	if err != nil {
		return err
	}
	defer unlock()
	host, err := l.nextHost()
	if err != nil {
		return err
	}
	m.Hosts = slices.Replace(m.Hosts, nic, min(nic+1, len(m.Hosts)), host)
	return l.save(*m)
}

// nextHost goes round the pool, so a new machine seldom gets a dead one's
// address. The caller holds the pool's lock.
func (l *Lab) nextHost() (int, error) {
	machines, err := l.Machines()
	if err != nil {
		return 0, err
	}
	var cursor int
	if err := readJSON(l.path("pool.json"), &cursor); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return 0, err
	}
	for i := cursor; i < cursor+poolSize; i++ {
		host := firstPoolHost + i%poolSize
		if !slices.ContainsFunc(machines, func(m Machine) bool { return slices.Contains(m.Hosts, host) }) {
			return host, writeJSON(l.path("pool.json"), i+1)
		}
	}
	return 0, fmt.Errorf("all %d addresses of the pool are in use", poolSize)
}
