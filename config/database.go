package config

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// Database is what a value of DATABASE_URL means.
type Database struct {
	Location string // a SQLite file's path or a postgres:// URL, which may hold a password
	Name     string // what to call it in messages
	Warning  string // "" if there is nothing to mend
}

// ParseDatabase reads a database's path or URL as people write it. Its error continues
// a sentence that starts with the setting's name, and never shows the text.
func ParseDatabase(text string) (Database, error) {
	location, err := locate(text)
	switch {
	case location != text && isLiteralFile(text):
		// What people have stored outranks what they meant.
		d := Database{text, text, "names a SQLite file that has this very text as its name, so that file is used. " +
			"Stop the bot, move the data with `bombgrid copy-data PATH_OR_URL`, and set DATABASE_URL to the new place"}
		if err != nil {
			d.Name = "the SQLite file"
		}
		return d, nil
	case err != nil:
		return Database{}, err
	case isPostgres(location):
		return Database{Location: location, Name: "PostgreSQL"}, nil
	}
	return Database{Location: location, Name: location}, nil
}

// No release has taken text with :// in it for a file's name.
func isLiteralFile(text string) bool {
	info, err := os.Stat(text)
	return err == nil && info.Mode().IsRegular() && info.Size() > 0 && !strings.Contains(text, "://")
}

func isPostgres(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// inQuotes matches what Docker's --env-file and Windows's set leave in a value.
const inQuotes = `^["'“‘]\s*(.*?)\s*["'”’]$`

func locate(text string) (location string, err error) {
	location = regexp.MustCompile(inQuotes).ReplaceAllString(strings.TrimSpace(text), "$1")
	scheme, rest, _ := strings.Cut(location, ":")
	if lowered := strings.ToLower(scheme) + ":" + rest; isPostgres(lowered) {
		return lowered, nil
	} else if strings.HasPrefix(lowered, "file:") && scheme != location {
		location, err = fileURLPath(rest)
	} else if (strings.HasPrefix(lowered, "sqlite:") || strings.HasPrefix(lowered, "sqlite3:")) && scheme != location {
		location, err = sqliteURLPath(rest)
	}
	if err != nil {
		return "", err
	}
	if inHome, ok := strings.CutPrefix(filepath.ToSlash(location), "~/"); ok {
		home, err := os.UserHomeDir()
		if err != nil {
			return "", errors.New("starts with ~, but this user has no home folder: write the whole path")
		}
		location = home + string(filepath.Separator) + filepath.FromSlash(inHome)
	}
	for _, mistake := range notPaths {
		if regexp.MustCompile(mistake.pattern).MatchString(filepath.ToSlash(strings.TrimPrefix(location, filepath.VolumeName(location)))) {
			return "", errors.New(mistake.advice)
		}
	}
	return location, nil
}

// notPaths are texts that could be a file's name, but were not meant as one. A file that
// does have such a name can be written with ./ before it.
var notPaths = []struct{ pattern, advice string }{
	{`^["'“‘]|["'”’]$`, "has a stray quote at one end: remove it"},
	{`^DATABASE_URL\s*=`, "has its own name in its value: keep only what follows the ="},
	{`(?i)^[\w ]+=|(password|pwd)\s*=`, "is a list of NAME=value settings: write it as postgres://USER:PASSWORD@HOST:PORT/NAME"},
	{`^:memory:`, "cannot be a database in memory, which would lose every score: give a file's path"},
	{`://|^[^/]*:|^//.*:.*@`, "must be a SQLite file's path, or start with postgres://"},
	{`^[~$%]`, "starts with a variable or a ~ that was not expanded: write the whole path or URL"},
	{`^\s|\s$`, "has a space at one end of its path: remove it"},
	{`^$|/$`, "names no file: end it with one, such as bombgrid.db"},
}

// fileURLPath reads what follows "file:", as SQLite does.
func fileURLPath(rest string) (string, error) {
	if onHost, ok := strings.CutPrefix(rest, "//"); ok {
		if rest = strings.TrimPrefix(onHost, "localhost"); !strings.HasPrefix(rest, "/") {
			return "", errors.New("names a host after file://: write the file's path alone")
		}
	}
	return urlPath(rest)
}

// sqliteURLPath reads what follows "sqlite:". Tools agree on every number of slashes but
// three, which is relative to SQLAlchemy and Django, and absolute to most others.
func sqliteURLPath(rest string) (string, error) {
	if strings.HasPrefix(rest, "///") && !strings.HasPrefix(rest, "////") {
		return "", errors.New("starts with sqlite:///, which is a relative path to some tools and an absolute one to others: write the path alone, as ./bot.db or /data/bot.db")
	}
	return urlPath(strings.TrimPrefix(strings.TrimPrefix(rest, "///"), "//"))
}

func urlPath(escaped string) (string, error) {
	path, err := url.PathUnescape(escaped)
	if err != nil || strings.ContainsAny(escaped, "?#") {
		return "", errors.New("has options or a stray % in its URL: write the file's path alone")
	}
	if onDrive := strings.TrimPrefix(path, "/"); filepath.VolumeName(onDrive) != "" {
		return onDrive, nil // file:///C:/bot.db, on Windows
	}
	return path, nil
}
