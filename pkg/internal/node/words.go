package node

import "github.com/quorate-io/quorate/pkg/internal/reason"

// Corrupt is a majority's verdict. Release 86bce2b knows it by these words.
var Corrupt = reason.DataCorrupt.Saying("etcd found its data to differ from the majority's")

// Diverged is the notice of a member that etcd does not start beside its peers.
var Diverged = reason.DataDiverged.Saying("etcd exits because its data differs from its peers'. If those were put back to an older copy, only this member " +
	"has the writes since: keep its data, and copy /var/lib/etcd/member elsewhere before anything else")
