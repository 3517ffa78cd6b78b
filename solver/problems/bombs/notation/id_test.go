package notation

import (
	"strings"
	"testing"
)

// Ids are kept for ever in chat histories and notes, so these must never change.
var goldenIDs = map[string]string{
	"*":                 "1x1-2m",
	"#":                 "1x1-nd",
	"*x*##/**x**/*#x#*": "3x5-5v54k3",
	"***/**x/**#/*x*/*xx/*x#/*#*/*#x/*##/x**/x*x/x*#/xx*/xxx/xx#/x#*/x#x/x##/#**/#*x/#*#/#x*/#xx/#x#/##*/##x/###": "27x3-23456789bcdfghjklmnpqrstvwxy",
}

func TestGoldenIDs(t *testing.T) {
	for rows, id := range goldenIDs {
		b := mustBoard(t, rows)
		if got := ID(b); got != id {
			t.Errorf("%s has the id %s, want %s", rows, got, id)
		}
		if got, err := ParseID(" " + strings.ToUpper(id) + "\n"); err != nil || got.String() != b.String() {
			t.Errorf("%s gives %q, %v; want %s", id, got, err, rows)
		}
	}
}

func TestOneTypoInAnIDIsCaught(t *testing.T) {
	id := ID(mustBoard(t, "*x*##/**x**/*#x#*/x#**x"))
	typos := []string{id[:len(id)-1], id + "2", "5x4" + id[3:], "0x0-2", "99999999999x1-2", ""}
	for i := range len(id) {
		for _, c := range idDigits + "01aeiou" {
			typos = append(typos, id[:i]+string(c)+id[i+1:])
		}
		if i > 0 {
			typos = append(typos, id[:i-1]+id[i:i+1]+id[i-1:i]+id[i+1:])
		}
	}
	for _, typo := range typos {
		if _, err := ParseID(typo); err == nil && typo != id {
			t.Errorf("%s passes for %s", typo, id)
		}
	}
}

func TestReaderTakesIDs(t *testing.T) {
	const rows = "*x*##/**x**/*#x#*"
	id, grid := goldenIDs[rows], strings.ReplaceAll(rows, "/", "\n")
	for text, want := range map[string]string{
		id:                           rows,
		"```" + id + "\n```":         rows,
		"what about `" + id + "`?":   rows,
		"try " + id + ".":            rows,
		id + "\n1 1\n#\n" + id:       rows + " # " + rows,
		id + " " + goldenIDs["#"]:    rows + " #",
		"Board " + id + "\n" + grid:  rows,
		grid + "\n\nIts id is " + id: rows,
		"a 3x3-grid:\n*#":            "*#",
	} {
		if got, err := read(text, Options{}); err != nil || sketch(got) != want {
			t.Errorf("%q gives %q, %v; want %q", text, sketch(got), err, want)
		}
	}
}
