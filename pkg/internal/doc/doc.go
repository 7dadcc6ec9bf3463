// Package doc encodes stored documents, each under a version of its own.
package doc

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// Version numbers the forms of one document.
type Version int

// Decoder reads the data of one version.
type Decoder[T any] func(json.RawMessage) (T, error)

// Doc is the version that a document is written in, and those that it is read from.
type Doc[T any] struct {
	Writes Version
	Reads  map[Version]Decoder[T]
}

// Of returns a type's Doc. A type that is past its first version says so with a method Doc.
func Of[T any]() Doc[T] {
	if own, ok := any(*new(T)).(interface{ Doc() Doc[T] }); ok {
		return own.Doc()
	}
	return Doc[T]{Writes: 1, Reads: map[Version]Decoder[T]{1: AsIs[T]}}
}

// AsIs reads the version that the type itself has.
func AsIs[T any](data json.RawMessage) (value T, err error) {
	err = json.Unmarshal(data, &value)
	return value, err
}

// ErrTooNew marks a document of a later release.
var ErrTooNew = errors.New("a later release wrote it")

type envelope[T any] struct {
	Version Version `json:"version"`
	Data    T       `json:"data"`
}

// Encode renders a document. It panics on a type that JSON cannot hold.
func (d Doc[T]) Encode(value T) []byte {
	text, err := json.MarshalIndent(envelope[T]{d.Writes, value}, "", "  ")
	if err != nil {
		panic(fmt.Sprintf("encoding %T: %v", value, err))
	}
	return append(text, '\n')
}

// Decode parses a document.
func (d Doc[T]) Decode(text []byte) (value T, err error) {
	var e envelope[json.RawMessage]
	if err := json.Unmarshal(TrimBOM(text), &e); err != nil {
		return value, fmt.Errorf("not valid JSON: %w", err)
	}
	read, known := d.Reads[e.Version]
	if !known {
		err := fmt.Errorf("format version %d is not one that this release reads (%d)", e.Version, d.Writes)
		if e.Version > d.Writes {
			err = fmt.Errorf("%w: %w", err, ErrTooNew)
		}
		return value, err
	}
	if value, err = read(e.Data); err != nil {
		return value, fmt.Errorf("field data: %w", err)
	}
	return value, nil
}

// TrimBOM drops the mark that some editors put before UTF-8 text.
func TrimBOM(text []byte) []byte { return bytes.TrimPrefix(text, []byte("\ufeff")) }
