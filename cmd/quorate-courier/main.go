// Command quorate-courier copies a node's own files from its Secret to its disk.
package main

import (
	"context"
	"log"
	"os/signal"
	"syscall"

	"github.com/quorate-io/quorate/internal/fips"
	"github.com/quorate-io/quorate/pkg/member/courier"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

func main() {
	fips.FollowHost()
	log.SetFlags(log.LstdFlags | log.Lmicroseconds | log.LUTC)
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM, syscall.SIGINT)
	err := courier.Run(ctx, courier.Source, disk.Host)
	if stop(); err != nil {
		log.Fatal(err)
	}
}
