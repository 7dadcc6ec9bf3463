package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"
)

// stopGrace is how long a test program may take to end once it has been told to.
const stopGrace = 30 * time.Second

type runner struct {
	options
	checkout string
	code     code
	built    time.Time
	table    table
	out      io.Writer
}

// runAll gives each scenario a process, so that a panic or a timeout costs only that one.
func (r runner) runAll(ctx context.Context, names []string) error {
	var printing sync.Mutex
	say := func(format string, args ...any) {
		printing.Lock()
		defer printing.Unlock()
		fmt.Fprintf(r.out, "%s %s\n", time.Now().Format(time.TimeOnly), fmt.Sprintf(format, args...))
	}
	labs, ctx := errgroup.WithContext(ctx)
	labs.SetLimit(r.labs)
	for _, name := range names {
		labs.Go(func() error {
			if ctx.Err() != nil {
				return nil
			}
			say("%s runs; see %s", name, r.table.log(name))
			result, err := r.runOne(ctx, name)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			say("%s %s after %s", name, result, time.Duration(result.Seconds)*time.Second)
			return r.table.write(name, result)
		})
	}
	return labs.Wait()
}

var errInterrupted = errors.New("interrupted, so it keeps its last result; its lab stays up until it runs again")

func (r runner) runOne(ctx context.Context, name string) (result, error) {
	log, err := os.Create(r.table.log(name))
	if err != nil {
		return result{}, err
	}
	defer func() { _ = log.Close() }()
	// The second limit is for a program that misses its own.
	limited, cancel := context.WithTimeout(ctx, r.timeout+stopGrace)
	defer cancel()
	cmd := exec.CommandContext(limited, r.tests[0], slices.Concat(r.tests[1:], []string{
		"-test.v", "-test.parallel=1", "-test.run=^" + name + "$", fmt.Sprint("-test.short=", r.short), fmt.Sprint("-test.timeout=", r.timeout),
	})...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = filepath.Join(r.checkout, scenarioDir), log, log
	// sudo passes this signal on, and could not pass on a kill.
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(syscall.SIGTERM) }, stopGrace
	start := time.Now()
	exit := cmd.Run()
	if ctx.Err() != nil && (cmd.ProcessState == nil || !cmd.ProcessState.Success()) || interrupted(cmd.ProcessState) {
		return result{}, errInterrupted
	}
	if cmd.ProcessState == nil {
		return result{}, exit
	}
	text, err := os.ReadFile(log.Name())
	if err != nil {
		return result{}, err
	}
	// As when sudo is refused: that says nothing of the scenario, and the next would fare no better.
	if !regexp.MustCompile(`(?m)^=== RUN +` + name + `$`).Match(text) {
		return result{}, fmt.Errorf("it did not start (%s): %.500s", cmd.ProcessState, text)
	}
	// Editing during a run does no harm, until the edit is built.
	if !builtAt(r.checkout).Equal(r.built) {
		if now, err := readCode(r.checkout, r.release); err != nil || now.product != r.code.product {
			return result{}, errors.Join(err, errors.New("the release was rebuilt from other code meanwhile; run this again"))
		}
	}
	return result{
		Outcome: judge(name, text, cmd.ProcessState.Success(), r.short), Short: r.short,
		Product: r.code.product, Scenario: r.code.scenarios[name], Ended: time.Now(), Seconds: int(time.Since(start).Seconds()),
	}, nil
}

// builtAt is when the operator's image last changed, or zero without one.
func builtAt(checkout string) time.Time {
	info, err := os.Stat(filepath.Join(checkout, "dist/release/operator.tar"))
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// interrupted sees a Ctrl-C that reached the test program before it reached us.
func interrupted(state *os.ProcessState) bool {
	if state == nil {
		return false
	}
	status, ok := state.Sys().(syscall.WaitStatus)
	return ok && status.Signaled() && status.Signal() == syscall.SIGINT
}

// judge wants both the scenario's own word and a clean exit.
func judge(name string, log []byte, cleanExit, short bool) outcome {
	says := func(line string) bool { return regexp.MustCompile(`(?m)^` + line).Match(log) }
	switch {
	case !cleanExit:
		return failed
	case says(`--- SKIP: ` + name + ` `), !short && says(` +--- SKIP: `+name+`/`):
		return skipped
	case says(`--- PASS: ` + name + ` `):
		return passed
	}
	return failed
}
