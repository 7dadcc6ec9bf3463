package mend

import (
	"bytes"
	"encoding/binary"
	"testing"
)

// What a crash leaves of a file never becomes its spare.
func FuzzJudge(f *testing.F) {
	f.Add(byte(0), []byte(`{"a":[1]}`), uint16(4))
	f.Add(byte(1), []byte(oneCA+otherCA), uint16(len(oneCA)+3))
	f.Add(byte(2), []byte("a: 1\nb: 2\n"), uint16(5))
	paths := []string{"a.json", "a.crt", "a.yaml", "script"}
	f.Fuzz(func(t *testing.T, kind byte, text []byte, written uint16) {
		a := file{path: paths[int(kind)%len(paths)]}
		if !a.whole(text) || len(text) == 0 || bytes.Contains(text, []byte("PRIVATE KEY-----")) {
			return
		}
		spare := content{is: present, text: text}
		if next := a.judge(spare, spare); next != leave {
			t.Fatalf("for an unchanged file: %s", next)
		}
		zeroed := make([]byte, len(text))
		copy(zeroed, text[:int(written)%len(text)])
		if next := a.judge(content{is: present, text: zeroed}, spare); next != restore {
			t.Fatalf("for %q: %s", zeroed, next)
		}
	})
}

func FuzzELF(f *testing.F) {
	program := make([]byte, 64+56)
	copy(program, "\x7fELF\x02\x01")
	binary.LittleEndian.PutUint64(program[32:], 64)
	program[54], program[56], program[64+32] = 56, 1, byte(len(program))
	f.Add(program, uint16(100))
	f.Add([]byte("#!/bin/sh\n"), uint16(0))
	f.Fuzz(func(t *testing.T, program []byte, cut uint16) {
		whole := func(text []byte) bool {
			is, _ := wholeELF(bytes.NewReader(text), uint64(len(text)))
			return is
		}
		if all, part := whole(program), whole(program[:min(int(cut), len(program))]); part && !all {
			t.Fatal("a program is cut, and a part of it is whole")
		}
	})
}
