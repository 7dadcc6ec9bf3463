package lastwords

import (
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/causes"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// Exit says why a pod's etcd ends: a code of the catalogue, with etcd's own words.
// It has no code if etcd has served since, or has said nothing.
func Exit(root disk.Root, pod disk.PodUID) reason.Reason {
	// The newest run may have only just begun.
	paths := logs(root, pod)
	for _, path := range paths[:min(len(paths), 2)] {
		words, served := ending(Tail(path, tailBytes))
		if cause, line, known := causes.Exits.Match(words); known {
			return cause.Code.Saying("%.*s", maxWords, line)
		}
		if len(words) > 0 {
			return causes.UnknownExit.Saying("%.*s", maxWords, words[len(words)-1])
		}
		if served {
			break
		}
	}
	return reason.Reason{}
}

// ending gives the last words of one run. A run that has gone on for long counts as having served.
func ending(log []causes.Line) (words []string, served bool) {
	var sieve causes.Sieve
	var grave []causes.Line
	var ran time.Time
	size := 0
	for _, line := range log {
		size += len(line.Text)
		ran = line.At
		if strings.Contains(line.Text, causes.Serving) {
			grave, served = nil, true
		} else if sieve.Weigh([]byte(line.Text)) == causes.Grave {
			grave = append(grave, line)
		}
	}
	long := size > tailBytes/2 || len(log) > 0 && ran.Sub(log[0].At) > time.Minute
	return causes.LastWords(grave, ran), served || long
}
