package released

import (
	"net/netip"
	"time"
)

// The stored types. Named strings and numbers are given as what they are in JSON.
type (
	Assignment struct {
		Node      string       `json:"node"`
		Address   netip.Addr   `json:"address"`
		ClusterID ID           `json:"clusterID"`
		Restore   Restore      `json:"restore,omitzero"`
		Peers     []netip.Addr `json:"peers,omitempty"`
		Paused    []string     `json:"paused,omitempty"`
		Digest    string       `json:"digest"`
	}

	Settings struct {
		Timing
		QuotaBytes int64    `json:"quotaBytes"`
		Debug      bool     `json:"debug,omitempty"`
		TLS        TLS      `json:"tls"`
		ExtraArgs  []string `json:"extraArgs,omitempty"`
	}

	Launch struct {
		Pod       string     `json:"pod"`
		Starts    int        `json:"starts"`
		PID       int        `json:"pid,omitempty"`
		Minor     int        `json:"minor,omitempty"`
		Address   netip.Addr `json:"address,omitzero"`
		Waiting   string     `json:"waiting,omitempty"`
		Data      string     `json:"data,omitempty"`
		Member    ID         `json:"member,omitempty"`
		ClusterID ID         `json:"clusterID,omitempty"`
		Quota     int64      `json:"quota,omitempty"`
	}

	Probation struct {
		Revision      int32  `json:"revision"`
		Previous      string `json:"previous,omitempty"`
		PreviousMinor int    `json:"previousMinor,omitempty"`
	}

	Failure struct {
		Revision   int32     `json:"revision"`
		At         time.Time `json:"at"`
		Reason     string    `json:"reason"`
		RolledBack bool      `json:"rolledBack"`
	}

	Backups struct {
		Succeeded time.Time `json:"succeeded,omitzero"`
		Failed    time.Time `json:"failed,omitzero"`
		Error     string    `json:"error,omitempty"`
	}

	Fence struct {
		Restore
		Replaced []ID         `json:"replaced,omitempty"`
		Untold   []netip.Addr `json:"untold,omitempty"`
		GiveUp   time.Time    `json:"giveUp,omitzero"`
	}

	Restore struct {
		Epoch     int64      `json:"epoch"`
		ClusterID ID         `json:"clusterID"`
		Node      string     `json:"node"`
		Address   netip.Addr `json:"address"`
		Revision  int64      `json:"revision"`
	}

	Ledger struct {
		ClusterID ID                 `json:"clusterID,omitempty"`
		Restore   Restore            `json:"restore,omitzero"`
		Seats     map[ID]Seat        `json:"seats,omitempty"`
		Setbacks  map[string]Setback `json:"setbacks,omitempty"`
	}

	Turn struct {
		Purpose string    `json:"purpose"`
		Member  ID        `json:"member"`
		Node    string    `json:"node,omitempty"`
		Since   time.Time `json:"since"`
	}

	Image struct {
		Name    string  `json:"name"`
		Version Version `json:"version,omitzero"`
		Epoch   int64   `json:"epoch,omitempty"`
	}

	Request struct {
		Kind    string `json:"kind"`
		Node    string `json:"node,omitempty"`
		Member  ID     `json:"member,omitempty"`
		Claim   string `json:"claim,omitempty"`
		Signers bool   `json:"signers,omitempty"`
	}

	Answer struct {
		State        string    `json:"state"`
		Message      string    `json:"message,omitempty"`
		Accepted     time.Time `json:"accepted,omitzero"`
		Defragmented []ID      `json:"defragmented,omitempty"`
		Superseded   []string  `json:"superseded,omitempty"`
	}

	Objection struct {
		Check   string `json:"check"`
		Message string `json:"message"`
	}

	Account struct {
		View      View       `json:"view"`
		Decisions []Decision `json:"decisions,omitempty"`
		History   []Change   `json:"history,omitempty"`
	}

	Timing struct {
		HeartbeatMillis int `json:"heartbeatMillis"`
		ElectionMillis  int `json:"electionMillis"`
	}

	TLS struct {
		Modern  bool     `json:"modern,omitempty"`
		Ciphers []string `json:"ciphers,omitempty"`
	}

	Seat struct {
		Node     string `json:"nodeUID"`
		NodeName string `json:"nodeName"`
		Voters   int    `json:"voters,omitempty"`
	}

	Setback struct {
		Rebuilt   ID        `json:"rebuilt,omitempty"`
		RebuiltAt time.Time `json:"rebuiltAt,omitzero"`
		Stuck     ID        `json:"stuck,omitempty"`
		Attempts  int       `json:"attempts,omitempty"`
		RetryAt   time.Time `json:"retryAt,omitzero"`
	}

	View struct {
		Now                time.Time
		Topology           string
		Unsafe             bool
		Paused             []string
		Grace              Grace
		ClusterID          ID
		Restore            Restore
		Listed             bool
		ListError          string
		UnlistedSince      time.Time
		Members            []Member
		Nodes              []Node
		Machines           []Machine
		MachineSetReplicas int
		APIServers         APIServers
		Ledger             Ledger
		Bootstrap          Bootstrap
		ClusterMinor       int
		Probed             Image
		LatestImage        Image
		Latest             int32
		Turn               *Turn
		Budget             *Budget
		Guards             []Guard
	}

	Decision struct {
		Condition string    `json:"condition"`
		Reason    string    `json:"reason"`
		Message   string    `json:"message"`
		Since     time.Time `json:"since,omitzero"`
	}

	Change struct {
		At      time.Time `json:"at"`
		Member  string    `json:"member"`
		Leads   bool      `json:"leads,omitempty"`
		Health  string    `json:"health,omitempty"`
		Planned bool      `json:"planned,omitempty"`
	}

	Grace struct {
		Down     time.Duration
		Replace  time.Duration
		Learner  time.Duration
		Rebuild  time.Duration
		Degraded time.Duration
	}

	Member struct {
		ID        ID
		Name      string
		Address   netip.Addr
		Learner   bool
		Leader    bool
		Version   Version
		Alarmed   bool
		Health    string
		Since     time.Time
		Progress  time.Time
		Node      string
		Bootstrap bool
	}

	Node struct {
		Name        string
		UID         string
		Addresses   []netip.Addr
		Primary     netip.Addr
		Ready       bool
		Cordoned    bool
		Retire      string
		BadRetire   string
		Report      *Report
		Skew        time.Duration
		PodRevision int32
		PodImage    string
		Preflights  []Preflight
		Failure     *Failure
		Installers  []Installer
	}

	Machine struct {
		Name      string
		NodeName  string
		Addresses []netip.Addr
		Deleting  bool
		Hooked    bool
	}

	APIServers struct {
		Managed   bool
		Endpoints []netip.Addr
	}

	Bootstrap struct {
		Delayed  bool
		Complete bool
	}

	Budget struct {
		MinAvailable int
		Open         bool
		Idle         []string `json:",omitempty"`
	}

	Guard struct {
		Pod      PodRef
		Node     string
		Ready    bool
		Pending  bool
		Finished bool
		Deleting bool
	}

	Report struct {
		Now         time.Time `json:"now"`
		Revision    int32     `json:"revision"`
		Installing  bool      `json:"installing,omitempty"`
		Failure     *Failure  `json:"failure,omitempty"`
		Running     bool      `json:"running"`
		Waiting     string    `json:"waiting,omitempty"`
		Data        string    `json:"data,omitempty"`
		Member      ID        `json:"member,omitempty"`
		Moved       bool      `json:"moved,omitempty"`
		Received    uint64    `json:"received,omitempty"`
		Links       []ID      `json:"links,omitempty"`
		Epoch       int64     `json:"epoch,omitempty"`
		Storage     Storage   `json:"storage,omitzero"`
		Backups     Backups   `json:"backups,omitzero"`
		V2Data      string    `json:"v2Data,omitempty"`
		ScriptFault string    `json:"scriptFault,omitempty"`
		Delivered   string    `json:"delivered,omitempty"`
		Refused     string    `json:"refused,omitempty"`
		Serving     string    `json:"serving,omitempty"`
		Trusts      []string  `json:"trusts,omitempty"`
	}

	Preflight struct {
		Pod        PodRef
		Image      Image
		Ended      time.Time
		Checked    bool
		Objections []Objection
		Message    string
	}

	Installer struct {
		Pod      PodRef
		Revision int32
		Phase    string
		Grant    string
		Deleting bool
		Version  Version
		Replace  bool
		Since    time.Time
		Message  string
	}

	PodRef struct {
		Name            string
		UID             string
		ResourceVersion string
	}

	Storage struct {
		Size          int64 `json:"size,omitempty"`
		InUse         int64 `json:"inUse,omitempty"`
		Quota         int64 `json:"quota,omitempty"`
		Free          int64 `json:"free,omitempty"`
		Defragmenting bool  `json:"defragmenting,omitempty"`
	}
)
