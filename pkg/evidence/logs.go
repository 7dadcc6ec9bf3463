package evidence

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/causes"
)

// Sign is a kind of log line that tells of a fault.
type Sign string

// The signs.
const (
	SlowSync  Sign = "slow-sync"
	Full      Sign = "full"
	Corrupted Sign = "corrupted"
	V2Content Sign = "v2-content"
	LostData  Sign = "lost-data"
	// Diverged is a member that does not start because its data differs from its peers'.
	Diverged Sign = "diverged"
	// Alarms is our agent's list of the alarms that are raised, and Healing its word on NOSPACE.
	Alarms  Sign = "alarms"
	Healing Sign = "healing"
	// Start is the line that names etcd's version.
	Start Sign = "start"
	// Serving is etcd's word that it has started.
	Serving Sign = "serving"
	// Added is etcd's word that a member has been added.
	Added Sign = "added"
	// Grave and Warned are the other lines that may tell of a fault: errors with all plain text, and warnings about peers.
	Grave  Sign = "grave"
	Warned Sign = "warned"
)

const (
	maxSightings = 200
	maxElections = 1000
	maxQuote     = 1200
)

// Line is a line of a log. At is zero if it has no time.
type Line struct {
	At   time.Time
	Text string
}

// Election is a term that had a leader.
type Election struct {
	At     time.Time
	Leader cluster.ID
	// Handover is true if the leader before gave way on purpose.
	Handover bool
}

// Log sums up the logs of one pod.
type Log struct {
	// Signs holds the latest lines of each kind in each file.
	Signs     map[Sign][]Line
	Elections map[uint64]Election
	// Last is the time of the last line, and Ran that of the last one from etcd itself.
	Last, Ran time.Time
}

// Latest returns the newest line of a kind.
func (l *Log) Latest(sign Sign) (latest Line, found bool) {
	if l == nil {
		return latest, false
	}
	for _, line := range l.Signs[sign] {
		if !line.At.Before(latest.At) {
			latest, found = line, true
		}
	}
	return latest, found
}

var weights = [...]Sign{causes.Grave: Grave, causes.Warned: Warned}

type phrase struct {
	words []byte
	sign  Sign
}

// messages are found in the message of a structured line, and faults anywhere in a warning or an unstructured line.
var (
	messages = []phrase{
		{[]byte("slow fdatasync"), SlowSync}, {[]byte("starting an etcd server"), Start}, {[]byte(causes.Serving), Serving},
		{[]byte("added member"), Added},
	}
	faults = []phrase{
		{[]byte(causes.Serving), Serving}, {[]byte(" etcd's alarms: "), Alarms}, {[]byte(" NOSPACE: "), Healing}, {[]byte("wal: sync duration of"), SlowSync},
		{[]byte("etcdserver: no space"), Full}, {[]byte("database space exceeded"), Full}, {[]byte("exceeded backend quota"), Full},
		{[]byte("etcdserver: corrupt cluster"), Corrupted}, {[]byte("hash mismatch"), Corrupted},
		{[]byte("disallowed custom content in v2store"), V2Content}, {[]byte("illegal v2store content"), V2Content},
		{[]byte("is out of range [lastIndex"), LostData}, {[]byte("permanently removed from the cluster"), LostData},
		{[]byte("has already been bootstrapped"), LostData}, {[]byte("found data inconsistency with peers"), Diverged},
		{[]byte("conflict with committed entry"), Diverged}, {[]byte("disallowed v2 WAL"), V2Content},
	}
	elected  = regexp.MustCompile(`(?:elected leader|changed leader from \w+ to) ([0-9a-f]{1,16}) at term (\d{1,19})`)
	handover = regexp.MustCompile(`\[term (\d{1,19})\] (?:received MsgTimeoutNow|starts to transfer leadership)`)
	ownTime  = regexp.MustCompile(`(\d{4})[-/](\d\d)[-/](\d\d)[T ](\d\d:\d\d:\d\d)`)
)

// AgentContainer logs beside etcd. Its errors are none of etcd's.
const AgentContainer = "etcd-agent"

// Add sums up one more file of a container's. Its lines may begin with the kubelet's stamp.
func (l *Log) Add(container string, r io.Reader) error {
	if l.Signs == nil {
		l.Signs, l.Elections = map[Sign][]Line{}, map[uint64]Election{}
	}
	var last, ran []byte
	signs := map[Sign][]Line{}
	var sieve causes.Sieve
	keep := func(sign Sign, line []byte) {
		if sign == "" {
			return
		}
		// Dropping half at a time keeps a flood of these cheap.
		if len(signs[sign]) == 2*maxSightings {
			signs[sign] = append(signs[sign][:0], signs[sign][maxSightings:]...)
		}
		// A panic has no time of its own.
		at := timeOf(line)
		if at.IsZero() {
			at = timeOf(last)
		}
		signs[sign] = append(signs[sign], Line{at, quote(line)})
	}
	err := eachLine(r, func(line []byte, first bool) error {
		if !first || len(line) < len("2006-01-02T15:04:05") {
			return nil
		}
		keep(l.classify(line), line)
		if container != AgentContainer {
			keep(weights[sieve.Weigh(line)], line)
		}
		if line[0] == '{' || line[0] == '2' {
			last = append(last[:0], line[:min(len(line), 100)]...)
		}
		if bytes.Contains(line[:min(len(line), 64)], []byte(`{"level":"`)) {
			ran = append(ran[:0], line[:min(len(line), 100)]...)
		}
		return nil
	})
	for sign, lines := range signs {
		all := append(l.Signs[sign], lines[max(0, len(lines)-maxSightings):]...)
		l.Signs[sign] = all[max(0, len(all)-4*maxSightings):]
	}
	if at := timeOf(last); at.After(l.Last) {
		l.Last = at
	}
	if at := timeOf(ran); at.After(l.Ran) {
		l.Ran = at
	}
	return err
}

// classify runs on every line of gigabytes, so it looks at as little of each as it can.
func (l *Log) classify(line []byte) Sign {
	head := line[:min(len(line), 320)]
	before, message, structured := bytes.Cut(head, []byte(`"msg":"`))
	if structured {
		if end := bytes.IndexByte(message, '"'); end >= 0 {
			message = message[:end]
		}
		for _, p := range messages {
			if bytes.HasPrefix(message, p.words) {
				return p.sign
			}
		}
	} else {
		message = head
	}
	if bytes.Contains(message, []byte("term ")) {
		l.noteElection(line, message)
	}
	// These two are nearly all of a large log. The second also quotes keys, which users choose.
	if structured && bytes.Contains(before, []byte(`"level":"info"`)) || bytes.Contains(message, []byte("took too long")) {
		return ""
	}
	for _, p := range faults {
		if bytes.Contains(line, p.words) {
			return p.sign
		}
	}
	return ""
}

func (l *Log) noteElection(line, message []byte) {
	var term uint64
	if match := elected.FindSubmatch(message); match != nil {
		term, _ = strconv.ParseUint(string(match[2]), 10, 64)
		// A member that restarts hears of the same election again.
		if e, at := l.Elections[term], timeOf(line); e.Leader == 0 || at.Before(e.At) {
			e.At = at
			_ = e.Leader.UnmarshalText(match[1])
			l.Elections[term] = e
		}
	} else if match := handover.FindSubmatch(message); match != nil {
		term, _ = strconv.ParseUint(string(match[1]), 10, 64)
		e := l.Elections[term+1]
		e.Handover = true
		l.Elections[term+1] = e
	}
	if len(l.Elections) > 2*maxElections {
		for _, old := range slices.Sorted(maps.Keys(l.Elections))[:maxElections] {
			delete(l.Elections, old)
		}
	}
}

// timeOf prefers the kubelet's stamp to the program's own, which is taken to be in UTC.
func timeOf(line []byte) time.Time {
	line = line[:min(len(line), 100)]
	stamp, _, _ := bytes.Cut(line, []byte(" "))
	if at, err := time.Parse(time.RFC3339Nano, string(stamp)); err == nil {
		return at.UTC()
	}
	var at time.Time
	if m := ownTime.FindSubmatch(line); m != nil {
		at, _ = time.Parse(time.DateTime, fmt.Sprintf("%s-%s-%s %s", m[1], m[2], m[3], m[4]))
	}
	return at
}

func quote(line []byte) string {
	return strings.TrimSpace(string(line[:min(len(line), maxQuote)]))
}
