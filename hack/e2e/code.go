package main

import (
	"crypto/sha256"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

const scenarioDir = "test/e2e"

// productPaths are what a release and the lab are built from. The lab counts, since a pass in a
// kinder one proves less. go.sum stands for vendor/, which only `go mod vendor` writes.
var productPaths = []string{"bindata", "cmd", "go.mod", "go.sum", "hack/dist", "hack/etcd", "images", "internal", "manifests", "pkg", "test/lab"}

// code is the state of the files on disk, committed or not.
type code struct {
	product string
	// scenarios holds the hash of the file that declares each. Mending one scenario thus repeats only its neighbours.
	scenarios map[string]string
}

func (c code) names() []string { return slices.Sorted(maps.Keys(c.scenarios)) }

func (c code) equal(other code) bool {
	return c.product == other.product && maps.Equal(c.scenarios, other.scenarios)
}

// readCode takes in the release folder too, if the scenarios are given another than the checkout's own.
func readCode(dir, release string) (c code, err error) {
	if release != "" && !filepath.IsAbs(release) {
		release = filepath.Join(dir, scenarioDir, release)
	}
	checkout := os.DirFS(dir)
	if c.scenarios, err = findScenarios(checkout); err != nil {
		return c, err
	}
	listing, err := list(checkout, productPaths...)
	if err != nil {
		return c, err
	}
	if release != "" {
		other, err := list(os.DirFS(release), ".")
		if err != nil {
			return c, fmt.Errorf("QUORATE_RELEASE: %w", err)
		}
		listing = append(listing, other...)
	}
	c.product = digest(listing)
	return c, nil
}

// list names every file that matters below some roots, with its checksum.
func list(tree fs.FS, roots ...string) (listing []byte, err error) {
	for _, root := range roots {
		if err := fs.WalkDir(tree, root, func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case entry.IsDir() && entry.Name() == "testdata":
				return fs.SkipDir
			case entry.IsDir() || !shipped(entry.Name()):
				return nil
			}
			content, err := fs.ReadFile(tree, name)
			listing = fmt.Appendf(listing, "%q %x\n", name, sha256.Sum256(content))
			return err
		}); err != nil {
			return nil, err
		}
	}
	return listing, nil
}

// shipped leaves out unit tests, prose, and what editors leave behind.
func shipped(name string) bool {
	return !strings.HasSuffix(name, "_test.go") && path.Ext(name) != ".md" && !strings.HasPrefix(name, ".") && !strings.HasSuffix(name, "~")
}

// findScenarios reads the source, so that printing the table needs no build.
func findScenarios(checkout fs.FS) (map[string]string, error) {
	files, err := fs.Glob(checkout, scenarioDir+"/*_test.go")
	if err != nil {
		return nil, err
	}
	scenarios := map[string]string{}
	for _, name := range files {
		content, err := fs.ReadFile(checkout, name)
		if err != nil {
			return nil, err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, content, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		for _, declared := range file.Decls {
			if f, ok := declared.(*ast.FuncDecl); ok && f.Recv == nil && strings.HasPrefix(f.Name.Name, "Test") && f.Name.Name != "TestMain" {
				scenarios[f.Name.Name] = digest(content)
			}
		}
	}
	return scenarios, nil
}

func digest(content []byte) string { return fmt.Sprintf("%.6x", sha256.Sum256(content)) }
