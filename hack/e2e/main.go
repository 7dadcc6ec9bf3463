// Command e2e runs the lab scenarios that have not passed on the present code,
// and prints every scenario's last result. It runs at the top of the checkout.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"
)

type options struct {
	// dir holds the table, and each scenario's last log.
	dir      string
	selected *regexp.Regexp
	short    bool
	labs     int
	timeout  time.Duration
	// tableOnly runs nothing, and fresh first forgets the selected results.
	tableOnly, fresh bool
	// prepare is a shell command that builds what the scenarios need.
	prepare string
	release string
	// tests starts the test program.
	tests []string
}

func main() {
	o := options{selected: regexp.MustCompile(""), release: os.Getenv("QUORATE_RELEASE")}
	flag.StringVar(&o.dir, "dir", "dist/e2e", "folder of the table and the logs")
	flag.Func("run", "select the scenarios whose names match this regular expression", func(text string) (err error) {
		if strings.Contains(text, "/") {
			return errors.New("results are kept for whole scenarios; run a single case with go test")
		}
		o.selected, err = regexp.Compile(text)
		return err
	})
	flag.BoolVar(&o.short, "short", false, "shorten the long holds; such a pass counts only for other short runs")
	flag.IntVar(&o.labs, "labs", 1, "how many scenarios run at once")
	flag.DurationVar(&o.timeout, "timeout", 90*time.Minute, "limit for each scenario")
	flag.BoolVar(&o.tableOnly, "table", false, "print the table, and run nothing")
	flag.BoolVar(&o.fresh, "fresh", false, "first forget the selected scenarios' results")
	flag.StringVar(&o.prepare, "prepare", "", "shell command that builds the release and the test program")
	flag.Parse()
	o.tests = flag.Args()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	err := run(ctx, ".", o, os.Stdout)
	if stop(); err != nil {
		fmt.Fprintln(os.Stderr, "e2e:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, checkout string, o options, out io.Writer) error {
	if !o.tableOnly && (o.labs < 1 || o.timeout <= 0 || len(o.tests) == 0) {
		return errors.New("give at least one lab, a timeout, and the command of the test program")
	}
	code, err := readCode(checkout, o.release)
	if err != nil {
		return err
	}
	selected := slices.DeleteFunc(code.names(), func(name string) bool { return !o.selected.MatchString(name) })
	if len(selected) == 0 {
		return fmt.Errorf("no scenario matches %q", o.selected)
	}
	t := table(filepath.Join(checkout, o.dir))
	if o.tableOnly {
		return t.print(out, code)
	}
	unlock, err := t.lock()
	if err != nil {
		return err
	}
	defer unlock()
	if o.fresh {
		if err := t.forget(selected); err != nil {
			return err
		}
	}
	due, err := t.due(selected, code, o.short)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "%d of %d scenarios have yet to pass on code %s.\n", len(due), len(selected), code.product)
	if len(due) > 0 {
		if err := prepare(ctx, checkout, o, code, out); err != nil {
			return err
		}
		err = runner{o, checkout, code, builtAt(checkout), t, out}.runAll(ctx, due)
	}
	if err := errors.Join(err, t.print(out, code)); err != nil {
		return err
	}
	if due, err = t.due(selected, code, o.short); err == nil && len(due) > 0 {
		err = fmt.Errorf("%d of %d scenarios have not passed; the same command goes on with those", len(due), len(selected))
	}
	return err
}

// prepare builds between two readings of the code, so that no result is put down to other code than ran.
func prepare(ctx context.Context, checkout string, o options, before code, out io.Writer) error {
	cmd := exec.CommandContext(ctx, "sh", "-c", o.prepare)
	cmd.Dir, cmd.Stdout, cmd.Stderr = checkout, out, out
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w", o.prepare, err)
	}
	after, err := readCode(checkout, o.release)
	if err == nil && !after.equal(before) {
		err = errors.New("the code changed while it was being built; run this again")
	}
	return err
}
