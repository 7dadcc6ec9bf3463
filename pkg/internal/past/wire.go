package past

import (
	"bufio"
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
)

var errBrokeOff = errors.New("the answer broke off")

// frame is what a node sends. An answer without its last frame has broken off.
type frame struct {
	Version Version
	Last    bool
	Error   string
}

// Send writes a source's answer, for Receive.
func Send(ctx context.Context, source Source, q Query, to io.Writer) error {
	buffered := bufio.NewWriterSize(to, 64<<10)
	out, last := gob.NewEncoder(buffered), frame{Last: true}
	if err := source(ctx, q, func(v Version) error { return out.Encode(frame{Version: v}) }); err != nil {
		last.Error = err.Error()
	}
	return cmp.Or(out.Encode(last), buffered.Flush())
}

// Receive reads what Send has written.
func Receive(from io.Reader, emit func(Version) error) error {
	for in := gob.NewDecoder(from); ; {
		var f frame
		switch err := in.Decode(&f); {
		case err != nil:
			return fmt.Errorf("%w: %w", errBrokeOff, err)
		case f.Error != "":
			return errors.New(f.Error)
		case f.Last:
			return nil
		}
		if err := emit(f.Version); err != nil {
			return err
		}
	}
}
