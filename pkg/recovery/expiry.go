package recovery

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

// RenewCertificates gives the node's member and its API server certificates that
// are valid now, from the signer in the member's own database.
func (n Node) RenewCertificates(ctx context.Context) error {
	return n.inScratch(ctx, func() error {
		pod, err := n.memberPod()
		if err != nil {
			return err
		}
		a, err := n.Root.Assignment().Read()
		if err != nil {
			return err
		}
		keys, err := n.keys(nil)
		if err != nil {
			return err
		}
		if _, err := n.ownWeb().Pool.Serves(ctx, settings.Loopback); err == nil {
			n.Log.Sayf("This node's member serves, so the operator looks after its certificates. Nothing was changed")
			return nil
		}
		if n.DryRun {
			n.Log.Sayf("Would stop this node's member, read the signer from its data, reissue what has expired, and start it again")
			return nil
		}
		err = n.whileStopped(ctx, func() error {
			s, err := readStored(n.data().Database(), keys)
			if err != nil && n.SignerDir == "" {
				return fmt.Errorf("%w\nRun this on the other nodes; the operator then repairs this one", err)
			}
			c, err := n.certificates(s, nil, a)
			if err != nil {
				return err
			}
			if c.server.Founded {
				if err := n.warn("the signer's key cannot be read from the data (missing: %s). A new CA will be made, unless you give --encryption-config or --signer",
					cmp.Or(strings.Join(s.sealed(), " and "), "Secret "+names.Signer)); err != nil {
					return err
				}
			}
			n.Log.Sayf("Certificates: %s", c.describe())
			if err := n.install(c, a, staticpod.RevisionOf(pod)); err != nil {
				return err
			}
			return n.unpark()
		})
		if err == nil {
			n.reviveAPIServer()
			n.Log.Sayf("The member is starting. etcd serves once this has been run on most control plane nodes; run it on all")
		}
		return err
	})
}
