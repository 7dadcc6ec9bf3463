// Package format reads and writes the JSON documents that we store on nodes and
// in ConfigMaps. Each carries a version, so that a later release can migrate it
// and an earlier one refuses it instead of misreading it.
package format

import "github.com/quorate-io/quorate/pkg/internal/doc"

// Version is the first version of every document.
//
// Deprecated: each document has a version of its own.
const Version = 1

// Encode renders a document. It panics on a type that JSON cannot hold.
func Encode[T any](value T) []byte { return doc.Of[T]().Encode(value) }

// Decode parses a document.
func Decode[T any](text []byte) (value T, err error) { return doc.Of[T]().Decode(text) }

// TrimBOM drops the mark that some editors put before UTF-8 text.
func TrimBOM(text []byte) []byte { return doc.TrimBOM(text) }
