package config

import (
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func write(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestLoad(t *testing.T) {
	file := write(t, "\ufeffDISCORD_TOKEN=old\r\n# a comment\r\nDISCORD_SHARD=1/4\r\nBOMBGRID_LOG_LEVEL=debug\r\nDATABASE_URL=file.db\r\n")
	got, err := Load([]string{"DISCORD_TOKEN_FILE=" + write(t, "Bot new\n"), "DATABASE_URL=env.db", "BOMBGRID_HTTP_ADDR="}, file)
	want := Settings{DiscordToken: "new", DiscordShard: Shard{1, 4}, LogLevel: slog.LevelDebug, Database: "env.db"}
	if err != nil || got != want {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestLoadReadsWhatPowerShellWrites(t *testing.T) {
	utf16 := "\xff\xfe" + strings.Join(strings.Split("DISCORD_TOKEN=abc\r\n", ""), "\x00") + "\x00"
	if got, err := Load(nil, write(t, utf16)); err != nil || got.DiscordToken != "abc" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestEveryMistakeIsNamedAndNoValueShown(t *testing.T) {
	environ := []string{"DISCORD_SHARD=secret", "SLACK_BOT_TOKEN=xapp-secret", "SLACK_APP_TOKEN_FILE=" + filepath.Join(t.TempDir(), "secret"),
		"DISCORD_TOKEN=secret", "DISCORD_TOKEN_FILE=secret", "DISCORD_API_URL=secret", "SLACK_API_URL=ftp://secret", "DATABASE_URL=mysql://secret",
		"BOMBGRID_HTTP_ADDR=secret", "BOMBGRID_LOG_LEVEL=secret", "BOMBGRID_LOG_FORMAT=secret", "BOMBGRID_LANGUAGE=secret"}
	_, err := Load(environ, write(t, "A=1\nxoxb-secret!\n"))
	if err == nil || strings.Contains(err.Error(), "secret") || !strings.Contains(err.Error(), "line 2") {
		t.Fatalf("got %v", err)
	}
	for _, variable := range environ {
		if name, _, _ := strings.Cut(variable, "="); !strings.Contains(err.Error(), name) {
			t.Errorf("%s is not named in:\n%v", name, err)
		}
	}
}

func TestShardsAreInRange(t *testing.T) {
	for text, ok := range map[string]bool{"0/1": true, "3/4": true, "4/4": false, "-1/4": false, "0/0": false, "2": false} {
		if err := new(Shard).UnmarshalText([]byte(text)); (err == nil) != ok {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestSave(t *testing.T) {
	path := write(t, "# mine\nexport DISCORD_TOKEN=old\nDISCORD_TOKEN_FILE=old\nDATABASE_URL=a.db")
	if err := Save(path, map[string]string{"DISCORD_TOKEN": "two\nLINES=1"}); err == nil {
		t.Error("a value with a line break was saved")
	}
	if err := Save(path, map[string]string{"DISCORD_TOKEN": "new"}); err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != "# mine\nDATABASE_URL=a.db\nDISCORD_TOKEN=new\n" {
		t.Errorf("got %q, %v", got, err)
	}
	if info, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestTerminalLanguage(t *testing.T) {
	for _, c := range []struct{ environ, file, want string }{
		{"", "", ""},
		{"LANG=zh_CN.UTF-8", "", "zh"},
		{"LANG=fr_FR.UTF-8", "", ""},
		{"LANG=zh_CN.UTF-8 BOMBGRID_LANGUAGE=en", "", "en"},
		{"LANG=en_GB DISCORD_SHARD=bad", "BOMBGRID_LANGUAGE=zh\n", "zh"},
	} {
		if got, err := TerminalLanguage(strings.Fields(c.environ), write(t, c.file)); got != c.want || err != nil {
			t.Errorf("%+v gives %q, %v", c, got, err)
		}
	}
	if got, err := TerminalLanguage([]string{"BOMBGRID_LANGUAGE=fr"}, write(t, "")); err == nil {
		t.Errorf("fr gives %q", got)
	}
}
