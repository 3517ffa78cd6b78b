package terminal

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
)

const left, up, backspace = "\x1b[D", "\x1b[A", "\x7f"

func TestKeysBecomeLines(t *testing.T) {
	for typed, want := range map[string][]string{
		"帮x助" + left + backspace + "\r": {"帮助"},
		"one\r\r" + up + "!\r":          {"one", "", "one!"},
		"*\t#\r\nx*\n":                  {"*\t#", "x*"},
		"one\r\x04two\r":                {"one"},
		"one\rtw\x03o\r":                {"one", "interrupted"},
	} {
		var got []string
		e := &editor{out: io.Discard, columns: func() int { return 80 }}
		err := e.readLines(strings.NewReader(typed), func() { got = append(got, "interrupted") }, func(line string) bool {
			got = append(got, line)
			return true
		})
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gives %q, %v", typed, got, err)
		}
	}
}

// onRead runs when all that was typed before it has been taken.
type onRead func()

func (do onRead) Read([]byte) (int, error) { do(); return 0, io.EOF }

func TestAPostLeavesTheTypedLineAndItsCursor(t *testing.T) {
	for columns, want := range map[int]string{
		80: "\r             \rTime is up.\r\nyou> 开始练习\ryou> 开始练",
		8:  "\r       \rTime is up.\r\n 开始练\r 开始练",
	} {
		var out strings.Builder
		e := &editor{out: &out, columns: func() int { return columns }, prompt: "you> "}
		var got string
		post := onRead(func() {
			out.Reset()
			fmt.Fprintln(e, "Time is up.")
			got = out.String()
		})
		if err := e.readLines(io.MultiReader(strings.NewReader("开始练习"+left), post), nil, nil); err != nil || got != want {
			t.Errorf("%d columns: %q, %v", columns, got, err)
		}
	}
}
