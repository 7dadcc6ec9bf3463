// Package fips switches a program to Go's FIPS 140-3 module on a host in FIPS mode.
package fips

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"syscall"
)

const (
	hostFlag = "/proc/sys/crypto/fips_enabled"
	variable = "GODEBUG"
	key      = "fips140="
)

// FollowHost goes first in main. Go reads the setting only when a program starts, so
// on such a host it starts the program again. A program that cannot comply exits.
func FollowHost() {
	if err := follow(hostFlag); err != nil {
		fmt.Fprintln(os.Stderr, "Error: following the host's FIPS mode:", err)
		os.Exit(1)
	}
}

func follow(flag string) error {
	state, err := os.ReadFile(flag)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil || strings.TrimSpace(string(state)) != "1" {
		return err
	}
	on, others := split(os.Getenv(variable))
	if on {
		// The module stays on. Red Hat's builds of etcd switch by themselves, and panic if they inherit the setting.
		if len(others) == 0 {
			return os.Unsetenv(variable)
		}
		return os.Setenv(variable, strings.Join(others, ","))
	}
	self, err := os.Executable()
	if err := errors.Join(err, os.Setenv(variable, strings.Join(append(others, key+"on"), ","))); err != nil {
		return err
	}
	return syscall.Exec(self, os.Args, os.Environ())
}

// split reads GODEBUG as Go does: the last value of a key counts.
func split(godebug string) (on bool, others []string) {
	for setting := range strings.SplitSeq(godebug, ",") {
		if value, ours := strings.CutPrefix(setting, key); ours {
			on = value == "on" || value == "only" || value == "debug"
		} else if setting != "" {
			others = append(others, setting)
		}
	}
	return on, others
}
