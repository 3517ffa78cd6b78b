package codec

import (
	"encoding/binary"
	"strconv"
	"testing"
)

func TestDigitsEndAtAnyOtherByte(t *testing.T) {
	for _, number := range []string{"90817263", "99999999", "00000001"} {
		for n := range len(number) + 1 {
			for stop := range 256 {
				if stop >= '0' && stop <= '9' {
					continue
				}
				text := binary.LittleEndian.Uint64(append(append([]byte(number[:n]), byte(stop)), number...))
				if got := leadingDigits(text); got != n {
					t.Fatalf("%d digits in %q before byte %d", got, number[:n], stop)
				}
				if want, _ := strconv.Atoi(number[:n]); n > 0 && digitsValue(text, n) != want {
					t.Fatalf("%q before byte %d reads as %d", number[:n], stop, digitsValue(text, n))
				}
			}
		}
	}
}
