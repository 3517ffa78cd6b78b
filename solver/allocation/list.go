package allocation

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/table"
	"github.com/bombgrid/bombgrid/solver/text/cell"
)

// widestColumn is the most that one long name pushes the others' options to the right.
const widestColumn = 24

// List gives a line to each pair, with its rank or cost.
func (a *Allocation) List() string { return aligned(a.lines(a.People, a.Options)) }

func (a *Allocation) lines(people, options []string) [][]string {
	lines := make([][]string, len(a.Chosen))
	for i, p := range a.Chosen {
		if lines[i] = []string{people[p.Person], options[p.Option]}; a.Weighted() {
			lines[i] = append(lines[i], "("+a.decimal(p.Cost)+")")
		}
	}
	return lines
}

// aligned puts lines of up to three cells in columns.
func aligned(lines [][]string) string {
	var widths [3]int
	for _, line := range lines {
		for i, text := range line {
			widths[i] = min(widestColumn, max(widths[i], uniseg.StringWidth(text)))
		}
	}
	var out strings.Builder
	for _, line := range lines {
		last := len(line) - 1
		for i, text := range line[:last] {
			out.WriteString(text + strings.Repeat(" ", 2+max(0, widths[i]-uniseg.StringWidth(text))))
		}
		out.WriteString(line[last] + "\n")
	}
	return strings.TrimSuffix(out.String(), "\n")
}

// WriteJSON writes one object on a line.
func (a *Allocation) WriteJSON(w io.Writer) error {
	result := struct {
		Count   int         `json:"count"`
		Total   json.Number `json:"total,omitempty"`
		Pairs   [][2]string `json:"pairs"`
		LeftOut []string    `json:"left_out"`
	}{Count: len(a.Chosen), Pairs: [][2]string{}, LeftOut: []string{}}
	if a.Weighted() {
		result.Total = json.Number(a.Total())
	}
	for _, p := range a.Chosen {
		result.Pairs = append(result.Pairs, [2]string{a.People[p.Person], a.Options[p.Option]})
	}
	for _, person := range a.LeftOut() {
		result.LeftOut = append(result.LeftOut, a.People[person])
	}
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	return out.Encode(result)
}

// CSV has a row for everyone, in the table's order, and say words the reasons of those who are left out.
func (a *Allocation) CSV(say func(message.Message) string) []byte {
	rows := make([][4]string, len(a.People))
	for _, p := range a.Chosen {
		rows[p.Person][2] = a.decimal(p.Cost)
	}
	explain := func(people []int32, why message.Message) {
		text := cell.AsText(say(why))
		for _, person := range people {
			rows[person][3] = text
		}
	}
	explain(a.withoutChoices(), a.noChoices())
	for _, s := range a.Shortages {
		explain(s.LeftOut, a.reason(s))
	}
	var file strings.Builder
	file.WriteString(cell.ByteOrderMark)
	out := csv.NewWriter(&file)
	write := func(row [4]string) {
		if cells := row[:]; a.Weighted() {
			_ = out.Write(cells) // a Builder cannot fail
		} else {
			_ = out.Write(append(cells[:2], cells[3]))
		}
	}
	heading := [4]string{"person", "option", "cost", "reason"}
	if a.Buddies {
		heading[1] = "buddy"
	} else if a.Kind == table.Ranks {
		heading[2] = "rank"
	} else if a.Most {
		heading[2] = "score"
	}
	write(heading)
	for person, row := range rows {
		if row[0] = cell.AsText(a.People[person]); a.Given[person] != None {
			row[1] = cell.AsText(a.Options[a.Given[person]])
		}
		write(row)
	}
	out.Flush()
	return []byte(file.String())
}
