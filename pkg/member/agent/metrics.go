package agent

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	dto "github.com/prometheus/client_model/go"
	"github.com/prometheus/common/expfmt"

	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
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
		if pulse, fresh := archiverPulse(time.Now()); fresh && pulse.Filler.Kind != "" {
			_, _ = expfmt.MetricFamilyToText(w, fillerMetric(pulse.Filler))
		}
	})
	return mux
}

// fillerMetric has no label "namespace", which the scrape would overwrite.
func fillerMetric(f health.Filler) *dto.MetricFamily {
	grows := 0.0
	if f.Grows {
		grows = 1
	}
	return &dto.MetricFamily{
		Name: new("quorate_filler"),
		Type: dto.MetricType_GAUGE.Enum(),
		Help: new("1 for the kind and namespace that grow fastest, or if none grows 0 for the largest."),
		Metric: []*dto.Metric{{
			Gauge: &dto.Gauge{Value: &grows},
			Label: []*dto.LabelPair{{Name: new("kind"), Value: &f.Kind}, {Name: new("object_namespace"), Value: &f.Namespace}},
		}},
	}
}

func (a *agent) metrics(ctx context.Context) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	return a.web.Get(ctx, settings.URL(settings.Loopback, names.LocalMetricsPort)+"/metrics")
}

// calls counts the reads and writes that etcd has begun, and those not yet answered.
func calls(metrics []byte) (started, open float64) { return countCalls(metrics, "grpc_type", "unary") }

// longCalls counts the open calls that take long on any member.
func longCalls(metrics []byte) float64 {
	_, open := countCalls(metrics, "grpc_method", "Snapshot", "Defragment", "HashKV")
	return open
}

// countCalls counts the calls whose label has one of some values.
func countCalls(metrics []byte, label string, values ...string) (started, open float64) {
	sum := func(name string) (total float64) {
		for _, sample := range etcdclient.Samples(metrics, name) {
			if slices.Contains(values, sample.Labels[label]) {
				total += sample.Value
			}
		}
		return total
	}
	started = sum("grpc_server_started_total")
	return started, started - sum("grpc_server_handled_total")
}
