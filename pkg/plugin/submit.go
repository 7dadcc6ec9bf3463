package plugin

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/request"
)

// A member that needs replacing makes a third of all calls stall, so each is tried again, with twice the time.
const (
	firstSubmit = 3 * time.Second
	submitTries = 5
)

// settled reports whether another try would get the same.
func settled(err error) bool {
	var status *apierrors.StatusError
	return err == nil || errors.As(err, &status) && status.ErrStatus.Code < http.StatusInternalServerError
}

func (p *plugin) read(ctx context.Context, kind request.Kind) (*corev1.ConfigMap, error) {
	hedge := retry.Hedge{HeadStart: time.Second / 2, Tries: 4}
	return retry.Hedged(ctx, &p.latency, hedge, func(ctx context.Context, _ int) (*corev1.ConfigMap, bool, error) {
		object := &corev1.ConfigMap{}
		err := p.connection.configMaps(http.MethodGet).Name(kind.ConfigMap()).Do(ctx).Into(object)
		return object, settled(err), err
	})
}

// remove deletes a request only as it was seen.
func (p *plugin) remove(ctx context.Context, object *corev1.ConfigMap) error {
	options := &metav1.DeleteOptions{Preconditions: &metav1.Preconditions{UID: &object.UID, ResourceVersion: &object.ResourceVersion}}
	return p.connection.configMaps(http.MethodDelete).Name(object.Name).Body(options).Do(ctx).Error()
}

func withdrawal(kind request.Kind) string {
	return fmt.Sprintf("oc delete configmap -n %s %s", names.Namespace, kind.ConfigMap())
}

func (p *plugin) underWay(ctx context.Context, r request.Request) bool {
	// The preview reports whatever fails here.
	if _, err := p.connect(); err != nil {
		return false
	}
	object, _ := p.read(ctx, r.Kind)
	asked, answer, err := request.Read(object.Data)
	asked.Member = r.Member
	return err == nil && asked == r && !answer.State.Finished()
}

// submit writes the request, in place of a finished one.
func (p *plugin) submit(ctx context.Context, r request.Request) error {
	old, err := p.read(ctx, r.Kind)
	if err == nil {
		if _, answer, _ := request.Read(old.Data); !answer.State.Finished() {
			return exitError{exitAction, fmt.Errorf("another %s is under way. Wait for it, or withdraw it: %s", r.Kind, withdrawal(r.Kind))}
		}
		err = insist(ctx, func(ctx context.Context, _ bool) error { return p.remove(ctx, old) })
	}
	if err != nil && !apierrors.IsNotFound(err) {
		return err
	}
	object := &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{Name: r.Kind.ConfigMap()},
		Data:       map[string]string{request.Key: string(format.Encode(r))},
	}
	return insist(ctx, func(ctx context.Context, again bool) error {
		err := p.connection.configMaps(http.MethodPost).Body(object).Do(ctx).Error()
		// An earlier try may have landed after all.
		if again && apierrors.IsAlreadyExists(err) {
			if there, readErr := p.read(ctx, r.Kind); readErr != nil || there.Data[request.Key] == object.Data[request.Key] {
				return readErr
			}
		}
		return err
	})
}

func insist(ctx context.Context, write func(ctx context.Context, again bool) error) (err error) {
	for try := range submitTries {
		attempt, cancel := context.WithTimeout(ctx, firstSubmit<<try)
		err = write(attempt, try > 0)
		cancel()
		if settled(err) || ctx.Err() != nil {
			break
		}
	}
	return err
}
