package agent

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/prometheus/common/expfmt"

	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

const alarmMetric = `# HELP quorate_nospace_alarm Whether etcd refuses writes because a database has reached its quota.
# TYPE quorate_nospace_alarm gauge
quorate_nospace_alarm %d
`

// metricsRoutes passes etcd's metrics on to holders of the metrics CA's
// certificates, which do not open the database.
func (a *agent) metricsRoutes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /metrics", func(w http.ResponseWriter, r *http.Request) {
		metrics, err := a.metrics(r.Context())
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadGateway)
			return
		}
		w.Header().Set("Content-Type", string(expfmt.NewFormat(expfmt.TypeTextPlain)))
		full := 0
		if a.lastStatus().Full {
			full = 1
		}
		_, _ = w.Write(fmt.Appendf(metrics, alarmMetric, full))
	})
	return mux
}

func (a *agent) metrics(ctx context.Context) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	return a.web.Get(ctx, settings.URL(settings.Loopback, names.LocalMetricsPort)+"/metrics")
}

// calls counts the reads and writes that etcd has begun, and those not yet answered.
func calls(metrics []byte) (started, open float64) {
	sum := func(name string) (total float64) {
		for _, sample := range etcdclient.Samples(metrics, name) {
			if sample.Labels["grpc_type"] == "unary" {
				total += sample.Value
			}
		}
		return total
	}
	started = sum("grpc_server_started_total")
	return started, started - sum("grpc_server_handled_total")
}
