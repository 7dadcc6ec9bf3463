//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/quorate-io/quorate/test/lab"
)

const volumeDir = "/var/backups"

func TestBackups(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{FeatureSet: "TechPreviewNoUpgrade"})
	c.run("script", backupScript)
	c.run("full-disk", backupOnFullDisk)
	c.run("resources", backupResources)
}

// soundBackup has etcd's own tool check the one backup in a folder.
func (c *cluster) soundBackup(node, dir string) {
	c.t.Helper()
	files := c.files(node, dir+"/*")
	if len(files) != 2 || !regexp.MustCompile(`/snapshot_\d{4}-\d\d-\d\d_\d{6}\.db$`).MatchString(files[0]) ||
		files[1] != strings.NewReplacer("snapshot_", "static_kuberesources_", ".db", ".tar.gz").Replace(files[0]) {
		c.fatalf("%s holds %q.", dir, files)
	}
	for _, file := range files {
		if info, err := os.Stat(c.NodePath(node, file)); err != nil || info.Mode().Perm() != 0o600 {
			c.fatalf("%s is not for root alone: %v %v", file, info, err)
		}
	}
	_, err := c.Run(c.ctx, "etcdutl", "snapshot", "restore", c.NodePath(node, files[0]), "--data-dir", c.t.TempDir())
	c.must(err)
	listing, err := c.Run(c.ctx, "tar", "-tzf", c.NodePath(node, files[1]))
	c.must(errors.Join(err, contains(listing, fmt.Sprintf("static-pod-resources/etcd-pod-%d/etcd-pod.yaml", c.revision()))))
}

func backupScript(c *cluster) {
	leader := without(c.nodes(), c.bystanders()...)[0]
	members, writes := c.undisturbed(c.nodes()...), c.write()
	out, err := c.try(leader, backUp)
	c.must(err)
	if !strings.Contains(out, "from member") || strings.Contains(out, fmt.Sprintf("%x", c.member(leader).ID)) {
		c.fatalf("The snapshot did not come from a follower.")
	}
	c.soundBackup(leader, backupDir)
	c.sh(leader, `cluster-backup.sh --force "/home/core/my backups"`, "my backups/snapshot_", "__POSSIBLY_DIRTY__")
	c.await("the metrics", c.hasMetrics("openshift_etcd_operator_last_backup_success 1", "openshift_etcd_operator_last_backup_age_seconds "))
	c.must(contains(c.configMap(lab.EtcdNamespace, "etcd-scripts").Data["cluster-backup.sh"], "cluster-backup"))
	c.must(members(c.ctx))
	writes.noneFailed()
}

func backupOnFullDisk(c *cluster) {
	node := c.nodes()[0]
	c.sh(node, "mkdir /tmp/small && mount -t tmpfs -o size=1m small /tmp/small")
	c.refused(node, "cluster-backup.sh /tmp/small", "free some space")
	c.sh(node, `test -z "$(ls -A /tmp/small)"`)
	c.await("the metrics", c.hasMetrics("openshift_etcd_operator_last_backup_success 0"))
}

const backupVolume = `apiVersion: v1
kind: PersistentVolume
metadata: {name: etcd-backups}
spec:
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  hostPath: {path: ` + volumeDir + `, type: DirectoryOrCreate}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [%s]}]}]}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: etcd-backups, namespace: openshift-etcd}
spec: {accessModes: [ReadWriteOnce], volumeName: etcd-backups, resources: {requests: {storage: 10Gi}}}
`

func (c *cluster) requestBackup(name, claim string) {
	c.t.Helper()
	c.apply(fmt.Sprintf(`{"apiVersion":"operator.openshift.io/v1alpha1","kind":"EtcdBackup","metadata":{"name":%q},"spec":{"pvcName":%q}}`, name, claim))
}

func (c *cluster) backupIs(name, condition string, words ...string) check {
	return func(ctx context.Context) error {
		request, err := c.Operator.OperatorV1alpha1().EtcdBackups().Get(ctx, name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		if !apimeta.IsStatusConditionTrue(request.Status.Conditions, condition) {
			return fmt.Errorf("EtcdBackup %s has %v", name, request.Status.Conditions)
		}
		return contains(fmt.Sprint(request.Status.Conditions, request.Status.BackupJob), words...)
	}
}

func backupResources(c *cluster) {
	node, jobs := c.nodes()[0], c.Kube.BatchV1().Jobs(lab.EtcdNamespace)
	alone := c.always("one Job at a time", func(ctx context.Context) error {
		list, err := jobs.List(ctx, metav1.ListOptions{})
		if err == nil && len(slices.DeleteFunc(list.Items, func(j batchv1.Job) bool { return j.Status.Active == 0 })) > 1 {
			return errors.New("several are active")
		}
		return nil
	})
	c.requestBackup("unclaimed", "no-such-claim")
	c.await("a missing claim to be named", c.backupIs("unclaimed", "BackupFailed", "no-such-claim"))

	c.apply(fmt.Sprintf(backupVolume, node))
	c.apply(runbook(c.t, "yaml"))
	c.requestBackup("twice", "etcd-backups")
	c.await("both backups", all(c.backupIs("once", "BackupCompleted", "backup-once-"), c.backupIs("twice", "BackupCompleted")))
	c.soundBackup(node, c.files(node, volumeDir+"/backup-once-*")[0])
	cron := fetch(c, func(ctx context.Context) (*batchv1.CronJob, error) {
		return c.Kube.BatchV1().CronJobs(lab.EtcdNamespace).Get(ctx, "nightly", metav1.GetOptions{})
	})
	if cron.Spec.Schedule != "30 2 * * *" || ptr.Deref(cron.Spec.TimeZone, "") != "Europe/Berlin" {
		c.fatalf("The CronJob runs at %q in %v.", cron.Spec.Schedule, cron.Spec.TimeZone)
	}

	// Three old backups of 1 GiB, which take no disk.
	c.sh(node, "cd "+volumeDir+" && for d in 1 2 3; do mkdir backup-nightly-2020-01-0${d}_000000; truncate -s 1G backup-nightly-2020-01-0${d}_000000/snapshot_2020-01-0${d}_000000.db; done")
	keeps := func(old int) check {
		return func(context.Context) error {
			all, planted := c.files(node, volumeDir+"/backup-nightly-*"), c.files(node, volumeDir+"/backup-nightly-2020-*")
			if len(planted) != old || len(all) == old {
				return fmt.Errorf("the volume holds %q", all)
			}
			return nil
		}
	}
	schedule := func(spec string) {
		c.oc("patch", "backups.config.openshift.io", "nightly", "--type=merge", "-p", `{"spec":{"etcd":`+spec+`}}`)
	}
	c.oc("create", "job", "-n", lab.EtcdNamespace, "by-hand", "--from=cronjob/nightly")
	c.await("retention by number", keeps(1))
	schedule(`{"schedule":"* * * * *","retentionPolicy":{"retentionType":"RetentionSize","retentionNumber":null,"retentionSize":{"maxSizeOfBackupsGb":1}}}`)
	c.await("a scheduled backup, and retention by size", keeps(0))
	c.soundBackup(node, c.files(node, volumeDir+"/backup-nightly-*")[1])
	c.soundBackup(node, c.files(node, volumeDir+"/backup-once-*")[0])

	schedule(`{"timeZone":"Mars/Olympus"}`)
	c.awaitStatus("BackupControllerDegraded", "nightly", "Mars/Olympus")
	c.oc("delete", "backups.config.openshift.io", "nightly")
	c.await("the CronJob to go", func(ctx context.Context) error {
		_, err := c.Kube.BatchV1().CronJobs(lab.EtcdNamespace).Get(ctx, "nightly", metav1.GetOptions{})
		return gone("the CronJob", err)
	})
	c.recovered()
	alone()
}
