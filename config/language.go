package config

import (
	"cmp"
	"errors"
	"slices"

	"github.com/caarlos0/env/v11"

	"github.com/bombgrid/bombgrid/solver/message"
)

var errLanguage = errors.New("BOMBGRID_LANGUAGE must be en (English) or zh (Simplified Chinese)")

func isLanguage(text string) bool {
	return text == "" || slices.Contains(message.Languages(), message.Language(text))
}

// TerminalLanguage gives the language of the person at the keyboard: BOMBGRID_LANGUAGE,
// or else that of LANG, or else "". Mistakes in other settings do not concern it.
func TerminalLanguage(environ []string, path string) (string, error) {
	s, _ := Load(environ, path)
	if !isLanguage(s.Language) {
		return "", errLanguage
	}
	system, _ := message.LanguageOf(env.ToMap(environ)["LANG"])
	return cmp.Or(s.Language, string(system)), nil
}
