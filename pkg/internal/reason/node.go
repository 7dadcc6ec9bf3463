package reason

// Why a member starts or stops.
const (
	Resuming Code = "Resuming"
	Joining  Code = "Joining"
	Granted  Code = "Granted"
	Restored Code = "ClusterReplaced"
	Hung     Code = "Hung"
)

// Why it waits.
const (
	Recovering      Code = "RecoveryRunning"
	Unreadable      Code = "Unreadable"
	Undelivered     Code = "Undelivered"
	LearnerResting  Code = "LearnerResting"
	DiskFull        Code = "DiskFull"
	QuorumAtRisk    Code = "QuorumAtRisk"
	ManifestCopied  Code = "ManifestCopied"
	RestoreConflict Code = "RestoreConflict"
	AddressMoved    Code = "AddressMoved"
)

// What is wrong with its data.
const (
	DataEmpty   Code = "DataEmpty"
	DataRemoved Code = "DataOfRemovedMember"
	DataForeign Code = "DataForeign"
	DataBehind  Code = "DataBehind"
	// DataDamaged is the one verdict that a local check makes, and so can lift.
	DataDamaged Code = "DataDamaged"
	DataLost    Code = "DataLost"
	DataCorrupt Code = "DataCorrupt"
	// DataDiverged is no verdict: it may be the others that have lost writes.
	DataDiverged     Code = "DataDiverged"
	LearnerOverQuota Code = "LearnerOverQuota"
	VerdictDamaged   Code = "VerdictDamaged"
)
