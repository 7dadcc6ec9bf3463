package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"text/tabwriter"
	"time"
)

type outcome string

const (
	passed outcome = "passed"
	failed outcome = "failed"
	// skipped also stands for a full run that left out one of its cases.
	skipped outcome = "skipped"
)

// result is a scenario's last run. It is zero if there was none.
type result struct {
	Outcome  outcome   `json:"outcome"`
	Short    bool      `json:"short,omitempty"`
	Product  string    `json:"product"`
	Scenario string    `json:"scenario"`
	Ended    time.Time `json:"ended"`
	Seconds  int       `json:"seconds"`
}

func (r result) current(name string, c code) bool {
	return r.Product == c.product && r.Scenario == c.scenarios[name]
}

// counts reports whether the scenario need not run again.
func (r result) counts(name string, c code, short bool) bool {
	return r.Outcome == passed && r.current(name, c) && (short || !r.Short)
}

func (r result) String() string {
	if r.Short {
		return string(r.Outcome) + " (short)"
	}
	return string(r.Outcome)
}

// table is a folder with a file for each scenario, so that one result is written without touching another.
type table string

func (t table) file(name string) string { return filepath.Join(string(t), name+".json") }
func (t table) log(name string) string  { return filepath.Join(string(t), name+".log") }

// lock keeps out a second run, which would take down this one's labs.
func (t table) lock() (unlock func(), err error) {
	if err := os.MkdirAll(string(t), 0o755); err != nil {
		return nil, err
	}
	dir, err := os.Open(string(t))
	if err != nil {
		return nil, err
	}
	if err := syscall.Flock(int(dir.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
		return nil, errors.Join(fmt.Errorf("another run is using %s: %w", t, err), dir.Close())
	}
	return func() { _ = dir.Close() }, nil
}

func (t table) read(name string) (r result, err error) {
	text, err := os.ReadFile(t.file(name))
	if errors.Is(err, fs.ErrNotExist) {
		return r, nil
	} else if err != nil {
		return r, err
	}
	if err := json.Unmarshal(text, &r); err != nil {
		return r, fmt.Errorf("%s is damaged, so delete it: %w", t.file(name), err)
	}
	return r, nil
}

func (t table) write(name string, r result) error {
	text, err := json.Marshal(r)
	if err != nil {
		return err
	}
	f, err := os.Create(t.file(name) + ".new")
	if err != nil {
		return err
	}
	_, err = f.Write(append(text, '\n'))
	if err := errors.Join(err, f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), t.file(name))
}

func (t table) forget(names []string) error {
	for _, name := range names {
		if err := os.Remove(t.file(name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// due puts first what has waited longest, so that runs which are cut short still get round to all.
func (t table) due(names []string, c code, short bool) (due []string, err error) {
	ended := map[string]time.Time{}
	for _, name := range names {
		r, err := t.read(name)
		if err != nil {
			return nil, err
		}
		if !r.counts(name, c, short) {
			due, ended[name] = append(due, name), r.Ended
		}
	}
	slices.SortFunc(due, func(a, b string) int { return cmp.Or(ended[a].Compare(ended[b]), cmp.Compare(a, b)) })
	return due, nil
}

func (t table) print(out io.Writer, c code) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "\nSCENARIO\tRESULT\tCODE\tTOOK\tENDED (UTC)")
	var full, short int
	for _, name := range c.names() {
		r, err := t.read(name)
		if err != nil {
			return err
		}
		if r.Outcome == "" {
			fmt.Fprintf(w, "%s\tnot run\t-\t-\t-\n", name)
			continue
		}
		on := r.Product
		switch {
		case r.Product != c.product:
			on += " (older)"
		case !r.current(name, c):
			on += " (scenario changed)"
		case r.counts(name, c, false):
			full++
		case r.counts(name, c, true):
			short++
		}
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\n", name, r, on, time.Duration(r.Seconds)*time.Second, r.Ended.UTC().Format("2006-01-02 15:04"))
	}
	fmt.Fprintf(w, "\nOn code %s, %d of %d scenarios have passed in full, and %d more in a short run. The logs are in %s.\n", c.product, full, len(c.scenarios), short, t)
	return w.Flush()
}
