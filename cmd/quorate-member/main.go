// Command quorate-member installs, starts and tends the member of a node. It is
// apart from the operator so that it is small to copy and to keep in memory.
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
	root := &cobra.Command{Use: "quorate-member", Short: "Run and tend the etcd member of this node", Version: version.Version, SilenceUsage: true}
	root.AddCommand(member.Commands()...)
	if root.Execute() != nil {
		os.Exit(1)
	}
}
