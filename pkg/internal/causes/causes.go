// Package causes is the catalogue of what stops an etcd member, with the signs of each cause and its fix.
package causes

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// Cause is one entry.
type Cause struct {
	Code reason.Code
	// Signs are words of etcd, the kubelet or a start script, in lower case. Any one is enough.
	Signs []string
	// Summary follows the member's name.
	Summary, Why string
	// Fix keeps the member's data. Theirs stands in for it under cluster-etcd-operator, if that differs.
	Fix, Theirs string
	// Rebuild is true if the data cannot be used again, so that the member has to join afresh.
	Rebuild bool
	// Own is true if only the member's own log proves it: its peers log the same when it is switched off.
	Own bool
}

// Catalogue is in order of precedence: a sign of an earlier cause rules out every later one.
type Catalogue []Cause

// Match finds the cause that explains some lines, and the last line that shows it.
func (c Catalogue) Match(lines []string) (cause Cause, line string, found bool) {
	best := len(c)
	for _, text := range lines {
		words := strings.ToLower(text)
		at := slices.IndexFunc(c, func(cause Cause) bool {
			return slices.ContainsFunc(cause.Signs, func(sign string) bool { return strings.Contains(words, sign) })
		})
		if at >= 0 && at <= best {
			best, cause, line, found = at, c[at], text, true
		}
	}
	return cause, line, found
}

// Entry is a log line without its trimmings.
type Entry struct {
	// Words are the message and its error. Other fields may hold what users chose, such as keys.
	Words string
	// Fatal is true if the program ends on it.
	Fatal bool
}

// Read takes a line of etcd 3.4 to 3.7 or of a start script, with or without the kubelet's stamp.
func Read(line string) Entry {
	var fields struct{ Level, Msg, Error string }
	if at := strings.Index(line, `{"level"`); at >= 0 {
		// A line that was cut short within its stack trace is closed again.
		text, _, cut := strings.Cut(line[at:], `,"stacktrace":`)
		if cut {
			text += "}"
		}
		if json.Unmarshal([]byte(text), &fields) == nil {
			return Entry{strings.TrimSuffix(fields.Msg+": "+fields.Error, ": "), fields.Level == "fatal" || fields.Level == "panic"}
		}
	}
	if stamp, rest, _ := strings.Cut(line, " "); strings.HasSuffix(stamp, "Z") {
		line = cmp.Or(rest, line)
	}
	return Entry{line, strings.HasPrefix(line, "panic: ") || strings.HasPrefix(line, "fatal error: ") || strings.Contains(line, " C | ")}
}
