package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/bombgrid/bombgrid/"

var algorithms = []string{"solver/matching", "solver/flow", "solver/blossom", "solver/internal"}

func within(path string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return path == folder || strings.HasPrefix(path, folder+"/") })
}

// problemOf names the problem whose folder holds a path, or is "".
func problemOf(path string) string {
	rest, inside := strings.CutPrefix(path, "solver/problems/")
	if name, _, _ := strings.Cut(rest, "/"); inside && name != "internal" && !strings.HasSuffix(name, ".go") {
		return name
	}
	return ""
}

// forbidden says why the package in folder may not import path, or is "".
func forbidden(folder, path string) string {
	target, ours := strings.CutPrefix(path, module)
	standard := !strings.Contains(strings.Split(path, "/")[0], ".")
	switch {
	case folder != "." && !within(folder, "adapters", "bot", "solver", "config"):
		return "Go code lives in adapters, bot, solver and config"
	case within(folder, algorithms...) && !standard && !within(target, algorithms...):
		return "the algorithms use the standard library only"
	case folder == "adapters/internal/wire" && !ours: // it adds to both libraries' types
	case within(path, "github.com/bwmarrin") && folder != "adapters/discord", within(path, "github.com/slack-go") && folder != "adapters/slack":
		return "only its adapter knows a platform's library"
	case path == "database/sql" && !within(folder, "bot/internal/store", "bot/internal/testdb"):
		return "only the store knows SQL"
	case !ours:
	case target == "config" && folder != "." && folder != "adapters/cli":
		return "only main and adapters/cli know config"
	case folder == "config" && target != "solver/text/paste" && target != "solver/message", // for decoding text, and the languages
		within(folder, "solver") && !within(target, "solver"), within(folder, "bot") && within(target, "adapters"):
		return "imports run adapters -> bot -> solver"
	case problemOf(target) != "" && problemOf(target) != problemOf(folder) && folder != "solver/problems":
		return "only the list of problems imports one"
	case within(folder, "bot") && target == "bot":
		return "the packages under bot never import it"
	}
	return ""
}

func TestImportsRunOneWay(t *testing.T) {
	checked := 0
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			checked++
			if why := forbidden(filepath.ToSlash(filepath.Dir(path)), strings.Trim(spec.Path.Value, `"`)); why != "" {
				t.Errorf("%s imports %s, but %s", path, spec.Path.Value, why)
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}

func TestTheImportRulesBite(t *testing.T) {
	for folder, path := range map[string]string{
		"solver/matching": "golang.org/x/text", "solver/problems/bombs/notation": module + "bot", "bot": module + "adapters/internal/fit",
		"bot/draw": module + "bot", "adapters/slack": module + "config", "adapters/cli": "github.com/slack-go/slack", "tools": "fmt",
		"config": module + "bot", "solver/play": module + "solver/problems/graph", "solver/problems/paths": module + "solver/problems/graph",
	} {
		if forbidden(folder, path) == "" {
			t.Errorf("%s may import %s", folder, path)
		}
	}
}
