package lab

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/quorate-io/quorate/test/lab/tools"
)

// CollectLogs copies the logs of the control plane and of every machine, past
// or present, and what the API and etcd will tell, into dir. With no dir it
// makes a temporary one. It returns the folder.
func (l *Lab) CollectLogs(ctx context.Context, dir string) (_ string, err error) {
	if dir == "" {
		if dir, err = os.MkdirTemp("", "quorate-lab-"+l.Name+"-"); err != nil {
			return "", err
		}
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 15*time.Second)
	defer cancel()
	var mu sync.Mutex
	var queries sync.WaitGroup
	answers := map[string]string{}
	for file, command := range map[string]string{
		"overview.txt":  "oc get nodes,clusteroperators,pods,poddisruptionbudgets -A -o wide",
		"events.txt":    "oc get events -A --sort-by=.metadata.creationTimestamp",
		"operator.yaml": "oc get etcds,clusteroperators -o yaml",
		"objects.yaml":  "oc get nodes,pods,configmaps,poddisruptionbudgets -n " + EtcdNamespace + " -o yaml",
		"members.txt":   "etcdctl member list -w table",
	} {
		queries.Go(func() {
			// A broken cluster is the usual reason to be here: its error is evidence too.
			out, err := l.Run(ctx, strings.Fields(command)...)
			if err != nil {
				out += err.Error() + "\n"
			}
			mu.Lock()
			defer mu.Unlock()
			answers[file] = out
		})
	}
	queries.Wait()
	machines, err := l.Machines()
	errs := []error{err, writeFiles(dir, answers), copyFiles(l.path("logs"), dir)}
	for _, m := range machines {
		errs = append(errs,
			copyFiles(l.NodePath(m.Name, "/var/log"), filepath.Join(dir, m.Name)),
			copyFiles(l.NodePath(m.Name, "/etc/kubernetes/manifests"), filepath.Join(dir, m.Name, "manifests")))
	}
	return dir, errors.Join(append(errs, tools.HandOver(dir))...)
}

// KeepEvidence collects the logs and adds their place to a failure. The lab may
// be nil, as Up returns it when nothing was started.
func KeepEvidence(ctx context.Context, l *Lab, failure error) error {
	if l == nil || failure == nil {
		return failure
	}
	dir, err := l.CollectLogs(ctx, "")
	return errors.Join(failure, err, fmt.Errorf("the logs are in %s", dir))
}

// copyFiles copies regular files, passing over any that vanish meanwhile.
func copyFiles(from, to string) error {
	return filepath.WalkDir(from, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			var data []byte
			if data, err = os.ReadFile(path); err == nil {
				err = writeFile(filepath.Join(to, strings.TrimPrefix(path, from)), data, 0o644)
			}
		}
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		return err
	})
}
