// Package cell keeps people's words as they are in a CSV that a spreadsheet will open.
package cell

import "strings"

// ByteOrderMark starts a file. Without it, Excel misreads names outside ASCII.
const ByteOrderMark = "\ufeff"

// AsText keeps a spreadsheet from running a cell as a formula.
func AsText(text string) string {
	if strings.IndexAny(text, "=+-@\t\r＝＋－＠") == 0 {
		return "'" + text
	}
	return text
}
