package table

import (
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

var (
	marketBanner = paste.Lazy(`(?i)\A\s*%%?MatrixMarket`)
	marketKind   = paste.Lazy(`(?i)\A\s*%+MatrixMarket\s+matrix\s+(coordinate|array)\s+(pattern|real|double|integer)\s+(general|symmetric)\s`)
)

// readMarket reads a Matrix Market file. A symmetric one lists only half of its entries.
func (g *grid) readMarket(text string, first int) error {
	kind := marketKind().FindStringSubmatch(strings.ToLower(text[:min(len(text), 200)]))
	if kind == nil {
		return message.New("table.market_kind")
	}
	dense, symmetric, words := kind[1] == "array", kind[3] == "symmetric", 3
	if dense {
		words = 1
	} else if kind[2] == "pattern" {
		words = 2
	}
	g.layout, g.heading = edges, no
	var rows, columns, promised, found, r, c int
	for number, line := range lines(text, first) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '%' || g.err != nil {
			continue
		}
		cells := strings.Fields(line[:min(len(line), 200)])
		whole := func(i int) (n int) {
			if i < len(cells) {
				n, _ = strconv.Atoi(cells[i])
			}
			return n
		}
		if rows == 0 {
			rows, columns, promised = whole(0), whole(1), whole(2)
			if min(rows, columns) < 1 || symmetric && rows != columns {
				return fault(number, "table.market_line")
			} else if max(rows, columns) > g.limits.Names {
				return g.limits.manyNames()
			} else if dense && symmetric {
				promised = rows * (rows + 1) / 2
			} else if dense {
				promised = rows * columns
			}
			g.people, g.options, c = counting(rows), counting(columns), 1
			continue
		}
		if !dense {
			r, c = whole(0), whole(1)
		} else if r++; r > rows { // it goes down each column
			if r, c = 1, c+1; symmetric {
				r = c
			}
		}
		if found++; len(cells) != words || r < 1 || r > rows || c < 1 || c > columns {
			return fault(number, "table.market_line")
		}
		var value []string
		if words != 2 {
			value = cells[words-1:]
		}
		g.addRow(number, append([]string{g.people[r-1], g.options[c-1]}, value...)...)
		if symmetric && r != c {
			g.addRow(number, append([]string{g.people[c-1], g.options[r-1]}, value...)...)
		}
	}
	if found != promised && g.err == nil {
		return message.New("table.market_count", message.Count(promised), message.Count(found))
	}
	return nil
}

func counting(n int) []string {
	numbers := make([]string, n)
	for i := range numbers {
		numbers[i] = strconv.Itoa(i + 1)
	}
	return numbers
}
