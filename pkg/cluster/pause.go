package cluster

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/quorate-io/quorate/pkg/names"
)

// Repair is a kind of automatic work that the admin can pause.
type Repair string

// The words of the pause annotation.
const (
	PauseJoin         Repair = "member-join"
	PauseRemoval      Repair = "member-removal"
	PauseAddress      Repair = "address-change"
	PauseData         Repair = "data-repair"
	PauseRollout      Repair = "rollout"
	PauseRollback     Repair = "rollback"
	PauseRestart      Repair = "hung-restart"
	PauseCertificates Repair = "certificates"
	PauseDefrag       Repair = "defragmentation"
	PauseSpace        Repair = "space-repair"
	PauseLeader       Repair = "leader-move"
	PauseClients      Repair = "client-move"
)

// Pause lists the repairs that are paused.
type Pause []Repair

// PauseAll pauses everything.
func PauseAll() Pause {
	return Pause{
		PauseJoin, PauseRemoval, PauseAddress, PauseData, PauseRollout, PauseRollback, PauseRestart,
		PauseCertificates, PauseDefrag, PauseSpace, PauseLeader, PauseClients,
	}
}

// ParsePause reads the pause annotation. A word that it does not know pauses
// everything: the admin wanted something stopped, and we cannot tell what.
func ParsePause(text string) (Pause, error) {
	words := Words(text)
	for _, word := range words {
		if word != "all" && !PauseAll().Has(Repair(word)) {
			return PauseAll(), fmt.Errorf("annotation %s holds the unknown word %.40q, so everything is paused; use \"all\" or any of %s",
				names.PauseAnnotation, word, PauseAll())
		}
	}
	return Filter(PauseAll(), func(r Repair) bool {
		return slices.Contains(words, "all") || slices.Contains(words, string(r))
	}), nil
}

// Words splits a list that an admin typed.
func Words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return r == ',' || r == ';' || r == '\ufeff' || unicode.IsSpace(r)
	})
}

// Has reports whether a repair is paused.
func (p Pause) Has(r Repair) bool { return slices.Contains(p, r) }

// Holds words the wait for a paused repair, or returns nil.
func (p Pause) Holds(r Repair) *Wait {
	if !p.Has(r) {
		return nil
	}
	return Waitf("Paused", "%s is paused; take it out of the annotation %s on etcd/cluster to resume", r, names.PauseAnnotation)
}

func (p Pause) String() string {
	words := make([]string, len(p))
	for i, r := range p {
		words[i] = string(r)
	}
	return strings.Join(words, ", ")
}
