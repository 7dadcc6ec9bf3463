package bench

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/test/lab"
)

const (
	floorManifest  = "/etc/kubernetes/manifests/floor.yaml"
	floorNamespace = metav1.NamespaceDefault
	floorPort      = 12379
	floorName      = "--name=floor"
)

// floor is the least that a three-member rollout could take with these
// kubelets: on each node in turn, a one-shot pod and a swap of a bare etcd.
func floor(ctx context.Context, r *run) error {
	nodes, err := r.Nodes()
	if err != nil {
		return err
	}
	for _, node := range nodes {
		oneShot, err := timeOneShot(ctx, r.Lab, node)
		if err != nil {
			return err
		}
		swap, err := timeSwap(ctx, r.Lab, node)
		if err != nil {
			return err
		}
		r.result.Seconds += (oneShot + swap).Seconds()
		r.result.Details["oneShotSeconds"] += oneShot.Seconds() / float64(len(nodes))
		r.result.Details["swapSeconds"] += swap.Seconds() / float64(len(nodes))
	}
	return nil
}

// floorUnderClients has the clients that a rollout has. On a starved machine they are most of the load.
func floorUnderClients(ctx context.Context, r *run) error {
	return r.measure(ctx, func() error { return floor(ctx, r) })
}

func timeOneShot(ctx context.Context, l *lab.Lab, node string) (time.Duration, error) {
	pods := l.Kube.CoreV1().Pods(floorNamespace)
	pod := floorPod(l, "floor-one-shot", "etcd", "--version")
	pod.Spec.NodeName, pod.Spec.RestartPolicy = node, corev1.RestartPolicyNever
	start := time.Now()
	if _, err := pods.Create(ctx, pod, metav1.CreateOptions{}); err != nil {
		return 0, err
	}
	err := waitPod(ctx, l, pod.Name, func(p *corev1.Pod) bool { return p.Status.Phase == corev1.PodSucceeded })
	took := time.Since(start)
	return took, errors.Join(err, pods.Delete(ctx, pod.Name, *metav1.NewDeleteOptions(0)))
}

// timeSwap writes the manifest a second time once the old pod has gone, which
// spares the 10 s or more that the kubelet holds a pod back behind its namesake.
func timeSwap(ctx context.Context, l *lab.Lab, node string) (time.Duration, error) {
	name := "floor-" + node
	write := func(generation string) error {
		pod := floorPod(l, "floor", "etcd", floorName, "--data-dir=/tmp/floor",
			fmt.Sprintf("--listen-client-urls=http://127.0.0.1:%d", floorPort),
			fmt.Sprintf("--advertise-client-urls=http://127.0.0.1:%d", floorPort),
			fmt.Sprintf("--listen-peer-urls=http://127.0.0.1:%d", floorPort+1))
		pod.Annotations = map[string]string{"generation": generation}
		pod.Spec.Containers[0].ReadinessProbe = &corev1.Probe{PeriodSeconds: 1, ProbeHandler: corev1.ProbeHandler{
			HTTPGet: &corev1.HTTPGetAction{Host: "127.0.0.1", Port: intstr.FromInt32(floorPort), Path: "/health"},
		}}
		data, err := yaml.Marshal(pod)
		if err != nil {
			return err
		}
		return l.WriteNodeFile(node, floorManifest, data, 0o644)
	}
	run := func(generation string) error {
		if err := write(generation); err != nil {
			return err
		}
		return waitPod(ctx, l, name, func(p *corev1.Pod) bool { return p.Annotations["generation"] == generation && lab.PodReady(p) })
	}
	if err := run("old"); err != nil {
		return 0, err
	}
	mirror, err := l.Kube.CoreV1().Pods(floorNamespace).Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return 0, err
	}
	old := l.NodePath(node, "/var/lib/kubelet/pods/"+mirror.Annotations[corev1.MirrorPodAnnotationKey])
	start := time.Now()
	if err := write("new"); err != nil {
		return 0, err
	}
	// The kubelet removes a pod's folder once it has finished with the pod.
	if err := lab.Eventually(ctx, func(context.Context) error {
		if _, err := os.Stat(old); err == nil {
			return fmt.Errorf("the old floor pod on %s has not gone", node)
		}
		return nil
	}); err != nil {
		return 0, err
	}
	// It keeps the name until it next lists its containers, when it removes them and their logs.
	for end := time.Now().Add(1300 * time.Millisecond); time.Now().Before(end); lab.Sleep(ctx, 50*time.Millisecond) {
		if logs, _ := filepath.Glob(l.NodePath(node, "/var/log/pods/*_"+filepath.Base(old)+"/etcd/*.log")); len(logs) == 0 {
			break
		}
	}
	if err := run("new-again"); err != nil {
		return 0, err
	}
	took := time.Since(start)
	if err := os.Remove(l.NodePath(node, floorManifest)); err != nil {
		return 0, err
	}
	// A later benchmark must not take this etcd for a member.
	return took, lab.Eventually(ctx, func(context.Context) error {
		processes, err := l.Processes(node)
		if slices.ContainsFunc(processes, func(p lab.Process) bool { return slices.Contains(p.Args, floorName) }) {
			return fmt.Errorf("the floor's etcd still runs on %s", node)
		}
		return err
	})
}

func floorPod(l *lab.Lab, name string, command ...string) *corev1.Pod {
	return &corev1.Pod{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"},
		ObjectMeta: metav1.ObjectMeta{Namespace: floorNamespace, Name: name},
		Spec: corev1.PodSpec{
			HostNetwork: true,
			Containers:  []corev1.Container{{Name: "etcd", Image: l.Release.EtcdImage, Command: command}},
		},
	}
}

func waitPod(ctx context.Context, l *lab.Lab, name string, done func(*corev1.Pod) bool) error {
	return lab.Eventually(ctx, func(ctx context.Context) error {
		pod, err := l.Kube.CoreV1().Pods(floorNamespace).Get(ctx, name, metav1.GetOptions{})
		if err == nil && !done(pod) {
			err = fmt.Errorf("pod %s is %s, and not yet as awaited", name, pod.Status.Phase)
		}
		return err
	})
}
