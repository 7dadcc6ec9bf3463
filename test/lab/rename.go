package lab

import (
	"errors"
	"fmt"
	"os"
)

// Rename gives a machine without power another host name, and its kubelet the
// credentials of that name. The rest of its disk, and its Node, stay as they are.
func (l *Lab) Rename(node, name string) error {
	if err := checkNodeName(name); err != nil {
		return err
	}
	return l.change(node, func(m *Machine) error {
		if m.Running() {
			return fmt.Errorf("%s has power", node)
		}
		serving, err := l.issue(name, "kubelet-serving", l.Options.IP.addrs(allHosts()...))
		if err != nil {
			return err
		}
		if err := os.Rename(l.path("machines", node), l.path("machines", name)); err != nil {
			return err
		}
		m.Name = name
		return errors.Join(
			l.save(*m),
			writeFile(l.NodePath(name, "/etc/hostname"), []byte(name+"\n"), 0o644),
			serving.write(l.NodePath(name, "/etc/kubernetes/kubelet-serving")),
			l.writeKubeconfig(l.NodePath(name, "/etc/kubernetes/kubeconfig"), "system:node:"+name, "system:nodes"),
		)
	})
}
