package uplink

import (
	"bufio"
	"bytes"
	"io"
	"net/http"
)

// learnerRefusals has client-go send a request again if it reached an etcd learner, which applies nothing.
// An API server that dials an etcd 3.5 learner passes such refusals on. A fresh view takes a dozen
// calls, and would hardly ever be had in order to promote that learner.
type learnerRefusals struct{ next http.RoundTripper }

func (l learnerRefusals) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := l.next.RoundTrip(request)
	if err != nil || response.StatusCode != http.StatusInternalServerError {
		return response, err
	}
	body := bufio.NewReader(response.Body)
	if head, _ := body.Peek(body.Size()); bytes.Contains(head, []byte("rpc not supported for learner")) {
		response.Header.Set("Retry-After", "0")
	}
	response.Body = struct {
		io.Reader
		io.Closer
	}{body, response.Body}
	return response, nil
}
