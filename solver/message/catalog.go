package message

import (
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

// catalog is one language's sentences.
type catalog struct {
	localizer *i18n.Localizer
	sentences map[string]*i18n.Message
}

// catalogs are read on first use, so that `bombgrid solve` seldom pays for one.
var catalogs = sync.OnceValue(func() map[Language]func() catalog {
	inUse.Store(true)
	all := map[Language]func() catalog{}
	for _, l := range known() {
		all[l] = sync.OnceValue(l.load)
	}
	return all
})

// load panics on a fault, since the files are built in and the tests read them all.
func (l Language) load() catalog {
	bundle, sentences := i18n.NewBundle(language.Make(string(l))), map[string]*i18n.Message{}
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	for _, files := range registered {
		names, _ := fs.Glob(files, "*."+string(l)+".toml")
		for _, name := range names {
			file, err := bundle.LoadMessageFileFS(files, name)
			if err != nil {
				panic(err)
			}
			for _, m := range file.Messages {
				if sentences[m.ID] != nil {
					panic("the message " + m.ID + " is defined twice")
				}
				sentences[m.ID] = m
			}
		}
	}
	return catalog{i18n.NewLocalizer(bundle, string(l)), sentences}
}

// Sentences gives all of the language's, by id. Do not change them.
func (l Language) Sentences() map[string]*i18n.Message { return catalogs()[l]().sentences }

// Exists tells whether there is a sentence with that id.
func Exists(id string) bool { return English.Sentences()[id] != nil }

// Pattern gives a message's sentence, with its markup and its places for arguments. It gives the id if there is none.
func (l Language) Pattern(m Message) string {
	if m.ID == inline {
		return l.inlinePattern(m)
	}
	c := catalogs()[l]()
	sentence := c.sentences[m.ID]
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
	pattern, _ := c.localizer.Localize(&i18n.LocalizeConfig{MessageID: m.ID, PluralCount: count, TemplateParser: &template.IdentityParser{}})
	return cmp.Or(pattern, sentence.Other) // an error tells that the language lacks that form
}
