package rig

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
)

// API stores objects by path, and records writes. It applies no patch, and its watches stay silent, so
// caches keep what they first listed.
type API struct {
	mu       sync.Mutex
	objects  map[string]json.RawMessage
	writes   []string
	refusals map[string]metav1.Status
}

// Put stores an object in a collection.
func (a *API) Put(collection string, object metav1.Object) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.objects[path.Join(collection, object.GetName())] = must(json.Marshal(object))
}

// Delete removes an object.
func (a *API) Delete(collection, name string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	delete(a.objects, path.Join(collection, name))
}

// Refuse fails the requests whose path ends so.
func (a *API) Refuse(suffix string, status metav1.Status) {
	a.mu.Lock()
	defer a.mu.Unlock()
	status.Kind, status.APIVersion, status.Status = "Status", "v1", metav1.StatusFailure
	a.refusals[suffix] = status
}

// Writes gives those since the last call, each as "METHOD path body".
func (a *API) Writes() (writes []string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	writes, a.writes = a.writes, nil
	return writes
}

// RoundTrip implements http.RoundTripper.
func (a *API) RoundTrip(request *http.Request) (*http.Response, error) {
	var body []byte
	if request.Body != nil {
		body = must(io.ReadAll(request.Body))
	}
	if query := request.URL.Query(); query.Has("watch") && !query.Has("sendInitialEvents") {
		<-request.Context().Done()
		return nil, request.Context().Err()
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	code, answer := a.answer(request, bytes.TrimSpace(body))
	recorder := httptest.NewRecorder()
	recorder.Header().Set("Content-Type", "application/json")
	recorder.WriteHeader(code)
	must(recorder.Write(answer))
	return recorder.Result(), nil
}

func (a *API) answer(request *http.Request, body []byte) (code int, answer []byte) {
	at := request.URL.Path
	if request.Method != http.MethodGet {
		a.writes = append(a.writes, request.Method+" "+at+" "+string(body))
	}
	for suffix, status := range a.refusals {
		if strings.HasSuffix(at, suffix) {
			return int(status.Code), must(json.Marshal(status))
		}
	}
	stored, exists := a.objects[strings.TrimSuffix(at, "/status")]
	switch {
	case request.URL.Query().Has("watch"):
		return http.StatusBadRequest, nil
	case strings.HasSuffix(at, "/eviction"):
		if !bytes.Contains(body, []byte("dryRun")) {
			delete(a.objects, path.Dir(at))
		}
	case request.Method == http.MethodPost:
		at = path.Join(at, metaOf(body).Name)
		if _, taken := a.objects[at]; taken {
			return http.StatusConflict, nil
		}
		a.objects[at] = body
		return http.StatusCreated, body
	case request.Method == http.MethodGet && isCollection(at):
		return http.StatusOK, a.list(request)
	case !exists:
		return http.StatusNotFound, nil
	case request.Method == http.MethodPut:
		a.objects[at] = body
		return http.StatusOK, body
	case request.Method == http.MethodDelete:
		delete(a.objects, at)
	}
	return http.StatusOK, stored
}

// isCollection counts segments: after the version, kinds and names take turns.
func isCollection(at string) bool {
	return strings.Count(at, "/")%2 == 1 == strings.HasPrefix(at, "/api/")
}

func (a *API) list(request *http.Request) []byte {
	var list struct {
		metav1.TypeMeta
		Items []json.RawMessage `json:"items"`
	}
	if strings.Contains(request.Header.Get("Accept"), "PartialObjectMetadataList") {
		list.Kind, list.APIVersion = "PartialObjectMetadataList", "meta.k8s.io/v1"
	}
	query := request.URL.Query()
	byLabel, byField := must(labels.Parse(query.Get("labelSelector"))), must(fields.ParseSelector(query.Get("fieldSelector")))
	for _, at := range slices.Sorted(maps.Keys(a.objects)) {
		meta := metaOf(a.objects[at])
		if path.Dir(at) == request.URL.Path && byLabel.Matches(labels.Set(meta.Labels)) && byField.Matches(fields.Set{"metadata.name": meta.Name}) {
			list.Items = append(list.Items, a.objects[at])
		}
	}
	return must(json.Marshal(list))
}

func metaOf(object []byte) metav1.ObjectMeta {
	var partial metav1.PartialObjectMetadata
	must(0, json.Unmarshal(object, &partial))
	return partial.ObjectMeta
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
