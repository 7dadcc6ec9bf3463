package certsigner

import (
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/pki/pkitest"
)

// OpenShift's suite deletes the signer, and gives the API servers 30 minutes to run with a new client certificate.
func TestConformanceRotation(t *testing.T) {
	const rollout = 12 * time.Minute
	w := newWorld()
	w.visible = true
	old, start := w.apiServer.leaf, w.now
	delete(w.secrets, names.Signer)
	// Each change of the copy starts a rollout, which ends with what it began with.
	var rolling party
	var done time.Time
	for w.apiServer.leaf == old {
		if w.now = w.now.Add(10 * time.Second); w.now.Sub(start) > 30*time.Minute {
			t.Fatalf("the API servers have the old certificate: %s", describe(Next(w.state())))
		}
		for _, step := range Next(w.state()).Steps {
			w.apply(step)
		}
		for _, m := range w.machines {
			w.restart(m)
			w.deliver(m)
		}
		w.copyOut()
		if behind := len(w.copied.trust) != len(w.apiServer.trust) || w.copied.leaf != w.apiServer.leaf; done.IsZero() && behind {
			rolling, done = w.copied, w.now.Add(rollout)
		} else if !done.IsZero() && !w.now.Before(done) {
			w.apiServer, w.others, done = rolling, rolling, time.Time{}
		}
		if err := w.lockout(); err != nil {
			t.Fatal(err)
		}
	}
}

func TestUptake(t *testing.T) {
	now := time.Date(2026, 6, 1, 12, 0, 0, 0, time.UTC)
	before, ca := pkitest.Signer("old", now, day).Cert, pkitest.Signer("new", now, day).Cert
	old, both := pki.Bundle{before}.PEM(), pki.Bundle{before, ca}.PEM()
	for name, tc := range map[string]struct {
		files [][]byte
		want  uptake
	}{
		"no server shows":          {nil, unseen},
		"all have it":              {[][]byte{both, both}, rolledOut},
		"one lacks it":             {[][]byte{both, old}, lagging},
		"one cannot be read":       {[][]byte{nil, both}, unseen},
		"unreadable hides no lack": {[][]byte{old, nil}, lagging},
	} {
		if got := revisionUptake(tc.files, ca); got != tc.want {
			t.Errorf("%s: got %d, want %d", name, got, tc.want)
		}
	}
	type deployment = *appsv1.Deployment
	type configMap = *corev1.ConfigMap
	for name, tc := range map[string]struct {
		change func(deployment, configMap)
		want   uptake
	}{
		"rolled out":             {func(deployment, configMap) {}, rolledOut},
		"its copy is old":        {func(_ deployment, c configMap) { c.Data[names.BundleKey] = string(old) }, lagging},
		"it has no copy":         {func(_ deployment, c configMap) { c.Data = nil }, unseen},
		"its copy has no time":   {func(_ deployment, c configMap) { c.ManagedFields = nil }, unseen},
		"no rollout since":       {func(_ deployment, c configMap) { c.ManagedFields[0].Time.Time = now.Add(time.Hour) }, unseen},
		"a rollout is asked for": {func(d deployment, _ configMap) { d.Generation++ }, lagging},
		"an old pod remains":     {func(d deployment, _ configMap) { d.Status.UpdatedReplicas-- }, lagging},
	} {
		d := &appsv1.Deployment{Spec: appsv1.DeploymentSpec{Replicas: ptr.To[int32](3)}, Status: appsv1.DeploymentStatus{
			Replicas: 3, UpdatedReplicas: 3,
			Conditions: []appsv1.DeploymentCondition{{Type: appsv1.DeploymentProgressing, LastUpdateTime: metav1.NewTime(now.Add(time.Minute))}},
		}}
		c := &corev1.ConfigMap{
			ObjectMeta: metav1.ObjectMeta{ManagedFields: []metav1.ManagedFieldsEntry{{Time: &metav1.Time{Time: now}}}},
			Data:       map[string]string{names.BundleKey: string(both)},
		}
		tc.change(d, c)
		if got := deploymentUptake(d, c, ca); got != tc.want {
			t.Errorf("%s: got %d, want %d", name, got, tc.want)
		}
	}
}
