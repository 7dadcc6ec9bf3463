// Package labtest gives each test a lab of its own, so tests can run in parallel.
//
// The lab is named after the test and removed when it ends. A failed test
// keeps the logs; with QUORATE_KEEP set it keeps the running lab as well.
package labtest

import (
	"context"
	"os"
	"regexp"
	"testing"

	"github.com/quorate-io/quorate/test/lab"
)

// Up installs a settled cluster.
func Up(t testing.TB, opts lab.Options) *lab.Lab {
	t.Helper()
	return start(t, opts, lab.Up)
}

// Create makes an empty lab, for a test that runs the install's steps itself.
func Create(t testing.TB, opts lab.Options) *lab.Lab {
	t.Helper()
	return start(t, opts, lab.Create)
}

var unsafeInName = regexp.MustCompile(`[^A-Za-z0-9_-]`)

func start(t testing.TB, opts lab.Options, create func(context.Context, string, lab.Options) (*lab.Lab, error)) *lab.Lab {
	t.Helper()
	name := lab.DefaultName() + "." + unsafeInName.ReplaceAllString(t.Name(), "-")
	// An interrupted run may have left one.
	if err := lab.Down(t.Context(), name); err != nil {
		t.Fatal(err)
	}
	if opts.Out == nil {
		opts.Out = t.Output()
	}
	if opts.Release == "" {
		opts.Release = os.Getenv("QUORATE_RELEASE")
	}
	l, err := create(t.Context(), name, opts)
	t.Cleanup(func() { finish(t, name, l) })
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func finish(t testing.TB, name string, l *lab.Lab) {
	ctx := context.WithoutCancel(t.Context())
	if l != nil {
		defer l.Close()
		if err := l.CheckPermitted(); err != nil {
			t.Error(err)
		}
	}
	if l != nil && t.Failed() {
		dir, err := l.CollectLogs(ctx, "")
		if err != nil {
			t.Error(err)
		}
		t.Logf("The logs are in %s", dir)
		if os.Getenv("QUORATE_KEEP") != "" {
			t.Logf("The lab is still up as QUORATE_LAB=%s", name)
			return
		}
	}
	if err := lab.Down(ctx, name); err != nil {
		t.Error(err)
	}
}
