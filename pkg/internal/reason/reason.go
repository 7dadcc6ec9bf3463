// Package reason says why something is done or held back: a code for programs,
// and one wording for the condition, the event, the report and the log.
package reason

import (
	"fmt"
	"slices"
)

// Code is what programs read. A released one keeps its spelling.
type Code string

// Reason is a code, and its wording for one case.
type Reason struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
}

// Saying words a code.
func (c Code) Saying(format string, args ...any) Reason {
	return Reason{Code: c, Message: fmt.Sprintf(format, args...)}
}

// Error lets a refusal travel as an error, and errors.As find its code.
func (r Reason) Error() string { return r.Message }

// Find picks a reason by its code.
func Find(reasons []Reason, code Code) (Reason, bool) {
	if at := slices.IndexFunc(reasons, func(r Reason) bool { return r.Code == code }); at >= 0 {
		return reasons[at], true
	}
	return Reason{}, false
}
