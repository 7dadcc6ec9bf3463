package evidence

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxObject = 4 << 20
	// maxLine is how much of a line is held at a time.
	maxLine = 64 << 10
)

var errObjectTooLarge = fmt.Errorf("it holds an object of over %d MiB", maxObject>>20)

// textOf drops a byte order mark, and decodes the UTF-16 that PowerShell writes.
func textOf(r io.Reader) *bufio.Reader {
	text := bufio.NewReaderSize(r, maxLine)
	switch mark, _ := text.Peek(3); {
	case bytes.HasPrefix(mark, []byte("\ufeff")):
		_, _ = text.Discard(len(mark))
	case bytes.HasPrefix(mark, []byte{0xff, 0xfe}), bytes.HasPrefix(mark, []byte{0xfe, 0xff}):
		return bufio.NewReaderSize(transform.NewReader(text, unicode.BOMOverride(transform.Nop)), maxLine)
	}
	return text
}

// eachLine passes on lines with their ends. A long one comes in parts, and first marks its beginning.
func eachLine(r io.Reader, visit func(part []byte, first bool) error) error {
	text := textOf(r)
	for first := true; ; {
		part, readErr := text.ReadSlice('\n')
		if len(part) > 0 {
			if err := visit(part, first); err != nil {
				return err
			}
		}
		if errors.Is(readErr, io.EOF) {
			return nil
		}
		if readErr != nil && !errors.Is(readErr, bufio.ErrBufferFull) {
			return readErr
		}
		first = readErr == nil
	}
}

// eachObject splits a YAML List, as oc prints one, into its items without parsing it: a list
// can be larger than memory. Any other document is passed on whole. It reports whether the text
// was complete, which a List shows by the kind that follows its items.
func eachObject(r io.Reader, visit func([]byte) error) (complete bool, err error) {
	var text []byte
	list, inItems, dash := false, false, -1
	flush := func() error {
		object := text
		if text = text[:0]; len(bytes.TrimSpace(object)) == 0 {
			return nil
		}
		complete = complete || !list
		return visit(object)
	}
	err = eachLine(r, func(line []byte, first bool) (err error) {
		item := false
		if body := bytes.TrimLeft(line, " "); first && len(bytes.TrimSpace(body)) > 0 && body[0] != '#' {
			indent, starts := len(line)-len(body), bytes.HasPrefix(body, []byte("- "))
			switch {
			case inItems && starts && (dash < 0 || dash == indent):
				item, dash = true, indent
				err = flush()
			case indent > 0:
			case string(bytes.TrimSpace(body)) == "items:":
				text = text[:0]
				list, inItems, dash = true, true, -1
				return nil
			case list:
				inItems, err = false, flush()
				complete = complete || bytes.HasPrefix(body, []byte("kind:"))
			}
		}
		if list && !inItems {
			complete = complete || first && bytes.HasPrefix(line, []byte("kind:"))
			return err
		}
		if text = append(text, line...); item {
			text[dash] = ' '
		}
		if len(text) > maxObject {
			return errObjectTooLarge
		}
		return err
	})
	if err == nil {
		err = flush()
	}
	return complete, err
}
