package causes

// Split is the sign that a member answers as part of another cluster.
const Split = "ignored by remote peer due to cluster ID mismatch"

// OtherCluster is what a single log can show of a split.
var OtherCluster = Cause{
	Code: "SplitBrain", Signs: []string{"cluster id mismatch"},
	Summary: "belongs to another cluster than its peers", Why: "Its cluster ID differs, as when a backup is put on one master alone.",
}

// Links are why a member that runs has lost its peers.
var Links = Catalogue{
	{
		Code: "PeerCertificateExpired", Signs: []string{"certificate has expired or is not yet valid", "tls: expired certificate"},
		Summary: "and its peers refuse each other's certificates as expired",
		Why:     "A peer certificate has run out, or that node's clock is wrong. Its data is sound.",
		Fix:     "Check the node's clock with `chronyc tracking`. If that is right, run etcd-certificates.sh there.",
		Theirs:  "Check the node's clock with `chronyc tracking`. If that is right, delete its Secret etcd-peer-NODE in openshift-etcd, so that it is reissued.",
	}, {
		Code: "PeerCertificateMismatch", Signs: []string{"certificate is valid for", "does not match any of dnsnames", "doesn't contain any ip sans"},
		Summary: "is refused by its peers, because its certificate is for another address",
		Why:     "The node's address has changed, or its traffic leaves by another interface. Its data is sound.",
		Fix:     "Check the node's InternalIPs and routes, and run `oc etcd rotate-certs`.",
		Theirs:  "Check the node's InternalIPs and routes, and delete its Secret etcd-peer-NODE in openshift-etcd, so that it is reissued.",
	}, {
		Code: "PeerCertificateUntrusted", Signs: []string{"signed by unknown authority", "unknown certificate authority", "incompatible key usage", "tls: bad certificate"},
		Summary: "and its peers do not trust each other's certificates",
		Why:     "That node missed a change of CA, or its files were put back. Its data is sound.",
		Fix:     "Compare the CA bundle and the peer certificate on that node with another master's, then run etcd-certificates.sh there.",
		Theirs:  "Copy the CA bundle and the certificates under /etc/kubernetes/static-pod-resources/etcd-certs from a healthy master.",
	}, {
		Code: "VersionRefused", Signs: []string{"server version incompatibility", "version is too low", "failed version compatibility check"},
		Summary: "runs a version of etcd that its peers refuse",
		Why:     "Members may differ by one minor version at most.",
		Fix:     "Return that node to the release that the other masters run. Its data is sound.",
	}, {
		Code: "PeerNameUnknown", Signs: []string{"no such host", "server misbehaving"},
		Summary: "and its peers cannot resolve each other's names",
		Why:     "A peer URL holds a name that DNS does not answer for.",
		Fix:     "Restore the DNS record that the evidence names.",
	}, {
		Code: "PeersUnreachable", Signs: []string{"i/o timeout", "no route to host", "network is unreachable", "connection refused", "tls handshake timeout"}, Own: true,
		Summary: "runs, but cannot reach its peers",
		Why:     "A firewall, a route or a wrong MTU has cut it off from members that serve. Its data is sound.",
		Fix:     "Open TCP ports 2379 and 2380 between the masters, in both directions. It then catches up by itself.",
	}, {
		Code: "PeerLinkOverloaded", Signs: []string{"buffer is full"}, Own: true,
		Summary: "drops the messages between it and its peers",
		Why:     "Its network, disk or CPU is too slow for the writes. Its data is sound.",
		Fix:     "Check bandwidth, packet loss and disk latency on that node.",
	},
}
