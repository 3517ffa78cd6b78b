package message

import (
	"bytes"
	"cmp"
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
)

//go:embed *.toml
var own embed.FS

var (
	registered = []fs.FS{own}
	inUse      atomic.Bool
)

// Register adds a package's sentences, and is called from its init. A file's name ends in its
// language: messages.en.toml. In a sentence, `ticks` mark code, **stars** mark bold, and {1}
// is the first argument.
func Register(files fs.FS) {
	if inUse.Load() {
		panic("a message was put into words while packages were still being initialised")
	}
	registered = append(registered, files)
}

// Language is the code of one that there are sentences for.
type Language string

// English is the language that all sentences are first written in.
const English Language = "en"

// Languages lists them all, English first.
func Languages() []Language {
	languages := []Language{English}
	names, _ := fs.Glob(own, "*.toml") // the pattern is well formed
	for _, name := range names {
		if l := Language(strings.Split(name, ".")[1]); !slices.Contains(languages, l) {
			languages = append(languages, l)
		}
	}
	return languages
}

var known = sync.OnceValue(Languages)

// LanguageOf gives the language of a locale such as "en-GB" or "zh_CN.UTF-8", if there are sentences for it.
func LanguageOf(locale string) (_ Language, found bool) {
	name, _, _ := strings.Cut(locale, ".") // what follows is a character set
	base, confidence := language.Make(name).Base()
	if l := Language(base.String()); confidence == language.Exact && slices.Contains(known(), l) {
		return l, true
	}
	return "", false
}

// file is the sentences of one TOML file.
type file struct {
	localizer *i18n.Localizer
	sentences map[string]*i18n.Message
}

// catalog gives a language's files that have a table, such as "paths" for the id "paths.no_arc".
// Each is parsed on first use, since parsing all would take longer than most commands do.
type catalog map[string][]func() file

var catalogs = sync.OnceValue(func() map[Language]func() catalog {
	inUse.Store(true)
	all := map[Language]func() catalog{}
	for _, l := range known() {
		all[l] = sync.OnceValue(l.index)
	}
	return all
})

func (l Language) index() catalog {
	c := catalog{}
	for _, files := range registered {
		names, _ := fs.Glob(files, "*."+string(l)+".toml")
		for _, name := range names {
			text, _ := fs.ReadFile(files, name) // it is built in
			parsed := sync.OnceValue(func() file { return l.parse(name, text) })
			for line := range bytes.Lines(text) {
				if line[0] == '[' {
					table := string(bytes.Trim(line, "[]\n"))
					c[table] = append(c[table], parsed)
				}
			}
		}
	}
	return c
}

// parse panics on a fault, since the files are built in and the tests read them all.
func (l Language) parse(name string, text []byte) file {
	bundle, sentences := i18n.NewBundle(language.Make(string(l))), map[string]*i18n.Message{}
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	parsed, err := bundle.ParseMessageFileBytes(text, name)
	if err != nil {
		panic(err)
	}
	for _, m := range parsed.Messages {
		sentences[m.ID] = m
	}
	return file{i18n.NewLocalizer(bundle, string(l)), sentences}
}

// find gives nil if no file has the id.
func (l Language) find(id string) (*i18n.Message, *i18n.Localizer) {
	table, _, _ := strings.Cut(id, ".")
	for _, parsed := range catalogs()[l]()[table] {
		if f := parsed(); f.sentences[id] != nil {
			return f.sentences[id], f.localizer
		}
	}
	return nil, nil
}

// Sentences gives all of the language's, by id. It panics if two files have the same one.
func (l Language) Sentences() map[string]*i18n.Message {
	all := map[string]*i18n.Message{}
	for _, files := range catalogs()[l]() {
		for _, parsed := range files {
			for id, m := range parsed().sentences {
				if first, _ := l.find(id); first != m {
					panic("the message " + id + " is defined twice, or outside a table")
				}
				all[id] = m
			}
		}
	}
	return all
}

// Exists tells whether there is a sentence with that id.
func Exists(id string) bool {
	sentence, _ := English.find(id)
	return sentence != nil
}

// Pattern gives a message's sentence, with its markup and its places for arguments. It gives the id if there is none.
func (l Language) Pattern(m Message) string {
	if m.ID == inline {
		return l.inlinePattern(m)
	}
	sentence, localizer := l.find(m.ID)
	if sentence == nil {
		return m.ID
	}
	if sentence.One == "" || len(m.Args) == 0 {
		return sentence.Other
	}
	count, isCount := m.Args[0].(int)
	if !isCount {
		return sentence.Other
	}
	pattern, _ := localizer.Localize(&i18n.LocalizeConfig{MessageID: m.ID, PluralCount: count, TemplateParser: &template.IdentityParser{}})
	return cmp.Or(pattern, sentence.Other) // an error tells that the language lacks that form
}
