package compat

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/diagnose"
	"github.com/quorate-io/quorate/test/internal/shape"
	"github.com/quorate-io/quorate/test/lab/bench"
	"github.com/quorate-io/quorate/test/lab/chaos"
)

func TestJSONOutput(t *testing.T) {
	var facts []string
	for name, of := range map[string]reflect.Type{
		"status":      reflect.TypeFor[diagnose.Status](),
		"diagnose":    reflect.TypeFor[diagnose.Diagnosis](),
		"GET /status": reflect.TypeFor[cluster.Report](),
		"GET /log":    reflect.TypeFor[cluster.LogEnd](),
		"POST /epoch": reflect.TypeFor[cluster.Standing](),
		"lab bench":   reflect.TypeFor[bench.Report](),
		"lab chaos":   reflect.TypeFor[chaos.Result](),
	} {
		full := reflect.New(of)
		fill(full.Elem(), "any", 0)
		facts = append(facts, must(shape.Of(name+" ", must(json.Marshal(full.Interface()))))...)
		// A script may count on a field that was there even when empty.
		facts = append(facts, must(shape.Of(name+" always ", must(json.Marshal(reflect.New(of).Interface()))))...)
	}
	pinned(t, "json.txt", facts)
}
