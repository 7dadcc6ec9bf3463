package mend

import "testing"

func TestJudge(t *testing.T) {
	has := func(text string) content { return content{is: present, text: []byte(text)} }
	none, both := content{is: absent}, oneCA+otherCA
	for name, c := range map[string]struct {
		path        string
		fixed       bool
		live, spare content
		want        step
	}{
		"unchanged":                 {"a.json", false, has("{}"), has("{}"), leave},
		"new":                       {"a.json", false, has("{}"), none, refresh},
		"edited":                    {"a.json", false, has("[1]"), has("{}"), refresh},
		"edited on Windows":         {"a.json", false, has("\ufeff{}\r\n"), has("{}"), refresh},
		"edited badly":              {"a.json", false, has("[1,]"), has("{}"), leave},
		"empty":                     {"a.json", false, has(""), has("{}"), restore},
		"first block lost":          {"a.json", false, has("\x00}"), has("{}"), restore},
		"cut":                       {"a.json", false, has("{"), has("{}"), restore},
		"cut with no spare":         {"a.json", false, has("{"), none, lost},
		"both cut":                  {"a.json", false, has(""), has("{"), lost},
		"both empty":                {"a.json", false, has(""), has(""), lost},
		"spare cut":                 {"a.json", false, has("{}"), has(""), refresh},
		"last CA dropped":           {"a.crt", false, has(oneCA), has(both), refresh},
		"last CA zeroed":            {"a.crt", false, has(oneCA + "\x00"), has(both), restore},
		"cut in a CA":               {"a.crt", false, has(both[:len(both)-50]), has(both), restore},
		"cut in a CA's first line":  {"a.crt", false, has(oneCA + "---"), has(both), restore},
		"YAML cut at a line":        {"a.yaml", false, has("a: 1\n"), has("a: 1\nb: 2\n"), restore},
		"YAML without its newline":  {"a.yaml", false, has("a: 1"), has("a: 1\n"), refresh},
		"JSON manifest, no spare":   {"a.yaml", false, has(`{"a":`), none, lost},
		"a key that may be empty":   {"reason", true, has(""), none, refresh},
		"and stays so":              {"reason", true, has(""), has(""), leave},
		"a private key":             {"a", true, has("-----BEGIN EC PRIVATE KEY-----"), has("b"), drop},
		"removed":                   {"a.json", false, none, has("{}"), drop},
		"never there":               {"a.json", false, none, none, leave},
		"removed from a revision":   {"a.json", true, none, has("{}"), restore},
		"made a link, or too large": {"a.json", true, content{is: foreign}, has("{}"), drop},
		"unreadable":                {"a.json", true, content{}, has("{}"), leave},
		"spare unreadable":          {"a.yaml", true, has("a: 1\n"), content{}, leave},
	} {
		if got := (file{path: c.path, fixed: c.fixed}).judge(c.live, c.spare); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
