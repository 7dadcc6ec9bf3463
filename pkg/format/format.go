// Package format reads and writes the JSON documents that we store on nodes and
// in ConfigMaps. Each carries a version, so that a later release can migrate it
// and an earlier one refuses it instead of misreading it.
package format

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// Version is the version of every document that this release writes.
const Version = 1

type envelope[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// Encode renders a document. It panics on a type that JSON cannot hold.
func Encode[T any](value T) []byte {
	text, err := json.MarshalIndent(envelope[T]{Version, value}, "", "  ")
	if err != nil {
		panic(fmt.Sprintf("encoding %T: %v", value, err))
	}
	return append(text, '\n')
}

// Decode parses a document.
func Decode[T any](text []byte) (value T, err error) {
	var doc envelope[json.RawMessage]
	if err := json.Unmarshal(TrimBOM(text), &doc); err != nil {
		return value, fmt.Errorf("not valid JSON: %w", err)
	}
	if doc.Version != Version {
		return value, fmt.Errorf("format version %d is not one that this release reads (%d)", doc.Version, Version)
	}
	if err := json.Unmarshal(doc.Data, &value); err != nil {
		return value, fmt.Errorf("field data: %w", err)
	}
	return value, nil
}

// TrimBOM drops the mark that some editors put before UTF-8 text.
func TrimBOM(text []byte) []byte { return bytes.TrimPrefix(text, []byte("\ufeff")) }
