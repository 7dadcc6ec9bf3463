package lab

import (
	"context"
	"errors"
	"io"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
)

func TestDrainRetries(t *testing.T) {
	for _, tc := range []struct {
		name, verb, resource string
		refusals             int
		wantSeconds          []int
		wantErr              bool
	}{
		{"a third cordon can pass", "patch", "nodes", 2, []int{0, 30, 150}, false},
		{"there is no fourth", "patch", "nodes", 3, []int{0, 30, 150}, true},
		{"a drain slows down after ten minutes", "list", "pods", 13, []int{0, 60, 120, 180, 240, 300, 360, 420, 480, 540, 600, 660, 960, 1260}, false},
	} {
		t.Run(tc.name, func(t *testing.T) {
			kube := fake.NewClientset(&corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "a"}})
			var elapsed time.Duration
			var seconds []int
			kube.PrependReactor(tc.verb, tc.resource, func(clienttesting.Action) (bool, runtime.Object, error) {
				seconds = append(seconds, int(elapsed.Seconds()))
				return len(seconds) <= tc.refusals, nil, apierrors.NewForbidden(corev1.Resource(tc.resource), "a", errors.New("no"))
			})
			m := mco{kube, io.Discard, func() time.Time { return time.Time{}.Add(elapsed) }, func(_ context.Context, d time.Duration) bool {
				elapsed += d
				return elapsed < drainLimit
			}}
			if err := m.drain(t.Context(), "a"); (err != nil) != tc.wantErr {
				t.Errorf("the drain returned %v", err)
			}
			if !slices.Equal(seconds, tc.wantSeconds) {
				t.Errorf("attempts came at %v s, want %v", seconds, tc.wantSeconds)
			}
			if err := m.drain(t.Context(), "unknown"); !apierrors.IsNotFound(err) {
				t.Errorf("the drain of an unknown node returned %v", err)
			}
		})
	}
}
