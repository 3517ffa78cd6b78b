package config

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/caarlos0/env/v11"
)

var (
	languages   = []string{"en", "zh"}
	errLanguage = errors.New("BOMBGRID_LANGUAGE must be en (English) or zh (Simplified Chinese)")
)

func isLanguage(text string) bool { return text == "" || slices.Contains(languages, text) }

// TerminalLanguage gives the language of the person at the keyboard: BOMBGRID_LANGUAGE,
// or else that of LANG, or else "". Mistakes in other settings do not concern it.
func TerminalLanguage(environ []string, path string) (string, error) {
	s, _ := Load(environ, path)
	if !isLanguage(s.Language) {
		return "", errLanguage
	}
	system, _, _ := strings.Cut(strings.NewReplacer("-", "_", ".", "_").Replace(env.ToMap(environ)["LANG"]), "_")
	if !isLanguage(system) {
		system = ""
	}
	return cmp.Or(s.Language, system), nil
}
