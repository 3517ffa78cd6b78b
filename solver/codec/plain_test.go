package codec

import (
	"slices"
	"testing"
)

func TestPlainRowsStopAtAnyOtherLine(t *testing.T) {
	const plain = "1 22\n-3\t1234567 \n12345678 -123456789012\r\n0 007\n"
	want := []int64{1, 22, -3, 1234567, 12345678, -123456789012, 0, 7}
	for _, other := range []string{"", "1 2", "1\n2\n", "1 2 3\n", "1  2\n", " 1 2\n", "1,2\n", "1 -\n", "1 2-\n", "1 2.5\n", "1-2\n", "- 1\n", "\n", "1 1234567890123\n", "1 2\r3\n"} {
		for _, after := range []string{"", "and some words after it\n"} {
			into := make([]int64, 20)
			if lines, size := plainRows([]byte(plain+other+after), into, 2); lines != 4 || size != len(plain) || !slices.Equal(into[:8], want) {
				t.Errorf("before %q, it takes %d lines in %d bytes: %v", other, lines, size, into)
			}
		}
	}
}

func TestPlainRowsTakeSingleDigitsWithNoOtherByte(t *testing.T) {
	const line = "1 0 9 4 5 6 7 8 23\n"
	into := make([]int64, 9)
	if lines, _ := plainRows([]byte(line), into, 9); lines != 1 || !slices.Equal(into, []int64{1, 0, 9, 4, 5, 6, 7, 8, 23}) {
		t.Errorf("it reads %d lines: %v", lines, into)
	}
	for at := range 8 {
		for b := range 256 {
			text := []byte(line)
			text[at] = byte(b)
			want := at%2 == 0 && b >= '0' && b <= '9' || at%2 == 1 && (b == ' ' || b == '\t')
			if lines, _ := plainRows(text, into, 9); (lines == 1) != want {
				t.Errorf("%q gives %d lines", text, lines)
			}
		}
	}
}
