package undo

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/quorate-io/quorate/pkg/internal/past"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/plugin/internal/manifest"
)

const (
	writers = 8
	// patience is how long all steps of a wave together wait for a new definition to be served, or a server to come back.
	patience = 20 * time.Second
)

// run is one pass over a plan.
type run struct {
	Server
	live Live

	mu sync.Mutex
	// uids gives the present UID of each object that is known to exist, by its old one, and back holds what has come back.
	uids map[types.UID]types.UID
	back map[past.Key]metav1.ObjectMeta
}

// Apply carries a plan out, and writes each step's outcome into it. One that fails holds up no other. Done is called after each.
func (s Server) Apply(ctx context.Context, steps []Step, live Live, done func()) {
	r := &run{Server: s, live: live, uids: maps.Clone(live.Owners), back: map[past.Key]metav1.ObjectMeta{}}
	for _, step := range steps {
		if own, exists := live.Objects[step.Key]; exists && own.DeletionTimestamp == nil {
			r.uids[step.object.UID] = own.UID
			if step.Fate == There && own.UID != step.object.UID {
				r.back[step.Key] = own
			}
		}
	}
	for rest := steps; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].wave == rest[0].wave {
			n++
		}
		until := time.Now().Add(patience)
		each(rest[:n], func(step *Step) {
			if !step.Writes() {
				return
			}
			if err := insist(ctx, until, func() error { return r.restore(ctx, step) }); err != nil {
				step.Fate, step.Note, step.Empty = Lost, explain(ctx, err), false
			} else {
				step.Fate = Restored
			}
			done()
		})
		rest = rest[n:]
	}
	until := time.Now().Add(patience)
	each(steps, func(step *Step) {
		if err := insist(ctx, until, func() error { return r.adopt(ctx, step) }); err != nil {
			step.Fate, step.Note = Lost, "it is back, but without its owner: "+explain(ctx, err)
		}
	})
}

func each(steps []Step, work func(*Step)) {
	var group errgroup.Group
	group.SetLimit(writers)
	for i := range steps {
		group.Go(func() error { work(&steps[i]); return nil })
	}
	_ = group.Wait() // None fails.
}

func explain(ctx context.Context, err error) string {
	if ctx.Err() != nil {
		return "interrupted; run this again"
	}
	return err.Error()
}

// insist tries again what may pass by itself.
func insist(ctx context.Context, until time.Time, try func() error) (err error) {
	retry.Await(ctx, retry.Pace{Every: 200 * time.Millisecond}, func() bool {
		err = try()
		var status *apierrors.StatusError
		refused := errors.As(err, &status) && status.ErrStatus.Code < http.StatusInternalServerError
		final := refused && !apierrors.IsNotFound(err) && !apierrors.IsConflict(err)
		return err == nil || final || errors.Is(err, errTaken) || time.Now().After(until)
	})
	return err
}

var errTaken = errors.New("somebody else has just created it, and it is left as it is; give --overwrite to replace it")

// owners gives those that exist, under their present UIDs. With any other the garbage collector would take the object again.
func (r *run) owners(step *Step) (refs []metav1.OwnerReference) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, ref := range step.object.OwnerReferences {
		if ref.UID = r.uids[ref.UID]; ref.UID != "" {
			refs = append(refs, ref)
		}
	}
	return refs
}

func (r *run) restore(ctx context.Context, step *Step) error {
	o, err := manifest.Fresh(step.object)
	o.OwnerReferences = r.owners(step)
	if err == nil && step.Kind == claims {
		err = r.prepareClaim(ctx, step, &o)
	}
	if err != nil {
		return err
	}
	// Without a status subresource this is ordinary data. With one, the server drops it.
	if status, has := step.object.Fields["status"]; has && step.Group != "" && step.Kind != past.Definitions {
		o.Fields["status"] = status
	}
	metav1.SetMetaDataAnnotation(&o.ObjectMeta, Mark, string(step.object.UID))
	written, err := r.put(ctx, step, o)
	if err != nil {
		return err
	}
	written.ManagedFields = nil
	r.mu.Lock()
	defer r.mu.Unlock()
	r.uids[step.object.UID] = written.UID
	r.back[step.Key] = written
	return nil
}

// put creates or replaces, as the plan says.
func (r *run) put(ctx context.Context, step *Step, o past.Object) (metav1.ObjectMeta, error) {
	if step.Fate == Overwrite {
		return r.replace(ctx, step, o)
	}
	written, err := r.create(ctx, step, o)
	if !apierrors.IsAlreadyExists(err) {
		return written, err
	}
	// An earlier try may have landed.
	there, err := meta(ctx, r.call(http.MethodGet, o.APIVersion, step.Key))
	if err != nil || there.Annotations[Mark] == o.Annotations[Mark] {
		return there, err
	}
	// What a controller has put into the namespace since the plan holds nobody's work.
	if comesWithNamespace(step.Key) {
		return r.replace(ctx, step, o)
	}
	return there, errTaken
}

func (r *run) send(ctx context.Context, k past.Key, o past.Object) (metav1.ObjectMeta, error) {
	call, err := r.write(k, o)
	if err != nil {
		return metav1.ObjectMeta{}, err
	}
	return meta(ctx, call)
}

func (r *run) create(ctx context.Context, step *Step, o past.Object) (metav1.ObjectMeta, error) {
	written, err := r.send(ctx, step.Key, o)
	var status *apierrors.StatusError
	if o.Kind != "Service" || !errors.As(err, &status) || !apierrors.IsInvalid(err) || status.ErrStatus.Details == nil {
		return written, err
	}
	if manifest.Edit(&o, func(s *corev1.Service) bool { return reallocate(s, status.ErrStatus.Details.Causes) }) != nil {
		return written, err
	}
	if written, err = r.send(ctx, step.Key, o); err == nil {
		step.Note = "its address or node port had been given to another Service, so it has a new one"
	}
	return written, err
}

// reallocate gives up what the API server has refused.
func reallocate(s *corev1.Service, causes []metav1.StatusCause) (changed bool) {
	for _, cause := range causes {
		if strings.HasPrefix(cause.Field, "spec.clusterIP") {
			s.Spec.ClusterIP, s.Spec.ClusterIPs, changed = "", nil, true
		} else if strings.HasSuffix(strings.ToLower(cause.Field), "nodeport") {
			for i := range s.Spec.Ports {
				s.Spec.Ports[i].NodePort = 0
			}
			s.Spec.HealthCheckNodePort, changed = 0, true
		}
	}
	return changed
}

// replace writes over the object that the plan saw, and over no later one of that name.
func (r *run) replace(ctx context.Context, step *Step, o past.Object) (metav1.ObjectMeta, error) {
	now, err := meta(ctx, r.call(http.MethodGet, o.APIVersion, step.Key))
	if err != nil {
		return now, err
	}
	if seen, planned := r.live.Objects[step.Key]; planned && seen.UID != now.UID {
		return now, errTaken
	}
	o.UID, o.ResourceVersion, o.Finalizers = now.UID, now.ResourceVersion, now.Finalizers
	if now.UID == step.object.UID {
		// It is the same life, and keeps its bindings.
		o.Message, o.Annotations, o.Labels = step.object.Message, step.object.Annotations, step.object.Labels
	} else if o.Kind == "Service" {
		err = manifest.Edit(&o, func(s *corev1.Service) bool { return reallocate(s, []metav1.StatusCause{{Field: "spec.clusterIP"}}) })
	}
	if err != nil {
		return now, err
	}
	return r.send(ctx, step.Key, o)
}

// prepareClaim leaves a released volume reserved for the claim's name, which a second run does not undo.
func (r *run) prepareClaim(ctx context.Context, step *Step, o *past.Object) error {
	if step.Empty {
		delete(o.Annotations, "volume.kubernetes.io/selected-node")
		return manifest.Edit(o, func(c *corev1.PersistentVolumeClaim) bool { c.Spec.VolumeName = ""; return true })
	} else if step.free == "" {
		return nil
	}
	key := past.Key{Kind: volumes, Name: step.free}
	volume, err := decode[corev1.PersistentVolume](ctx, r.call(http.MethodGet, "v1", key))
	if err != nil || volume.Spec.ClaimRef == nil || volume.Spec.ClaimRef.UID != step.object.UID {
		return err
	}
	const release = `{"metadata":{"resourceVersion":%q},"spec":{"claimRef":{"uid":null,"resourceVersion":null}}}`
	return patch(ctx, r.call(http.MethodPatch, "v1", key), json.RawMessage(fmt.Sprintf(release, volume.ResourceVersion)))
}

// adopt gives an object the owners that came back after it.
func (r *run) adopt(ctx context.Context, step *Step) error {
	own, isBack := r.back[step.Key]
	lacking := func() []metav1.OwnerReference {
		return slices.DeleteFunc(r.owners(step), func(ref metav1.OwnerReference) bool {
			return slices.ContainsFunc(own.OwnerReferences, func(has metav1.OwnerReference) bool { return has.UID == ref.UID })
		})
	}
	if isBack && len(r.owners(step)) < len(step.object.OwnerReferences) && step.Note == "" {
		step.Note = "an owner that it had no longer exists"
	}
	if !isBack || len(lacking()) == 0 {
		return nil
	}
	o, err := manifest.Fresh(step.object)
	if err == nil {
		own, err = meta(ctx, r.call(http.MethodGet, o.APIVersion, step.Key))
	}
	if err != nil {
		return err
	}
	change := metav1.ObjectMeta{ResourceVersion: own.ResourceVersion, OwnerReferences: append(own.OwnerReferences, lacking()...)}
	return patch(ctx, r.call(http.MethodPatch, o.APIVersion, step.Key), metav1.PartialObjectMetadata{ObjectMeta: change})
}
