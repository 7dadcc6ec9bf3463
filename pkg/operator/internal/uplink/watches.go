package uplink

import (
	"cmp"
	"io"
	"net/http"
	"path"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// watched is the state of the watches of one collection.
type watched struct {
	open   int
	closed time.Time
}

// watch passes a list or a watch on. It keeps a failure back until the server answers again: an informer
// doubles its rest with each, and would sleep for up to a minute after an outage.
func (l *Link) watch(request *http.Request) (*http.Response, error) {
	used, _ := l.lines.state()
	response, err := used.RoundTrip(request)
	if err == nil && (response.StatusCode < http.StatusInternalServerError || response.Header.Get("Retry-After") != "") {
		if response.StatusCode == http.StatusOK && request.URL.Query().Get("watch") == "true" {
			response.Body = notifyingBody{response.Body, l.opened(request.URL.Path)}
		}
		return response, nil
	}
	l.mu.Lock()
	answered := l.answered
	l.mu.Unlock()
	if current, _ := l.lines.state(); current == used {
		select {
		case <-answered:
		case <-request.Context().Done():
		case <-time.After(time.Minute):
		}
	}
	return response, err
}

func (l *Link) opened(path string) (closed func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	w := cmp.Or(l.watches[path], &watched{})
	l.watches[path] = w
	w.open++
	return sync.OnceFunc(func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		w.open, w.closed = w.open-1, time.Now()
	})
}

// Watched is when a watch of a collection was last open.
func (l *Link) Watched(resource schema.GroupVersionResource, namespace string) time.Time {
	at := path.Join("/apis", resource.Group, resource.Version)
	if resource.Group == "" {
		at = path.Join("/api", resource.Version)
	}
	if namespace != "" {
		at = path.Join(at, "namespaces", namespace)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	switch w := l.watches[path.Join(at, resource.Resource)]; {
	case w == nil:
		return l.made
	case w.open == 0:
		return w.closed
	}
	return time.Now()
}

type notifyingBody struct {
	io.ReadCloser
	closed func()
}

func (b notifyingBody) Close() error {
	defer b.closed()
	return b.ReadCloser.Close()
}
