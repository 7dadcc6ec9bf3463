// Command quorate-guard keeps a guard pod running until it is told to stop. The kubelet probes the member for it.
package main

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/quorate-io/quorate/internal/fips"
)

func main() {
	fips.FollowHost()
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, syscall.SIGTERM, syscall.SIGINT)
	<-stop
}
