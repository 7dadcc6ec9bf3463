package past

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"
)

const resumeTries = 4

var errMovedOn = errors.New("the cluster has changed since; run the command again")

// Resuming asks again when an answer breaks off, as it does whenever an API server restarts.
// It goes on where that stopped, but only if the new answer begins just as the old one did.
func Resuming(source Source, pause time.Duration) Source {
	return func(ctx context.Context, q Query, emit func(Version) error) (err error) {
		var emitted int
		var sum []byte
		for try := 1; ; try++ {
			earlier, seen, running := err, 0, sha256.New()
			err = source(ctx, q, func(v Version) error {
				_, _ = fmt.Fprintln(running, v.Key, v.Revision, v.State)
				switch seen++; {
				case seen > emitted:
					emitted, sum = seen, running.Sum(sum[:0])
					return emit(v)
				case seen == emitted && !bytes.Equal(sum, running.Sum(nil)):
					return errMovedOn
				}
				return nil
			})
			if errors.Is(err, errMovedOn) || err == nil && seen < emitted {
				return fmt.Errorf("%w, and %w", earlier, errMovedOn)
			}
			if !errors.Is(err, errBrokeOff) || try == resumeTries {
				return err
			}
			select {
			case <-ctx.Done():
				return err
			case <-time.After(pause):
			}
		}
	}
}
