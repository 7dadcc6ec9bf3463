package lab

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"golang.org/x/sync/errgroup"
)

const (
	// BallastPrefix is where Fill writes.
	BallastPrefix = "/quorate-lab/ballast/"
	ballastSize   = 128 << 10
)

func ballast() string {
	random := make([]byte, ballastSize)
	rand.Read(random)
	return string(random)
}

// Fill adds keys until those under BallastPrefix hold so many bytes.
func (l *Lab) Fill(ctx context.Context, total int64) error {
	client, err := l.NewClusterClient(ctx)
	if err != nil {
		return err
	}
	defer client.Close()
	have, err := client.Get(ctx, BallastPrefix, clientv3.WithPrefix(), clientv3.WithCountOnly())
	if err != nil {
		return err
	}
	value := ballast()
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(4)
	for n := have.Count; n < total/ballastSize && ctx.Err() == nil; n++ {
		group.Go(func() error {
			return Eventually(ctx, func(ctx context.Context) error {
				_, err := client.Put(ctx, fmt.Sprintf("%s%06d", BallastPrefix, n), value)
				return err
			})
		})
	}
	return group.Wait()
}

// Overflow writes until etcd raises NOSPACE: to new keys if the data is to stay live, or else over one key.
func (l *Lab) Overflow(ctx context.Context, live bool) error {
	ctx, cancel := bounded(ctx)
	defer cancel()
	client, err := l.NewClusterClient(ctx)
	if err != nil {
		return err
	}
	defer client.Close()
	for key, value := BallastPrefix+"overflow", ballast(); ctx.Err() == nil; {
		if live {
			key = BallastPrefix + rand.Text()
		}
		if _, err := client.Put(ctx, key, value); errors.Is(err, rpctypes.ErrNoSpace) {
			return nil
		}
	}
	return fmt.Errorf("etcd raised no alarm: %w", ctx.Err())
}

// CheckWritable returns nil if etcd takes a write.
func (l *Lab) CheckWritable(ctx context.Context) error {
	_, err := askAny(ctx, l, func(ctx context.Context, client *clientv3.Client) (*clientv3.PutResponse, error) {
		return client.Put(ctx, "/quorate-lab/writable", "yes")
	})
	return err
}
