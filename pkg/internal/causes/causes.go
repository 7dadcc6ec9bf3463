// Package causes is the catalogue of what stops an etcd member, with the signs of each cause and its fix.
package causes

import (
	"fmt"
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

// Named finds a cause by its code.
func (c Catalogue) Named(code reason.Code) (Cause, bool) {
	if at := slices.IndexFunc(c, func(cause Cause) bool { return cause.Code == code }); at >= 0 {
		return c[at], true
	}
	return Cause{}, false
}

// UnknownExit is the code of an exit that matches no entry.
const UnknownExit reason.Code = "MemberExits"

// Unknown stands in for an entry, and quotes etcd.
func Unknown(line string) Cause {
	return Cause{
		Code: UnknownExit, Summary: fmt.Sprintf("exits with: %.200s", line), Why: "This is its last fatal line. It matches no known cause.",
		Fix: "Read the lines before it in the member's log. Keep its data until the cause is known.",
	}
}

// Explain words an exit for a condition, after the member's name. The code is what [Catalogue.Named] finds, or UnknownExit.
func Explain(exit reason.Reason) string {
	cause, known := Exits.Named(exit.Code)
	if !known {
		return Unknown(exit.Message).Summary
	}
	return strings.TrimRight(fmt.Sprintf("%s (%s). %s", cause.Summary, exit.Message, cause.Fix), ". ")
}
