package plugin

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/quorate-io/quorate/pkg/diagnose"
)

// table lines up rows, whose cells may hold any text.
func table(rows ...[]string) string {
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for i, cell := range row {
			row[i] = strings.Join(strings.Fields(diagnose.Plain(cell)), " ")
		}
		fmt.Fprintln(w, strings.TrimRight(strings.Join(row, "\t"), "\t"))
	}
	_ = w.Flush() // A builder takes all.
	return text.String()
}

// abridge lists the first few words, and counts the rest.
func abridge(words []string, shown int) string {
	if len(words) > shown {
		words = append(slices.Clone(words[:shown]), fmt.Sprintf("and %d more", len(words)-shown))
	}
	return strings.Join(words, ", ")
}
