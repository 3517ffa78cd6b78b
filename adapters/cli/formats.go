package cli

import (
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/bombgrid/bombgrid/solver/formats"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
)

type formatsCmd struct{}

func (formatsCmd) Run(p *Process) error {
	w := tabwriter.NewWriter(p.Stdout, 0, 0, 2, ' ', 0)
	row := func(name, problem, title string, numbers []string) {
		fmt.Fprintln(w, strings.TrimSpace(strings.Join([]string{name, problem, title, strings.Join(numbers, ", ")}, "\t")))
	}
	row("FORMAT", "PROBLEM", "TITLE", []string{"JUDGES"})
	for _, f := range notation.Formats() {
		row(f.Name, "bombs", f.Title, formats.BoardNumbers(f.Name))
	}
	for _, f := range formats.All() {
		numbers := f.Numbers
		if numbers == nil {
			numbers = []string{"none"}
		}
		row(f.Name, f.Problem, f.Title, numbers)
	}
	return w.Flush()
}

// findFormat gives what --format names: a board's format or another problem's, or neither if it is blank.
func findFormat(nameOrNumber string) (board notation.Format, problem formats.Format, err error) {
	name, ok := formats.Number(nameOrNumber)
	if formats.IsUnknownNumber(nameOrNumber) {
		return board, problem, message.New("generate.bad_number", strconv.Quote(nameOrNumber))
	} else if !ok && strings.TrimSpace(nameOrNumber) != "" {
		var names []string
		for _, f := range notation.Formats() {
			names = append(names, f.Name)
		}
		for _, f := range formats.All() {
			names = append(names, f.Name)
		}
		return board, problem, fmt.Errorf("there is no format %q; the formats are %s\nbombgrid formats lists their judges' numbers", nameOrNumber, strings.Join(names, ", "))
	}
	if problem, ok = formats.Find(name); !ok {
		board, err = notation.ParseFormat(name)
	}
	return board, problem, err
}
