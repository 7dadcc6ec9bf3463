package causes

// Exits are why etcd refuses to start or ends. The host's faults come first, since etcd words them as damage:
// on a full disk it logs "failed to read WAL, cannot be repaired". That a file failed to open is no sign of damage at all.
var Exits = Catalogue{
	{
		Code: "DiskFull", Signs: []string{"no space left on device", "disk quota exceeded"},
		Summary: "cannot run, because its disk is full",
		Why:     "The file system under /var/lib/etcd has no space or no inodes left. Its data is sound, whatever etcd says of its log.",
		Fix:     "Free some space on that disk, or enlarge it, and delete nothing in /var/lib/etcd/member. etcd then starts by itself.",
	}, {
		Code: "DiskReadOnly", Signs: []string{"read-only file system"},
		Summary: "cannot write, because its file system is read-only",
		Why:     "The kernel makes a file system read-only after a disk error, or it was mounted that way.",
		Fix:     "Read `dmesg` on that node, repair the disk or the mount, and reboot it.",
	}, {
		Code: "DiskFailing", Signs: []string{"input/output error", "structure needs cleaning", "stale file handle", "no such device"},
		Summary: "gets errors from its disk",
		Why:     "The device or the file system under /var/lib/etcd fails. A new member on it would fail too.",
		Fix:     "Read `dmesg` on that node, and repair or reattach the disk.",
	}, {
		Code: "OutOfMemory", Signs: []string{"cannot allocate memory", "out of memory", "oomkilled"},
		Summary: "runs out of memory",
		Why:     "The node has too little memory for etcd beside its other work.",
		Fix:     "Stop what else takes memory on that node, or give it more. A smaller database needs less too.",
	}, {
		Code: "TooManyFiles", Signs: []string{"too many open files", "file descriptor limit of etcd process is too low"},
		Summary: "has run out of file descriptors",
		Why:     "Its limit on open files is too low, or a client leaks connections.",
		Fix:     "Find the client with `ss -tnp` on that node, or raise the container runtime's limit.",
	}, {
		Code: "PermissionDenied", Signs: []string{"permission denied", "operation not permitted"},
		Summary: "is denied access to its files",
		Why:     "Their owner, mode, attributes or SELinux label have changed, as after a copy by hand.",
		Fix:     "Compare the file in the evidence with another master's, using `ls -lZ` and `lsattr`. `restorecon -R /var/lib/etcd` mends labels.",
	}, {
		Code: "DataLocked", Signs: []string{"file already locked", "db file is flocked by another process", "is used by another process"},
		Summary: "finds its data locked by another process",
		Why:     "An older etcd, or a tool, still has the data directory open. etcd says the same while a large database is slow to open.",
		Fix:     "Find it with `fuser -v /var/lib/etcd/member/snap/db` on that node, and stop it.",
	}, {
		Code: "PortInUse", Signs: []string{"address already in use"},
		Summary: "cannot listen, because its port is in use",
		Why:     "Another process on that node, often an older etcd, holds one of the ports 2379, 2380 and 9978.",
		Fix:     "Find it with `ss -ltnp` on that node, and stop it.",
	}, {
		Code: "AddressMoved", Signs: []string{"cannot assign requested address", "expected node ip to be", "but missing from --initial-"},
		Summary: "is set up for an address that its node does not have",
		Why:     "The node's address has changed, or its interface is down.",
		Fix:     "Give the node its old address back.",
	}, {
		Code: "KeyFileUnusable", Signs: []string{
			"failed to find any pem data", "failed to parse private key", "private key does not match public key", "private key type does not match",
			"failed to find certificate pem data", "failed to find pem block", "found a certificate rather than a key", "x509: malformed", "asn1: ",
			".key: no such file", ".crt: no such file", "keyfile and certfile",
		},
		Summary: "cannot read its certificate or key file",
		Why:     "A TLS file on that node is missing, empty or cut short, or the key is not the certificate's. Its data is sound.",
		Fix:     "Run etcd-certificates.sh on that node; it needs no API server.",
		Theirs:  "Copy the file from the same place on another master, or change spec.forceRedeploymentReason of etcd/cluster once it runs.",
	}, {
		Code: "VersionRefused", Signs: []string{
			"invalid downgrade", "cluster cannot be downgraded", "incompatible with current running cluster", "cannot downgrade storage",
			"cannot create migration plan", "cannot detect storage schema version", `" is not supported`,
		},
		Summary: "runs a version of etcd that does not fit its data or its peers",
		Why:     "etcd goes up one minor version at a time, and not back.",
		Fix:     "Return that node to the release that the other masters run. Its data is sound.",
	}, {
		Code: "SettingsRefused", Signs: []string{
			"flag provided but not defined", "invalid value ", "failed to verify flags", "error verifying flags", "conflicting environment variable",
			"should be at least as 5 times", "is too long, and should be set less", "unexpected tls cipher suite", "cipher suites cannot be configured",
			"is greater than max version", "unknown auto-compaction-mode", "unrecognized feature gate", "error setting up initial cluster",
			"couldn't find local name", "has duplicate url", "expected ip in url for binding",
		},
		Summary: "refuses its settings",
		Why:     "A flag or variable of its pod is unknown to this etcd, or has a value that it does not take.",
		Fix:     "Undo the last change to etcd/cluster, the TLS profile or that node's manifest.",
	}, {
		Code: "JoinRefused", Signs: []string{
			"member count is unequal", "error validating peerurls", "cannot fetch cluster info from peer urls", "could not retrieve cluster information",
			"not found in member list, ", "failed to create etcd client",
		},
		Summary: "cannot join the cluster",
		Why:     "It cannot reach the others, or is not in their member list as it expects.",
		Fix:     "Check that it reaches port 2380 of the other masters, and compare its address with `etcdctl member list`.",
	}, {
		Code: "MemberRemoved", Signs: []string{
			"permanently removed from the cluster", "data-dir used by this member must be removed", "not found in member list but datadir exists",
		}, Rebuild: true,
		Summary: "holds the data of a member that has been removed",
		Why:     "etcd never takes a removed ID back.",
	}, {
		Code: "MemberDataLost", Signs: []string{"datadir has been destroyed", "has already been bootstrapped", "is out of range [lastindex"}, Rebuild: true,
		Summary: "has lost its data, or is back on an old copy",
		Why:     "Its data directory is empty or stale while it is still a member. If that is a disk which failed to mount, mounting it is all that is needed.",
	}, {
		Code: "DatabaseBehind", Signs: []string{
			"failed to recover v3 backend from snapshot", "recovering backend from snapshot error", "does not match with snapshot", "of the backend is missing",
			"is older than snapshot index",
		}, Rebuild: true,
		Summary: "has a database file that is missing, or older than its last snapshot",
		Why:     "member/snap/db was lost or put back, or the disk dropped writes that it had confirmed.",
	}, {
		Code: "DatabaseDamaged", Signs: []string{
			"freepages: ", "invalid database", "checksum error", "invalid page type", "invalid freelist page",
			"already freed", "page expected to be", "file size too small", "failed to unmarshal mvccpb", "cannot unmarshal event", "keyindex",
			"unexpected smaller revision", "failed to find revision pair", "range cannot find rev", "failed to find a bucket", "unexpected fault address",
		}, Rebuild: true,
		Summary: "has a damaged database file",
		Why:     "Pages of member/snap/db are corrupt, through a failing disk or memory, or a power cut on a disk that does not sync.",
	}, {
		Code: "LogDamaged", Signs: []string{
			"failed to read wal", "read wal error", "failed to repair wal", "walpb: ", "wal: crc mismatch", "wal: file ",
			"wal: snapshot ", "wal: slice bounds", "wal: conflicting metadata", "max entry size limit exceeded", "missing log entry", "state.commit",
			"unexpected block type", "unexpected committed entry index",
		}, Rebuild: true,
		Summary: "has a damaged write-ahead log",
		Why:     "A file in member/wal is missing, cut short or fails its checksum. etcd can mend only the end of the last one.",
	}, {
		Code: "SnapshotDamaged", Signs: []string{
			"snap: crc mismatch", "snap: empty snapshot", "failed to recover from snapshot", "failed to restore v2 store", "failed to find local id in cluster members",
			"failed to update; member unknown", "both member and proxy directories exist",
		}, Rebuild: true,
		Summary: "has a damaged snapshot or member list",
		Why:     "The files in member/snap are corrupt, or do not belong to its log.",
	}, {
		Code: "ImageUnavailable", Signs: []string{"imagepullbackoff", "errimagepull", "errimageneverpull", "invalidimagename", "imageinspecterror"},
		Summary: "cannot get its image",
		Why:     "The node cannot reach the registry, or its pull secret is refused.",
		Fix:     "Try `crictl pull` with that image on the node, and correct its network, mirror or pull secret.",
	}, {
		Code: "ContainerFails", Signs: []string{
			"createcontainererror", "createcontainerconfigerror", "runcontainererror", "containercannotrun", "starterror", "exec format error", "executable file not found",
		},
		Summary: "has a container that the node cannot start",
		Why:     "The container runtime fails, or its copy of the image is damaged.",
		Fix:     "Read `journalctl -u crio` on that node. Restart the runtime, or remove the image so that it is pulled again.",
	},
}
