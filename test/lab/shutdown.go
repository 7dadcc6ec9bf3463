package lab

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/yaml"
)

const (
	shutdownGrace = 90 * time.Second
	// A shutdown goes on without an API server.
	reportTimeout = 5 * time.Second
	// kubeletStopped holds the kubelet back. A reboot clears it, as it does a `systemctl stop`.
	kubeletStopped = "/run/kubelet.stopped"
)

// Shutdown powers a machine off cleanly, as under the kubelet's graceful node
// shutdown: within 90 s each pod gets SIGTERM and its grace period, static pods last.
// If an API server answers, the Node becomes NotReady and its pods finished, so
// that they do not run again after the boot. A machine that is off stays so.
func (l *Lab) Shutdown(ctx context.Context, node string) error {
	return l.change(node, func(m *Machine) error {
		if m.Running() {
			if err := l.endPods(ctx, *m); err != nil {
				return fmt.Errorf("shutting %s down: %w", node, err)
			}
		}
		return l.powerOff(ctx, m)
	})
}

// StopKubelet ends a machine's kubelet until StartKubelet or the next boot. Its containers run on.
func (l *Lab) StopKubelet(ctx context.Context, node string) error {
	m, err := l.runningMachine(node)
	if err != nil {
		return err
	}
	if err := os.WriteFile(m.live(kubeletStopped), nil, 0o644); err != nil {
		return err
	}
	// Two looks, as PID 1 may just have been starting one.
	absent := 0
	return Eventually(ctx, func(context.Context) error {
		if kubelet, ok := l.kubelet(m); ok {
			absent = 0
			_ = kubelet.Signal(syscall.SIGKILL) // The next look tells.
		} else if absent++; absent == 2 {
			return nil
		}
		return fmt.Errorf("the kubelet of %s still runs", node)
	})
}

// StartKubelet undoes StopKubelet, and returns once the kubelet runs.
func (l *Lab) StartKubelet(ctx context.Context, node string) error {
	m, err := l.runningMachine(node)
	if err != nil {
		return err
	}
	if err := os.RemoveAll(m.live(kubeletStopped)); err != nil {
		return err
	}
	return Eventually(ctx, func(context.Context) error {
		if _, ok := l.kubelet(m); !ok {
			return fmt.Errorf("no kubelet runs on %s", node)
		}
		return nil
	})
}

func (l *Lab) kubelet(m Machine) (Process, bool) {
	for _, p := range processesIn(l.cgroupsOf(m)) {
		if p.Args[0] == nodeBin+"/kubelet" {
			return p, true
		}
	}
	return Process{}, false
}

// live reaches a path of a running machine that is not on its disk.
func (m Machine) live(path string) string { return fmt.Sprintf("/proc/%d/root%s", m.Init.PID, path) }

// endPods acts in the kubelet's place, whose own shutdown needs systemd-logind.
func (l *Lab) endPods(ctx context.Context, m Machine) error {
	if err := l.StopKubelet(ctx, m.Name); err != nil {
		return err
	}
	deadline := time.Now().Add(shutdownGrace)
	bound, static := l.announceShutdown(ctx, m), l.staticPods(m)
	var first, last []container
	for _, c := range l.containers(m) {
		if i := slices.IndexFunc(static, c.isOf); i >= 0 {
			last = append(last, c.graced(static[i]))
		} else if i := slices.IndexFunc(bound, c.isOf); i >= 0 {
			first = append(first, c.graced(bound[i]))
		} else {
			first = append(first, c)
		}
	}
	// Static pods are critical, and the last third of the time is kept for them.
	if err := l.endContainers(ctx, m, first, deadline.Add(-shutdownGrace/3)); err != nil {
		return err
	}
	l.reportEnded(ctx, bound, first)
	return l.endContainers(ctx, m, last, deadline)
}

// announceShutdown marks the Node and returns its pods, or nothing if no API server answers.
func (l *Lab) announceShutdown(ctx context.Context, m Machine) []corev1.Pod {
	if !m.IsNode() {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, reportTimeout)
	defer cancel()
	patch := fmt.Appendf(nil, `{"status":{"conditions":[{"type":"Ready","status":"False","reason":"KubeletNotReady",`+
		`"message":"node is shutting down","lastTransitionTime":%q}]}}`, time.Now().UTC().Format(time.RFC3339))
	pods, err := l.Kube.CoreV1().Pods("").List(ctx, metav1.ListOptions{FieldSelector: "spec.nodeName=" + m.Name})
	if err == nil {
		_, err = l.Kube.CoreV1().Nodes().Patch(ctx, m.Name, types.StrategicMergePatchType, patch, metav1.PatchOptions{}, "status")
	}
	if err != nil {
		fmt.Fprintf(l.out(), "%s shuts down unannounced: %v\n", m.Name, err)
		return nil
	}
	return pods.Items
}

// staticPods names each pod as the kubelet does, and like it ignores what is no manifest.
func (l *Lab) staticPods(m Machine) (pods []corev1.Pod) {
	files, _ := filepath.Glob(l.NodePath(m.Name, "/etc/kubernetes/manifests/[^.]*"))
	for _, file := range files {
		var pod corev1.Pod
		if text, err := os.ReadFile(file); err == nil && yaml.Unmarshal(text, &pod) == nil {
			pod.Name += "-" + m.Name
			pods = append(pods, pod)
		}
	}
	return pods
}

func (l *Lab) reportEnded(ctx context.Context, pods []corev1.Pod, ended []container) {
	ctx, cancel := context.WithTimeout(ctx, reportTimeout)
	defer cancel()
	var group errgroup.Group
	for _, pod := range pods {
		if pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed {
			continue
		}
		markEnded(&pod, ended)
		// The node controller changes conditions meanwhile.
		pod.ResourceVersion = ""
		group.Go(func() error {
			_, err := l.Kube.CoreV1().Pods(pod.Namespace).UpdateStatus(ctx, &pod, metav1.UpdateOptions{})
			return IgnoreNotFound(err)
		})
	}
	if err := group.Wait(); err != nil {
		fmt.Fprintf(l.out(), "A pod's end went unreported: %v\n", err)
	}
}

// markEnded makes a pod unready and, unless it mirrors a static pod, finished.
func markEnded(pod *corev1.Pod, ended []container) {
	status, now := &pod.Status, metav1.Now()
	for i, condition := range status.Conditions {
		if condition.Type == corev1.PodReady || condition.Type == corev1.ContainersReady {
			status.Conditions[i] = corev1.PodCondition{Type: condition.Type, Status: corev1.ConditionFalse, LastTransitionTime: now}
		}
	}
	if pod.Annotations[corev1.MirrorPodAnnotationKey] != "" {
		return
	}
	status.Phase, status.Reason, status.Message = corev1.PodSucceeded, "Terminated", "The node shut down."
	if len(status.ContainerStatuses) == 0 {
		status.Phase = corev1.PodFailed
	}
	for i := range status.ContainerStatuses {
		s := &status.ContainerStatuses[i]
		end := &corev1.ContainerStateTerminated{ExitCode: 128 + int32(syscall.SIGKILL), Reason: "Error", FinishedAt: now, ContainerID: s.ContainerID}
		for _, c := range ended {
			if state := c.state(); s.ContainerID == "containerd://"+c.id && state.FinishedAt != 0 {
				end.ExitCode = state.ExitCode
			}
		}
		if end.ExitCode == 0 {
			end.Reason = "Completed"
		} else {
			status.Phase = corev1.PodFailed
		}
		s.Ready, s.Started, s.State = false, new(false), corev1.ContainerState{Terminated: end}
	}
}

// container is one of a pod's, as containerd's files show it.
type container struct {
	id, namespace, pod, statusFile string
	grace                          time.Duration
}

type containerState struct {
	// Pid is as the machine sees it, and zero after the exit.
	Pid        int
	ExitCode   int32
	FinishedAt int64
}

func (l *Lab) containers(m Machine) (found []container) {
	specs, _ := filepath.Glob(m.live("/run/containerd/io.containerd.runtime.v2.task/k8s.io/*/config.json"))
	for _, file := range specs {
		var spec struct{ Annotations map[string]string }
		// One that cannot be read has just been removed.
		if readJSON(file, &spec) != nil || spec.Annotations["io.kubernetes.cri.container-type"] != "container" {
			continue
		}
		id := filepath.Base(filepath.Dir(file))
		found = append(found, container{
			id: id, namespace: spec.Annotations["io.kubernetes.cri.sandbox-namespace"], pod: spec.Annotations["io.kubernetes.cri.sandbox-name"],
			statusFile: l.NodePath(m.Name, containerdRoot+"/io.containerd.grpc.v1.cri/containers/"+id+"/status"),
			grace:      corev1.DefaultTerminationGracePeriodSeconds * time.Second,
		})
	}
	return found
}

func (c container) isOf(pod corev1.Pod) bool {
	return c.namespace == pod.Namespace && c.pod == pod.Name
}

func (c container) graced(pod corev1.Pod) container {
	if seconds := pod.Spec.TerminationGracePeriodSeconds; seconds != nil {
		c.grace = time.Duration(*seconds) * time.Second
	}
	return c
}

func (c container) state() (state containerState) {
	_ = readJSON(c.statusFile, &state) // No file, no process.
	return state
}

// endContainers sends SIGTERM to all at once, and SIGKILL to each that outlasts its grace or the deadline.
func (l *Lab) endContainers(ctx context.Context, m Machine, containers []container, deadline time.Time) error {
	processes := map[int]Process{}
	depth := len(namespacePIDs(m.Init.PID))
	for _, p := range processesIn(l.cgroupsOf(m)) {
		if pids := namespacePIDs(p.PID); depth > 0 && len(pids) >= depth {
			processes[pids[depth-1]] = p
		}
	}
	var group errgroup.Group
	for _, c := range containers {
		p, running := processes[c.state().Pid]
		if !running {
			continue
		}
		group.Go(func() error {
			// Signals fail only for a process that has exited.
			_ = p.Signal(syscall.SIGTERM)
			grace, cancel := context.WithTimeout(ctx, min(c.grace, time.Until(deadline)))
			defer cancel()
			if Eventually(grace, c.checkExited) != nil && ctx.Err() == nil {
				fmt.Fprintf(l.out(), "Killing %s of pod %s, which outlasted its grace period\n", p.Program(), c.pod)
				_ = p.Signal(syscall.SIGKILL)
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}

func (c container) checkExited(context.Context) error {
	if state := c.state(); state.Pid != 0 && state.FinishedAt == 0 {
		return errors.New("it still runs")
	}
	return nil
}

// namespacePIDs lists a process's number in each PID namespace, from the host's inwards.
func namespacePIDs(pid int) []int { return statusNumbers(pid, "NSpid") }

// statusNumbers reads a field of /proc/PID/status. A process that has gone has none.
func statusNumbers(pid int, field string) (numbers []int) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(status), "\n"+field+":")
	line, _, _ := strings.Cut(rest, "\n")
	for _, word := range strings.Fields(line) {
		if n, err := strconv.Atoi(word); err == nil {
			numbers = append(numbers, n)
		}
	}
	return numbers
}
