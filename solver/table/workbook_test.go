package table_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/bombgrid/bombgrid/solver/table"
)

func workbook(t interface{ Fatal(...any) }, fill ...func(*excelize.File) error) []byte {
	book := excelize.NewFile()
	var errs []error
	for _, f := range fill {
		errs = append(errs, f(book))
	}
	data, err := book.WriteToBuffer()
	if err := errors.Join(append(errs, err)...); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func cellsOn(sheet string, rows ...[]any) func(*excelize.File) error {
	return func(book *excelize.File) error {
		_, err := book.NewSheet(sheet)
		for i, row := range rows {
			err = errors.Join(err, book.SetSheetRow(sheet, fmt.Sprint("A", i+1), &row))
		}
		return err
	}
}

func sheetOf(rows [][]string) func(*excelize.File) error {
	cells := make([][]any, len(rows))
	for i, row := range rows {
		for _, text := range row {
			var cell any = text
			if n, err := strconv.ParseFloat(text, 64); err == nil {
				cell = n
			}
			cells[i] = append(cells[i], cell)
		}
	}
	return cellsOn("Sheet1", cells...)
}

func TestWorkbooks(t *testing.T) {
	type fills = []func(*excelize.File) error
	formatted := func(from, to, format string) func(*excelize.File) error {
		return func(book *excelize.File) error {
			style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &format})
			return errors.Join(err, book.SetCellStyle("Sheet1", from, to, style))
		}
	}
	formula := func(cell string) func(*excelize.File) error {
		return func(book *excelize.File) error { return book.SetCellFormula("Sheet1", cell, "SUM(B2:B3)") }
	}
	merged := func(from, to string) func(*excelize.File) error {
		return func(book *excelize.File) error { return book.MergeCell("Sheet1", from, to) }
	}
	hidden := func(book *excelize.File) error { return book.SetRowVisible("Sheet1", 3, false) }
	day, tenth := time.Date(2026, 10, 5, 9, 10, 0, 0, time.UTC), 0.1
	costs := cellsOn("Sheet1", []any{"Name", "a", "b"}, []any{"Ann", tenth + 0.2, 1234.56}, []any{"Bo", 0})
	const read = "costs Ann: a=0.3 | b=1234.56; Bo: a=0"
	pairs := cellsOn("Form", []any{"Name", "Topic"}, []any{"Ann", "Hall"})
	for name, c := range map[string]struct {
		fill          fills
		columns, want string
	}{
		"a format hides digits":   {fills{costs, formatted("B2", "C3", `#,##0;(#,##0);"-"`)}, "", read},
		"a heading alone":         {fills{cellsOn("Sheet1", []any{nil, "Hall", "Flow", "Cuts"})}, "", "error the table has no row for any person"},
		"one row of words":        {fills{cellsOn("Sheet1", []any{"Swimmer", "Back", "Fly"})}, "", "ask heading yes no"},
		"a hidden row":            {fills{costs, hidden}, "", read + " ~ Hidden rows were read too: 3"},
		"a merged name":           {fills{cellsOn("Sheet1", []any{"Name", "Topic"}, []any{"Ann", "Hall"}, []any{nil, "Cuts"}), merged("A2", "A3")}, "", "Ann: Hall | Cuts"},
		"a merged tick":           {fills{cellsOn("Sheet1", []any{"Rota"}, []any{"Name", "a", "b"}, []any{"Ann", "x"}, []any{"Bo", nil, "x"}), merged("A1", "C1"), merged("B3", "C3")}, "", "Ann: a | b; Bo: b ~ Rota"},
		"a formula elsewhere":     {fills{costs, pairs, formula("C3")}, "2!", "Ann: Hall ~ Sheet1"},
		"a sheet of notes":        {fills{cellsOn("Notes", []any{"Saved on Monday"}), costs}, "", read + " ~ Notes"},
		"two tables":              {fills{costs, pairs}, "", "ask columns 1! 2!"},
		"the second table":        {fills{costs, pairs}, "2!", "Ann: Hall ~ Sheet1"},
		"a table by name":         {fills{costs, pairs}, "sheet1!A,C", "costs Ann: b=1234.56; Bo: ~ Form ~ `a`"},
		"a formula in the table":  {fills{costs, formula("C3")}, "", "error line 3: the workbook has a formula"},
		"a formula in its totals": {fills{costs, cellsOn("Sheet1", nil, nil, nil, []any{"Total"}), formula("B4")}, "", read + " ~ totals"},
		"dates as options":        {fills{cellsOn("Sheet1", []any{"Name", day, day.AddDate(0, 0, 1)}, []any{"Ann", true, false}), formatted("B1", "C1", "ddd d mmm")}, "", "Ann: Mon 5 Oct"},
		"dates of answers": {fills{cellsOn("Sheet1", []any{"Timestamp", "Name", "Topics"}, []any{day.Add(time.Hour), "Ann", "Hall"}, []any{day, "Ann", "Cuts"})}, "",
			"Ann: Hall ~ latest"},
	} {
		if got := outcome(t, workbook(t, c.fill...), table.Options{Goal: "least", Columns: c.columns, Limits: table.Chat}); !agrees(got, c.want) {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}

func TestLimitsAndEncodings(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	part, _ := archive.Create("xl/workbook.xml")
	_, err := part.Write(make([]byte, 50_000))
	if err := errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"a: x\nb: x\nc: x\nd: x":                  "past the limit of 3 names",
		"1 0 0\n0 1 0\n0 0 1\n1 0 0":              "past the limit of 3 names",
		"a: p, q, r, s":                           "past the limit of 3 names",
		"1 2 3\n4 5 6\n7 8 9":                     "past the limit of 8 pairs",
		"[" + strings.Repeat("[1, 2],", 20) + "]": "past the limit of 8 pairs",
		strings.Repeat("a: x\n", 9000):            "past the limit of 40,000 bytes",
		strings.Repeat(",", 39_000):               "past the limit of 3 names",
		packed.String():                           "40,000 bytes once unpacked",
		"Name,Topic\nJ\xf6rg,Hall":                "save it as CSV UTF-8",
		"\xd0\xcf\x11\xe0\xa1\xb1":                "is not an .xlsx file",
		"```\na: x\n```\n```\nb: y\n```":          "more than one table",
	} {
		if got := outcome(t, []byte(text), table.Options{Limits: table.Limits{Names: 3, Pairs: 8, Bytes: 40_000}}); !strings.HasPrefix(got, "error") || !strings.Contains(got, want) {
			t.Errorf("%.30q: %s", text, got)
		}
	}
}

// The quotation mark that is left open at the end would be an error of its own, if it were reached.
func TestALongTableIsRefusedFromItsStart(t *testing.T) {
	var many, few strings.Builder
	for i := range 100 {
		fmt.Fprintf(&many, "p%d,tea\n", i)
		fmt.Fprintf(&few, "p%d,tea\n", i%3)
	}
	o := table.Options{Limits: table.Limits{Names: 3, Pairs: 1000, Bytes: 40_000}}
	for text, want := range map[string]string{many.String(): "past the limit of 3 names", few.String(): "quotation mark"} {
		if got := outcome(t, []byte(text+"p1,\"tea\np2,tea\n"), o); !strings.Contains(got, want) {
			t.Errorf("%.30q: %s", text, got)
		}
	}
}

func BenchmarkReadRanks(b *testing.B) {
	for _, people := range []int{500, 5000} {
		text := "Timestamp,Name,Choice 1,Choice 2,Choice 3,Choice 4,Choice 5\n"
		var rows strings.Builder
		for p := range people {
			fmt.Fprintf(&rows, "10/5/2026 9:10:02,Person %d", p)
			for place := range 5 {
				fmt.Fprintf(&rows, ",Topic %d", (p*7+place*(p%37+1))%200)
			}
			rows.WriteByte('\n')
		}
		data := []byte(text + rows.String())
		b.Run(strconv.Itoa(people), func(b *testing.B) {
			for b.Loop() {
				if _, err := table.Read(b.Context(), data, table.Options{Limits: table.Chat}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
