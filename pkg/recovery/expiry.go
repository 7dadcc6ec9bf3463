package recovery

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/atrest"
	"github.com/quorate-io/quorate/pkg/internal/rebuild"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

// RenewCertificates gives the node's member and its API server certificates that
// are valid now, from the signer in the member's own database.
func (n Node) RenewCertificates(ctx context.Context) error {
	return n.inScratch(ctx, func() error {
		pod, podErr := n.memberPod()
		a, assignmentErr := n.Root.Assignment().Read()
		keys, err := n.keys(nil)
		if err = cmp.Or(podErr, assignmentErr, err); err != nil {
			return err
		}
		source := &fromOwnData{Node: n, assignment: a, revision: staticpod.RevisionOf(pod), ring: keys}
		switch p, err := n.job(rebuild.Certify, source, n.site()).Run(ctx); {
		case err != nil || p.Needless:
			return err
		case n.DryRun:
			n.Log.Sayf("Would stop this node's member, read the signer from its data, reissue what has expired, and start it again")
			return nil
		}
		n.reviveAPIServer()
		n.Log.Sayf("The member is starting. etcd serves once this has been run on most control plane nodes; run it on all")
		return nil
	})
}

// fromOwnData is this node's database, which is only read.
type fromOwnData struct {
	Node
	assignment disk.Assignment
	revision   cluster.Revision
	ring       atrest.Keyring
	issued     certificates
	notes      notes
}

func (d *fromOwnData) Describe(context.Context) (rebuild.Origin, error) {
	return rebuild.Origin{Notes: d.notes}, nil
}

func (d *fromOwnData) Write(context.Context) error {
	s, err := readStored(d.data().Database(), d.ring)
	if err != nil && d.SignerDir == "" {
		return fmt.Errorf("%w\nRun this on the other nodes; the operator then repairs this one", err)
	}
	if d.issued, err = d.certificates(s, nil, d.assignment); err != nil {
		return err
	}
	if d.issued.server.Founded {
		d.notes.add(rebuild.Question, keyMissing, "the signer's key cannot be read from the data (missing: %s). "+
			"A new CA will be made, unless you give --encryption-config or --signer",
			cmp.Or(strings.Join(s.sealed(), " and "), "Secret "+names.Signer))
	}
	d.notes.add(rebuild.Remark, described, "Certificates: %s", d.issued.describe())
	return nil
}

func (d *fromOwnData) Build(_ context.Context, _ rebuild.Planned, staged *rebuild.Staged) error {
	for key, bundle := range d.issued.bundles() {
		// What the revision trusts stays, if it can be read.
		path := d.Root.RevisionFile(d.revision, names.AllBundles, key)
		had, _ := pki.ReadBundle(path)
		if err := staged.Files.Put(path, had.With(bundle...).PEM(), 0o600); err != nil {
			return err
		}
	}
	return errors.Join(d.install(&staged.Files, d.issued, d.assignment, nil), d.unpark(&staged.Start))
}
