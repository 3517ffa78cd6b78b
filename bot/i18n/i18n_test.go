package i18n

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/bombgrid/bombgrid/bot/chat"
	_ "github.com/bombgrid/bombgrid/solver/allocation" // for its messages
	_ "github.com/bombgrid/bombgrid/solver/input"      // for its messages, and those of the problems
	"github.com/bombgrid/bombgrid/solver/message"
	_ "github.com/bombgrid/bombgrid/solver/table"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func placeholders(pattern string) []string {
	return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{\d\}`).FindAllString(pattern, -1))))
}

// These ids are put together from a name: "option." + name.
var madeUp = []string{"join.", "course.", "command.", "option.", "level.", "page.", "kind.", "day.", "auto.", "mistake."}

// TestCodeAndMessagesAgree reads the source for the ids that it says.
func TestCodeAndMessagesAgree(t *testing.T) {
	english, used := message.English.Sentences(), map[string]bool{}
	literal := func(e ast.Expr) string {
		if lit, ok := e.(*ast.BasicLit); ok && lit.Kind == token.STRING {
			text, _ := strconv.Unquote(lit.Value)
			return text
		}
		return ""
	}
	set := token.NewFileSet()
	must(t, filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(set, path, nil, 0)
		for node := range ast.Preorder(file) {
			if e, ok := node.(ast.Expr); ok {
				used[literal(e)] = true
			}
			call, ok := node.(*ast.CallExpr)
			if !ok || call.Ellipsis.IsValid() {
				continue
			}
			fun := call.Fun
			if method, ok := fun.(*ast.SelectorExpr); ok {
				if fun = method.Sel; types.ExprString(method) == "message.New" {
					fun = ast.NewIdent("Say")
				}
			}
			name, ok := fun.(*ast.Ident)
			at := slices.IndexFunc(call.Args[:min(len(call.Args), 2)], func(e ast.Expr) bool { return literal(e) != "" })
			if !ok || !slices.Contains([]string{"Say", "Line", "And"}, name.Name) || at < 0 || at > 0 && !strings.HasPrefix(path, "../../adapters") {
				continue
			}
			id, args := literal(call.Args[at]), len(call.Args)-at-1
			if strings.HasPrefix(path, "../../solver") && !strings.Contains(id, ".") {
				continue // a key of a problem's Wording, which the conformance test checks
			}
			if m := english[id]; m == nil {
				t.Errorf("%v: there is no message %q", set.Position(call.Pos()), id)
			} else if want := placeholders(m.Other + m.One); len(want) != args {
				t.Errorf("%v: %s takes %v, and gets %d arguments", set.Position(call.Pos()), id, want, args)
			}
		}
		return err
	}))
	for _, id := range []string{"hint.code_mistake", "hint.code_high", "hint.code_low"} { // only stored hints have them
		used[id] = true
	}
	for id := range english {
		if _, key, _ := strings.Cut(id, "."); !used[id] && !used[key] && !used["."+key] && !used["bombs."+key] && !slices.ContainsFunc(madeUp, func(prefix string) bool { return strings.HasPrefix(id, prefix) }) {
			t.Errorf("nothing says %s", id)
		}
	}
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	english := message.English.Sentences()
	for _, tag := range message.Languages() {
		translated := tag.Sentences()
		for id, m := range english {
			other := translated[id]
			if other == nil {
				t.Errorf("%s lacks %s", tag, id)
				continue
			}
			for _, form := range []string{other.Other, other.One} {
				if form != "" && !slices.Equal(placeholders(form), placeholders(m.Other)) || strings.Count(form, "`")%2 != 0 {
					t.Errorf("%s in %s has other placeholders, or an open tick: %s", id, tag, form)
				}
			}
		}
		if len(translated) != len(english) {
			t.Errorf("%s has %d messages, and English %d", tag, len(translated), len(english))
		}
	}
}

func TestArgumentsAreNeverMarkup(t *testing.T) {
	noon := time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)
	got := Language{}.Words(message.New("help.command", "**{2}`", message.New("bombs.n", 1)).Line("round.closes", noon))
	want := chat.Text{{Style: chat.Bold, Text: "**{2}`"}, {Text: ": 1 bomb\nCloses "}, {Style: chat.Moment, Text: "1 Mar 12:00:00 UTC", At: noon}, {Text: "."}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAStoredMessageSaysTheSame(t *testing.T) {
	hint := message.New("hint.numbered", 1, 3, message.Sentences(message.New("bombs.n", 1), message.Ticked("an `x`"), message.List([]time.Month{1, 2, 3}, 2)))
	data, err := json.Marshal(hint)
	must(t, err)
	var stored message.Message
	must(t, json.Unmarshal(data, &stored))
	if diff := cmp.Diff(Language{}.Words(hint), Language{}.Words(stored)); diff != "" || stored.Error() != "Hint 1 of 3: 1 bomb an `x` January, February and 1 more" {
		t.Error(stored, diff)
	}
}
