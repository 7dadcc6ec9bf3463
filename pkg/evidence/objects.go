package evidence

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	machinev1beta1 "github.com/openshift/api/machine/v1beta1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/account"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
)

// Collection is a resource within a namespace.
type Collection struct{ Namespace, Group, Resource string }

// The collections in which an absence is a finding.
var (
	Nodes        = Collection{"", "core", "nodes"}
	OperandPods  = Collection{names.Namespace, "core", "pods"}
	OperatorPods = Collection{names.OperatorNamespace, "core", "pods"}
)

var configMaps = Collection{names.Namespace, "core", "configmaps"}

const (
	machineRole = "machine.openshift.io/cluster-api-machine-role"
	// maxParsed bounds the objects of one reading, as text, and so its time and memory.
	maxParsed = 32 << 20
	maxEvents = 500
)

// source says how to read a collection.
type source struct {
	Collection
	// words pick the objects worth parsing, which is a hundred times slower than searching.
	words []string
	// queries narrow a live list. Each is one request.
	queries []string
	add     func(*collector, []byte) error
}

func named(names ...string) (queries []string) {
	for _, name := range names {
		queries = append(queries, "fieldSelector=metadata.name%3D"+name)
	}
	return queries
}

// timelineReasons are the events that mark a change, ours and cluster-etcd-operator's.
var timelineReasons = []string{
	"LeaderMoved", "MemberRestarting", "MemberAdded", "MemberPromoted", "MemberRemoved", "MemberMoved", "MemberAddAsLearner", "MemberPromote",
	"MemberRemove", "ScaleDown", "MasterNodeObserved", "MasterNodeRemoved", "RevisionTriggered", "NodeCurrentRevisionChanged", "InstallerFailed",
	"InstallerPodFailed", "DefragmentationFinished", "DefragControllerDefragmentSuccess", "SignerCreated", "OperatorStatusChanged",
}

var sources = []source{
	{
		Collection: Collection{"", "operator.openshift.io", "etcds"},
		queries:    named(names.Cluster),
		add:        parsed(func(c *collector, o *operatorv1.Etcd) { c.Etcd = o }),
	}, {
		Collection: Collection{"", "config.openshift.io", "infrastructures"},
		queries:    named(names.Cluster),
		add:        parsed(func(c *collector, o *configv1.Infrastructure) { c.Infrastructure = o }),
	}, {
		Collection: Collection{"", "config.openshift.io", "clusteroperators"},
		words:      []string{"etcd"},
		queries:    named("etcd"),
		add:        parsed((*collector).addOperator),
	}, {
		Collection: Nodes,
		words:      []string{names.MasterLabel, names.ArbiterLabel},
		queries:    []string{"labelSelector=" + names.MasterLabel, "labelSelector=" + names.ArbiterLabel},
		add:        parsed((*collector).addNode),
	}, {
		Collection: Collection{names.MachineNamespace, "machine.openshift.io", "machines"},
		words:      []string{"master", "arbiter"},
		queries:    []string{"labelSelector=" + machineRole + "+in+(master,arbiter)"},
		add:        parsed((*collector).addMachine),
	}, {
		Collection: OperandPods,
		add:        parsed((*collector).addPod),
	}, {
		Collection: OperatorPods,
		add:        parsed((*collector).addPod),
	}, {
		Collection: Collection{names.Namespace, "policy", "poddisruptionbudgets"},
		add:        parsed((*collector).addBudget),
	}, {
		Collection: configMaps,
		words:      []string{account.Name, "name: " + names.Endpoints, names.TurnKey},
		queries:    named(account.Name, names.Endpoints, names.Turn),
		add:        parsed((*collector).addConfigMap),
	}, {
		Collection: Collection{names.Namespace, "core", "secrets"},
		words:      []string{corev1.TLSCertKey},
		queries:    []string{"fieldSelector=type%3Dkubernetes.io/tls"},
		add:        parsed((*collector).addCertificate),
	}, {
		Collection: Collection{names.OperatorNamespace, "core", "events"},
		words:      timelineReasons,
		add:        (*collector).queueEvent,
	},
}

// collector fills an Evidence.
type collector struct {
	*Evidence
	// parsed counts bytes, across all the clusters of an archive.
	parsed *int
	events [][]byte
}

func newCollector(parsed *int) *collector { return &collector{Evidence: New(), parsed: parsed} }

func (s source) wants(text []byte) bool {
	return s.words == nil || slices.ContainsFunc(s.words, func(word string) bool { return bytes.Contains(text, []byte(word)) })
}

var errTooMuch = fmt.Errorf("there are over %d MiB of etcd's objects, and the rest is not read", maxParsed>>20)

// parsed decodes an object for add, and passes over a document that is none.
func parsed[T any, P interface {
	*T
	metav1.Object
}](add func(*collector, P)) func(*collector, []byte) error {
	return func(c *collector, text []byte) (err error) {
		if *c.parsed += len(text); *c.parsed > maxParsed {
			return errTooMuch
		}
		object := P(new(T))
		if json.Valid(text) {
			err = json.Unmarshal(text, object)
		} else {
			err = yaml.Unmarshal(text, object)
		}
		if err == nil && object.GetName() != "" {
			object.SetManagedFields(nil)
			add(c, object)
		}
		return err
	}
}

func (c *collector) addOperator(o *configv1.ClusterOperator) {
	if o.Name == "etcd" {
		c.Operator = o
	}
}

func (c *collector) addNode(o *corev1.Node) {
	if metav1.HasLabel(o.ObjectMeta, names.MasterLabel) || metav1.HasLabel(o.ObjectMeta, names.ArbiterLabel) {
		c.Nodes[o.Name] = o
	}
}

func (c *collector) addMachine(o *machinev1beta1.Machine) {
	if role := o.Labels[machineRole]; role == "master" || role == "arbiter" {
		c.Machines[o.Name] = o
	}
}

func (c *collector) addBudget(o *policyv1.PodDisruptionBudget) {
	if o.Name == names.Budget || o.Name == "etcd-quorum-guard" && c.Budget == nil {
		c.Budget = o
	}
}

func (c *collector) addPod(pod *corev1.Pod) { c.Pods[pod.Name] = pod }

func (c *collector) addConfigMap(o *corev1.ConfigMap) {
	switch o.Name {
	case names.Endpoints:
		c.Endpoints = o
	case names.Turn:
		// One that cannot be read excuses nobody, and the operator reports it.
		if turn, err := format.Decode[cluster.Turn]([]byte(o.Data[names.TurnKey])); err == nil {
			c.Turns = append(c.Turns, turn)
		}
	case account.Name:
		if a, err := format.Decode[account.Account]([]byte(o.Data[account.Key])); err != nil {
			c.gap("ConfigMap %s: %v", account.Name, err)
		} else if len(a.View.Members) > maxMembers || len(a.View.Nodes) > maxMembers {
			c.gap("ConfigMap %s: it has over %d members or nodes", account.Name, maxMembers)
		} else {
			c.Account = &a
		}
	}
}

// certificate is a Secret without a place for its key.
type certificate struct {
	metav1.ObjectMeta `json:"metadata"`
	Data              struct {
		PEM []byte `json:"tls.crt"`
	} `json:"data"`
}

var certificateName = regexp.MustCompile(`^etcd-(peer-|serving-|(metric-)?(signer|client)$)`)

func (c *collector) addCertificate(o *certificate) {
	if !certificateName.MatchString(o.Name) {
		return
	}
	if bundle, err := pki.ParseBundle(o.Data.PEM); err != nil {
		c.gap("Secret %s: %v", o.Name, err)
	} else {
		c.Certificates[o.Name] = bundle[0]
	}
}

// queueEvent keeps the last events unparsed. Those of one object are listed oldest first.
func (c *collector) queueEvent(text []byte) error {
	if len(text) <= 16<<10 {
		c.events = append(c.events[max(0, len(c.events)+1-maxEvents):], bytes.Clone(text))
	}
	return nil
}

// EventTime is when an event last happened.
func EventTime(e *corev1.Event) time.Time {
	return cmp.Or(e.LastTimestamp.Time, e.EventTime.Time, e.CreationTimestamp.Time)
}

func (c *collector) finish() *Evidence {
	add := parsed(func(c *collector, e *corev1.Event) {
		if slices.Contains(timelineReasons, e.Reason) {
			c.Events = append(c.Events, e)
		}
	})
	for _, text := range c.events {
		if err := add(c, text); err != nil {
			c.gap("An event: %v", err)
		}
	}
	if len(c.Nodes) > maxMembers || len(c.Pods) > maxPods {
		c.damage("The objects", fmt.Errorf("over %d control plane nodes or %d pods are not read", maxMembers, maxPods))
		clear(c.Nodes)
		clear(c.Pods)
	}
	if c.Account != nil && c.accountIsLeftOver() {
		c.gap("ConfigMap %s is ignored, since the running operator did not write it", account.Name)
		c.Account = nil
	}
	if c.Damaged {
		clear(c.Listed)
	}
	c.noteAbsences()
	c.addLastWords()
	return c.Evidence
}

// addLastWords stands in for the logs that are missing with the end of each, which the kubelet keeps in the pod's status.
func (c *collector) addLastWords() {
	for _, pod := range c.Pods {
		for _, container := range pod.Status.ContainerStatuses {
			ended := cmp.Or(container.State.Terminated, container.LastTerminationState.Terminated)
			hasLog := c.Logs[pod.Name] != nil && !c.Logs[pod.Name].Last.IsZero()
			if ended == nil || ended.Message == "" || hasLog || !wantsLog(pod.Namespace, container.Name) {
				continue
			}
			var stamped bytes.Buffer
			for line := range strings.Lines(ended.Message) {
				stamped.WriteString(ended.FinishedAt.UTC().Format(time.RFC3339) + " " + line)
			}
			// Memory can be read, and too many members are a gap already.
			_ = c.readLog(pod.Name, container.Name, &stamped)
		}
	}
}
