package mutation

// The mutator. It rewrites a plain solution so that each small mistake can be switched
// on by its number, which lets one build run them all.

import (
	"cmp"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/bombgrid/bombgrid/solver/graded"
)

// otherSide gives the name that is easily written for each.
var otherSide = map[string]string{"n": "m", "m": "n", "lefts": "rights", "rights": "lefts"}

type insertion struct {
	offset, order int
	text          string
}

type mutator struct {
	files      *token.FileSet
	insertions []insertion
	changes    []string
}

// number gives the first of as many new mutants as there are changes.
func (m *mutator) number(at ast.Node, changes ...string) int {
	for _, change := range changes {
		m.changes = append(m.changes, fmt.Sprintf("%v: %s", m.files.Position(at.Pos()), change))
	}
	return len(m.changes) - len(changes)
}

// wrap puts text around a node, and inside whatever was put there before.
func (m *mutator) wrap(from, to token.Pos, before, after string) {
	order := len(m.insertions) + 1
	m.insertions = append(m.insertions,
		insertion{m.files.Position(from).Offset, order, before}, insertion{m.files.Position(to).Offset, -order, after})
}

func (m *mutator) bound(e ast.Expr) {
	m.wrap(e.Pos(), e.End(), "", fmt.Sprintf("+mutation.Shift(%d)", m.number(e, "one more", "one less")))
}

func (m *mutator) Visit(node ast.Node) ast.Visitor {
	switch node := node.(type) {
	case *ast.ValueSpec:
		return nil
	case *ast.Ident:
		if other, ok := otherSide[node.Name]; ok {
			m.wrap(node.Pos(), node.End(), fmt.Sprintf("mutation.Swapped(%d, ", m.number(node, other+" for "+node.Name)), ", "+other+")")
		}
	case *ast.FuncLit:
		m.wrap(node.Body.Lbrace+1, node.Body.Rbrace, "mutation.Step();", "")
	case *ast.ForStmt:
		m.wrap(node.Body.Lbrace+1, node.Body.Rbrace, "mutation.Step();", "")
		if start, ok := node.Init.(*ast.AssignStmt); ok {
			m.bound(start.Rhs[0])
		}
	case *ast.BinaryExpr:
		if node.Op == token.LEQ || node.Op == token.GEQ { // The solutions write bounds so, and compare costs strictly.
			m.bound(node.Y)
		}
	case *ast.IncDecStmt:
		return nil
	case *ast.AssignStmt:
		if node.Tok == token.ASSIGN && isBlank(node.Rhs[0]) {
			m.wrap(node.Pos(), node.End(), fmt.Sprintf("if !mutation.On(%d) {", m.number(node, "reset dropped")), "}")
		}
		for _, e := range slices.Concat(node.Lhs, node.Rhs) {
			if _, name := e.(*ast.Ident); !name || !slices.Contains(node.Lhs, e) {
				ast.Walk(m, e)
			}
		}
		return nil
	}
	return m
}

func isBlank(e ast.Expr) bool {
	if name, ok := e.(*ast.Ident); ok {
		return slices.Contains([]string{"false", "nil", "infinity"}, name.Name)
	}
	number, ok := e.(*ast.BasicLit)
	return ok && number.Value == "0"
}

func mutated(file string) string {
	source, m := string(graded.Must(os.ReadFile(file))), &mutator{files: token.NewFileSet()}
	ast.Walk(m, graded.Must(parser.ParseFile(m.files, file, source, 0)))
	slices.SortFunc(m.insertions, func(a, b insertion) int { return cmp.Or(b.offset-a.offset, b.order-a.order) })
	for _, in := range m.insertions {
		source = source[:in.offset] + in.text + source[in.offset:]
	}
	return source + fmt.Sprintf("\nfunc init() { mutation.Register(%q, %#v) }\n", file, m.changes)
}

// writeOverlay gives the file that tells the go command to build with the rewritten solutions.
func writeOverlay(t *testing.T, solutions []Solution) string {
	dir, replace := t.TempDir(), map[string]string{}
	write := func(name, text string) string {
		graded.Must(0, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
		return filepath.Join(dir, name)
	}
	for _, s := range solutions {
		replace[s.File] = write(s.File, mutated(s.File))
	}
	return write("overlay.json", string(graded.Must(json.Marshal(map[string]any{"Replace": replace}))))
}
