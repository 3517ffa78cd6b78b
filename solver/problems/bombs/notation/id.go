package notation

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// idDigits has no vowels, so that an id spells no word, and none of 0, 1, o, i.
// Its length is prime, so the check character catches any one wrong character
// and any two neighbours swapped. Ids last for ever: none of this may change.
const (
	idDigits      = "23456789bcdfghjklmnpqrstvwxyz"
	cellsPerDigit = 3
	cellDigits    = 27 // the digits that can stand for cells
)

// ID gives a short name that holds the whole board, such as 3x5-5v54k3.
//
// After the size and a hyphen, each character holds three cells in reading order
// as a number in base 3 (empty 0, soft 1, hard 2; the last is filled up with
// empty cells). The final character is a check on the size and the others.
func ID(b *board.Board) string {
	cells := append(b.Cells(), bytes.Repeat([]byte{byte(board.Empty)}, cellsPerDigit-1)...)
	id := fmt.Appendf(make([]byte, 0, len(cells)/cellsPerDigit+24), "%dx%d-", b.Rows(), b.Cols())
	check := addCheck(addCheck(0, b.Rows()), b.Cols())
	for ; len(cells) >= cellsPerDigit; cells = cells[cellsPerDigit:] {
		value := 9*idValue[cells[0]] + 3*idValue[cells[1]] + idValue[cells[2]]
		id, check = append(id, idDigits[value]), addCheck(check, value)
	}
	return string(append(id, idDigits[closeCheck(check)]))
}

var idValue = [256]int{board.Soft: 1, board.Hard: 2}

func addCheck(check, value int) int { return (2*check + value) % len(idDigits) }

// closeCheck gives the value that brings the running check to 0.
func closeCheck(check int) int { return (len(idDigits) - addCheck(check, 0)) % len(idDigits) }

// ParseID gives the board that an id names. Case does not matter.
func ParseID(id string) (*board.Board, error) {
	rows, cols, body, ok := splitID(strings.TrimSpace(paste.FoldString(id)))
	if !ok {
		return nil, failure(message.New("read.not_an_id", paste.Shown(id)))
	}
	mistyped := func(cause message.Message) (*board.Board, error) {
		return nil, failure(message.New("read.id_mistyped", paste.Shown(id), cause))
	}
	if min(rows, cols) < 1 {
		return mistyped(message.New("read.id_side"))
	}
	if want := idLength(rows, cols); int64(len(body)) != want {
		return mistyped(message.New("read.id_length", message.Count(len(body)), want))
	}
	cells := make([]byte, 0, cellsPerDigit*len(body))
	check := addCheck(addCheck(0, rows), cols)
	for i := range len(body) {
		value := strings.IndexByte(idDigits, lower(body[i]))
		if value < 0 || value >= cellDigits && i < len(body)-1 {
			return mistyped(message.New("read.id_character", paste.Shown(body[i:i+1])))
		}
		check = addCheck(check, value)
		cells = append(cells, byte(cellKinds[value/9%3]), byte(cellKinds[value/3%3]), byte(cellKinds[value%3]))
	}
	filler := cells[rows*cols : len(cells)-cellsPerDigit]
	if check != 0 || strings.Trim(string(filler), string(board.Empty)) != "" {
		return mistyped(message.New("read.id_check"))
	}
	return board.NewBoard(rows, cols, cells[:rows*cols])
}

// idLength is the number of characters after the hyphen.
func idLength(rows, cols int) int64 {
	return (int64(rows)*int64(cols)+cellsPerDigit-1)/cellsPerDigit + 1
}

var idShape = lazy(`^(\d+)[xX](\d+)-`)

// splitID takes apart a word that has the shape of an id, sound or not.
func splitID(word string) (rows, cols int, body string, ok bool) {
	m := idShape().FindStringSubmatch(word)
	if m == nil {
		return 0, 0, "", false
	}
	body = word[len(m[0]):]
	return atoi(m[1]), atoi(m[2]), body, body != "" && paste.Span(body, func(c byte) bool { return isDigit(c) || isLetter(c) }) == len(body)
}

// idIn gives the id that a word has the shape of.
func idIn(word []byte) (id string, ok bool) {
	if bytes.IndexByte(word, '-') > 0 {
		id = strings.TrimRight(string(word), ".:?!")
		_, _, _, ok = splitID(id)
	}
	return id, ok
}

// nearlyID tells an id with one typo at most from a word such as "3x3-grid".
func nearlyID(id string) bool {
	rows, cols, body, _ := splitID(id)
	foreign := 0
	for _, c := range strings.ToLower(body) {
		foreign += count(!strings.ContainsRune(idDigits, c))
	}
	return foreign == 0 && rows > 0 || foreign == 1 && len(body) > 4 && int64(len(body)) == idLength(rows, cols)
}
