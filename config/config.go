// Package config reads the settings from the environment and a .env file.
package config

import (
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/caarlos0/env/v11"
)

// Settings are all that can be set. A platform is on if its tokens are.
type Settings struct {
	DiscordToken  string     `env:"DISCORD_TOKEN"`
	DiscordAPIURL string     `env:"DISCORD_API_URL"`
	DiscordShard  Shard      `env:"DISCORD_SHARD"`
	SlackBotToken string     `env:"SLACK_BOT_TOKEN"`
	SlackAppToken string     `env:"SLACK_APP_TOKEN"`
	SlackAPIURL   string     `env:"SLACK_API_URL"`
	Database      string     `env:"DATABASE_URL"` // "" only if there is no configuration folder either
	HTTPAddr      string     `env:"BOMBGRID_HTTP_ADDR"`
	Language      string     `env:"BOMBGRID_LANGUAGE"` // "en", "zh" or ""
	LogLevel      slog.Level `env:"BOMBGRID_LOG_LEVEL"`
	LogFormat     string     `env:"BOMBGRID_LOG_FORMAT"`
}

// Shard is one of Count Discord shards. The zero Shard is the only one.
type Shard struct{ Index, Count int }

// UnmarshalText reads "0/4".
func (s *Shard) UnmarshalText(text []byte) error {
	index, count, _ := strings.Cut(string(text), "/")
	var badIndex, badCount error
	s.Index, badIndex = strconv.Atoi(index)
	s.Count, badCount = strconv.Atoi(count)
	if badIndex != nil || badCount != nil || s.Index < 0 || s.Index >= s.Count {
		return errors.New("not a shard")
	}
	return nil
}

// Load reads environ, which is as os.Environ gives it, and then for whatever that
// leaves out the .env file at path, if there is one. It reports every mistake at
// once, and never shows a value, since any might be a misplaced secret.
func Load(environ []string, path string) (Settings, error) {
	values, err := readFile(path)
	mistakes := []error{err}
	given := env.ToMap(environ)
	for _, name := range secretNames {
		// Either form in the environment overrides both in the file.
		if given[name] != "" || given[name+"_FILE"] != "" {
			delete(values, name)
			delete(values, name+"_FILE")
		}
	}
	maps.Copy(values, given)
	for name, value := range values {
		values[name] = strings.TrimSpace(value)
	}
	for _, name := range secretNames {
		mistakes = append(mistakes, readSecret(values, name))
	}

	var s Settings
	if failed, ok := errors.AsType[env.AggregateError](env.ParseWithOptions(&s, env.Options{Environment: values})); ok {
		for _, err := range failed.Errors {
			mistakes = append(mistakes, reword(err))
		}
	}
	s.DiscordToken = strings.TrimPrefix(s.DiscordToken, "Bot ")
	if folder, err := os.UserConfigDir(); s.Database == "" && err == nil {
		s.Database = filepath.Join(folder, "bombgrid", "bombgrid.db")
	} else if database, err := ParseDatabase(s.Database); err == nil {
		s.Database = database.Location
	} else if s.Database != "" {
		mistakes = append(mistakes, fmt.Errorf("DATABASE_URL %w", err))
	}
	return s, errors.Join(append(mistakes, s.check()...)...)
}

var secretNames = []string{"DISCORD_TOKEN", "SLACK_BOT_TOKEN", "SLACK_APP_TOKEN", "DATABASE_URL"}

func readSecret(values map[string]string, name string) error {
	path := values[name+"_FILE"]
	if path == "" {
		return nil
	}
	if values[name] != "" {
		return fmt.Errorf("%s and %[1]s_FILE are both set: keep one", name)
	}
	data, err := readText(path)
	if failed, ok := errors.AsType[*os.PathError](err); ok {
		return fmt.Errorf("%s_FILE must name a file that can be read: %w", name, failed.Err)
	} else if err != nil {
		return fmt.Errorf("%s_FILE: %w", name, err)
	}
	if values[name] = strings.TrimSpace(data); values[name] == "" {
		return fmt.Errorf("%s_FILE names an empty file: put the value in it", name)
	}
	return nil
}

func reword(err error) error {
	switch failed, _ := errors.AsType[env.ParseError](err); failed.Name {
	case "DiscordShard":
		return errors.New("DISCORD_SHARD must be this process's shard, counted from 0, and how many there are, such as 0/4")
	case "LogLevel":
		return errors.New("BOMBGRID_LOG_LEVEL must be debug, info, warn or error")
	}
	return err
}

func (s Settings) check() []error {
	var mistakes []error
	require := func(ok bool, otherwise string) {
		if !ok {
			mistakes = append(mistakes, errors.New(otherwise))
		}
	}
	require(!strings.ContainsAny(s.DiscordToken, " \t\r\n"), "DISCORD_TOKEN has a space or a line break in it: copy it again from the Bot page of the developer portal")
	require(s.SlackBotToken != "" || s.SlackAppToken == "", "SLACK_BOT_TOKEN is missing: Slack needs it beside SLACK_APP_TOKEN (see OAuth & Permissions)")
	require(s.SlackAppToken != "" || s.SlackBotToken == "", "SLACK_APP_TOKEN is missing: Slack needs it beside SLACK_BOT_TOKEN (see Basic Information, App-Level Tokens)")
	require(s.SlackBotToken == "" || strings.HasPrefix(s.SlackBotToken, "xoxb-"), "SLACK_BOT_TOKEN must start with xoxb-: it is the Bot User OAuth Token")
	require(s.SlackAppToken == "" || strings.HasPrefix(s.SlackAppToken, "xapp-"), "SLACK_APP_TOKEN must start with xapp-: it is the App-Level Token")
	require(isWebURL(s.DiscordAPIURL), "DISCORD_API_URL must be an origin such as https://discord.com")
	require(isWebURL(s.SlackAPIURL), "SLACK_API_URL must be a URL such as https://slack.com/api/")
	require(s.HTTPAddr == "" || isAddress(s.HTTPAddr), "BOMBGRID_HTTP_ADDR must be an address such as 127.0.0.1:8080 or :8080")
	require(isLanguage(s.Language), errLanguage.Error())
	require(s.LogFormat == "" || s.LogFormat == "text" || s.LogFormat == "json", "BOMBGRID_LOG_FORMAT must be text or json")
	return mistakes
}

func isWebURL(text string) bool {
	u, err := url.Parse(text)
	return text == "" || err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != ""
}

func isAddress(text string) bool {
	_, port, err := net.SplitHostPort(text)
	_, badPort := strconv.ParseUint(port, 10, 16)
	return err == nil && badPort == nil
}

// IsPostgres tells whether the database is PostgreSQL, and so its URL a secret.
func (s Settings) IsPostgres() bool { return isPostgres(s.Database) }

// Secrets lists the values that must never be shown.
func (s Settings) Secrets() []string {
	var secrets []string
	for _, token := range []string{s.DiscordToken, s.SlackBotToken, s.SlackAppToken} {
		if token != "" {
			secrets = append(secrets, token)
		}
	}
	if database, _ := ParseDatabase(s.Database); database.Name != s.Database {
		secrets = append(secrets, s.Database)
	}
	return secrets
}
