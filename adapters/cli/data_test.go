package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
)

func TestADamagedDatabaseIsRestoredOnceTheBotHasStopped(t *testing.T) {
	t.Parallel()
	s := startServer(t, fakediscord.Start(t, fakediscord.Options{}).Env())
	s.logged("connected to Discord")
	run := func(args ...string) string {
		command := exec.Command(s.command.Path, args...)
		command.Dir, command.Env = s.command.Dir, []string{"DATABASE_URL=bot.db"}
		out, _ := command.CombinedOutput() // the text tells how it went
		return string(out)
	}
	wantText(t, run("backup", "saved.db"), "Copied")

	file, err := os.OpenFile(filepath.Join(s.command.Dir, "bot.db"), os.O_WRONLY, 0)
	must(t, err)
	_, err = file.WriteString(strings.Repeat("?", 64<<10))
	must(t, err)
	must(t, file.Close())
	wantText(t, run("restore", "saved.db"), "stop the bot", "nothing was restored")

	s.kill()
	wantText(t, run("restore", "saved.db"), "set aside in", "Restored")
	wantText(t, run("backup", "again.db"), "Copied")
}

// systemd runs ExecStart with the variables of EnvironmentFile, which override the unit's own.
func TestACopiedEnvFileCannotMoveTheServicesDatabase(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the unit is for Linux")
	}
	manual, err := os.ReadFile("../../docs/running.md")
	must(t, err)
	start := regexp.MustCompile(`(?m)^ExecStart=(.*) serve$`).FindStringSubmatch(string(manual))[1]
	words := append(strings.Fields(start), "chat")
	state := t.TempDir()
	for i := range words {
		words[i] = strings.NewReplacer("/usr/local/bin", binaries, "/var/lib/bombgrid", state).Replace(words[i])
	}
	command := exec.Command(words[0], words[1:]...)
	command.Dir, command.Env = t.TempDir(), []string{"DATABASE_URL=elsewhere.db"}
	must(t, command.Run())
	_, err = os.Stat(filepath.Join(state, "bombgrid.db"))
	must(t, err)
}
