package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

const mostSheets = 100

// uncomputed stands for a formula whose result was not saved, so that it is not taken for an empty cell.
const uncomputed = "#FORMULA!"

var shownAsText = paste.Lazy(`(?i)\d[:/-]\d|\d\.\d+\.|[年月周期]|\b(?:` + months + "|" + weekdays + `)|^(?:true|false|0\d+)$`)

// readWorkbook reads the only sheet that has a table, or the one that is wanted, by its number or name.
func (g *grid) readWorkbook(data []byte, wanted string) error {
	book, err := openWorkbook(data, g.limits)
	if err != nil {
		return err
	}
	defer book.Close() //nolint:errcheck // it is all in memory
	sheets := book.GetSheetList()
	if len(sheets) > mostSheets {
		return message.New("table.bad_workbook")
	}
	ask := &Question{Option: "columns", Ask: message.New("table.which_sheet")}
	var chosen *grid
	var others []string
	for i, name := range sheets {
		visible, _ := book.GetSheetVisible(name)
		named := wanted == strconv.Itoa(i+1) || Key(wanted) == Key(name)
		if !named && (wanted != "" || !visible) {
			others = append(others, message.Quoted(name))
			continue
		}
		next := &grid{ctx: g.ctx, limits: g.limits, padded: true, probe: g.probe}
		// A fault in one sheet counts only if that is the one to read.
		if next.err = next.readSheet(book, name, sheetPart(book, i)); next.err == nil && !slices.ContainsFunc(next.rows, func(r row) bool { filled, _ := next.fill(r); return filled > 1 }) {
			if len(next.rows) > 0 {
				others = append(others, message.Quoted(name))
			}
			continue
		}
		if chosen = next; len(ask.Answers) < mostAnswers {
			ask.Answers = append(ask.Answers, Answer{strconv.Itoa(i+1) + "!", message.Join(message.Quoted(name))})
		}
	}
	switch {
	case chosen == nil && wanted != "":
		return message.New("table.no_sheet", message.Quoted(wanted))
	case chosen == nil:
		return ErrNoTable
	case len(ask.Answers) > 1:
		return ask
	case chosen.err != nil:
		return chosen.err
	}
	g.text.WriteString(chosen.text.String())
	g.ends, g.rows, g.width, g.open, g.padded = chosen.ends, chosen.rows, chosen.width, chosen.open, true
	g.merged, g.notes = chosen.merged, chosen.notes
	if others != nil {
		g.note("table.other_sheets", message.List(others, mostListed))
	}
	return nil
}

// readSheet takes a date as it is shown, and a number as it is stored, since its format may hide digits.
func (g *grid) readSheet(book *excelize.File, name string, part []byte) error {
	formulas, err := uncomputedCells(part)
	if err != nil {
		return err
	}
	shown, err1 := book.Rows(name)
	stored, err2 := book.Rows(name)
	if cmp.Or(err1, err2) != nil { // a chart has no cells
		return nil //nolint:nilerr // so it holds no table
	}
	g.limits.Bytes, g.merged = min(g.limits.Bytes, Chat.Bytes), mergedCells(part)
	var hidden []string
	for line := 1; shown.Next() && stored.Next() && g.err == nil; line++ {
		isHidden := shown.GetRowOpts().Hidden
		cells, err1 := shown.Columns()
		raw, err2 := stored.Columns(excelize.Options{RawCellValue: true})
		if cmp.Or(err1, err2) != nil {
			return message.New("table.bad_workbook")
		}
		for c, value := range raw {
			if n, err := strconv.ParseFloat(value, 64); err == nil && (c >= len(cells) || cells[c] != value && !shownAsText().MatchString(cells[c]) || len(value) > 16 && cells[c] == value && strings.Contains(value, ".")) {
				value = strconv.FormatFloat(n, 'g', 15, 64) // a spreadsheet's own precision
			} else if formulas[spot{c, line}] {
				value = uncomputed
			} else if c < len(cells) {
				value = cells[c]
			}
			g.add(value)
		}
		if isHidden && g.filled {
			hidden = append(hidden, strconv.Itoa(line))
		}
		g.addRow(line)
	}
	if hidden != nil {
		g.note("table.hidden", message.List(hidden, mostListed))
	}
	if cmp.Or(shown.Error(), stored.Error()) != nil {
		return message.New("table.bad_workbook")
	}
	return g.err
}

// spreadMerged gives a merged cell's content to each cell that it covers below the heading.
// One that starts among the names and runs across is a title.
func (r *reader) spreadMerged() error {
	changed, room := map[int][]string{}, r.limits.Pairs
	for _, corners := range r.merged {
		from, to := corners[0], corners[1]
		first, found := slices.BinarySearchFunc(r.body, from.line, func(row row, line int) int { return int(row.line) - line })
		if !found || from.column < r.left || from.column == r.left && to.column > r.left {
			continue
		}
		for i := first; i < len(r.body) && int(r.body[i].line) <= to.line; i++ {
			if changed[i] == nil {
				changed[i], room = make([]string, r.width), room-r.width
				copy(changed[i], r.cells(r.body[i]))
			}
			for c := from.column; c <= min(to.column, r.width-1); c++ {
				changed[i][c], room = r.cell(r.body[first], from.column), room-1
			}
			if room--; room < 0 {
				return r.limits.manyPairs()
			}
		}
	}
	for i, cells := range changed {
		r.body[i] = r.rewritten(r.body[i], cells)
	}
	if len(changed) > 0 {
		r.recount()
	}
	return nil
}
