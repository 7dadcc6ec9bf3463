package membership_test

import (
	"testing"

	"github.com/quorate-io/quorate/test/simulation/incident"
)

func TestIncidents(t *testing.T) { incident.Walk(t, "testdata") }
