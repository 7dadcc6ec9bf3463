// Package plugin is `oc etcd`. It reaches the cluster through the API server alone.
package plugin

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/apimachinery/pkg/util/httpstream"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/remotecommand"

	"github.com/quorate-io/quorate/pkg/names"
)

// api is a bare client. The generated ones would treble the program's size.
type api struct {
	config *rest.Config
	client *rest.RESTClient
}

func newAPI(config *rest.Config) (*api, error) {
	scheme := runtime.NewScheme()
	metav1.AddToGroupVersion(scheme, corev1.SchemeGroupVersion)
	if err := corev1.AddToScheme(scheme); err != nil {
		return nil, err
	}
	config.APIPath, config.GroupVersion = "/api", &corev1.SchemeGroupVersion
	config.QPS = -1
	config.NegotiatedSerializer = serializer.NewCodecFactory(scheme).WithoutConversion()
	config.WarningHandler = rest.NoWarnings{}
	client, err := rest.RESTClientFor(config)
	return &api{config, client}, err
}

func (a *api) Get(ctx context.Context, uri string) (io.ReadCloser, error) {
	return a.client.Get().RequestURI(uri).Stream(ctx)
}

func (a *api) Exec(ctx context.Context, pod, container string, command ...string) ([]byte, error) {
	var out bytes.Buffer
	err := a.stream(ctx, pod, container, remotecommand.StreamOptions{Stdout: &out, Stderr: io.Discard}, command...)
	if ctx.Err() != nil {
		// The stream may still be writing.
		return nil, fmt.Errorf("pod %s: %w", pod, ctx.Err())
	}
	return out.Bytes(), err
}

func (a *api) stream(ctx context.Context, pod, container string, streams remotecommand.StreamOptions, command ...string) error {
	call := a.client.Post().Namespace(names.Namespace).Resource("pods").Name(pod).SubResource("exec").
		Param("container", container).Param("stdout", "true").Param("stderr", "true").Param("stdin", strconv.FormatBool(streams.Stdin != nil))
	for _, word := range command {
		call.Param("command", word)
	}
	socket, socketErr := remotecommand.NewWebSocketExecutor(a.config, http.MethodGet, call.URL().String())
	spdy, spdyErr := remotecommand.NewSPDYExecutor(a.config, http.MethodPost, call.URL())
	if err := errors.Join(socketErr, spdyErr); err != nil {
		return err
	}
	executor, err := remotecommand.NewFallbackExecutor(socket, spdy, httpstream.IsUpgradeFailure)
	if err != nil {
		return err
	}
	return executor.StreamWithContext(ctx, streams)
}

// objects starts a call on objects in the operand's namespace.
func (a *api) objects(verb, resource string) *rest.Request {
	return a.client.Verb(verb).Namespace(names.Namespace).Resource(resource).Timeout(30 * time.Second)
}

// getJSON reads an object whose type the client does not know.
func getJSON[T any](ctx context.Context, a *api, uri string) (object T, err error) {
	text, err := a.client.Get().RequestURI(uri).Timeout(30 * time.Second).Do(ctx).Raw()
	if err == nil {
		err = json.Unmarshal(text, &object)
	}
	return object, err
}

// configMaps starts a call on the operand's ConfigMaps.
func (a *api) configMaps(verb string) *rest.Request {
	return a.objects(verb, "configmaps").Timeout(10 * time.Second)
}
