package lab

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const auditPolicy = `apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
rules:
- level: Metadata
  users: ["system:serviceaccount:openshift-etcd-operator:etcd-operator"]
`

// Call is a request of the operator's, from the API server's audit log.
type Call struct {
	At        time.Time `json:"requestReceivedTimestamp"`
	Verb      string
	URI       string `json:"requestURI"`
	Forbidden bool
	// Open is true of a watch that has not ended.
	Open   bool
	Object struct{ Resource string } `json:"objectRef"`
}

func (c Call) String() string {
	return fmt.Sprintf("%s %s %s", c.At.Format(time.TimeOnly), c.Verb, c.URI)
}

// Changes reports whether it writes anything but the operator's lease.
func (c Call) Changes() bool {
	return !slices.Contains([]string{"get", "list", "watch"}, c.Verb) &&
		!slices.Contains([]string{"leases", "tokenreviews", "subjectaccessreviews"}, c.Object.Resource)
}

// OperatorCalls lists what the operator has asked of the API servers, the oldest first.
func (l *Lab) OperatorCalls() (calls []Call, err error) {
	var files []string
	for _, pattern := range []string{"logs/audit-*.log", "logs/destroyed-*/kube-apiserver/audit*.log", "machines/*/disk" + serverLogs + "/audit*.log"} {
		matches, err := filepath.Glob(l.path(pattern))
		if err != nil {
			return nil, err
		}
		files = append(files, matches...)
	}
	index := map[string]int{}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		for line := range bytes.Lines(text) {
			var entry struct {
				Call
				AuditID, Stage string
				Annotations    map[string]string
			}
			// The last line may be half written.
			if json.Unmarshal(line, &entry) != nil {
				continue
			}
			entry.Open, entry.Forbidden = entry.Stage == "ResponseStarted", entry.Annotations["authorization.k8s.io/decision"] == "forbid"
			if at, seen := index[entry.AuditID]; seen {
				calls[at] = entry.Call
			} else {
				index[entry.AuditID], calls = len(calls), append(calls, entry.Call)
			}
		}
	}
	slices.SortFunc(calls, func(a, b Call) int { return a.At.Compare(b.At) })
	return calls, nil
}

// CheckPermitted returns nil if the operator's roles have allowed all that it asked.
func (l *Lab) CheckPermitted() error {
	calls, err := l.OperatorCalls()
	if refused := slices.DeleteFunc(calls, func(c Call) bool { return !c.Forbidden }); len(refused) > 0 {
		return fmt.Errorf("the operator's roles forbade %d request(s), the first being %v", len(refused), refused[:min(5, len(refused))])
	}
	return err
}
