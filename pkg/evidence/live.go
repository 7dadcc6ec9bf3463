package evidence

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe/convert"
)

// API is the little of an API server that evidence needs.
type API interface {
	Get(ctx context.Context, uri string) (io.ReadCloser, error)
	// Exec returns a command's standard output, also if the command fails.
	Exec(ctx context.Context, pod, container string, command ...string) ([]byte, error)
}

const (
	listTimeout = 20 * time.Second
	// nodeTimeout bounds what passes through a kubelet, which may be dead.
	nodeTimeout = 12 * time.Second
	turnTimeout = 3 * time.Second
	headStart   = 1500 * time.Millisecond
	listTries   = 8
)

// Collect asks a live cluster. History adds its logs and events.
func Collect(ctx context.Context, api API, history bool) (*Evidence, error) {
	return collect(ctx, api, extras{vitals: true, history: history})
}

// Glance is [Collect] without history, and without the vitals, which take time to measure.
func Glance(ctx context.Context, api API) (*Evidence, error) { return collect(ctx, api, extras{}) }

// extras are the slow parts of a live look.
type extras struct{ vitals, history bool }

func collect(ctx context.Context, api API, want extras) (*Evidence, error) {
	c := newCollector(new(int))
	if err := c.listAll(ctx, api, want.history); err != nil {
		return nil, err
	}
	c.Taken = time.Now().UTC()
	c.askPods(ctx, api, want)
	if want.history {
		c.noteLogs()
	}
	return c.finish(), nil
}

// listAll fails only if it finds nothing about etcd.
func (c *collector) listAll(ctx context.Context, api API, withEvents bool) error {
	var mu sync.Mutex
	var wg sync.WaitGroup
	var latency retry.Latency
	failures := make([]error, len(sources))
	for i, s := range sources {
		if s.Resource == "events" && !withEvents {
			continue
		}
		wg.Go(func() {
			items, err := s.list(ctx, api, &latency)
			mu.Lock()
			defer mu.Unlock()
			for _, item := range items {
				if s.Resource != "events" || s.wants(item) {
					err = cmp.Or(err, s.add(c, item))
				}
			}
			c.Listed[s.Collection], failures[i] = err == nil, err
		})
	}
	wg.Wait()
	if err := cmp.Or(failures...); c.weight() == 0 && err != nil {
		return err
	}
	for i, err := range failures {
		if apierrors.IsForbidden(err) {
			c.damage("Listing "+sources[i].Resource+" needs a cluster administrator", err)
		} else if err != nil {
			c.gap("Listing %s: %v", sources[i].Resource, err)
		}
	}
	return nil
}

// askPods gathers what passes through the kubelets, all at once.
func (c *collector) askPods(ctx context.Context, api API, want extras) {
	var mu sync.Mutex
	var wg sync.WaitGroup
	pods := slices.DeleteFunc(slices.Collect(maps.Values(c.Pods)), func(pod *corev1.Pod) bool { return !IsMember(pod) })
	slices.SortFunc(pods, func(a, b *corev1.Pod) int { return cmp.Compare(a.Name, b.Name) })
	for _, pod := range pods {
		for _, container := range pod.Spec.Containers {
			if want.history && wantsLog(pod.Namespace, container.Name) {
				wg.Go(func() { c.fetchLog(ctx, api, &mu, pod.Name, container.Name) })
			}
		}
	}
	// A Ready member is the likeliest to answer.
	ready := slices.DeleteFunc(slices.Clone(pods), func(pod *corev1.Pod) bool { return !convert.Ready(pod) })
	if want.vitals && c.Account != nil && len(ready) > 0 {
		wg.Go(func() { c.Vitals = askVitals(ctx, api, ready) })
	}
	answers, err := askAny(ctx, api, ready)
	turns := c.lateTurns(ctx, api, answers)
	wg.Wait()
	c.Turns = append(c.Turns, turns...)
	c.Etcdctl = answers
	if err != nil {
		c.gap("Asking etcd through its pods: %v", err)
	}
}

// lateTurns looks for a turn that began after the lists were read, if etcd has since missed a member.
func (c *collector) lateTurns(ctx context.Context, api API, answers Etcdctl) []cluster.Turn {
	if c.Account == nil || !slices.ContainsFunc(answers.Health, func(h EndpointHealth) bool { return !h.Serves() }) {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, turnTimeout)
	defer cancel()
	// Whatever fails here only leaves a member unexcused.
	items, _ := source{Collection: configMaps, queries: named(names.Turn)}.list(ctx, api, &retry.Latency{})
	late := newCollector(new(int))
	for _, item := range items {
		_ = parsed((*collector).addConfigMap)(late, item)
	}
	return late.Turns
}

// IsMember reports whether a pod is a member's, of any release.
func IsMember(pod *corev1.Pod) bool {
	return pod.Namespace == names.Namespace && (pod.Labels[names.AppLabel] == names.MemberApp || pod.Labels["k8s-app"] == "etcd") &&
		pod.Spec.NodeName != "" && len(pod.Spec.Containers) > 0
}

func (s source) list(ctx context.Context, api API, latency *retry.Latency) (items []json.RawMessage, err error) {
	uri := "/apis/" + s.Group + "/v1"
	switch s.Group {
	case "core":
		uri = "/api/v1"
	case "machine.openshift.io":
		uri += "beta1"
	}
	if s.Namespace != "" {
		uri += "/namespaces/" + s.Namespace
	}
	queries := s.queries
	if queries == nil {
		queries = []string{""}
	}
	for _, query := range queries {
		page, err := fetchList(ctx, api, latency, uri+"/"+s.Resource+"?"+query)
		if apierrors.IsNotFound(err) {
			return nil, nil
		} else if err != nil {
			return nil, err
		}
		items = append(items, page...)
	}
	return items, nil
}

func fetchList(ctx context.Context, api API, latency *retry.Latency, uri string) ([]json.RawMessage, error) {
	ctx, cancel := context.WithTimeout(ctx, listTimeout)
	defer cancel()
	hedge := retry.Hedge{HeadStart: headStart, Tries: listTries}
	return retry.Hedged(ctx, latency, hedge, func(ctx context.Context, _ int) (_ []json.RawMessage, final bool, _ error) {
		var list struct{ Items []json.RawMessage }
		body, err := api.Get(ctx, uri)
		if err == nil {
			defer body.Close()
			err = json.NewDecoder(io.LimitReader(body, 4*maxParsed)).Decode(&list)
		}
		return list.Items, !apierrors.IsInternalError(err) && !apierrors.IsTimeout(err) && !apierrors.IsTooManyRequests(err), err
	})
}

func (c *collector) fetchLog(ctx context.Context, api API, mu *sync.Mutex, pod, container string) {
	ctx, cancel := context.WithTimeout(ctx, nodeTimeout)
	defer cancel()
	var text []byte
	uri := fmt.Sprintf("/api/v1/namespaces/%s/pods/%s/log?container=%s&timestamps=true&tailLines=20000", names.Namespace, pod, container)
	body, err := api.Get(ctx, uri)
	if err == nil {
		defer body.Close()
		text, err = io.ReadAll(io.LimitReader(body, maxParsed))
	}
	mu.Lock()
	defer mu.Unlock()
	if len(text) > 0 {
		err = cmp.Or(c.readLog(pod, container, bytes.NewReader(text)), err)
	}
	if err != nil {
		c.gap("The log of %s in %s: %v", container, pod, err)
	}
}

// askAny tries each pod, since a dead node's stays Ready for a while.
func askAny(ctx context.Context, api API, pods []*corev1.Pod) (Etcdctl, error) {
	if len(pods) == 0 {
		return Etcdctl{}, errors.New("no member's pod is Ready")
	}
	ctx, cancel := context.WithTimeout(ctx, nodeTimeout)
	defer cancel()
	hedge := retry.Hedge{HeadStart: headStart, Tries: len(pods)}
	// The API server's speed says nothing of the kubelets'.
	return retry.Hedged(ctx, &retry.Latency{}, hedge, func(ctx context.Context, i int) (Etcdctl, bool, error) {
		answers, err := ask(ctx, api, pods[i].Name)
		return answers, len(answers.Members) > 0, err
	})
}

func ask(ctx context.Context, api API, pod string) (answers Etcdctl, err error) {
	var wg sync.WaitGroup
	errs := make([]error, len(questions))
	for i, q := range questions {
		wg.Go(func() {
			command := append([]string{"etcdctl", "-w", "json", "--dial-timeout=2s", "--command-timeout=2s"}, strings.Split(string(q), "_")...)
			if q == endpointStatus || q == endpointHealth {
				command = append(command, "--cluster")
			}
			out, err := api.Exec(ctx, pod, "etcdctl", command...)
			// Each question has its own field. etcdctl fails if any endpoint does, and still prints the rest.
			if readErr := answers.read(q, bytes.NewReader(out)); readErr != nil {
				errs[i] = cmp.Or(err, readErr)
			}
		})
	}
	wg.Wait()
	return answers, cmp.Or(errs...)
}
