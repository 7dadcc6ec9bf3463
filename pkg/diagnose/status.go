package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/account"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
)

// Quorum is whether a majority of the voters serve.
type Quorum string

// What the evidence can show.
const (
	QuorumHeld    Quorum = "held"
	QuorumLost    Quorum = "lost"
	QuorumUnknown Quorum = "unknown"
)

// Role is a member's part in raft.
type Role string

// The roles.
const (
	Leader  Role = "leader"
	Voter   Role = "voter"
	Learner Role = "learner"
)

// Status is the cluster at a glance.
type Status struct {
	Source  string    `json:"source"`
	Taken   time.Time `json:"taken,omitzero"`
	Verdict string    `json:"verdict"`
	Quorum  Quorum    `json:"quorum"`
	// FailuresToSpare is how many more voters may fail. It is absent without a quorum.
	FailuresToSpare *int `json:"failuresToSpare,omitempty"`
	// Problems are the summaries of the findings that need action.
	Problems []string       `json:"problems,omitempty"`
	Members  []MemberStatus `json:"members"`
	// Next holds the operator's next steps, and what they wait for.
	Next    []account.Decision `json:"next,omitempty"`
	Missing []string           `json:"missing,omitempty"`
	// LastBackup is the newest that the nodes know of. Archived is true while a store takes every write, or else
	// Recoverable is its newest moment.
	LastBackup  time.Time `json:"lastBackup,omitzero"`
	Archived    bool      `json:"archived,omitempty"`
	Recoverable time.Time `json:"recoverable,omitzero"`
	// Trusts are the CAs of each member's running revision, by its name.
	Trusts map[string][]cluster.Fingerprint `json:"trusts,omitempty"`
}

// MemberStatus leaves out what is unknown.
type MemberStatus struct {
	Name    string          `json:"name"`
	ID      cluster.ID      `json:"id,omitempty"`
	Role    Role            `json:"role"`
	Health  cluster.Health  `json:"health"`
	Version cluster.Version `json:"version,omitzero"`
	Size    int64           `json:"sizeBytes,omitempty"`
	InUse   int64           `json:"inUseBytes,omitempty"`
	Quota   int64           `json:"quotaBytes,omitempty"`
	// SyncSeconds is the average of its latest log syncs, and Free what its disk has left. Archives have neither.
	SyncSeconds float64 `json:"syncSeconds,omitempty"`
	Free        int64   `json:"freeBytes,omitempty"`
	// Revision numbers its pod's settings, and is not etcd's count of writes.
	Revision cluster.Revision `json:"revision,omitempty"`
	// CertificatesExpire is when the first of its node's certificates does.
	CertificatesExpire time.Time `json:"certificatesExpire,omitzero"`
}

func (q *inquiry) quorum() Quorum {
	switch {
	case len(q.Voters()) == 0:
		return QuorumUnknown
	case q.Spare() >= 0:
		return QuorumHeld
	case quorumSeenLost(q.e, q.View):
		return QuorumLost
	// An API server that answers proves a quorum.
	case q.e.Etcd != nil || len(q.e.Pods) > 0:
		return QuorumHeld
	}
	return QuorumUnknown
}

func (q *inquiry) status() Status {
	s := Status{Source: Plain(q.e.Source), Taken: q.Now, Quorum: q.quorum(), Members: []MemberStatus{}, Trusts: map[string][]cluster.Fingerprint{}}
	s.Verdict = fmt.Sprintf("Quorum %s: %d of %d voters healthy", s.Quorum, len(q.HealthyVoters()), len(q.Voters()))
	switch spare := q.Spare(); {
	case s.Quorum == QuorumUnknown:
		s.Verdict = "Quorum unknown: too little is known of the members"
	case s.Quorum == QuorumHeld && spare < 0:
		s.Verdict = fmt.Sprintf("Quorum held, since the API server answered; only %d of %d voters are known to be healthy",
			len(q.HealthyVoters()), len(q.Voters()))
	case s.Quorum == QuorumHeld && spare == 0:
		s.FailuresToSpare, s.Verdict = &spare, s.Verdict+", none to spare"
	case s.Quorum == QuorumHeld:
		s.FailuresToSpare, s.Verdict = &spare, fmt.Sprintf("%s, %d more may fail", s.Verdict, spare)
	}
	for _, f := range q.findings {
		if f.Severity != Note {
			s.Problems = append(s.Problems, f.Summary)
		}
	}
	for _, m := range q.Members {
		s.Members = append(s.Members, q.memberStatus(m))
		if n, _ := q.NodeOf(m); n.Report != nil {
			for _, ca := range n.Report.Trusts {
				s.Trusts[Plain(n.Name)] = append(s.Trusts[Plain(n.Name)], cluster.Fingerprint(Plain(string(ca))))
			}
		}
	}
	s.LastBackup = q.backups().Succeeded
	s.Archived, s.Recoverable = q.archived()
	decisions := account.Decisions(q.conditions())
	if q.e.Etcd == nil && q.e.Account != nil {
		decisions = q.e.Account.Decisions
	}
	for _, d := range decisions {
		s.Next = append(s.Next, account.Decision{Condition: Plain(d.Condition), Reason: Plain(d.Reason), Message: Plain(d.Message), Since: d.Since.UTC()})
	}
	for _, gap := range slices.Sorted(slices.Values(q.e.Gaps)) {
		s.Missing = append(s.Missing, Plain(gap))
	}
	if q.unplaced() {
		s.Missing = append(s.Missing, "A health check failed, and its address fits no one member")
	}
	return s
}

func (q *inquiry) memberStatus(m cluster.Member) MemberStatus {
	n, _ := q.NodeOf(m)
	storage := q.storage(m)
	s := MemberStatus{
		Name: Plain(q.NameOf(m)), Role: Voter, Health: cluster.Health(Plain(cmp.Or(string(m.Health), "unknown"))),
		Version: m.Version, Size: storage.Size, InUse: storage.InUse, Quota: storage.Quota, Revision: n.Revision(),
	}
	if q.e.Account != nil || len(q.e.Etcdctl.Members) > 0 || realID(m.ID) {
		s.ID = m.ID
	}
	for _, vitals := range q.e.Vitals {
		if vitals.Member == m.ID {
			s.SyncSeconds, s.Free = vitals.Sync.Seconds(), vitals.Free
		}
	}
	if m.Learner {
		s.Role = Learner
	} else if m.Leader {
		s.Role = Leader
	}
	for _, secret := range names.LeafSecrets(n.Name) {
		if cert := q.e.Certificates[secret]; cert != nil && (s.CertificatesExpire.IsZero() || cert.NotAfter.Before(s.CertificatesExpire)) {
			s.CertificatesExpire = cert.NotAfter
		}
	}
	return s
}
