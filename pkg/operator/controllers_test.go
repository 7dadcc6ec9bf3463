package operator

import (
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	libstatus "github.com/openshift/library-go/pkg/operator/status"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/rig"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/operator/backups"
	"github.com/quorate-io/quorate/pkg/operator/budget"
	"github.com/quorate-io/quorate/pkg/operator/certsigner"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/operator/delivery"
	"github.com/quorate-io/quorate/pkg/operator/endpoints"
	"github.com/quorate-io/quorate/pkg/operator/fsync"
	"github.com/quorate-io/quorate/pkg/operator/internal/leadership"
	"github.com/quorate-io/quorate/pkg/operator/internal/protection"
	"github.com/quorate-io/quorate/pkg/operator/internal/standby"
	"github.com/quorate-io/quorate/pkg/operator/maintenance"
	"github.com/quorate-io/quorate/pkg/operator/membership"
	"github.com/quorate-io/quorate/pkg/operator/node"
	"github.com/quorate-io/quorate/pkg/operator/publish"
	"github.com/quorate-io/quorate/pkg/operator/quorumguard"
	"github.com/quorate-io/quorate/pkg/operator/rollout"
	"github.com/quorate-io/quorate/pkg/operator/status"
	"github.com/quorate-io/quorate/pkg/operator/takeover"
	"github.com/quorate-io/quorate/pkg/operator/targetconfig"
	"github.com/quorate-io/quorate/pkg/operator/upgrade"
	"github.com/quorate-io/quorate/pkg/request"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

func TestNoControllerImportsAnother(t *testing.T) {
	imports := map[string][]string{}
	var controllers []string
	if err := filepath.WalkDir(".", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() || dir == "." {
			return err
		}
		// A folder without Go files has none.
		found, _ := build.ImportDir(dir, 0)
		imports[dir] = found.Imports
		for _, file := range found.GoFiles {
			if source, err := os.ReadFile(filepath.Join(dir, file)); err == nil && strings.Contains(string(source), "control.New(") {
				controllers = append(controllers, dir)
			}
		}
		return nil
	}); err != nil || len(controllers) < 15 {
		t.Fatalf("found the controllers %q, %v", controllers, err)
	}
	// Nor may a shared package, through which they would.
	for dir, paths := range imports {
		for _, path := range paths {
			if _, other, _ := strings.Cut(path, "quorate/pkg/operator/"); slices.Contains(controllers, other) {
				t.Errorf("%s imports the controller %s", dir, other)
			}
		}
	}
}

type maker = func(*rig.Rig) factory.Controller

func plain(f func(control.Env) factory.Controller) maker {
	return func(r *rig.Rig) factory.Controller { return f(r.Env) }
}

func keeping(f func(control.Env, *budget.Keeper) factory.Controller) maker {
	return func(r *rig.Rig) factory.Controller { return f(r.Env, budget.New(r.Env)) }
}

func newTargetConfig(r *rig.Rig) factory.Controller {
	return targetconfig.New(r.Env, r.Informers.InformersFor(names.ConfigNamespace).Core().V1().ConfigMaps())
}

func newStatus(r *rig.Rig) factory.Controller { return status.New(r.Env, libstatus.NewVersionGetter()) }

func newCertSigner(r *rig.Rig) factory.Controller {
	return certsigner.New(r.Env, r.Configs.Config().V1().FeatureGates())
}

func settled(*rig.Rig) {}

func memberGone(r *rig.Rig) { r.Members[2].Set(func(s *rig.State) { s.Gone = true }) }

func damagedTurn(r *rig.Rig) { r.Store(names.Turn, names.TurnKey, "{garbage") }

func guardGone(r *rig.Rig) { r.API.Delete(rig.Pods, "etcd-guard-c") }

func guardGated(r *rig.Rig) {
	pod := r.Members[2].Guard()
	pod.Spec.ReadinessGates, pod.Status.Conditions = []corev1.PodReadinessGate{{ConditionType: names.GuardGate}}, nil
	r.API.Put(rig.Pods, pod)
}

func fragmented(r *rig.Rig) {
	r.Members[2].Set(func(s *rig.State) {
		s.Report.Storage = cluster.Storage{Size: 1 << 30, InUse: 1 << 20, Free: 1 << 40}
	})
	asked(request.Request{Kind: request.Defrag}, request.Working)(r)
}

func asked(what request.Request, state request.State) func(*rig.Rig) {
	return func(r *rig.Rig) {
		r.API.Put(rig.ConfigMaps, &corev1.ConfigMap{ObjectMeta: rig.Meta(what.Kind.ConfigMap()), Data: map[string]string{
			request.Key: string(format.Encode(what)), request.AnswerKey: string(format.Encode(request.Answer{State: state, Accepted: time.Now()})),
		}})
	}
}

func newRevision(r *rig.Rig) {
	r.CR.Status.LatestAvailableRevision = 2
	pod, _ := staticpod.Encode(staticpod.Template(r.Release.EtcdImage, r.Release.OperatorImage))
	r.API.Put(rig.ConfigMaps, &corev1.ConfigMap{ObjectMeta: rig.Meta("etcd-pod-2"), Data: map[string]string{names.PodKey: string(pod), names.SettingsKey: "{}"}})
}

func staged(r *rig.Rig) {
	newRevision(r)
	for _, m := range r.Members {
		pod := &corev1.Pod{ObjectMeta: rig.Meta("installer-2-" + m.Name), Spec: corev1.PodSpec{NodeName: m.Name}}
		pod.Labels = map[string]string{names.AppLabel: names.InstallerApp, names.RevisionLabel: "2"}
		pod.Status.ContainerStatuses = []corev1.ContainerStatus{
			{Name: names.InstallerApp, State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{}}},
			{Name: names.VersionContainer, State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{Message: "3.6.17"}}},
		}
		r.API.Put(rig.Pods, pod)
	}
}

func operatorOnA(r *rig.Rig) {
	const in = "/namespaces/" + names.OperatorNamespace
	pod := &corev1.Pod{Spec: corev1.PodSpec{NodeName: "a", Containers: []corev1.Container{{}}}, ObjectMeta: metav1.ObjectMeta{
		Namespace: names.OperatorNamespace, Name: "own", OwnerReferences: []metav1.OwnerReference{{Name: "set", Controller: new(true)}},
	}}
	r.API.Put("/api/v1"+in+"/pods", pod)
	r.API.Put("/apis/apps/v1"+in+"/replicasets", &appsv1.ReplicaSet{
		ObjectMeta: metav1.ObjectMeta{Name: "set"}, Spec: appsv1.ReplicaSetSpec{Template: corev1.PodTemplateSpec{Spec: pod.Spec}},
	})
}

func both(changes ...func(*rig.Rig)) func(*rig.Rig) {
	return func(r *rig.Rig) {
		for _, change := range changes {
			change(r)
		}
	}
}

// syncs holds one pass of each controller. Each of does is some words that one write, one change to etcd or one condition must hold.
// With none, the pass must write nothing.
var syncs = map[string]struct {
	controller maker
	change     func(*rig.Rig)
	does       []string
}{
	"membership, settled":     {keeping(membership.New), settled, nil},
	"membership, ledger lost": {keeping(membership.New), func(r *rig.Rig) { r.API.Delete(rig.ConfigMaps, names.Ledger) }, []string{"POST etcd-members c1"}},
	"membership, a learner": {keeping(membership.New), func(r *rig.Rig) { guardGone(r); r.Members[2].Set(func(s *rig.State) { s.Learner = true }) },
		[]string{"promote 3"}},
	"guards, settled":                 {keeping(quorumguard.New), settled, nil},
	"guards, one deleted":             {keeping(quorumguard.New), guardGone, []string{"POST etcd-guard-c readinessGates"}},
	"guards, a new one":               {keeping(quorumguard.New), guardGated, []string{"PATCH etcd-guard-c/status " + names.GuardGate}},
	"guards, a member gone":           {keeping(quorumguard.New), both(memberGone, damagedTurn), []string{"PATCH etcd-guard-c/status False", "PATCH etcd-guard-pdb/status"}},
	"guards, budget deleted":          {keeping(quorumguard.New), func(r *rig.Rig) { r.API.Delete(rig.Budgets, names.Budget) }, []string{`POST poddisruptionbudgets "minAvailable":2`}},
	"rollout, settled":                {keeping(rollout.New), settled, nil},
	"rollout, a revision":             {keeping(rollout.New), newRevision, []string{"POST installer-2-a", "POST installer-2-c"}},
	"rollout, staged":                 {keeping(rollout.New), staged, []string{"POST etcd-turn", "POST etcd-guard-b/eviction", "PATCH installer-2-b grant"}},
	"rollout, a damaged turn":         {keeping(rollout.New), both(staged, damagedTurn), nil},
	"maintenance, settled":            {keeping(maintenance.New), settled, nil},
	"maintenance, asked":              {keeping(maintenance.New), fragmented, []string{"POST etcd-turn defragmentation", "POST eviction"}},
	"leadership, settled":             {keeping(leadership.New), settled, nil},
	"endpoints, with a damaged turn":  {plain(endpoints.New), damagedTurn, []string{`POST etcd-endpoints "3":"127.`}},
	"node":                            {plain(node.New), settled, []string{`PATCH etcds/cluster/status "nodeName":"c"`}},
	"certificates, with that too":     {newCertSigner, damagedTurn, []string{"POST secrets etcd-signer-issuing", "EtcdCertSignerControllerDegraded True SignerLost etcd-metric-signer"}},
	"scripts":                         {plain(delivery.NewScripts), settled, []string{"POST etcd-scripts cluster-restore.sh"}},
	"delivery, with no leaves yet":    {plain(delivery.New), settled, nil},
	"delivery, to a node that's gone": {plain(delivery.New), strayDelivery, []string{"DELETE secrets/etcd-delivery-z", "DELETE daemonsets/etcd-delivery-z"}},
	"target config":                   {newTargetConfig, settled, []string{"POST etcd-pod settings.json"}},
	"target config, refused":          {newTargetConfig, func(r *rig.Rig) { r.CR.Spec.HardwareSpeed = "Fastest" }, []string{"TargetConfigControllerDegraded True SettingRefused"}},
	"upgrade, version unknown":        {plain(upgrade.New), settled, []string{"POST etcd-preflight-a"}},
	"backups, settled":                {plain(backups.New), settled, nil},
	"backups, asked":                  {plain(backups.New), asked(request.Request{Kind: request.Backup}, request.Working), []string{"POST jobs"}},
	"status":                          {newStatus, damagedTurn, []string{"EtcdMembersAvailable True", "EtcdObjectsDegraded True etcd-turn"}},
	"fsync":                           {plain(fsync.New), settled, []string{"FSyncControllerDegraded False"}},
	"protection":                      {plain(protection.New), settled, []string{"ArchiveLagging False"}},
	"publish":                         {plain(publish.New), settled, []string{"POST etcd-view"}},
	"standby":                         {func(r *rig.Rig) factory.Controller { return standby.New(r.Env, "own") }, operatorOnA, []string{`POST etcd-operator-standby-b "standby"`}},
	"takeover": {func(r *rig.Rig) factory.Controller { return takeover.New(r.Env, nil) }, func(r *rig.Rig) { r.Store("restore-etcd-pod", "", ""); r.Store("etcd-endpoints-4", "", "") },
		[]string{"DELETE etcd-endpoints-4"}},
}

func strayDelivery(r *rig.Rig) {
	set := &appsv1.DaemonSet{ObjectMeta: rig.Meta("etcd-delivery-z")}
	set.Labels = map[string]string{names.AppLabel: names.DeliveryApp}
	r.API.Put("/apis/apps/v1/namespaces/"+names.Namespace+"/daemonsets", set)
}

func pass(t *testing.T, controller maker, change func(*rig.Rig)) (r *rig.Rig, acts []string) {
	t.Parallel()
	r = rig.New(t)
	change(r)
	c := controller(r)
	r.Start()
	if err := c.Sync(t.Context(), factory.NewSyncContext(t.Name(), r.Recorder)); err != nil {
		t.Fatal(err)
	}
	return r, append(r.API.Writes(), r.Changes()...)
}

func TestSync(t *testing.T) {
	for name, tc := range syncs {
		t.Run(name, func(t *testing.T) {
			r, acts := pass(t, tc.controller, tc.change)
			_, reported, _, _ := r.Status.GetOperatorState()
			if len(reported.Conditions) == 0 || tc.does == nil && len(acts) > 0 {
				t.Errorf("it reported %+v, and did %.200q", reported.Conditions, acts)
			}
			for _, c := range reported.Conditions {
				acts = append(acts, strings.Join([]string{c.Type, string(c.Status), c.Reason, c.Message}, " "))
			}
			for _, want := range tc.does {
				if !slices.ContainsFunc(acts, func(act string) bool {
					return !slices.ContainsFunc(strings.Fields(want), func(word string) bool { return !strings.Contains(act, word) })
				}) {
					t.Errorf("nothing has %q among %.200q", want, acts)
				}
			}
		})
	}
}

func TestUnmanagedChangesNothing(t *testing.T) {
	for name, tc := range syncs {
		// These only tell of the cluster, or keep the operator itself alive.
		if name == "publish" || name == "standby" {
			continue
		}
		t.Run(name, func(t *testing.T) {
			if _, acts := pass(t, tc.controller, both(tc.change, func(r *rig.Rig) { r.CR.Spec.ManagementState = operatorv1.Unmanaged })); len(acts) > 0 {
				t.Errorf("it did %.200q", acts)
			}
		})
	}
}

func TestThePrunerRunsOnlyWithWork(t *testing.T) {
	for want, revisions := range map[bool][][2]int32{false: {{1, 1}, {5, 5}, {9, 5}}, true: {{6, 6}, {9, 7}}} {
		for _, at := range revisions {
			spec := &operatorv1.StaticPodOperatorSpec{OperatorSpec: operatorv1.OperatorSpec{ManagementState: operatorv1.Managed}}
			state := &operatorv1.StaticPodOperatorStatus{NodeStatuses: []operatorv1.NodeStatus{{CurrentRevision: at[1]}}}
			if state.LatestAvailableRevision = at[0]; mayPrune(spec, state) != want {
				t.Errorf("with revision %d, and a node at %d: want %t", at[0], at[1], want)
			}
		}
	}
}
