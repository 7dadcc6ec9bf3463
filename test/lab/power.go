package lab

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

const bootTimeout = time.Minute

// PowerOn boots a machine and returns once its containerd is up. It does not
// wait for the Node, which may need other machines first.
func (l *Lab) PowerOn(ctx context.Context, node string) error {
	return l.change(node, func(m *Machine) error { return l.powerOn(ctx, m) })
}

// PowerOff kills every process of a machine at once. Its disk and Node stay.
func (l *Lab) PowerOff(ctx context.Context, node string) error {
	return l.change(node, func(m *Machine) error { return l.powerOff(ctx, m) })
}

// PowerOffSilently is PowerOff with no word to its peers. There the kernel closes the dead
// processes' connections; here they hang, as when a real machine loses power.
func (l *Lab) PowerOffSilently(ctx context.Context, node string) error {
	return errors.Join(l.setIsolated(node, true), l.PowerOff(ctx, node), l.setIsolated(node, false))
}

func (l *Lab) powerOn(ctx context.Context, m *Machine) error {
	if m.Running() {
		return nil
	}
	// Its PID 1 may have been killed from outside, leaving cgroups behind.
	if err := l.powerOff(ctx, m); err != nil {
		return err
	}
	specPath, console := l.path("machines", m.Name, "boot.json"), l.NodePath(m.Name, "/var/log/console.log")
	if err := writeJSON(specPath, l.bootSpec(*m)); err != nil {
		return err
	}
	const namespaces = syscall.CLONE_NEWNS | syscall.CLONE_NEWPID | syscall.CLONE_NEWNET | syscall.CLONE_NEWUTS | syscall.CLONE_NEWIPC
	if err := spawn(initRole, specPath, console, namespaces, l.cgroupsOf(*m), func(id ProcessID) error {
		m.Init = id
		return errors.Join(l.save(*m), l.connectMachine(*m), l.enforceBlocks())
	}); err != nil {
		return fmt.Errorf("powering on %s: %w", m.Name, err)
	}
	// Until the root is switched, this path would show the host's own socket.
	for start := time.Now(); !exists(m.live(nodeBin+"/ctr")) || !exists(m.live(containerdSocket)); {
		if !m.Running() || time.Since(start) > bootTimeout || !Sleep(ctx, 25*time.Millisecond) {
			said, _ := os.ReadFile(console) // Only adds detail.
			return fmt.Errorf("%s did not boot; its console says: %s", m.Name, said)
		}
	}
	return l.pull(ctx, m.Name)
}

func (l *Lab) bootSpec(m Machine) bootSpec {
	spec := bootSpec{
		Hostname: m.Name, Disk: l.NodePath(m.Name, "/"), Cgroups: l.cgroupsOf(m), Volumes: l.volumes(m.Name),
		ReadOnly: map[string]string{"/opt/cni/bin": l.record.Tools["cni"]},
		Services: []service{{Args: []string{nodeBin + "/containerd"}}},
	}
	for _, name := range []string{"containerd", "containerd-shim-runc-v2", "ctr", "runc", "kubelet", "kube-apiserver"} {
		spec.ReadOnly[nodeBin+"/"+name] = l.record.Tools[name]
	}
	if l.Options.Store && m.IsNode() {
		spec.Share = l.path("share")
	}
	if m.Role != roleTemplate {
		spec.Services = append(spec.Services, service{Args: l.kubeletCommand(m), After: containerdSocket, Unless: kubeletStopped})
	}
	return spec
}

func (l *Lab) powerOff(ctx context.Context, m *Machine) error {
	if m.Running() {
		if err := m.Init.Signal(syscall.SIGKILL); err != nil {
			return err
		}
	}
	if err := l.cgroupsOf(*m).destroy(ctx); err != nil {
		return fmt.Errorf("powering off %s: %w", m.Name, err)
	}
	return l.inHub(func() error {
		var errs []error
		for _, host := range m.Hosts {
			errs = append(errs, unplug(host))
		}
		return errors.Join(errs...)
	})
}

// destroy removes a machine and its disk, keeping only its logs.
func (l *Lab) destroy(ctx context.Context, node string) error {
	return l.change(node, func(m *Machine) error {
		if err := errors.Join(l.powerOff(ctx, m), l.slowDiskCgroups(*m).destroy(ctx), l.unblock(node)); err != nil {
			return err
		}
		if logs := l.NodePath(node, "/var/log"); m.Role != roleTemplate && exists(logs) {
			kept := fmt.Sprintf("destroyed-%.200s-%s", node, time.Now().Format("150405.000"))
			if err := os.Rename(logs, l.path("logs", kept)); err != nil {
				return err
			}
		}
		return os.RemoveAll(l.path("machines", node))
	})
}

// EmptyData deletes a member's data. It keeps the folder itself, which pods have mounted.
func (l *Lab) EmptyData(node string) error {
	dir, err := l.DataPath(node)
	if err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
	}
	return err
}
