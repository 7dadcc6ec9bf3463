package observe

import (
	configv1alpha1 "github.com/openshift/api/config/v1alpha1"
	operatorv1alpha1 "github.com/openshift/api/operator/v1alpha1"
)

// Backups watches the two backup resources, which exist only behind a feature gate.
type Backups struct {
	requests  *optional[operatorv1alpha1.EtcdBackup]
	schedules *optional[configv1alpha1.Backup]
}

func newBackups(c Clients) Backups {
	return Backups{
		requests:  newOptional[operatorv1alpha1.EtcdBackup](c, operatorv1alpha1.GroupVersion.WithResource("etcdbackups"), "", ""),
		schedules: newOptional[configv1alpha1.Backup](c, configv1alpha1.GroupVersion.WithResource("backups"), "", ""),
	}
}

// Requests lists the single backups that were asked for.
func (b Backups) Requests() ([]*operatorv1alpha1.EtcdBackup, error) { return b.requests.cached() }

// Schedules lists the recurring ones.
func (b Backups) Schedules() ([]*configv1alpha1.Backup, error) { return b.schedules.cached() }
