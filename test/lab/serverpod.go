package lab

import (
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

const (
	serverManifest = "/etc/kubernetes/manifests/kube-apiserver-pod.yaml"
	serverPodFile  = "kube-apiserver-pod.yaml"
	serverLogs     = "/var/log/kube-apiserver"
	// digestAnnotation tells a revision from one of the same number before a restore.
	digestAnnotation = "lab.quorate.io/digest"
)

func revisionDir(revision int32) string {
	return fmt.Sprintf("/etc/kubernetes/static-pod-resources/kube-apiserver-pod-%d", revision)
}

// revisionFiles are the contents of a revision's folder on a master.
func (l *Lab) revisionFiles(revision int32, access etcdAccess, digest string) (map[string]string, error) {
	files, err := l.serverFiles(access)
	if err != nil {
		return nil, err
	}
	pod, err := json.Marshal(l.serverPod(revision, digest))
	files[serverPodFile] = string(pod)
	return files, err
}

// serverPod runs the machine's own kube-apiserver, so that no image of it has to be unpacked.
func (l *Lab) serverPod(revision int32, digest string) *corev1.Pod {
	dir, delay, bind := revisionDir(revision), "5s", "0.0.0.0"
	if l.Options.Topology == Single {
		delay = "0s"
	}
	if l.Options.IP == IPv6 {
		bind = "::"
	}
	// Upstream's server reads no configuration file, so the shell takes the list out of it.
	script := fmt.Sprintf("exec %s/kube-apiserver --etcd-servers=\"`sed 's/.*:\\[\\(.*\\)\\].*/\\1/; s/\"//g' %s/%s`\" \"$@\"", nodeBin, dir, configFile)
	probe := func(path string, period, failures int32) *corev1.Probe {
		return &corev1.Probe{
			ProbeHandler:  corev1.ProbeHandler{HTTPGet: &corev1.HTTPGetAction{Scheme: corev1.URISchemeHTTPS, Port: intstr.FromInt(serverPort), Path: path}},
			PeriodSeconds: period, FailureThreshold: failures, TimeoutSeconds: 10,
		}
	}
	// Some builds of it need the dynamic loader.
	pod := l.hostPod("kube-apiserver", dir, serverLogs, nodeBin, "/lib", "/lib64")
	pod.Labels = map[string]string{"app": "openshift-kube-apiserver", "revision": fmt.Sprint(revision)}
	pod.Annotations = map[string]string{digestAnnotation: digest}
	pod.Spec.TerminationGracePeriodSeconds = new(int64(135))
	c := &pod.Spec.Containers[0]
	c.Command = []string{"/bin/sh", "-c", script, "sh"}
	c.Args = append(l.serverArgs(dir),
		"--bind-address="+bind,
		fmt.Sprintf("--secure-port=%d", serverPort),
		"--advertise-address=$(HOST_IP)",
		"--endpoint-reconciler-type=lease",
		"--shutdown-delay-duration="+delay,
		"--audit-log-path="+serverLogs+"/audit.log",
	)
	c.Env = []corev1.EnvVar{{Name: "HOST_IP", ValueFrom: &corev1.EnvVarSource{FieldRef: &corev1.ObjectFieldSelector{FieldPath: "status.hostIP"}}}}
	c.StartupProbe, c.LivenessProbe, c.ReadinessProbe = probe("/livez", 2, 75), probe("/livez?exclude=etcd", 10, 3), probe("/readyz", 2, 3)
	return pod
}

// revisionObject is a ConfigMap or Secret of a revision, named after its folder.
type revisionObject struct{ folder string }

func (o revisionObject) secret() bool { return strings.HasPrefix(o.folder, "secrets/") }

func (o revisionObject) name(revision int32) string {
	return fmt.Sprintf("%s-%d", path.Base(o.folder), revision)
}

const podFolder = "configmaps/kube-apiserver-pod"

// revisionObjects sorts a revision's files into the objects that carry them.
func revisionObjects(files map[string]string) map[revisionObject]map[string]string {
	objects := map[revisionObject]map[string]string{}
	for file, text := range files {
		if file == serverPodFile {
			file = podFolder + "/pod.yaml"
		}
		o := revisionObject{path.Dir(file)}
		if objects[o] == nil {
			objects[o] = map[string]string{}
		}
		objects[o][path.Base(file)] = text
	}
	return objects
}

// installerPod brings a revision to a node, which takes a working API and kubelet.
func (l *Lab) installerPod(node string, revision int32) *corev1.Pod {
	pod := l.hostPod("installer", "/etc/kubernetes")
	pod.Name, pod.Labels = installerName(node, revision), map[string]string{"app": "installer"}
	pod.Spec.NodeName, pod.Spec.RestartPolicy, pod.Spec.AutomountServiceAccountToken = node, corev1.RestartPolicyNever, new(false)
	folders := []string{path.Dir(configFile), path.Dir(etcdCAFile), path.Dir(etcdCertFile), path.Clean(ownFiles), podFolder}
	if l.Options.Encryption != "" {
		folders = append(folders, path.Dir(encryptionKeys))
	}
	c := &pod.Spec.Containers[0]
	for _, folder := range folders {
		o, source := revisionObject{folder}, corev1.VolumeSource{}
		if o.secret() {
			source.Secret = &corev1.SecretVolumeSource{SecretName: o.name(revision)}
		} else {
			source.ConfigMap = &corev1.ConfigMapVolumeSource{LocalObjectReference: corev1.LocalObjectReference{Name: o.name(revision)}}
		}
		pod.Spec.Volumes = append(pod.Spec.Volumes, corev1.Volume{Name: path.Base(folder), VolumeSource: source})
		c.VolumeMounts = append(c.VolumeMounts, corev1.VolumeMount{Name: path.Base(folder), MountPath: "/revision/" + folder})
	}
	c.Command = slices.Concat([]string{"/bin/sh", "-ec", installScript, "sh", revisionDir(revision), serverManifest}, folders)
	return pod
}

const installScript = `dir=$1 manifest=$2; shift 2
for folder; do mkdir -p "$dir/$folder"; cp -L "/revision/$folder"/* "$dir/$folder"; done
cp "$dir/` + podFolder + `/pod.yaml" "$dir/` + serverPodFile + `"
cp "$dir/` + serverPodFile + `" /etc/kubernetes/.server-manifest
mv /etc/kubernetes/.server-manifest "$manifest"`

func installerName(node string, revision int32) string {
	return fmt.Sprintf("installer-%d-%.200s", revision, node)
}

// hostPod has one container on the host's network, which sees the folders under their own names.
func (l *Lab) hostPod(name string, folders ...string) *corev1.Pod {
	pod := &corev1.Pod{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"},
		ObjectMeta: metav1.ObjectMeta{Namespace: APIServerNamespace, Name: name},
		Spec: corev1.PodSpec{
			HostNetwork: true, PriorityClassName: "system-node-critical", Tolerations: []corev1.Toleration{{Operator: corev1.TolerationOpExists}},
			Containers: []corev1.Container{{Name: name, Image: l.record.PauseImage}},
		},
	}
	for i, folder := range folders {
		volume := fmt.Sprint("host-", i)
		pod.Spec.Volumes = append(pod.Spec.Volumes, corev1.Volume{Name: volume, VolumeSource: corev1.VolumeSource{
			HostPath: &corev1.HostPathVolumeSource{Path: folder, Type: new(corev1.HostPathDirectoryOrCreate)},
		}})
		pod.Spec.Containers[0].VolumeMounts = append(pod.Spec.Containers[0].VolumeMounts, corev1.VolumeMount{Name: volume, MountPath: folder})
	}
	return pod
}
