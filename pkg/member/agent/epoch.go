package agent

import (
	"context"
	"errors"
	"io"
	"log"
	"net/http"
	"syscall"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/member/fence"
)

const (
	gossipInterval = 2 * time.Second
	maxNews        = 4 << 10
)

// gossip is one round of keeping up with restores.
func (a *agent) gossip(ctx context.Context) {
	newest, err := fence.Gossip(ctx, a.root, &a.web)
	if err = errors.Join(err, a.enforce(newest)); err != nil {
		log.Print(err)
	}
}

// enforce ends an etcd that a restore has replaced. No pause holds this back:
// the admin ordered it. It kills, since each write acknowledged now is lost.
func (a *agent) enforce(newest cluster.Restore) error {
	launch, running := a.running()
	// The data decides, since a pod from before the restore may have joined the restored cluster.
	replaced := newest.Epoch != 0 && newest.Epoch >= a.epoch && launch.ClusterID != newest.ClusterID
	if !running || !replaced {
		return nil
	}
	log.Printf("killing etcd: its cluster was replaced by %s", newest)
	return syscall.Kill(launch.PID, syscall.SIGKILL)
}

func (a *agent) hear(r *http.Request) (standing cluster.Standing, err error) {
	text, err := io.ReadAll(io.LimitReader(r.Body, maxNews))
	if err != nil {
		return standing, err
	}
	news, err := format.Decode[cluster.Restore](text)
	if err != nil {
		return standing, err
	}
	if news != (cluster.Restore{}) && (news.Epoch <= 0 || news.ClusterID == 0) {
		return standing, errors.New("a restore needs an epoch and a cluster ID")
	}
	known, err := a.root.Fence()
	if standing.Restore = known.Restore; err == nil && news.After(known.Restore) {
		// The fence goes first, so that the launcher does not start etcd again.
		err = a.root.Learn(r.Context(), news, nil)
		standing.Restore, err = news, errors.Join(err, a.enforce(news))
	}
	_, standing.Running = a.running()
	return standing, err
}
