package agent

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"time"

	dto "github.com/prometheus/client_model/go"
	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"

	"github.com/quorate-io/quorate/pkg/cluster"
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

// samples parses one metric out of thousands of lines.
func samples(metrics []byte, name string) []*dto.Metric {
	var wanted bytes.Buffer
	for line := range bytes.Lines(metrics) {
		if bytes.HasPrefix(line, []byte(name+"{")) {
			wanted.Write(line)
		}
	}
	parser := expfmt.NewTextParser(model.LegacyValidation)
	families, _ := parser.TextToMetricFamilies(&wanted)
	return families[name].GetMetric()
}

func label(sample *dto.Metric, name string) string {
	for _, pair := range sample.GetLabel() {
		if pair.GetName() == name {
			return pair.GetValue()
		}
	}
	return ""
}

// links lists the peers that etcd is connected to.
func links(metrics []byte) (ids []cluster.ID) {
	for _, sample := range samples(metrics, "etcd_network_active_peers") {
		var id cluster.ID
		if sample.GetUntyped().GetValue() > 0 && id.UnmarshalText([]byte(label(sample, "Remote"))) == nil {
			ids = append(ids, id)
		}
	}
	return ids
}

// calls counts the reads and writes that etcd has begun, and those not yet answered.
func calls(metrics []byte) (started, open float64) {
	sum := func(name string) (total float64) {
		for _, sample := range samples(metrics, name) {
			if label(sample, "grpc_type") == "unary" {
				total += sample.GetUntyped().GetValue()
			}
		}
		return total
	}
	started = sum("grpc_server_started_total")
	return started, started - sum("grpc_server_handled_total")
}
