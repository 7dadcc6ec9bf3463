package mend

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/pki"
)

type presence int

const (
	unreadable presence = iota
	absent
	present
	// foreign is nothing that we would have written: a link, a folder or a large file.
	foreign
)

// content is what a path was found to hold.
type content struct {
	is   presence
	text []byte
	mode fs.FileMode
}

type step string

const (
	leave   step = "leave"
	refresh step = "refresh the spare"
	drop    step = "drop the spare"
	restore step = "restore the file"
	lost    step = "report the loss"
)

// judge goes by shape and not by digest, since recert and the recovery commands edit these files.
func (f file) judge(live, spare content) step {
	usable := spare.is == present && f.whole(spare.text)
	switch {
	case live.is == unreadable || spare.is == unreadable:
		return leave
	case live.is == absent && f.fixed && usable:
		return restore
	case live.is != present || bytes.Contains(live.text, []byte("PRIVATE KEY-----")):
		if spare.is == present {
			return drop
		}
		return leave
	case usable && bytes.Equal(live.text, spare.text):
		return leave
	case usable && f.cut(live.text, spare.text):
		return restore
	case f.whole(live.text):
		return refresh
	case usable:
		// Someone's edit is not ours to undo, nor fit to be a spare.
		return leave
	}
	return lost
}

// cut reports whether a file that differs from its spare is what a crash or a truncation left of that.
func (f file) cut(live, spare []byte) bool {
	// A file system may record a length whose blocks it never wrote.
	written := bytes.TrimRight(live, "\x00")
	if len(written) == 0 || live[0] == 0 {
		return true
	}
	rest, prefix := bytes.CutPrefix(spare, written)
	switch {
	case !prefix:
		return false
	case len(written) < len(live):
		return true
	case f.isBundle() || f.isJSON(live):
		return !f.whole(live)
	}
	// YAML and scripts do not show where they end.
	return len(bytes.TrimSpace(rest)) > 0
}

// whole reports whether a text could be all of this file.
func (f file) whole(text []byte) bool {
	switch {
	case slices.Contains(text, 0):
		return false
	case f.isJSON(text):
		return json.Valid(format.TrimBOM(text))
	case f.isBundle():
		_, err := pki.ParseBundle(text)
		// The parser passes over the stump of a certificate's first line.
		text = bytes.TrimSpace(text)
		last := text[bytes.LastIndexByte(text, '\n')+1:]
		return err == nil && !bytes.HasPrefix([]byte("-----BEGIN CERTIFICATE"), last)
	}
	// A ConfigMap's plain keys may be empty.
	return len(text) > 0 || filepath.Ext(f.path) != ".yaml"
}

func (f file) isBundle() bool { return filepath.Ext(f.path) == ".crt" }

func (f file) isJSON(text []byte) bool {
	kind := filepath.Ext(f.path)
	return kind == ".json" || kind == ".yaml" && bytes.HasPrefix(text, []byte(`{`))
}
