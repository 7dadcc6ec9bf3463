package upgrade

import (
	"context"
	"slices"
	"strings"

	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/account"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/operator/internal/clearance"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

// New makes the upgrade controller.
func New(env control.Env) factory.Controller {
	sync := func(ctx context.Context, state observe.State) ([]control.Condition, error) {
		f := Facts(clearance.FactsOf(state, env.Release))
		plan := Next(f)
		env.Reported.Explain("EtcdUpgradeDegraded", causes(plan))
		return conditions(f, plan), apply(ctx, env, plan)
	}
	return control.New(env, control.Spec{Name: "EtcdUpgrade", Needs: []cluster.Part{cluster.PartLedger, cluster.PartConfig}, Sync: sync})
}

func apply(ctx context.Context, env control.Env, plan Plan) error {
	if plan.Record != nil {
		changed, err := env.PutConfigMap(ctx, names.Image, map[string]string{names.ImageKey: string(format.Encode(plan.Record))}, nil)
		if changed && plan.Record.Version.Known() {
			env.Recorder.Eventf("EtcdVersionFound", "Image %s holds etcd %s", plan.Record.Name, plan.Record.Version)
		}
		return err
	}
	for _, pod := range plan.Discard {
		if _, err := env.DeletePod(ctx, pod); err != nil {
			return err
		}
	}
	for _, n := range plan.Start {
		created, err := env.CreatePod(ctx, pod(n, env.Release, plan), n.Name)
		if err != nil {
			return err
		}
		if created != nil {
			env.Recorder.Eventf("PreflightStarted", "Checking %s on %s", env.Release.EtcdImage, n.Name)
		}
	}
	return nil
}

func pod(n cluster.Node, release control.Release, plan Plan) *corev1.Pod {
	const shared = "/run/quorate"
	name := names.PreflightApp
	if plan.Backup {
		name += "-backup"
	}
	p := staticpod.OneShot(name, names.PreflightApp, n)
	if plan.VersionOnly {
		p.Spec.Containers = []corev1.Container{staticpod.VersionProbe(release.EtcdImage)}
		return p
	}
	spec, mount := &p.Spec, corev1.VolumeMount{Name: "shared", MountPath: shared}
	spec.Volumes = []corev1.Volume{{Name: mount.Name, VolumeSource: corev1.VolumeSource{EmptyDir: &corev1.EmptyDirVolumeSource{}}}}
	probe := staticpod.VersionProbe(release.EtcdImage, shared+"/version")
	probe.VolumeMounts = []corev1.VolumeMount{mount}
	check := staticpod.Privileged("check", release.OperatorImage, staticpod.Requests("100m", "80Mi"), mount,
		staticpod.Mount(spec, "kubernetes", disk.Host.Kubernetes()),
		staticpod.Mount(spec, "data-dir", disk.Host.Data()),
		staticpod.Mount(spec, "backups", clearance.BackupFolder))
	check.Command = []string{names.OperatorBinary, "preflight", "--version-file=" + shared + "/version", "--backup-dir=" + clearance.BackupFolder}
	if !plan.Backup {
		check.Command = append(check.Command, "--checks-only")
		metav1.SetMetaDataAnnotation(&p.ObjectMeta, names.ChecksOnlyAnnotation, "true")
	}
	spec.Containers = []corev1.Container{probe, check}
	return p
}

func conditions(f Facts, plan Plan) []control.Condition {
	word := func(objections []cluster.Objection, lead string) (waits []*cluster.Wait) {
		for _, o := range objections {
			waits = append(waits, cluster.Waitf("PreflightFailed", "%s%s. To go ahead regardless: oc annotate --overwrite etcd cluster %s=%s",
				lead, o.Message, names.SkipChecksAnnotation, join(append(slices.Clone(f.Skipped), o.Check))))
		}
		return waits
	}
	target := f.Wanted
	if f.Probed.Name == f.Wanted && f.Probed.Version.Known() {
		target = "etcd " + f.Probed.Version.String()
	}
	var progress *cluster.Wait
	if len(plan.Refusals) > 0 {
		progress = cluster.Waitf("Refused", "Not moving to %s; see EtcdUpgradeDegraded", target)
	} else if plan.Wait != nil {
		progress = cluster.Waitf(plan.Wait.Reason, "Before moving to %s: %s", target, plan.Wait.Message)
	}
	upgradeable := control.When("EtcdVersionUpgradeable", word(clearance.Foreseen(clearance.Facts(f)), "")...)
	upgradeable.Status = !upgradeable.Status
	return []control.Condition{
		upgradeable, control.When("EtcdUpgradeProgressing", progress),
		control.When("EtcdUpgradeDegraded", word(plan.Refusals, "Not moving to "+target+", and no member is restarted. ")...),
	}
}

func causes(plan Plan) (causes []account.Cause) {
	for _, o := range plan.Refusals {
		causes = append(causes, account.Cause{Check: o.Check})
	}
	return causes
}

func join(checks []cluster.Check) string {
	words := make([]string, len(checks))
	for i, check := range checks {
		words[i] = string(check)
	}
	return strings.Join(words, ",")
}
