package agent

import (
	"cmp"
	"context"
	"io"
	"log"
	"net/http"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/internal/host"
	"github.com/quorate-io/quorate/pkg/internal/lineage"
	"github.com/quorate-io/quorate/pkg/internal/node"
)

const (
	gossipInterval = 2 * time.Second
	maxNews        = 4 << 10
)

// gossip is one round of keeping up with restores and verdicts.
func (a *agent) gossip(ctx context.Context) {
	if err := a.host.Gossip(ctx, etcdclient.Timeout); err != nil {
		log.Print(err)
	}
}

func posted[T any](r *http.Request) (value T, err error) {
	text, err := io.ReadAll(io.LimitReader(r.Body, maxNews))
	if err != nil {
		return value, err
	}
	return format.Decode[T](text)
}

func (a *agent) hear(r *http.Request) (agents.Standing, error) {
	news, err := posted[cluster.Restore](r)
	if err = cmp.Or(err, lineage.Check(news)); err != nil {
		return agents.Standing{}, err
	}
	// A caller that gives up must not cut short the look at the voters, which would then seem not to serve.
	standing, err := a.host.Hear(context.WithoutCancel(r.Context()), node.Hear{News: news, Ordered: r.URL.Query().Has("ordered")})
	// The member is stopped all the same, and the next round stores the fence.
	if err != nil {
		log.Print(err)
	}
	return standing, nil
}

func (a *agent) hearVerdict(r *http.Request) (agents.Standing, error) {
	members, err := posted[[]cluster.ID](r)
	if err == nil {
		err = a.host.Accuse(members)
	}
	return host.Standing(a.host.Load()), err
}
