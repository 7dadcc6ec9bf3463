package past

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/retry"
)

const resumeTries = 4

var errMovedOn = errors.New("the cluster has changed since; run the command again")

// Resuming asks again when an answer breaks off, as it does whenever an API server restarts.
// It goes on where that stopped, but only if the new answer begins just as the old one did.
func Resuming(source Source, pause time.Duration) Source {
	return func(ctx context.Context, q Query, emit func(Version) error) (err error) {
		var tries, emitted int
		var sum []byte
		retry.Await(ctx, retry.Pace{Every: pause}, func() bool {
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
				err = fmt.Errorf("%w, and %w", earlier, errMovedOn)
				return true
			}
			tries++
			return !errors.Is(err, errBrokeOff) || tries == resumeTries
		})
		return err
	}
}
