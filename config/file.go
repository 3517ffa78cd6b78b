package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/joho/godotenv"

	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// readText also reads what Notepad and PowerShell save.
func readText(path string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	if data, err = io.ReadAll(paste.Decode(bytes.NewReader(data))); err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return string(data), nil
}

// readFile never gives a nil map.
func readFile(path string) (map[string]string, error) {
	text, err := readText(path)
	// A folder named .env is usually Python's.
	if info, statErr := os.Stat(path); errors.Is(err, fs.ErrNotExist) || statErr == nil && info.IsDir() {
		return map[string]string{}, nil
	} else if err != nil {
		return map[string]string{}, err
	}
	values, err := godotenv.Unmarshal(text)
	if _, nameless := values[""]; err == nil && !nameless {
		return values, nil
	}
	// The library's own error quotes the file, secrets and all.
	lines := strings.Split(text, "\n")
	bad := slices.IndexFunc(lines, func(line string) bool {
		_, err := godotenv.Unmarshal(line + "\n")
		return err != nil
	})
	return map[string]string{}, fmt.Errorf("%s, line %d: write each setting as NAME=value, on a line of its own", path, max(bad, 0)+1)
}

// Save sets values in the .env file at path and keeps its other lines. Afterwards
// only its owner can read it. The old file stays whole if this fails.
func Save(path string, values map[string]string) error {
	old, err := readText(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	var text strings.Builder
	for line := range strings.Lines(old) {
		name, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimSpace(line), "export "), "=")
		if _, replaced := values[strings.TrimSuffix(strings.TrimSpace(name), "_FILE")]; !replaced {
			text.WriteString(strings.TrimRight(line, "\r\n") + "\n")
		}
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		// Unquoted values mean the same to us, to Docker and to systemd.
		if strings.ContainsAny(values[name], " \t\r\n\"'#$\\") {
			return fmt.Errorf("%s has a character that no token has: copy it again", name)
		}
		text.WriteString(name + "=" + values[name] + "\n")
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".env-*")
	if err != nil {
		return err
	}
	_, err = file.WriteString(text.String())
	if err = errors.Join(err, file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return nil
}
