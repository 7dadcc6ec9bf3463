package causes

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"
)

// Serving is what etcd logs once it has started. No exit before that matters any more.
const Serving = "ready to serve client requests"

// etcd warns of a lock also when it is only slow, and then goes on to open the file.
const flocked, opened = "is flocked", "opened backend db"

// Weight is what a log line may tell of.
type Weight int

// The weights. Grave lines are errors and all plain text, and Warned ones are warnings about peers.
const (
	Light Weight = iota
	Grave
	Warned
)

// Sieve picks the lines that the catalogue is tried on, so that its size costs no time on a large log.
type Sieve struct{ dumping bool }

// Weigh takes each line of one log in turn.
func (s *Sieve) Weigh(line []byte) Weight {
	head := line[:min(len(line), 240)]
	has := func(words string) bool { return bytes.Contains(head, []byte(words)) }
	_, level, structured := bytes.Cut(head[:min(len(head), 64)], []byte(`{"level":"`))
	// The stacks that follow a panic would push it out.
	s.dumping = !structured && !has(" | ") && (s.dumping || has("goroutine "))
	is := func(name string) bool { return bytes.HasPrefix(level, []byte(name)) }
	// A removal, a lock and a bad flag are only warnings, although etcd does not run on.
	mildWarning := func() bool { return is("warn") && !has(`"server error"`) && !has("flocked") && !has("flags") }
	switch {
	case is("info") && (has(flocked) || has(opened)):
		return Grave
	case s.dumping, is("info"), is("debug"), has("took too long"):
		return Light
	case !structured && (has(" I | ") || has(" N | ") || has(" INFO: ")):
		return Light
	case mildWarning(), has(" W | "), has(" | embed: rejected"):
		if has("rafthttp") || has("peer") || has("rejected connection") && !has("on client endpoint") {
			return Warned
		}
		return Light
	}
	return Grave
}

// Line is a line of a log, with or without the kubelet's stamp.
type Line struct {
	At   time.Time
	Text string
}

const (
	// oneExit is how long before its last line etcd may have logged the true reason.
	oneExit = 10 * time.Second
	// outlived is how long etcd must go on after such a line for it to be past. Without a quorum it never says that it serves.
	outlived = time.Minute
)

// LastWords picks those of the last exit out of grave lines. In both the newest comes last. Ran is when etcd last logged anything.
func LastWords(lines []Line, ran time.Time) (words []string) {
	var ended *time.Time
	unlocked := false
	for _, line := range slices.Backward(lines) {
		entry := Read(line.Text)
		unlocked = unlocked || entry.Words == opened
		if unlocked && strings.Contains(entry.Words, flocked) {
			continue
		}
		if ended == nil && ran.Sub(line.At) <= outlived {
			if _, _, known := Exits.Match([]string{entry.Words}); entry.Fatal || known {
				ended = &line.At
			}
		}
		if ended != nil && ended.Sub(line.At) <= oneExit {
			words = append(words, entry.Words)
		}
	}
	slices.Reverse(words)
	return words
}

// Entry is a log line without its trimmings.
type Entry struct {
	// Words are the message and its error. Other fields may hold what users chose, such as keys.
	Words string
	// Fatal is true if the program ends on it.
	Fatal bool
	// HasError is true if Words end in an error.
	HasError bool
}

// Read takes a line of etcd 3.4 to 3.7 or of a start script, with or without the kubelet's stamp.
func Read(line string) Entry {
	var fields struct{ Level, Msg, Error string }
	if at := strings.Index(line, `{"level"`); at >= 0 {
		// A line that was cut short within its stack trace is closed again.
		text, _, cut := strings.Cut(line[at:], `,"stacktrace":`)
		if cut {
			text += "}"
		}
		if json.Unmarshal([]byte(text), &fields) == nil {
			return Entry{
				Words: strings.TrimSuffix(fields.Msg+": "+fields.Error, ": "),
				Fatal: fields.Level == "fatal" || fields.Level == "panic", HasError: fields.Error != "",
			}
		}
	}
	if stamp, rest, _ := strings.Cut(line, " "); strings.HasSuffix(stamp, "Z") {
		line = cmp.Or(rest, line)
	}
	fatal := strings.HasPrefix(line, "panic: ") || strings.HasPrefix(line, "fatal error: ") || strings.Contains(line, " C | ")
	return Entry{Words: line, Fatal: fatal}
}
