package compat

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// Most reasons, and some metrics, show only in a cluster that is hurt in one particular way. So these tests
// read them from the source. The scenario TestReleasedUpgrade compares what two running releases show.

// inspect visits the product's code in a folder, but for tests and the packages named in except.
func inspect(t *testing.T, dir string, except []string, visit func(ast.Node) bool) {
	t.Helper()
	if err := filepath.WalkDir(filepath.Join(checkout, dir), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (slices.Contains(except, entry.Name()) || strings.HasSuffix(entry.Name(), "test")):
			return fs.SkipDir
		case !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err == nil {
			ast.Inspect(file, visit)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
}

func literal(node ast.Node) string {
	if l, ok := node.(*ast.BasicLit); ok && l.Kind == token.STRING {
		return must(strconv.Unquote(l.Value))
	}
	return ""
}

// spoken lists the strings that match a pattern. One that is only compared with does not count.
func spoken(t *testing.T, dir, pattern string, except ...string) (words []string) {
	matches, compared := regexp.MustCompile(pattern), map[ast.Node]bool{}
	inspect(t, dir, except, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.BinaryExpr:
			compared[node.X], compared[node.Y] = node.Op != token.ADD, node.Op != token.ADD
		case *ast.CaseClause:
			for _, value := range node.List {
				compared[value] = true
			}
		case *ast.BasicLit:
			if !compared[node] {
				words = append(words, matches.FindAllString(literal(node), -1)...)
			}
		}
		return true
	})
	return words
}

const identifier = `^[A-Z][A-Za-z0-9]+$`

func TestConditionsAndReasons(t *testing.T) {
	// These packages only read conditions.
	words := append(spoken(t, "pkg", identifier, "account", "diagnose", "evidence", "plugin"), spoken(t, "internal", identifier)...)
	// A controller's name gives the condition for its errors.
	inspect(t, "pkg", nil, func(node ast.Node) bool {
		if spec, ok := node.(*ast.CompositeLit); ok && spec.Type != nil && types.ExprString(spec.Type) == "control.Spec" {
			words = append(words, field(spec, "Name")+"Degraded")
		}
		return true
	})
	pinned(t, "conditions.txt", words)
	pinned(t, "reasons.txt", words)
}

func TestFindings(t *testing.T) {
	pinned(t, "findings.txt", spoken(t, "pkg/diagnose", identifier))
}

func TestRoutes(t *testing.T) {
	pinned(t, "routes.txt", spoken(t, "pkg", `^(GET|POST) /\S*$`))
}

// field is the string that a composite literal gives to a field.
func field(of *ast.CompositeLit, name string) string {
	for _, element := range of.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok && types.ExprString(pair.Key) == name {
			return literal(pair.Value)
		}
	}
	return ""
}

func TestMetrics(t *testing.T) {
	var facts []string
	for _, line := range spoken(t, "pkg", `# TYPE \w+ \w+`) {
		facts = append(facts, strings.TrimPrefix(line, "# TYPE ")+" []")
	}
	constructor := regexp.MustCompile(`^metrics\.New(Gauge|Counter|Histogram|Summary)(Vec)?$`)
	inspect(t, "pkg", nil, func(node ast.Node) bool {
		call, ok := node.(*ast.CallExpr)
		if !ok {
			return true
		}
		if kind := constructor.FindStringSubmatch(types.ExprString(call.Fun)); kind != nil {
			var name string
			var labels []string
			ast.Inspect(call, func(node ast.Node) bool {
				if options, ok := node.(*ast.CompositeLit); ok && name == "" {
					name = field(options, "Name")
					return false
				} else if label := literal(node); label != "" {
					labels = append(labels, label)
				}
				return true
			})
			facts = append(facts, fmt.Sprint(name, " ", strings.ToLower(kind[1]), " ", labels))
		}
		return true
	})
	pinned(t, "metrics.txt", facts)
}

// The released operator does not rebuild a member whose data is in a state that it does not know.
func TestDataGainsNoState(t *testing.T) {
	var states []string
	inspect(t, "pkg", nil, func(node ast.Node) bool {
		if spec, ok := node.(*ast.ValueSpec); ok && spec.Type != nil && slices.Contains([]string{"Data", "cluster.Data"}, types.ExprString(spec.Type)) {
			for _, value := range spec.Values {
				if state := literal(value); state != "" {
					states = append(states, state)
				}
			}
		}
		return true
	})
	if slices.Sort(states); !slices.Equal(states, []string{"damaged", "empty", "foreign", "intact", "stale"}) {
		t.Errorf("cluster.Data has the values %q. Put a new fact in a field of its own.", states)
	}
}
