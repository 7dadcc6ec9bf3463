// Package released reads documents as release 86bce2b does. It is a frozen copy: never change it.
package released

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
)

// Decode parses a document.
func Decode[T any](text []byte) (value T, err error) {
	var doc struct {
		Version int             `json:"version"`
		Data    json.RawMessage `json:"data"`
	}
	if err := json.Unmarshal(text, &doc); err != nil {
		return value, err
	}
	if doc.Version != 1 {
		return value, fmt.Errorf("format version %d is not one that the release reads", doc.Version)
	}
	err = json.Unmarshal(doc.Data, &value)
	return value, err
}

// ID is a member's or a cluster's.
type ID uint64

// UnmarshalText implements encoding.TextUnmarshaler.
func (id *ID) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 16, 64)
	*id = ID(n)
	return err
}

// Version is etcd's.
type Version struct{ Minor, Patch int }

var versionPattern = regexp.MustCompile(`\b3\.(\d{1,4})\.(\d{1,4})`)

// UnmarshalText implements encoding.TextUnmarshaler.
func (v *Version) UnmarshalText(text []byte) error {
	if match := versionPattern.FindStringSubmatch(string(text)); match != nil {
		v.Minor, _ = strconv.Atoi(match[1])
		v.Patch, _ = strconv.Atoi(match[2])
	}
	return nil
}
