package stories

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// dinnerRules take a seating as the cells of a chart, with a row for each group and a column for each table.
type dinnerRules struct {
	cells
	in *Dinner
}

// Rules implements problem.Instance.
func (d *Dinner) Rules(context.Context) (problem.Rules, error) {
	return dinnerRules{cells{len(d.Groups), len(d.Tables)}, d}, nil
}

func (r dinnerRules) Wording() problem.Wording {
	return problem.Wording{
		Tables: []string{"roundtable"},
		Size:   message.New("roundtable.size", message.New("roundtable.groups", r.rows), message.New("roundtable.tables", r.cols)),
		Items:  func(_ context.Context, a problem.Answer) ([]string, error) { return r.lines(a), nil },
		Remark: r.remark,
	}
}

// lines name the tables of each group that has some.
func (r dinnerRules) lines(a problem.Answer) (lines []string) {
	for group, tables := range r.in.tablesOf(a) {
		words := []string{fmt.Sprint(group+1, ":")}
		for _, table := range tables {
			words = append(words, grid.ColumnName(int(table)))
		}
		if len(tables) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return lines
}

// remark answers the judge's question, which is whether everybody can be seated.
func (r dinnerRules) remark(best problem.Answer) message.Message {
	groups, people, room := r.in.crowded(maximum{r.in.network(nil), r.in.flowOf(best)})
	if groups != nil {
		return message.New("roundtable.impossible", len(groups), message.List(fromOne(groups), 10), people, room)
	}
	lines := r.lines(best)
	return message.New("roundtable.possible", problem.Listed(len(lines), func(i int) string { return lines[i] }))
}

var groupLabel = paste.Lazy(`(\d+) *:`)

// Parse takes cells; or each group and its tables, as in "1: a c" or "1: 1 3"; or the judge's output, with a line for each group.
func (r dinnerRules) Parse(text string) (a problem.Answer, _ error) {
	text = strings.ToLower(width.Fold.String(text))
	if !strings.ContainsFunc(text, func(c rune) bool { return unicode.IsLetter(c) || c == '(' || c == ':' }) {
		lines := strings.FieldsFunc(strings.TrimSpace(text), func(c rune) bool { return c == '\n' || c == '/' || c == ';' })
		if len(lines) == r.rows+1 && strings.TrimSpace(lines[0]) == "1" {
			lines = lines[1:]
		} else if len(lines) > 0 && len(lines) != r.rows {
			return nil, problem.WriteItLike(message.New("roundtable.which_group"), message.New("roundtable.like"))
		}
		for i, line := range lines {
			lines[i] = fmt.Sprint(i+1, ":", line)
		}
		text = strings.Join(lines, " ")
	}
	labels, lists := groupLabel().FindAllStringSubmatch(text, -1), groupLabel().Split(text, -1)
	if labels == nil {
		return r.cells.Parse(text)
	} else if strings.TrimSpace(lists[0]) != "" {
		return nil, problem.WriteItLike(message.New("roundtable.which_group"), message.New("roundtable.like"))
	}
	seen := map[problem.Choice]bool{}
	for i, label := range labels {
		group, _ := strconv.Atoi(label[1]) // too many digits give the largest int
		if group < 1 || group > r.rows {
			return nil, message.New("roundtable.no_group", paste.Shown(label[1]), r.rows)
		}
		for word := range strings.FieldsFuncSeq(lists[i+1], func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }) {
			table, found := r.table(word)
			if !found {
				return nil, message.New("roundtable.no_table", paste.Shown(word), grid.ColumnName(r.cols-1), r.cols)
			}
			c := problem.Choice{A: int32(group - 1), B: table}
			if seen[c] {
				return nil, message.New("roundtable.together", group, word)
			}
			seen[c], a = true, append(a, c)
		}
	}
	return a, nil
}

// table finds one by its number or its letters.
func (r dinnerRules) table(word string) (_ int32, found bool) {
	if number, err := strconv.Atoi(word); err == nil {
		return int32(number - 1), number >= 1 && number <= r.cols
	}
	cell, err := grid.ParseCells(word+"1", 1, r.cols)
	if err != nil || len(cell) != 1 || grid.ColumnName(cell[0].Col) != word {
		return 0, false
	}
	return int32(cell[0].Col), true
}

func (r dinnerRules) Check(a problem.Answer) (int64, *problem.Fault) {
	standing, free := slices.Clone(r.in.Groups), slices.Clone(r.in.Tables)
	fault := func(text message.Message, shows func(problem.Choice) bool) *problem.Fault {
		return &problem.Fault{Text: text, At: slices.DeleteFunc(slices.Clone(a), func(c problem.Choice) bool { return !shows(c) })}
	}
	for _, c := range a {
		if standing[c.A]--; standing[c.A] < 0 {
			return int64(len(a)), fault(message.New("roundtable.group_over", c.A+1, r.in.Groups[c.A]), func(o problem.Choice) bool { return o.A == c.A })
		}
		if free[c.B]--; free[c.B] < 0 {
			return int64(len(a)), fault(message.New("roundtable.table_over", grid.ColumnName(int(c.B)), r.in.Tables[c.B]), func(o problem.Choice) bool { return o.B == c.B })
		}
	}
	return int64(len(a)), nil
}

func (r dinnerRules) Complete(ctx context.Context, fixed problem.Answer) (problem.Answer, error) {
	s, err := r.in.solve(ctx, fixed)
	if err != nil {
		return nil, err
	}
	return slices.Concat(fixed, s.seating()), nil
}

// Improve follows a shortest augmenting path.
func (r dinnerRules) Improve(_ context.Context, a problem.Answer) (problem.Change, error) {
	n := r.in.network(nil)
	return changeBetween(a, dinnerSolution{maximum{n, n.Augment(r.in.flowOf(a)).After}, r.in}.seating()), nil
}

func (r dinnerRules) Scene(v problem.View) scene.Scene {
	s := r.draw(&scene.Table{Numbers: r.in.flowOf(v.Answer)[:r.rows*r.cols], RowPrices: r.in.Groups, ColumnPrices: r.in.Tables}, v, r.Wording())
	s.Key = scene.Entries(message.New("roundtable.key_chart"), s.Key)
	return s
}
