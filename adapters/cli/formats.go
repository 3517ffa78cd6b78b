package cli

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

type formatsCmd struct{}

func (formatsCmd) Run(p *Process) error {
	w := tabwriter.NewWriter(p.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "FORMAT\tPROBLEM\tTITLE\tJUDGES")
	for _, f := range problems.Formats() {
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\n", f.Name, problems.TopicOf(f), f.Title, cmp.Or(strings.Join(f.Numbers(), ", "), "none"))
	}
	return w.Flush()
}

// findFormat gives what --format names, or nil if it is blank.
func findFormat(nameOrNumber string) (*problem.Format, error) {
	f, found := problems.FindFormat(nameOrNumber)
	if !found && strings.TrimSpace(nameOrNumber) != "" {
		return nil, problems.NoSuchFormat(nameOrNumber)
	}
	return f, nil
}
