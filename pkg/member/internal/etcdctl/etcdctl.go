// Package etcdctl points the member pod's etcdctl at the present voters. A
// variable in the pod could not follow them without a restart.
package etcdctl

import (
	"errors"
	"fmt"
	"io"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

const variable = "ETCDCTL_ENDPOINTS"

// Exec becomes the image's etcdctl. Endpoints that the admin has chosen are left alone.
func Exec(root disk.Root, args []string, warnings io.Writer) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	program, err := find(os.Getenv("PATH"), filepath.Dir(self))
	if err != nil {
		return err
	}
	if os.Getenv(variable) == staticpod.PresetEndpoints {
		assignment, err := root.Assignment().Read()
		if err != nil {
			_, _ = fmt.Fprintf(warnings, "Warning: asking only this node's member, since the others are not known: %v\n", err)
		}
		if list := endpoints(assignment, args); list == "" {
			err = os.Unsetenv(variable)
		} else {
			err = os.Setenv(variable, list)
		}
		if err != nil {
			return err
		}
	}
	return syscall.Exec(program, append([]string{"etcdctl"}, args...), os.Environ())
}

// find passes over our own folder, whose etcdctl is the script that has called us.
func find(path, ours string) (string, error) {
	for _, dir := range filepath.SplitList(path) {
		if program, err := exec.LookPath(filepath.Join(dir, "etcdctl")); err == nil && filepath.Clean(dir) != ours {
			return program, nil
		}
	}
	return "", errors.New("this image has no etcdctl on PATH")
}

// endpoints is the variable's value for one command line. It is empty if that names
// its own, because etcdctl refuses a flag together with its variable.
func endpoints(a disk.Assignment, args []string) string {
	if end := slices.Index(args, "--"); end >= 0 {
		args = args[:end]
	}
	if slices.ContainsFunc(args, func(arg string) bool { return arg == "--endpoints" || strings.HasPrefix(arg, "--endpoints=") }) {
		return ""
	}
	// A snapshot comes from one member, and a defragmentation stalls each one that it is given.
	if !a.Address.IsValid() || slices.Contains(args, "snapshot") || slices.Contains(args, "defrag") {
		return settings.URL(settings.Loopback, names.ClientPort)
	}
	voters := append([]netip.Addr{a.Address}, a.Peers...)
	slices.SortFunc(voters, netip.Addr.Compare)
	var urls []string
	for _, address := range voters {
		urls = append(urls, settings.URL(address, names.ClientPort))
	}
	return strings.Join(urls, ",")
}
