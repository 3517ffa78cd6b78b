package table_test

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rivo/uniseg"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/table"
)

var (
	somePeople  = []string{"Ann", "Bo Chen", "Berg, Noor", "Zoë", "张三", "O'Neil", "Mary-Jane", "Михаил", "Max", "Di Lee Jr."}
	someOptions = []string{"Hall", "König", "Min cut", "Mon 10:00", "最小割", "Room 4", "Hopcroft-Karp", "C++", "Paths (short)", "Tue 9:30"}
)

// drawn is a random table. A cell is a cost, a rank or "1", or "" if the pair is forbidden.
type drawn struct {
	kind            table.Kind
	people, options []string
	cells           [][]string
}

func draw(t *rapid.T) drawn {
	some := func(all []string) []string {
		return rapid.Permutation(all).Draw(t, "names")[:rapid.IntRange(3, 6).Draw(t, "count")]
	}
	d := drawn{kind: rapid.SampledFrom([]table.Kind{table.Choices, table.Ranks, table.Costs}).Draw(t, "kind"), people: some(somePeople), options: some(someOptions)}
	for p := range d.people {
		row, fewest := make([]string, len(d.options)), 0
		if p == 0 {
			fewest = 3
		}
		for place, c := range rapid.Permutation(d.columns()).Draw(t, "order")[:rapid.IntRange(fewest, 3).Draw(t, "chosen")] {
			cost := strconv.FormatFloat(float64(rapid.IntRange(-999, 99999).Draw(t, "cost"))/100, 'f', -1, 64)
			row[c] = map[table.Kind]string{table.Choices: "1", table.Ranks: strconv.Itoa(place + 1), table.Costs: cost}[d.kind]
		}
		d.cells = append(d.cells, row)
	}
	return d
}

func (d drawn) columns() (all []int) {
	for c := range d.options {
		all = append(all, c)
	}
	return all
}

// chosen lists a person's options, the best rank first.
func (d drawn) chosen(p int) (options []string) {
	for _, c := range slices.SortedStableFunc(slices.Values(d.columns()), func(a, b int) int { return strings.Compare(d.cells[p][a], d.cells[p][b]) }) {
		if d.cells[p][c] != "" {
			options = append(options, d.options[c])
		}
	}
	return options
}

// sheet lays it out as rows, in one of the ways that suit its kind.
func (d drawn) sheet(t *rapid.T) (rows [][]string) {
	pick := func(all ...string) string { return rapid.SampledFrom(all).Draw(t, "pick") }
	way := map[table.Kind][]string{table.Choices: {"pairs", "form", "grid"}, table.Ranks: {"places", "grid"}, table.Costs: {"triples", "grid"}}[d.kind]
	chosen, gap, yes, no := pick(way...), pick(";", ", ", "┋"), pick("x", "Yes", "✓", "TRUE", "是"), pick("", "-", "NA")
	rows = [][]string{map[string][]string{
		"pairs": {pick("Name", "Student", "姓名"), pick("Topic", "题目")}, "triples": {"worker", "task", "cost"},
		"form": {"Timestamp", "Your name", "Which could you take?"}, "places": {"Name", pick("First choice", "Choice 1", "第一志愿"), "2nd choice", "Third choice"},
		"grid": append([]string{pick("", "Name")}, d.options...),
	}[chosen]}
	for p, name := range d.people {
		switch row := []string{name}; chosen {
		case "form":
			rows = append(rows, []string{fmt.Sprintf("10/5/2026 9:%02d:00", p), name, strings.Join(d.chosen(p), gap)})
		case "places":
			rows = append(rows, append(row, append(d.chosen(p), "", "", "")[:3]...))
		case "grid":
			for _, cell := range d.cells[p] {
				if cell == "" {
					cell = no
				} else if d.kind != table.Costs {
					cell = map[table.Kind]string{table.Choices: yes, table.Ranks: "Choice " + cell}[d.kind]
				}
				row = append(row, cell)
			}
			rows = append(rows, row)
		default:
			for _, option := range d.chosen(p) {
				rows = append(rows, []string{name, option, d.cells[p][slices.Index(d.options, option)]}[:len(rows[0])])
			}
			if d.chosen(p) == nil {
				rows = append(rows, []string{name, "", ""}[:len(rows[0])])
			}
		}
	}
	return rows
}

func separated(rows [][]string, separator rune) string {
	var text strings.Builder
	w := csv.NewWriter(&text)
	w.Comma = separator
	for _, row := range rows {
		if row = slices.Clone(row); separator == ';' {
			for i, cell := range row {
				if _, err := strconv.ParseFloat(cell, 64); err == nil {
					row[i] = strings.Replace(cell, ".", ",", 1)
				}
			}
		}
		_ = w.Write(row) // a Builder cannot fail
	}
	w.Flush()
	return text.String()
}

func padded(rows [][]string, start, gap, end string) (lines []string) {
	for _, row := range rows {
		cells := slices.Clone(row)
		for c := range cells {
			widest := 0
			for _, other := range rows {
				widest = max(widest, uniseg.StringWidth(other[c]))
			}
			cells[c] += strings.Repeat(" ", widest-uniseg.StringWidth(cells[c]))
		}
		lines = append(lines, start+strings.Join(cells, gap)+end)
	}
	return lines
}

// literal writes it as a program's dictionary, as lines, or as Graphviz.
func (d drawn) literal(way string) string {
	var lines []string
	for p, name := range d.people {
		var items []string
		for _, option := range d.chosen(p) {
			item := strconv.Quote(option)
			if cost := d.cells[p][slices.Index(d.options, option)]; d.kind == table.Costs {
				item += map[string]string{"dictionary": ": " + cost, "Graphviz": " [weight=" + cost + "]"}[way]
			}
			items = append(items, item)
		}
		switch list := strings.Join(items, ", "); {
		case way == "typed":
			lines = append(lines, name+": "+strings.Join(d.chosen(p), ", "))
		case way == "Graphviz":
			lines = append(lines, strings.Join(append([]string{strconv.Quote(name)}, items...), "; "+strconv.Quote(name)+" -- "))
		case d.kind == table.Costs:
			lines = append(lines, strconv.Quote(name)+": {"+list+"},")
		default:
			lines = append(lines, strconv.Quote(name)+": ["+list+"],")
		}
	}
	return fmt.Sprintf(map[string]string{"typed": "%s", "Graphviz": "graph {\n%s\n}", "dictionary": "likes = {\n%s\n}"}[way], strings.Join(lines, "\n"))
}

func (d drawn) write(t *rapid.T) []byte {
	ways := []string{",", ";", "\t", "|", "Markdown", "aligned", "records", "workbook", "dictionary", "Graphviz", "typed"}
	way, text := rapid.SampledFrom(ways[:map[table.Kind]int{table.Ranks: 8, table.Costs: 10, table.Choices: 11}[d.kind]]).Draw(t, "way"), ""
	switch rows := d.sheet(t); way {
	case "workbook":
		return workbook(t, sheetOf(rows))
	case "Markdown":
		text = strings.Join(slices.Insert(padded(rows, "| ", " | ", " |"), 1, strings.Repeat("|---", len(rows[0]))+"|"), "\n")
	case "aligned":
		text = strings.Join(padded(rows, "", "   ", ""), "\n")
	case "records":
		var objects []string
		for _, row := range rows[1:] {
			var fields []string
			for c, cell := range row {
				key, _ := json.Marshal(rows[0][c])
				fields = append(fields, fmt.Sprintf("%s: %q", key, cell))
			}
			objects = append(objects, "{"+strings.Join(fields, ", ")+"}")
		}
		if text = "[" + strings.Join(objects, ",\n") + "]"; len(rows[0]) == 3 && rows[0][0] == "Timestamp" {
			text = separated(rows, ',') // a program would give a list, and not a form's cell
		}
	case "dictionary", "Graphviz", "typed":
		text = d.literal(way)
	default:
		text = rapid.SampledFrom([]string{"", "Autumn rota\n\n", "sep=" + way + "\n"}).Draw(t, "title") + separated(rows, rune(way[0]))
	}
	t.Log(text)
	switch rapid.IntRange(0, 3).Draw(t, "saved") {
	case 1:
		text = "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")
	case 2:
		text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	case 3:
		text = "Here it is:\n```\n" + text + "\n```"
	}
	return []byte(text)
}

func TestEverySpellingReadsBackTheSame(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "24", "rapid.checks": "1000", "rapid.nofailfile": "true"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			_ = f.Value.Set(value) // each is well formed
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		d := draw(t)
		o := table.Options{Goal: map[table.Kind]string{table.Costs: "least"}[d.kind], Limits: table.Chat}
		got, err := table.Read(t.Context(), d.write(t), o)
		if m, _ := errors.AsType[message.Message](err); m.ID == "table.comma_unclear" {
			t.Skip("some options always come together, and may be one")
		} else if err != nil {
			t.Fatal(err)
		}
		if got.Kind != d.kind || !slices.Equal(slices.Sorted(slices.Values(got.People)), slices.Sorted(slices.Values(d.people))) {
			t.Fatalf("got %s", spelled(got))
		}
		left := 0
		for p := range d.people {
			left += len(d.chosen(p))
		}
		for _, p := range got.Pairs {
			option := slices.Index(d.options, got.Options[p.Option])
			if left--; option < 0 {
				t.Fatalf("got %s", spelled(got))
			}
			want := d.cells[slices.Index(d.people, got.People[p.Person])][option]
			if want == "" || d.kind != table.Choices && costOf(got, p) != want {
				t.Fatalf("got %s", spelled(got))
			}
		}
		if left != 0 {
			t.Fatalf("got %s", spelled(got))
		}
	})
}

// FuzzRead holds whatever is read to the promises of Table.
func FuzzRead(f *testing.F) {
	for _, e := range examples(f) {
		f.Add([]byte(e.Text), uint8(0))
	}
	for _, file := range spellings(f) {
		f.Add(file.Data[:strings.LastIndex(string(file.Data), ">>> ")], uint8(1))
	}
	f.Fuzz(func(t *testing.T, data []byte, flags uint8) {
		o := table.Options{Limits: table.Limits{Names: 50, Pairs: 500, Bytes: 4000}, AsGraph: flags&128 != 0}
		o.Goal, o.Heading, o.As = []string{"", "least"}[flags&1], []string{"", "", "yes", "no"}[flags>>1&3], []string{"", "buddies"}[flags>>3&1]
		o.Columns = []string{"", "", "", "B", "A,C", "C,A:B", "-,A:B", "B,A"}[flags>>4&7]
		got, err := table.Read(t.Context(), data, o)
		if err != nil {
			return
		}
		seen := map[[2]int32]bool{}
		for _, p := range got.Pairs {
			if pair := [2]int32{p.Person, p.Option}; seen[pair] || int(p.Person) >= len(got.People) || int(p.Option) >= len(got.Options) || got.Buddies && p.Person >= p.Option {
				t.Fatalf("the pair %v of %+v", p, got)
			}
			seen[[2]int32{p.Person, p.Option}] = true
		}
		if len(got.Seats) != len(got.Options) || len(got.People) == 0 || max(len(got.People), len(got.Options)) > 50 || len(got.Pairs) > 500 || got.Places < 0 {
			t.Fatalf("got %+v", got)
		}
	})
}
