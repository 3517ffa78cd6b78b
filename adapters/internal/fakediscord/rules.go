package fakediscord

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// rules gathers the limits that a body breaks.
type rules struct {
	broken []error
	seen   map[string]bool
}

func (r *rules) require(ok bool, format string, args ...any) {
	if !ok {
		r.broken = append(r.broken, fmt.Errorf(format, args...))
	}
}

func (r *rules) count(what string, n, least, most int) {
	r.require(least <= n && n <= most, "%s: %d, allowed %d to %d", what, n, least, most)
}

func (r *rules) length(what, text string, least, most int) {
	r.count("length of "+what, utf8.RuneCountInString(text), least, most)
}

func (r *rules) unique(what, name string) {
	if r.seen == nil {
		r.seen = map[string]bool{}
	}
	r.require(!r.seen[what+name], "%s %q is used twice", what, name)
	r.seen[what+name] = true
}

// checkWrite takes the message as it would stand, but for its new files.
func checkWrite(d draft, m Message, uploads []File) error {
	var r rules
	r.length("content", m.Content, 0, 2000)
	r.length("nonce", d.Nonce, 0, 25)
	r.require(strings.TrimSpace(m.Content) != "" || len(m.Files)+len(uploads)+len(m.Components) > 0, "the message is empty")
	// Discord would take these, but the bot is to ping nobody.
	pings := d.Mentions
	r.require(pings.Parse != nil && len(pings.Parse)+len(pings.Users)+len(pings.Roles) == 0 && !pings.RepliedUser, "the message may ping")

	r.count("files", len(m.Files)+len(uploads), 0, 10)
	total := 0
	for _, f := range uploads {
		r.count("bytes in a file", len(f.Data), 0, 10<<20)
		r.length("a file's name", f.Name, 1, 1024)
		total += len(f.Data)
		if listed := d.listed(f.ID); d.Attachments != nil {
			r.require(listed != nil && listed.Filename != "", "upload %s is not in the list of attachments", f.ID)
		}
	}
	r.count("bytes in all files", total, 0, 25<<20)
	if d.Attachments != nil {
		for _, listed := range *d.Attachments {
			r.length("alt text", listed.Description, 0, 1024)
			r.require(slices.ContainsFunc(slices.Concat(m.Files, uploads), func(f File) bool { return f.ID == listed.ID.String() }),
				"attachment %s does not exist", listed.ID)
		}
	}
	if m.Layout() {
		r.require(m.Content == "", "a layout has content")
		r.layout(m, slices.Concat(m.Files, uploads))
	} else {
		r.count("rows", len(m.Components), 0, 5)
		for _, line := range m.Components {
			r.row(line)
		}
	}
	return errors.Join(r.broken...)
}

func checkForm(f Form) error {
	var r rules
	r.length("custom_id", f.CustomID, 1, 100)
	r.length("title", f.Title, 1, 45)
	r.count("parts of a form", len(f.Components), 1, 5)
	for _, part := range f.Components {
		// Discord still takes rows here, but has deprecated them.
		r.require(part.Type == label && part.Component != nil, "a form's part of type %d is no label with an input", part.Type)
		r.length("a label", part.Label, 1, 45)
		if input := part.Component; input != nil {
			r.require(input.Label == "" && !input.Disabled, "an input has a label of its own, or is disabled")
			r.component(*input, textInput, fileUpload)
		}
	}
	return errors.Join(r.broken...)
}

var attachmentAddress = regexp.MustCompile(`^attachment://[-.\w]+$`)

func (r *rules) layout(m Message, files []File) {
	attached := func(media Media) {
		r.require(attachmentAddress.MatchString(media.URL) && slices.ContainsFunc(files, media.names), "%q is not attached", media.URL)
	}
	total := 0
	for _, c := range m.Components {
		total += 1 + len(c.Components)
		switch c.Type {
		case textDisplay:
			r.length("a text display", c.Content, 1, 4000)
		case gallery:
			r.count("pictures in a gallery", len(c.Items), 1, 10)
			for _, item := range c.Items {
				r.length("alt text", item.Description, 0, 1024)
				attached(item.Media)
			}
		case fileDisplay:
			attached(c.File)
		default:
			r.row(c)
		}
	}
	r.count("components", total, 1, 40)
	r.length("a layout's text", m.Text(), 0, 4000)
}

func (r *rules) row(line Component) {
	r.require(line.Type == row, "a component of type %d is outside a row", line.Type)
	r.count("components in a row", len(line.Components), 1, 5)
	for _, c := range line.Components {
		r.require(c.Type == button || len(line.Components) == 1, "only buttons share a row")
		r.component(c, button, selectMenu)
	}
}

func (r *rules) component(c Component, allowed ...int) {
	r.require(slices.Contains(allowed, c.Type), "a component of type %d does not belong here", c.Type)
	r.length("custom_id", c.CustomID, 1, 100)
	r.unique("custom_id", c.CustomID)
	switch c.Type {
	case button:
		r.length("a button's label", strings.TrimSpace(c.Label), 1, 80)
		r.count("a button's style", c.Style, 1, 4)
	case selectMenu:
		r.length("placeholder", c.Placeholder, 0, 150)
		r.count("options", len(c.Options), 1, 25)
		least, most := c.choices()
		r.count("max_values", most, max(least, 1), len(c.Options))
		r.require(least > 0 || c.Required != nil && !*c.Required, "min_values is 0, but required is not false")
		r.count("default options", len(c.chosen()), 0, most)
		for _, o := range c.Options {
			r.length("an option's label", o.Label, 1, 100)
			r.length("an option's value", o.Value, 1, 100)
			r.unique("value in "+c.CustomID, o.Value)
		}
	case textInput:
		r.length("an input's value", c.Value, 0, 4000)
		r.length("placeholder", c.Placeholder, 0, 100)
		r.count("an input's style", c.Style, 1, 2)
	}
}

var commandName = regexp.MustCompile(`^[-_\p{Ll}\p{N}]{1,32}$`)

func checkCommands(list []Command) error {
	var r rules
	for _, c := range list {
		if c.Type == 1 {
			r.count("characters in a command", r.slash("/", c), 0, 8000)
			continue
		}
		r.translated("a menu command's name", c.Name, c.Names, 32)
		r.require(c.Description == "" && len(c.Options) == 0, "menu command %q has a description or options", c.Name)
	}
	return errors.Join(r.broken...)
}

func (r *rules) choices(option string, list []Choice) {
	r.count("choices of "+option, len(list), 0, 25)
	for _, choice := range list {
		r.length("a choice", choice.Name, 1, 100)
		r.length("a choice's value", choice.Value, 1, 100)
	}
}

func checkSuggestions(list []Choice) error {
	var r rules
	r.require(list != nil, "an autocomplete result has no list of choices")
	r.choices("an autocomplete result", list)
	return errors.Join(r.broken...)
}

// locales are those of Discord's that the bot could mean. Plain "en" and "zh" are none.
var locales = []string{"en-US", "en-GB", "zh-CN", "zh-TW"}

// translated checks a text in each of its languages, and returns the length of the longest.
func (r *rules) translated(what, text string, translations map[string]string, most int) int {
	r.length(what, text, 1, most)
	longest := utf8.RuneCountInString(text)
	for locale, translation := range translations {
		r.require(slices.Contains(locales, locale), "%s has the unknown locale %q", what, locale)
		r.length(what+" in "+locale, translation, 1, most)
		longest = max(longest, utf8.RuneCountInString(translation))
	}
	return longest
}

// slash checks a command or an option, and returns its share of the command's characters.
func (r *rules) slash(parent string, c Command) int {
	r.require(commandName.MatchString(c.Name), "bad command name %q", c.Name)
	r.unique("name under "+parent, c.Name)
	r.count("options of "+c.Name, len(c.Options), 0, 25)
	r.choices(c.Name, c.Choices)
	r.require(!c.Autocomplete || len(c.Choices) == 0, "option %q has both choices and autocomplete", c.Name)
	r.require(!c.Autocomplete || c.Type == 3 || c.Type == 4 || c.Type == 10, "option %q has autocomplete, but is no string or number", c.Name)
	size := r.translated("a name", c.Name, c.Names, 32) + r.translated("description of "+c.Name, c.Description, c.Descriptions, 100)
	for _, choice := range c.Choices {
		size += utf8.RuneCountInString(choice.Name + choice.Value)
	}
	for i, o := range c.Options {
		r.require(i == 0 || c.Options[i-1].Required || !o.Required, "required option %q follows an optional one", o.Name)
		r.require(c.Type != 2 || o.Type == 1, "group %q holds more than subcommands", c.Name)
		size += r.slash(parent+c.Name+" ", o)
	}
	return size
}
