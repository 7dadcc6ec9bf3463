package node

import (
	"fmt"
	"net/netip"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/aside"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/internal/room"
)

// Corrupt is a majority's verdict. Release 86bce2b knows it by these words.
var Corrupt = reason.DataCorrupt.Saying("etcd found its data to differ from the majority's")

// Diverged is the notice of a member that etcd does not start beside its peers.
var Diverged = reason.DataDiverged.Saying("etcd exits because its data differs from its peers'. If those were put back to an older copy, " +
	"only this member has the writes since: keep its data, and copy /var/lib/etcd/member elsewhere before anything else")

var recovering = reason.Recovering.Saying("a recovery command needs it stopped")

const mountHint = ". If its disk has failed to mount, mount that at /var/lib/etcd"

func replacedBy(r cluster.Restore) reason.Reason {
	return reason.Restored.Saying("its cluster was replaced by %s", r)
}

// Predates says that a restore has replaced a member's data.
func Predates(r cluster.Restore) reason.Reason {
	return reason.Restored.Saying("its data is from before %s", r)
}

// Conflict words a refusal for the cluster that refuses.
func Conflict(news cluster.Restore) reason.Reason {
	return reason.RestoreConflict.Saying("conflict with %s at %s: that node is no member, "+
		"and every voter served when it was first heard of, so it is not obeyed. If it was a rehearsal, switch that node off. "+
		"To give this cluster up for it, run the restore there again", news, news.Address)
}

// Spurned words it for the restored node.
func Spurned(by []netip.Addr) reason.Reason {
	return reason.RestoreConflict.Saying("conflict with the old members at %v: their cluster still serves, "+
		"and does not obey the restore on this node. If this was a rehearsal, switch this node off. "+
		"To give that cluster up, run the restore here again", by)
}

// Moved says that a node no longer has its member's address.
func Moved(assigned netip.Addr, local []netip.Addr) (why reason.Reason, is bool) {
	local = cluster.Filter(local, netip.Addr.IsGlobalUnicast)
	why = reason.AddressMoved.Saying("this node has moved from %s to %v. The operator follows that while a quorum serves. "+
		"If every master has moved, run quorum-restore.sh on one, with --peer and the new address for each of the others", assigned, local)
	return why, assigned.IsValid() && len(local) > 0 && !slices.Contains(local, assigned)
}

// Copied names the files that the kubelet takes for the member pod, beside its manifest.
func Copied(twins []string) reason.Reason {
	return reason.ManifestCopied.Saying("%.500q also defines the member pod, and the kubelet would run it in place of a new revision; "+
		"move it out of that folder", twins)
}

// Full says that etcd's disk lacks the room to run, and what of ours is on it.
func Full(stock fact.Of[aside.Stock]) (why reason.Reason, is bool) {
	need := room.Needs(room.Run, 0)
	why = reason.DiskFull.Saying("the disk under /var/lib/etcd is full, and %s must be free. %s", cluster.Bytes(need), usage(stock.Value))
	return why, stock.Is == fact.Present && stock.Value.Free < need
}

func usage(stock aside.Stock) string {
	var current, copies int64
	if stock.Current != nil {
		current = stock.Current.Size
	}
	for _, c := range stock.Copies {
		copies += c.Size
	}
	return fmt.Sprintf("The member's data takes %s, and the old copies in /var/lib/etcd/set-aside %s. "+
		"Backups in /var/lib/etcd-auto-backup may share the disk; free some space there", cluster.Bytes(current), cluster.Bytes(copies))
}
