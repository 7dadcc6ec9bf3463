package tools

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLengthenRequests(t *testing.T) {
	const source = `package config

import "time"

type Config struct{ Election time.Duration }

func (c Config) Dial() time.Duration { return 5*time.Second + c.Election }

func (c Config) ReqTimeout() time.Duration {
	// A comment.
	return 5*time.Second + 2*c.Election
}
`
	dir := t.TempDir()
	path := filepath.Join(dir, "config.go")
	if err := os.WriteFile(path, []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := lengthenRequests(dir); err != nil {
		t.Fatal(err)
	}
	want := strings.Replace(source, "5*time.Second + 2*", "hardwareDelay + 2*", 1)
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Fatalf("got %s, %v", got, err)
	}
	if err := lengthenRequests(dir); err == nil {
		t.Fatal("a source without the timeout was accepted")
	}
}
