package evidence

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"slices"
	"strings"

	"github.com/quorate-io/quorate/pkg/cluster"
)

const (
	maxMembers = 64
	maxPods    = 2000
)

// Alarm is one of etcd's alarms.
type Alarm string

// The alarms.
const (
	NoSpace Alarm = "NOSPACE"
	Corrupt Alarm = "CORRUPT"
)

// UnmarshalJSON takes etcd's number for an alarm, or its name.
func (a *Alarm) UnmarshalJSON(text []byte) error {
	*a = map[string]Alarm{"1": NoSpace, "2": Corrupt, `"NOSPACE"`: NoSpace, `"CORRUPT"`: Corrupt}[string(text)]
	return nil
}

// Etcdctl is what etcd itself answered.
type Etcdctl struct {
	Members  []ListedMember
	Statuses []EndpointStatus
	Health   []EndpointHealth
	// Alarms is nil if nobody asked.
	Alarms []RaisedAlarm
	// Positions are more of `endpoint status`.
	Positions []Position
}

// Position is which cluster a member takes itself to be in, and how far it has come.
type Position struct {
	Endpoint string
	Status   struct {
		Header struct {
			ClusterID uint64 `json:"cluster_id"`
			MemberID  uint64 `json:"member_id"`
			Revision  int64
		}
		RaftAppliedIndex int64
	}
}

// ListedMember is an entry of `member list`.
type ListedMember struct {
	ID                   uint64
	Name                 string
	PeerURLs, ClientURLs []string
	IsLearner            bool
}

// EndpointStatus is an entry of `endpoint status`.
type EndpointStatus struct {
	Status struct {
		Header struct {
			MemberID uint64 `json:"member_id"`
		}
		Version                          cluster.Version
		DBSize, DBSizeInUse, DBSizeQuota int64
		Leader                           uint64
		Errors                           []string
	}
}

// EndpointHealth is an entry of `endpoint health`.
type EndpointHealth struct {
	Endpoint string
	Health   bool
	Error    string
}

// Serves passes over an alarm, for which etcdctl calls every member unhealthy.
func (h EndpointHealth) Serves() bool { return h.Health || strings.Contains(h.Error, "Active Alarm") }

// RaisedAlarm is an entry of `alarm list`.
type RaisedAlarm struct {
	MemberID uint64
	Alarm    Alarm
}

// HostOf is [cluster.HostOf].
func HostOf(urls ...string) netip.Addr { return cluster.HostOf(urls...) }

// question is an etcdctl command, by the name of its file in a must-gather.
type question string

const (
	memberList     question = "member_list"
	endpointStatus question = "endpoint_status"
	endpointHealth question = "endpoint_health"
	alarmList      question = "alarm_list"
)

var questions = []question{memberList, endpointStatus, endpointHealth, alarmList}

// read takes one answer. An empty one is a command that failed.
func (e *Etcdctl) read(q question, r io.Reader) error {
	text, err := io.ReadAll(io.LimitReader(textOf(r), maxObject+1))
	if err != nil {
		return err
	} else if len(text) > maxObject {
		return errObjectTooLarge
	}
	// Warnings, JSON too, may come before the answer, and "Error: unhealthy cluster" after it.
	for bytes.HasPrefix(text, []byte(`{"level":`)) || len(text) > 0 && text[0] != '{' && text[0] != '[' {
		_, text, _ = bytes.Cut(text, []byte("\n"))
	}
	if len(text) == 0 {
		return fmt.Errorf("`etcdctl %s` gave no answer", strings.ReplaceAll(string(q), "_", " "))
	}
	var got Etcdctl
	switch decoder := json.NewDecoder(bytes.NewReader(text)); q {
	case endpointStatus:
		err = errors.Join(decoder.Decode(&got.Statuses), json.NewDecoder(bytes.NewReader(text)).Decode(&got.Positions))
	case endpointHealth:
		err = decoder.Decode(&got.Health)
	default:
		err = decoder.Decode(&got)
	}
	if err != nil {
		return err
	} else if max(len(got.Members), len(got.Statuses), len(got.Health), len(got.Alarms)) > 2*maxMembers {
		return fmt.Errorf("it has over %d entries", 2*maxMembers)
	}
	switch q {
	case memberList:
		e.Members = got.Members
	case endpointStatus:
		e.Statuses, e.Positions = got.Statuses, got.Positions
	case endpointHealth:
		e.Health = got.Health
	case alarmList:
		e.Alarms = slices.DeleteFunc(append([]RaisedAlarm{}, got.Alarms...), func(a RaisedAlarm) bool { return a.Alarm == "" })
	}
	return nil
}
