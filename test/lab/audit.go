package lab

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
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
	// Pod is the operator's, or its standby.
	Pod string `json:"-"`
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
				User           struct{ Extra map[string][]string }
			}
			// The last line may be half written.
			if json.Unmarshal(line, &entry) != nil {
				continue
			}
			entry.Open, entry.Forbidden = entry.Stage == "ResponseStarted", entry.Annotations["authorization.k8s.io/decision"] == "forbid"
			entry.Pod = cmp.Or(entry.User.Extra["authentication.kubernetes.io/pod-name"]...)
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

// WithholdFromOperator takes a resource out of the operator's ClusterRoles and Roles until restore.
// CheckPermitted excuses what that forbids.
func (l *Lab) WithholdFromOperator(ctx context.Context, resource string) (restore func(context.Context) error, err error) {
	objects, err := l.payloadOf(l.Release)
	if err != nil {
		return nil, err
	}
	if err := writeFile(l.path("withheld", resource), nil, 0o644); err != nil {
		return nil, err
	}
	var overrides []configv1.ComponentOverride
	for _, object := range objects {
		rules, _, _ := unstructured.NestedSlice(object.Object, "rules")
		kept := slices.DeleteFunc(slices.Clone(rules), func(rule any) bool {
			resources, _, _ := unstructured.NestedStringSlice(rule.(map[string]any), "resources")
			return slices.Contains(resources, resource)
		})
		if len(kept) == len(rules) {
			continue
		}
		override := configv1.ComponentOverride{Group: rbacv1.GroupName, Kind: object.GetKind(), Namespace: object.GetNamespace(), Name: object.GetName()}
		overrides, object.Object["rules"], override.Unmanaged = append(overrides, override), kept, true
		if err := errors.Join(l.SetOverride(ctx, override), l.write(ctx, object, l.applyManifest)); err != nil {
			return nil, err
		}
	}
	if len(overrides) == 0 {
		return nil, fmt.Errorf("no role of the operator's names %s", resource)
	}
	return func(ctx context.Context) (err error) {
		for _, override := range overrides {
			err = errors.Join(err, l.SetOverride(ctx, override))
		}
		return err
	}, nil
}

// CheckPermitted returns nil if the operator's roles have allowed all that it asked.
func (l *Lab) CheckPermitted() error {
	calls, err := l.OperatorCalls()
	withheld := func(c Call) bool { return c.Object.Resource != "" && exists(l.path("withheld", c.Object.Resource)) }
	if refused := slices.DeleteFunc(calls, func(c Call) bool { return !c.Forbidden || withheld(c) }); len(refused) > 0 {
		return fmt.Errorf("the operator's roles forbade %d request(s), the first being %v", len(refused), refused[:min(5, len(refused))])
	}
	return err
}
