package plugin

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/remotecommand"

	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe/convert"
)

// accountLimit is how long a master has for what it knows by itself.
const accountLimit = 20 * time.Second

// archiver is the container on one master that has the spool, and a way to the store.
type archiver struct {
	*api
	node, pod string
	// program is empty in the pod of a release that has no archiver.
	program string
	ready   bool
}

func (p *plugin) archivers(ctx context.Context) (found []archiver, err error) {
	api, err := p.connect()
	if err != nil {
		return nil, err
	}
	var pods corev1.PodList
	if err := api.objects(http.MethodGet, "pods").Param("labelSelector", names.AppLabel+"="+names.MemberApp).Do(ctx).Into(&pods); err != nil {
		return nil, err
	}
	var listed []archiver
	for _, pod := range pods.Items {
		a := archiver{api: api, node: pod.Spec.NodeName, pod: pod.Name, ready: convert.Ready(&pod)}
		for _, c := range pod.Spec.Containers {
			if c.Name == health.Container && len(c.Command) > 0 {
				a.program = c.Command[0]
			}
		}
		listed = append(listed, a)
	}
	for i, gone := range each(listed, func(a archiver) bool { return a.nodeGone(ctx) }) {
		if !gone {
			found = append(found, listed[i])
		}
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("%s has no member pod", names.Namespace)
	}
	return found, nil
}

// nodeGone spots a pod that only waits to be collected, which takes a minute or more after its Node is deleted.
func (a archiver) nodeGone(ctx context.Context) bool {
	return apierrors.IsNotFound(a.client.Get().Resource("nodes").Name(a.node).Timeout(accountLimit).Do(ctx).Error())
}

// run runs one of the archiver's commands.
func (a archiver) run(ctx context.Context, streams remotecommand.StreamOptions, verb string) error {
	if a.program == "" {
		return errors.New("its member pod has no archiver yet; wait for the rollout")
	}
	return a.stream(ctx, a.pod, health.Container, streams, a.program, "archive", verb)
}

// askArchiver gives a master that does not answer as a fault. Input may be nil.
func askArchiver[T any](ctx context.Context, a archiver, limit time.Duration, verb string, input []byte, progress io.Writer) archive.Answer[T] {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	var out bytes.Buffer
	streams := remotecommand.StreamOptions{Stdout: &out, Stderr: progress}
	if input != nil {
		streams.Stdin = bytes.NewReader(input)
	}
	var answer archive.Answer[T]
	err := a.run(ctx, streams, verb)
	if err == nil {
		answer, err = format.Decode[archive.Answer[T]](out.Bytes())
	}
	if apierrors.IsForbidden(err) {
		answer.Fault = health.Forbidden.Saying("log in as a cluster administrator: %v", err)
	} else if err != nil {
		answer.Fault = health.Silent.Saying("%s does not answer: %.300s", a.node, strings.TrimSpace(err.Error()))
	}
	return answer
}

// each works on all archivers at once.
func each[T any](archivers []archiver, work func(archiver) T) []T {
	results := make([]T, len(archivers))
	var all sync.WaitGroup
	for i, a := range archivers {
		all.Go(func() { results[i] = work(a) })
	}
	all.Wait()
	return results
}

func accounts(ctx context.Context, archivers []archiver) []archive.Node {
	return each(archivers, func(a archiver) archive.Node {
		answer := askArchiver[archive.Account](ctx, a, accountLimit, "account", nil, io.Discard)
		answer.Value.Fault = cmp.Or(answer.Fault, answer.Value.Fault)
		return archive.Node{Name: a.node, Account: answer.Value}
	})
}

// pick chooses a master that works by the settings, and if it can the one that uploads, or else one that does not.
func pick(archivers []archiver, nodes []archive.Node, s archive.Settings, uploader bool) archiver {
	able := func(n archive.Node) bool { return n.Answered() && n.Fresh(n.Now) && n.Settings == s.Digest() }
	at := slices.IndexFunc(nodes, func(n archive.Node) bool { return able(n) && n.Timeline != "" && n.Uploads == uploader })
	if at < 0 {
		at = max(slices.IndexFunc(nodes, able), 0)
	}
	return archivers[at]
}
