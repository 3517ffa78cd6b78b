package message

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"
	numbers "golang.org/x/text/message"
)

// Quoted makes a person's words fit to stand inside one line of a reply.
func Quoted(text string) string { return Clip(OneLine(text), 32) }

// OneLine is Quoted, at any length.
func OneLine(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "?"), func(r rune) bool {
		return r == '`' || unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	}), " ")
}

// Clip shortens text to so many characters.
func Clip(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return string([]rune(text)[:limit-1]) + "…"
}

// Duration gives a duration as people type it: "2m", "1m30s".
func Duration(d time.Duration) string {
	if day := 24 * time.Hour; d > day && d%day == 0 {
		return fmt.Sprint(int(d/day), "d")
	}
	text := d.Round(time.Second).String()
	if strings.HasSuffix(text, "m0s") {
		text = strings.TrimSuffix(text, "0s")
	}
	if strings.HasSuffix(text, "h0m") {
		text = strings.TrimSuffix(text, "0m")
	}
	return text
}

// Count is n as an argument, with commas if it is large: 4,000,000.
func Count(n int) any {
	if n < 1000 {
		return n
	}
	return numbers.NewPrinter(language.English).Sprint(n)
}
