package table

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

var (
	// literalStart is a line that opens a bracket, perhaps after "cost =" and a type or a function.
	literalStart = paste.Lazy(`(?m)^[ \t]*(?:>>> |Out\[\d+\]: *)?(?:[\pL\w .<>:,&*$;\[\]]*(?:=|<-)\s*(?:new )?)?(?:\[\w*\]|[\w.!<>&])*[\[({]`)
	surelyCode   = paste.Lazy(`^\s*[\[({]\s*[\[({"']|(?:=|<-)\s*[\w.]*[\[({]`)
	pairKey      = paste.Lazy(`\(([^(),\n]+),([^(),\n]+)\) *: *([^\s,(){}\[\]]+)`) // ("Ann", "tea"): 4
)

// plainer has what programs write in a roundabout way, and what it comes to.
var plainer = [...]struct {
	pattern func() *regexp.Regexp
	plain   string
}{
	{paste.Lazy(`(?i)\b(?:float\(['"]-?(?:inf|infinity|nan)['"]\)|(?:np|numpy|math|torch|Number|Double|Integer|Long|sys|i32|i64|f64)(?:\.|::)(?:inf|nan|infinity|positive_infinity|max_value|maxsize|max)\b|INT_MAX\b)`), "inf"},
	{paste.Lazy(`\b(?:np\.(?:int|float|str_)\d*|Decimal)\(([^()]*)\)`), "$1"},
	{paste.Lazy(`\{['"](?:weight|cost)['"]: *([^{},]+)\}`), "$1"}, // NetworkX
	{paste.Lazy(`defaultdict\((?:<class '\w+'>|\w+),`), "dict("},
	{pairKey, "($1,$2,$3)"},
}

// longestPrelude is how many lines, such as imports, may stand above a literal.
const longestPrelude = 8

// readLiteral tells whether the text holds a nested literal, and if so reads it.
func (g *grid) readLiteral(text, sample string, first int) (found bool, _ error) {
	if !strings.ContainsAny(sample, opening) || isRPrint(sample) {
		return false, nil
	}
	at := literalStart().FindStringIndex(sample)
	if at == nil || strings.Count(sample[:at[0]], "\n") > longestPrelude {
		return false, nil
	}
	prelude, code := text[:at[0]], text[at[0]:]
	for _, p := range plainer {
		if p.pattern().MatchString(sample) {
			code = p.pattern().ReplaceAllString(code, p.plain)
		}
	}
	sure := surelyCode().MatchString(sample[at[0]:min(len(sample), at[1]+80)])
	t := parse(code, 4*g.limits.Pairs)
	if t == nil {
		return true, g.limits.manyPairs()
	}
	l := &literalReader{grid: g, tree: t, line: first + strings.Count(prelude, "\n")}
	if t.fault >= 0 {
		if sure {
			return true, fault(l.lineAt(t.fault), "table.open_bracket")
		}
		return false, nil
	}
	table, tables := l.findTable()
	switch {
	case tables > 1 && sure:
		return true, message.New("table.several_literals")
	case tables != 1:
		return false, nil
	}
	for number, line := range lines(prelude, first) {
		if strings.TrimSpace(line) != "" {
			g.note("table.skipped", number, message.Quoted(line))
		}
	}
	g.layout, g.ends = literal, make([]uint32, 0, len(t.nodes))
	if pairKey().MatchString(sample) {
		g.layout = edges
	}
	return true, l.read(table)
}

type literalReader struct {
	*grid
	tree    *tree
	line    int // of the text at counted
	counted int
}

func (l *literalReader) lineAt(at int) int {
	if at > l.counted {
		l.line, l.counted = l.line+strings.Count(l.tree.text[l.counted:at], "\n"), at
	}
	return l.line
}

func (l *literalReader) lineOf(n int) int { return l.lineAt(int(l.tree.nodes[n].from)) }

// census counts a group's members.
type census struct{ all, groups, keys, lastGroup int }

func (t *tree) count(group int) (c census) {
	for m := range t.members(group) {
		if c.all++; m.key > 0 {
			c.keys++
		}
		if t.isGroup(m.value) {
			c.groups, c.lastGroup = c.groups+1, m.value
		}
	}
	return c
}

// unwrap passes from np.array([...], dtype=int) or {"costs": [...]} to the table within, and gives 0 if a group holds none.
func (t *tree) unwrap(group int) int {
	c := t.count(group)
	for m := range t.members(group) {
		isCall := t.word(group) != "" && m.key == 0 && t.isGroup(m.value) && c.keys == c.all-1
		if t.word(group) == "matrix" && isCall && t.word(m.value) == "c" {
			return group
		} else if (isCall && c.groups == 1 || c.all == 1) && t.isGroup(m.value) && t.unwrap(m.value) > 0 && (m.key > 0 || isCall || t.count(m.value).groups > 0 || t.word(group) != "") {
			return t.unwrap(m.value)
		}
		break
	}
	members := t.nodes[group+1 : t.nodes[group].end]
	if c.groups > 0 && len(members) > c.groups+c.keys || c.keys > 1 && c.keys == c.all || c.all > 1 && slices.ContainsFunc(members[:len(members)-1], func(n node) bool { return n.kind == breakNode }) {
		return group
	}
	return 0
}

// hasData tells a literal from code such as print(cost[rows, columns].sum()).
func (t *tree) hasData(group int) bool {
	return slices.ContainsFunc(t.nodes[group+1:t.nodes[group].end], func(n node) bool {
		return n.kind != groupNode && n.to > n.from && (isQuote(rune(t.text[n.from])) || isNumber(t.text[n.from:n.to]))
	})
}

// findTable gives the group that is the table, and how many could be.
func (l *literalReader) findTable() (table, tables int) {
	t := l.tree
	all := t.count(0)
	isRow := func(m member) bool { return t.word(m.value) == t.word(all.lastGroup) && t.count(m.value).all > 1 }
	rows := 0
	for m := range t.members(0) {
		if t.isGroup(m.value) {
			if inner := t.unwrap(m.value); inner > 0 && (tables == 0 || t.hasData(inner)) {
				table, tables = inner, tables+1
			}
			if isRow(m) {
				rows++
			}
		}
	}
	if all.groups > 1 && all.groups == all.all && rows > 0 && (all.keys == 0 && rows == all.all || all.keys == all.all && tables == 0) { // rows with no bracket around them
		return 0, 1
	}
	if tables == 1 && all.all > 1 {
		l.note("table.other_code")
	}
	return table, tables
}

func (l *literalReader) read(table int) error {
	t, c := l.tree, l.tree.count(table)
	switch name := t.word(table); {
	case name == "matrix" && c.groups == 1 && t.word(c.lastGroup) == "c":
		return l.readVector(table, c.lastGroup)
	case name == "cbind", name == "data.frame", c.keys == c.all && l.isFrame(table):
		return l.readColumns(table)
	case c.keys == c.all:
		return l.readDictionary(table)
	case c.groups == 0 && c.keys == 0:
		for n := table + 1; n < int(t.nodes[table].end); n++ {
			if t.nodes[n].kind == breakNode {
				l.addRow(l.lineOf(n))
			} else {
				l.add(t.word(n))
			}
		}
		l.addRow(l.lineOf(int(t.nodes[table].end) - 1))
	case c.groups < c.all:
		return l.misshapen(table)
	case t.count(c.lastGroup).keys > 0:
		return l.readRecords(table)
	default:
		for m := range t.members(table) {
			if t.count(m.value).groups > 0 {
				l.layout = keyed // ("Ann", ["tea", "coffee"])
			}
			if err := l.addAll(m.value, 2); err != nil {
				return err
			}
			l.addRow(l.lineOf(m.value))
		}
	}
	return nil
}

func (l *literalReader) misshapen(n int) error { return fault(l.lineOf(n), "table.misshapen") }

// addAll adds an atom, or those of a list. A list of lists must start with a name.
func (l *literalReader) addAll(n, depth int) error {
	if !l.tree.isGroup(n) {
		l.add(l.tree.word(n))
		return nil
	}
	first := true
	for m := range l.tree.members(n) {
		if m.key > 0 || l.tree.isGroup(m.value) && (depth == 1 || first && l.tree.count(n).all > 1) {
			return l.misshapen(m.value)
		} else if err := l.addAll(m.value, depth-1); err != nil {
			return err
		}
		first = false
	}
	return nil
}

// readDictionary reads a list of options for each name, or a cost for each option.
func (l *literalReader) readDictionary(table int) error {
	t := l.tree
	l.layout, l.heading = keyed, no
	for m := range t.members(table) {
		if t.isGroup(m.value) && t.count(m.value).keys > 0 {
			l.layout = edges
		}
	}
	for m := range t.members(table) {
		if l.layout == keyed {
			l.add(t.word(m.key))
			if err := l.addAll(m.value, 1); err != nil {
				return err
			}
			l.addRow(l.lineOf(m.key))
			continue
		}
		if l.people = append(l.people, t.word(m.key)); !t.isGroup(m.value) {
			return l.misshapen(m.value)
		}
		for cost := range t.members(m.value) {
			if cost.key == 0 || t.isGroup(cost.value) {
				return l.misshapen(cost.value)
			}
			l.addRow(l.lineOf(cost.key), t.word(m.key), t.word(cost.key), t.word(cost.value))
		}
	}
	return nil
}

// isFrame recognises a dictionary of columns, as pandas takes it: its first key is a heading.
func (l *literalReader) isFrame(table int) bool {
	c := l.tree.count(table)
	for m := range l.tree.members(table) {
		return c.groups == c.all && isHeadingWord(l.tree.word(m.key)) && !strings.ContainsAny(l.tree.word(m.key), "0123456789")
	}
	return false
}

func (l *literalReader) readColumns(table int) error {
	t := l.tree
	var heading []string
	var columns [][]string
	for m := range t.members(table) {
		if !t.isGroup(m.value) || t.count(m.value).groups+t.count(m.value).keys > 0 {
			return l.misshapen(m.value)
		}
		var column []string
		for cell := range t.members(m.value) {
			column = append(column, t.word(cell.value))
		}
		if heading, columns = append(heading, t.word(m.key)), append(columns, column); len(column) != len(columns[0]) {
			return l.misshapen(m.value)
		}
	}
	if t.count(table).keys > 0 {
		l.heading = yes
		l.addRow(l.lineOf(table), heading...)
	}
	for i := range columns[0] {
		for _, column := range columns {
			l.add(column[i])
		}
		l.addRow(l.lineOf(table))
	}
	return nil
}

// readRecords makes a sheet of objects, whose keys are its heading.
func (l *literalReader) readRecords(table int) error {
	t := l.tree
	var heading []string
	column := map[string]int{}
	for record := range t.members(table) {
		for m := range t.members(record.value) {
			if m.key == 0 {
				return l.misshapen(m.value)
			} else if _, known := column[t.word(m.key)]; !known {
				column[t.word(m.key)], heading = len(heading), append(heading, t.word(m.key))
			}
		}
	}
	l.heading = yes
	l.addRow(l.lineOf(table), heading...)
	for record := range t.members(table) {
		if l.err != nil {
			break
		}
		cells := make([]string, len(heading))
		for m := range t.members(record.value) {
			cell := t.word(m.value)
			if t.isGroup(m.value) {
				var items []string
				for item := range t.members(m.value) {
					if item.key > 0 || t.isGroup(item.value) {
						return l.misshapen(item.value)
					}
					items = append(items, t.word(item.value))
				}
				cell = strings.Join(items, listGap) + listGap
			}
			cells[column[t.word(m.key)]] = cell
		}
		l.addRow(l.lineOf(record.value), cells...)
	}
	return nil
}

// readVector reads R's matrix(c(...), nrow = 3), which fills columns unless it is told byrow.
func (l *literalReader) readVector(call, vector int) error {
	t, size, said := l.tree, l.tree.count(vector), map[string]string{}
	for m := range t.members(call) {
		said[t.word(m.key)] = t.word(m.value)
	}
	rows, _ := strconv.Atoi(said["nrow"])
	columns, _ := strconv.Atoi(said["ncol"])
	if rows == 0 && columns > 0 {
		rows = size.all / columns
	}
	if rows <= 0 || size.all%rows != 0 || size.groups+size.keys > 0 || columns != 0 && columns != size.all/rows {
		return l.misshapen(call)
	}
	var cells []int32
	for m := range t.members(vector) {
		cells = append(cells, int32(m.value))
	}
	for r := range rows {
		for c := range size.all / rows {
			if strings.HasPrefix(said["byrow"], "T") {
				l.add(t.word(int(cells[r*size.all/rows+c])))
			} else {
				l.add(t.word(int(cells[c*rows+r])))
			}
		}
		l.addRow(l.lineOf(call))
	}
	return nil
}
