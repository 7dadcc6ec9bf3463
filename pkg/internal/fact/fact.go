// Package fact holds what was read, together with how the reading went.
package fact

// Presence is how a reading went.
type Presence int

const (
	// Unknown was not read, or could not be. It is never absence.
	Unknown Presence = iota
	Absent
	Present
	// Damaged was read, and makes no sense.
	Damaged
	// TooNew was written by a later release. It is no damage, and is never overwritten.
	TooNew
)

// Of is a value that may not be known.
type Of[T any] struct {
	Value T
	Is    Presence
	// Err says why it is unknown, damaged or too new.
	Err error
}

// Known is a value that is present.
func Known[T any](value T) Of[T] { return Of[T]{Value: value, Is: Present} }

// From makes a fact of a call's results.
func From[T any](value T, err error) Of[T] {
	if err != nil {
		return Of[T]{Err: err}
	}
	return Known(value)
}

// Unread reports whether nobody has tried to read it yet.
func (f Of[T]) Unread() bool { return f.Is == Unknown && f.Err == nil }

// Opaque reports whether it may hold something that we cannot see.
func (f Of[T]) Opaque() bool { return f.Is == Unknown || f.Is == TooNew }
