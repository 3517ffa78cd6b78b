package config

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func loadDatabase(text string) (Settings, error) {
	return Load([]string{"DATABASE_URL=" + text}, ".env")
}

func TestDatabasesAsPeopleWriteThem(t *testing.T) {
	home, err := os.UserHomeDir()
	if err != nil {
		t.Skip(err)
	}
	for want, texts := range map[string][]string{
		"bot.db":                      {"bot.db", " bot.db\r", `"bot.db"`, `' bot.db '`, "“bot.db”", "file:bot.db", "sqlite:bot.db", "sqlite://bot.db", "SQLite3://bot.db"},
		"/my data/bot.db":             {"/my data/bot.db", "file:/my%20data/bot.db", "file:///my data/bot.db", "file://localhost/my data/bot.db", "sqlite:/my data/bot.db", "sqlite:////my data/bot.db"},
		filepath.Join(home, "bot.db"): {"~/bot.db", `"~/bot.db"`, "sqlite:~/bot.db"},
		"postgres://u:P@h/db":         {"postgres://u:P@h/db", `"postgres://u:P@h/db"`, "Postgres://u:P@h/db"},
		"./a=b:c #1 100%?.db":         {"./a=b:c #1 100%?.db"},
		"file":                        {"file"},
	} {
		for _, text := range texts {
			if got, err := loadDatabase(text); err != nil || got.Database != want {
				t.Errorf("%q: got %q, %v", text, got.Database, err)
			}
		}
	}
}

func TestWhatIsNoDatabaseIsRefusedUnshown(t *testing.T) {
	for want, texts := range map[string][]string{
		"NAME=value":     {"host=h password=hunter2", `"password = hunter2"`, "Data Source=h;Pwd=hunter2", "./db password=hunter2"},
		"start with pos": {"mysql://u:hunter2@h/db", "jdbc:postgresql://u:hunter2@h", "postgres:/u:hunter2@h", "u:hunter2@h/db", "//u:hunter2@h/db", "127.0.0.1:5432/db"},
		"stray quote":    {`"postgres://u:hunter2@h/db`, `bot.db'`},
		"its own name":   {"DATABASE_URL=postgres://u:hunter2@h/db"},
		"relative path":  {"sqlite:///bot.db"},
		"names a host":   {"file://u:hunter2@h/bot.db"},
		"options":        {"file:bot.db?_auth_pass=hunter2", "sqlite:100%.db"},
		"in memory":      {":memory:", "sqlite::memory:"},
		"not expanded":   {"$HOME/bot.db", `%APPDATA%\bot.db`, "~ada/bot.db"},
		"names no file":  {"sqlite://", `""`, "data/"},
	} {
		for _, text := range texts {
			if _, err := loadDatabase(text); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
				t.Errorf("%q: got %v", text, err)
			}
		}
	}
}

func TestAFileWithTheLiteralNameStaysInUse(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows allows few of these names")
	}
	t.Chdir(t.TempDir())
	for _, text := range []string{"host=h password=hunter2", "u:hunter2@h/db", "file:bot.db", "sqlite:/bot.db", "~/bot.db", `"bot.db"`} {
		if err := os.MkdirAll(filepath.Dir(text), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(text, []byte("scores"), 0o600); err != nil {
			t.Fatal(err)
		}
		settings, err := loadDatabase(text)
		d, _ := ParseDatabase(settings.Database)
		if err != nil || d.Location != text || d.Warning == "" || strings.Contains(d.Name+d.Warning, "hunter2") {
			t.Errorf("%q: got %+v, %v", text, d, err)
		}
		if strings.Contains(text, "hunter2") && !slices.Contains(settings.Secrets(), text) {
			t.Errorf("%q is not kept out of the log", text)
		}
	}
}
