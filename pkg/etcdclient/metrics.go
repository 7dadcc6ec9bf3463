package etcdclient

import (
	"bytes"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
)

// Sample is one series of a metric.
type Sample struct {
	Labels map[string]string
	Value  float64
}

// Samples parses one metric out of thousands of lines.
func Samples(page []byte, name string) (samples []Sample) {
	var wanted bytes.Buffer
	prefix := []byte(name)
	for line := range bytes.Lines(page) {
		if rest, ok := bytes.CutPrefix(line, prefix); ok && len(rest) > 0 && (rest[0] == '{' || rest[0] == ' ') {
			wanted.Write(line)
		}
	}
	parser := expfmt.NewTextParser(model.LegacyValidation)
	families, _ := parser.TextToMetricFamilies(&wanted)
	for _, metric := range families[name].GetMetric() {
		sample := Sample{Labels: map[string]string{}, Value: metric.GetUntyped().GetValue()}
		for _, pair := range metric.GetLabel() {
			sample.Labels[pair.GetName()] = pair.GetValue()
		}
		samples = append(samples, sample)
	}
	return samples
}
