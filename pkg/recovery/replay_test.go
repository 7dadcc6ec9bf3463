package recovery

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/progress"
)

// The kubelet may restart the container of a pod whose manifest has gone, after the next command has begun.
func TestReplayPodServesOnlyItsOwnCommand(t *testing.T) {
	n := Node{Root: disk.Root(t.TempDir()), Log: progress.To(io.Discard)}
	programs := t.TempDir()
	t.Setenv("PATH", programs+":"+os.Getenv("PATH"))
	if err := disk.Write(filepath.Join(programs, "etcd"), []byte("#!/bin/sh\n: >started; exec sleep 60"), 0o700); err != nil {
		t.Fatal(err)
	}
	during := func(do func(pod corev1.Pod)) {
		// There is no folder to replay, so the command then fails at once.
		_ = n.throwaway(t.Context(), "image", "Replaying", func() {
			var pod corev1.Pod
			if err := yaml.Unmarshal(must(os.ReadFile(n.replayManifest())), &pod); err != nil {
				t.Fatal(err)
			}
			do(pod)
		}, nil)
	}
	// start reports whether the pod's container started an etcd, and returns what waits for its end.
	start := func(pod corev1.Pod) (started bool, ended context.Context) {
		command := pod.Spec.Containers[0].Command
		cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
		cmd.Dir = t.TempDir()
		ended, end := context.WithCancel(t.Context())
		go func() { defer end(); _ = cmd.Run() }()
		return retry.Await(ended, retry.Pace{Every: 10 * time.Millisecond, Limit: time.Minute}, func() bool {
			_, err := os.Stat(filepath.Join(cmd.Dir, "started"))
			return err == nil
		}), ended
	}

	var earlier corev1.Pod
	during(func(pod corev1.Pod) { earlier = pod })
	var ended context.Context
	during(func(pod corev1.Pod) {
		started, _ := start(earlier)
		if started {
			t.Error("the pod of an earlier command started an etcd")
		}
		if started, ended = start(pod); !started {
			t.Error("the command's own pod started no etcd")
		}
	})
	select {
	case <-ended.Done():
	case <-time.After(30 * time.Second):
		t.Error("the etcd outlived its command")
	}
}
