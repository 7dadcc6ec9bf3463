package control

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/request"
)

// requestLife is how long a new request waits. Whoever asked has given up by then, and may not want it any more.
const requestLife = 30 * time.Second

// Asked is an admin's request that is accepted and not finished.
type Asked struct {
	request.Request
	request.Answer
	Object *corev1.ConfigMap
}

// Asked returns the open request of a kind, or nil. It first accepts or refuses
// a new one; accept, if given, adds to the answer what the work must remember.
func (e Env) Asked(ctx context.Context, v cluster.View, kind request.Kind, accept func(*Asked)) (*Asked, error) {
	a := &Asked{}
	if a.Object, _ = e.Source.ConfigMaps.Get(kind.ConfigMap()); a.Object == nil {
		return nil, nil
	}
	var err error
	a.Request, a.Answer, err = request.Read(a.Object.Data)
	switch {
	case a.State.Finished():
		return nil, nil
	case err != nil:
	case a.Kind != kind:
		err = fmt.Errorf("ConfigMap %s holds a request for %.40q", a.Object.Name, a.Kind)
	case a.State == request.Working:
		return a, nil
	case e.server().Now().Sub(a.Object.CreationTimestamp.Time) > requestLife:
		err = fmt.Errorf("it was made at %s, and the operator could not take it up within %s; ask again",
			cluster.Clock(a.Object.CreationTimestamp.Time), requestLife)
	case !v.Listed:
		// An election is no reason to refuse.
		return nil, nil
	default:
		_, err = request.Judge(v, a.Request)
	}
	if err != nil {
		return nil, e.Answer(ctx, a, request.Failed, "Refused: %v", err)
	}
	a.Accepted = v.Now
	if accept != nil {
		accept(a)
	}
	return nil, e.Answer(ctx, a, request.Working, "The operator has accepted the request")
}

// Answer writes how a request stands, if that is news. It never brings back one that was withdrawn.
func (e Env) Answer(ctx context.Context, a *Asked, state request.State, message string, args ...any) error {
	a.State, a.Message = state, fmt.Sprintf(message, args...)
	text := string(format.Encode(a.Answer))
	if a.Object.Data[request.AnswerKey] == text {
		return nil
	}
	object := a.Object.DeepCopy()
	object.Data = map[string]string{request.Key: object.Data[request.Key], request.AnswerKey: text}
	_, err := e.Kube.CoreV1().ConfigMaps(names.Namespace).Update(ctx, object, metav1.UpdateOptions{})
	if err == nil && state.Finished() {
		e.Recorder.Eventf("RequestFinished", "%s: %s", object.Name, a.Message)
	}
	return IgnoreNotFound(err)
}
