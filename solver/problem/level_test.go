package problem

import (
	"strings"
	"testing"
)

func TestParseLevel(t *testing.T) {
	for i, text := range []string{"easy", " Medium ", "HARD", "expert"} {
		if got, err := ParseLevel(text); err != nil || got != Easy+Level(i) {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "master", "1"} {
		if got, err := ParseLevel(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestParseSize(t *testing.T) {
	for text, want := range map[string]Size{
		"7x9": {7, 9}, "7×9": {7, 9}, "7 9": {7, 9}, " 7 X 9 ": {7, 9}, "7": {7, 7}, "4x50": {4, 50},
	} {
		if got, err := ParseSize(text); err != nil || got != want {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "3", "51x5", "5x3", "7x", "x7", "-7", "7x9x2", "7.5", "big", "99999999999999999999x5"} {
		if _, err := ParseSize(text); err == nil || !strings.Contains(err.Error(), "4 to 50") {
			t.Errorf("%q: %v", text, err)
		}
	}
}
