package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
	"github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
)

// binaries is the folder of the built program, which these tests run as a user would.
var binaries string

func TestMain(m *testing.M) {
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) (err error) {
	if binaries, err = os.MkdirTemp("", "bombgrid-test-"); err != nil {
		return err
	}
	build := exec.Command("go", "build", "-o", binaries+string(filepath.Separator), "../..")
	if build.Stderr = os.Stderr; build.Run() == nil {
		m.Run()
		return os.RemoveAll(binaries)
	}
	return fmt.Errorf("the program does not build in %s", binaries)
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", RequireExplicitExec: true, Setup: func(env *testscript.Env) error {
		t := env.T().(testing.TB)
		env.Setenv("PATH", binaries+string(filepath.ListSeparator)+env.Getenv("PATH"))
		env.Setenv("DATABASE_URL", filepath.Join(env.WorkDir, "bot.db"))
		// Whatever token a script sets goes to a stand-in.
		env.Setenv("DISCORD_API_URL", fakediscord.Start(t, fakediscord.Options{}).URL)
		env.Setenv("NEW_DISCORD_APP", fakediscord.Start(t, fakediscord.Options{NewApp: true, NoContentIntent: true}).URL)
		env.Setenv("SLACK_API_URL", fakeslack.Start(t, fakeslack.Options{}).URL)
		return nil
	}})
}
