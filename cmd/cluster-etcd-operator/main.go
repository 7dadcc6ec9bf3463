// Command cluster-etcd-operator is Quorate, under the name that OpenShift's
// installer and release payload call it by.
package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/quorate-io/quorate/internal/fips"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/member"
	"github.com/quorate-io/quorate/pkg/version"
)

func main() {
	fips.FollowHost()
	etcdclient.QuietDials()
	root := &cobra.Command{
		Use: "cluster-etcd-operator", Short: "Run the etcd under an OpenShift control plane",
		Version: version.Version, SilenceUsage: true,
	}
	root.AddCommand(operatorCommand(), standbyCommand(), renderCommand(), waitCommand(), member.InstallerCommand(), member.PruneCommand())
	root.AddCommand(backupCommand(), restoreCommand(), quorumCommand(), disableCommand(), certificatesCommand(), quotaCommand())
	root.AddCommand(migrateCommand(), preflightCommand(), diagnoseCommand())
	if root.Execute() != nil {
		os.Exit(1)
	}
}
