// Package agents is what the nodes' agents say to each other, and to the recovery commands.
package agents

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"net/http"
	"net/netip"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/doc"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

const (
	askLimit = 2 * time.Second
	// workLimit lets an agent stop etcd, or read a whole log file from a slow disk.
	workLimit = 15 * time.Second
)

// Standing is an agent's answer when it is told of a restore. Release 86bce2b gives only the first part.
type Standing struct {
	cluster.Standing
	// Refused are the restores that its cluster does not obey.
	Refused []cluster.Restore `json:"refused,omitempty"`
	// Accused are the members whose data a majority has found to differ.
	Accused []cluster.ID `json:"accused,omitempty"`
}

// Log is how far a member's log goes. Release 86bce2b gives only the first part.
type Log struct {
	cluster.LogEnd
	Member cluster.ID `json:"member,omitempty"`
	// Doubt says why the log may lack what the member has acknowledged.
	Doubt reason.Reason `json:"doubt,omitzero"`
}

// Client calls agents.
type Client struct {
	Pool  interface{ TLS() *tls.Config }
	Pages *Pages
}

func call[T any](ctx context.Context, c Client, limit time.Duration, method string, address netip.Addr, path string, body []byte) (T, error) {
	var answer T
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	page, err := c.Pages.Do(ctx, c.Pool.TLS(), method, settings.URL(address, names.AgentPort)+path, body)
	if err == nil {
		err = json.Unmarshal(page, &answer)
	}
	return answer, err
}

// Tell passes on news of a restore. A zero restore only asks.
func (c Client) Tell(ctx context.Context, address netip.Addr, news cluster.Restore) (Standing, error) {
	return call[Standing](ctx, c, askLimit, http.MethodPost, address, "/epoch", doc.Of[cluster.Restore]().Encode(news))
}

// Order is Tell from the command that restores. Its admin has been warned, so no cluster refuses.
func (c Client) Order(ctx context.Context, address netip.Addr, news cluster.Restore) (Standing, error) {
	return call[Standing](ctx, c, askLimit, http.MethodPost, address, "/epoch?ordered", doc.Of[cluster.Restore]().Encode(news))
}

// Accuse passes on a majority's verdict. An agent answers once it has stored that.
func (c Client) Accuse(ctx context.Context, address netip.Addr, members []cluster.ID) (Standing, error) {
	return call[Standing](ctx, c, askLimit, http.MethodPost, address, "/verdict", doc.Of[[]cluster.ID]().Encode(members))
}

// Log needs no running etcd.
func (c Client) Log(ctx context.Context, address netip.Addr) (Log, error) {
	return call[Log](ctx, c, workLimit, http.MethodGet, address, "/log", nil)
}

// Hold stops a member for a while, and then reads its log.
func (c Client) Hold(ctx context.Context, address netip.Addr) (Log, error) {
	return call[Log](ctx, c, workLimit, http.MethodPost, address, "/hold", nil)
}

// Lead has a member take leadership over.
func (c Client) Lead(ctx context.Context, address netip.Addr) error {
	_, err := call[struct{}](ctx, c, workLimit, http.MethodPost, address, "/lead", nil)
	return err
}

// Leave has a member send its clients elsewhere and stop, if the others can spare it.
func (c Client) Leave(ctx context.Context, address netip.Addr) error {
	_, err := call[struct{}](ctx, c, workLimit, http.MethodPost, address, "/leave", nil)
	return err
}

// Release ends a hold before it lapses.
func (c Client) Release(ctx context.Context, address netip.Addr) error {
	_, err := call[struct{}](ctx, c, askLimit, http.MethodPost, address, "/release", nil)
	return err
}
