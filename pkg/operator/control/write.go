package control

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
)

// Annotations are set on a written object. An empty value removes its key; other keys stay.
type Annotations map[string]string

func (a Annotations) apply(meta *metav1.ObjectMeta) (changed bool) {
	for key, value := range a {
		changed = changed || meta.Annotations[key] != value
		if value == "" {
			delete(meta.Annotations, key)
		} else {
			metav1.SetMetaDataAnnotation(meta, key, value)
		}
	}
	return changed
}

// PutConfigMap makes a ConfigMap of the operand's namespace hold this data. It
// asks the API server nothing if the cache agrees, and fails if the cache is behind.
func (e Env) PutConfigMap(ctx context.Context, name string, data map[string]string, annotations Annotations) (changed bool, err error) {
	client := e.Kube.CoreV1().ConfigMaps(names.Namespace)
	want := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: name}}
	have, _ := e.Source.ConfigMaps.Get(name)
	if have != nil {
		want = have.DeepCopy()
	}
	if !annotations.apply(&want.ObjectMeta) && have != nil && maps.Equal(have.Data, data) {
		return false, nil
	}
	want.Data = data
	if have == nil {
		_, err = client.Create(ctx, want, metav1.CreateOptions{})
	} else {
		_, err = client.Update(ctx, want, metav1.UpdateOptions{})
	}
	return err == nil, err
}

// PutSecret replaces the Secret that a decision was made on, which is nil if
// there was none. It fails if the Secret has changed since.
func (e Env) PutSecret(ctx context.Context, have *corev1.Secret, name string, data map[string][]byte,
	annotations Annotations,
) (changed bool, err error) {
	client := e.Kube.CoreV1().Secrets(names.Namespace)
	want := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: name}, Type: corev1.SecretTypeOpaque}
	if _, ok := data[corev1.TLSCertKey]; ok {
		want.Type = corev1.SecretTypeTLS
	}
	if have != nil {
		want = have.DeepCopy()
	}
	if !annotations.apply(&want.ObjectMeta) && have != nil && maps.EqualFunc(have.Data, data, bytes.Equal) {
		return false, nil
	}
	want.Data = data
	if have == nil {
		_, err = client.Create(ctx, want, metav1.CreateOptions{})
	} else {
		_, err = client.Update(ctx, want, metav1.UpdateOptions{})
	}
	return err == nil, err
}

// CreatePod creates a pod on a node. That it exists already only means that the cache is behind.
func (e Env) CreatePod(ctx context.Context, pod *corev1.Pod, node string) (created *corev1.Pod, err error) {
	pod.Spec.NodeName, pod.Spec.ServiceAccountName = node, names.ServiceAccount
	created, err = e.Kube.CoreV1().Pods(names.Namespace).Create(ctx, pod, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return created, nil
}

// DeletePod deletes the very pod that was seen.
func (e Env) DeletePod(ctx context.Context, pod cluster.PodRef) (deleted bool, err error) {
	return e.deletePod(ctx, pod, metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(pod.UID)})
}

// DeleteGuard deletes a guard without waiting for its kubelet, unless it has
// changed since it was seen: it may have become Ready, and let a drain pass.
func (e Env) DeleteGuard(ctx context.Context, guard cluster.Guard) error {
	options := metav1.NewRVDeletionPrecondition(guard.Pod.ResourceVersion)
	options.GracePeriodSeconds = ptr.To[int64](0)
	deleted, err := e.deletePod(ctx, guard.Pod, *options)
	if deleted {
		e.Recorder.Eventf("GuardDeleted", "Deleted the guard on %s, which stands for no voter that can be counted on", guard.Node)
	}
	return err
}

func (e Env) deletePod(ctx context.Context, pod cluster.PodRef, options metav1.DeleteOptions) (deleted bool, err error) {
	err = e.Kube.CoreV1().Pods(names.Namespace).Delete(ctx, pod.Name, options)
	if apierrors.IsNotFound(err) || apierrors.IsConflict(err) {
		return false, nil
	}
	return err == nil, err
}

// AnnotatePod sets one annotation on the very pod that was seen. The kubelet
// answers any such change by refreshing the pod's volumes at once.
func (e Env) AnnotatePod(ctx context.Context, pod cluster.PodRef, key, value string) error {
	meta := metav1.ObjectMeta{UID: types.UID(pod.UID), Annotations: map[string]string{key: value}}
	patch, err := json.Marshal(metav1.PartialObjectMetadata{ObjectMeta: meta})
	if err == nil {
		_, err = e.Kube.CoreV1().Pods(names.Namespace).Patch(ctx, pod.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	}
	return err
}

// PatchStatus sets fields of the CR's status that one controller alone writes.
func PatchStatus[T any](ctx context.Context, e Env, fields T) error {
	text, err := json.Marshal(fields)
	if err == nil {
		_, err = e.Operator.OperatorV1().Etcds().Patch(ctx, names.Cluster, types.MergePatchType,
			fmt.Appendf(nil, `{"status":%s}`, text), metav1.PatchOptions{}, "status")
	}
	return err
}

// IgnoreNotFound treats an object that is already gone as deleted.
func IgnoreNotFound(err error) error {
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}
