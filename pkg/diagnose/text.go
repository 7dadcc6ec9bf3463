package diagnose

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/quorate-io/quorate/pkg/names"
)

const maxText = 1500

// Plain makes foreign text safe for a terminal: one line, with nothing that moves the cursor or reorders letters.
func Plain(text string) string {
	var out strings.Builder
	for _, r := range strings.ReplaceAll(strings.TrimSpace(text), "\r\n", "\n") {
		switch {
		case out.Len() >= maxText:
			return out.String() + "..."
		case r == '\n':
			out.WriteString("; ")
		case r == '\t':
			out.WriteByte(' ')
		case unicode.IsGraphic(r):
			out.WriteRune(r)
		default:
			out.WriteString(strings.Trim(fmt.Sprintf("%+q", r), "'"))
		}
	}
	return out.String()
}

var objectName = regexp.MustCompile(`^[a-z0-9][a-z0-9.-]*$`)

// arg keeps a name that no object could have out of a command that the admin may paste.
func arg(name string) string {
	if objectName.MatchString(name) {
		return name
	}
	return "NAME"
}

func logsCommand(node string) string {
	return fmt.Sprintf("`oc logs -n %s etcd-%s -c etcd`", names.Namespace, arg(node))
}
