// Package courier copies a node's own files from its mounted Secret to its
// disk. It has no API access: the kubelet gives it that one Secret and no other.
package courier

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/fencing"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
)

const (
	// Source is where the delivery pod mounts its Secret.
	Source = "/run/quorate/delivery"
	// recheck mends files that were damaged on the node, and retries a refusal.
	recheck = 10 * time.Second
	// maxSwaps bounds how often one delivery starts again on a newer version.
	maxSwaps = 10
)

// Run delivers whenever the Secret changes.
func Run(ctx context.Context, source string, root disk.Root) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer func() { _ = watcher.Close() }()
	if err := watcher.Add(source); err != nil {
		return fmt.Errorf("watching %s: %w", source, err)
	}
	go keepScripts(ctx, root)
	said := ""
	for {
		digest, err := Deliver(source, root, time.Now())
		outcome := "delivered " + digest
		if err == nil {
			err = root.Refusal().Remove()
		} else {
			outcome = "keeping the present files: " + err.Error()
			err = root.Refusal().Write(err.Error())
		}
		if outcome != said {
			log.Print(outcome)
			said = outcome
		}
		if err != nil {
			log.Print(err)
		}
		select {
		case <-ctx.Done():
			return nil
		case <-watcher.Events:
		case <-watcher.Errors:
		case <-time.After(recheck):
		}
	}
}

// Deliver checks one delivery whole, and only then writes it.
func Deliver(source string, root disk.Root, now time.Time) (digest string, err error) {
	for range maxSwaps {
		version := current(source)
		// The kubelet deletes a version as soon as it has the next, which is no fault of either.
		if digest, err = deliver(version, root, now); err == nil || current(source) == version {
			break
		}
	}
	return digest, err
}

// current follows the link that the kubelet swaps, below which all files are of one version.
func current(source string) string {
	version, _ := os.Readlink(filepath.Join(source, "..data"))
	return filepath.Join(source, version)
}

func deliver(source string, root disk.Root, now time.Time) (digest string, err error) {
	assignment, err := disk.Record[disk.Assignment](filepath.Join(source, names.AssignmentKey)).Read()
	if err != nil {
		return "", err
	}
	leaves, err := readLeaves(source, assignment.Node, now)
	if err != nil {
		return "", err
	}
	bundles := map[string]pki.Bundle{}
	for _, key := range []string{names.ServerBundleKey, names.MetricsBundleKey} {
		if bundles[key], err = pki.ReadBundle(filepath.Join(source, key)); err != nil {
			return "", err
		}
	}
	settings, err := os.ReadFile(filepath.Join(source, health.SettingsKey))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	return assignment.Digest, store(root, assignment, leaves, bundles, func() error {
		if settings == nil {
			return disk.Remove(filepath.Join(root.Certs(), health.SettingsKey))
		}
		return disk.Write(filepath.Join(root.Certs(), health.SettingsKey), settings, 0o600)
	})
}

// readLeaves refuses a pair that does not match, or is not valid now.
func readLeaves(source, node string, now time.Time) (leaves map[string][]byte, err error) {
	leaves = map[string][]byte{}
	for _, secret := range names.LeafSecrets(node) {
		for _, name := range []string{secret + ".crt", secret + ".key"} {
			if leaves[name], err = os.ReadFile(filepath.Join(source, name)); err != nil {
				return nil, err
			}
		}
		pair, err := pki.ParsePair(leaves[secret+".crt"], leaves[secret+".key"])
		switch {
		case err != nil:
			return nil, fmt.Errorf("%s: %w", secret, err)
		case now.Before(pair.Cert.NotBefore):
			return nil, fmt.Errorf("by this node's clock %s is not valid until %s; set the clocks of the control plane right",
				secret, cluster.Clock(pair.Cert.NotBefore))
		case now.After(pair.Cert.NotAfter):
			return nil, fmt.Errorf("by this node's clock %s expired at %s", secret, cluster.Clock(pair.Cert.NotAfter))
		}
	}
	return leaves, nil
}

// Store writes a node's own files, unless a restore has replaced the cluster that they are from.
func Store(root disk.Root, assignment disk.Assignment, leaves map[string][]byte, bundles map[string]pki.Bundle) error {
	return store(root, assignment, leaves, bundles, func() error { return nil })
}

func store(root disk.Root, assignment disk.Assignment, leaves map[string][]byte, bundles map[string]pki.Bundle, also func() error) error {
	return root.Learn(context.Background(), assignment.Restore, func(fence *disk.Fence) error {
		if fencing.Fence(*fence).Line().Outdates(assignment.Restore) {
			return fmt.Errorf("the delivery is from before %s", fence.Restore)
		}
		for key, bundle := range bundles {
			if err := disk.Write(root.Bundle(key), bundle.PEM(), 0o600); err != nil {
				return err
			}
		}
		if err := errors.Join(disk.ReplaceDir(root.Leaves(), leaves), also()); err != nil {
			return err
		}
		// Last, since its digest says that the rest is in place.
		return root.Assignment().Write(assignment)
	})
}
