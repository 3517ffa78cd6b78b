package paste

import (
	"fmt"
	"strings"
	"testing"
)

func TestNumbersComeCleanWithTheirLines(t *testing.T) {
	for text, want := range map[string]string{
		"2 1\r\n1 2":                             "1:2 1, 2:1 2",
		"> ２　１\n> 1 2 // first edge":             "1:2 1, 2:1 2",
		"```txt\n2 1\n\n1 2```":                  "2:2 1, 4:1 2",
		"/**\n * 2\n * 1 2\n */":                 "2:2, 3:1 2",
		"<pre>2&nbsp;1<br>1 2</pre>":             "1:2 1, 1:1 2",
		"**Sample Input**\n2 1\nOutput:\n7":      "1:Sample Input, 2:2 1, 3:Output: (output), 4:7 (output)",
		"Input   Output\n2 1     7\n1 2     3 4": "1:Input   Output, 2:2 1, 3:1 2",
	} {
		var got []string
		s := NewScanner(strings.NewReader(text), Options{Longest: 100, Data: "0123456789"})
		for line, err := s.Next(); err == nil; line, err = s.Next() {
			if len(line.Text) > 0 {
				got = append(got, fmt.Sprintf("%d:%s%s", line.Number, line.Text, map[bool]string{true: " (output)"}[line.Output]))
			}
		}
		if got := strings.Join(got, ", "); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
