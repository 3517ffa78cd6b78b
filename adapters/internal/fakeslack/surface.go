package fakeslack

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Object is any JSON object.
type Object = map[string]any

// Surface is a message, a modal or a Home tab.
type Surface struct {
	ID      string // a message's timestamp, or a modal's id
	Channel string
	Thread  string
	User    string // the author
	OnlyFor string // who sees it, if it is ephemeral or a modal
	Title   string // of a modal
	// Text is what a person reads: the text in the blocks with grids in fences, or else the plain text.
	Text  string
	Files map[string][]byte // shared or shown, by name
	Raw   Object
}

// IsModal tells a modal or a Home tab from a message.
func (f Surface) IsModal() bool { return strings.HasPrefix(f.ID, "V") }

// HasPicture tells whether a picture is sure to be visible. Nobody knows that of a modal or an ephemeral message.
func (f Surface) HasPicture() bool {
	for name := range f.Files {
		if strings.HasSuffix(name, ".png") {
			return f.OnlyFor == ""
		}
	}
	return false
}

// Choices lists the options of a form's checkboxes and multi-selects, and those that it opens with.
func (f Surface) Choices() (all, chosen []string) {
	for _, block := range objects(f.Raw["blocks"]) {
		for _, option := range objects(object(block["element"])["options"]) {
			all = append(all, text(option["text"]))
		}
		for _, option := range objects(object(block["element"])["initial_options"]) {
			chosen = append(chosen, text(option["text"]))
		}
	}
	return all, chosen
}

// Labels lists the buttons and the options of menus, in order.
func (f Surface) Labels() (labels []string) {
	for _, c := range f.controls() {
		labels = append(labels, c.label)
	}
	return labels
}

type control struct {
	label  string
	action Object // as a click reports it
}

func (f Surface) controls() (list []control) {
	for _, block := range objects(f.Raw["blocks"]) {
		for _, e := range objects(block["elements"]) {
			action := Object{"type": e["type"], "action_id": e["action_id"], "block_id": block["block_id"]}
			if e["type"] == "button" {
				list = append(list, control{text(e["text"]), with(action, Object{"value": e["value"]})})
			}
			for _, option := range objects(e["options"]) {
				list = append(list, control{text(option["text"]), with(action, Object{"selected_option": option})})
			}
		}
	}
	return list
}

func with(base, more Object) Object {
	merged := maps.Clone(base)
	maps.Copy(merged, more)
	return merged
}

func objects(value any) (list []Object) {
	items, _ := value.([]any)
	for _, item := range items {
		if o, ok := item.(Object); ok {
			list = append(list, o)
		}
	}
	return list
}

func object(value any) Object {
	o, _ := value.(Object)
	return o
}

// text reads a string, or the string in a text object.
func text(value any) string {
	if o, ok := value.(Object); ok {
		value = o["text"]
	}
	s, _ := value.(string)
	return s
}

func walk(value any, visit func(Object)) {
	if o, ok := value.(Object); ok {
		visit(o)
		for _, child := range o {
			walk(child, visit)
		}
	}
	for _, child := range objects(value) {
		walk(child, visit)
	}
}

func readable(nodes []Object) string {
	var out strings.Builder
	for _, n := range nodes {
		inner := readable(objects(n["elements"]))
		switch n["type"] {
		case "text", "link":
			out.WriteString(text(n["text"]))
		case "date":
			out.WriteString(text(n["fallback"]))
		case "rich_text":
			out.WriteString(inner)
		case "section", "rich_text_section":
			out.WriteString(text(n["text"]) + inner + "\n")
		case "rich_text_preformatted":
			out.WriteString("```\n" + inner + "\n```\n")
		}
	}
	return out.String()
}

// most holds Block Kit's limits in characters or items, by type and field.
var most = map[string]map[string]int{
	"message":             {"blocks": 50, "text": 4000},
	"modal":               {"blocks": 100, "title": 24, "submit": 24, "close": 24, "private_metadata": 3000, "callback_id": 255},
	"home":                {"blocks": 100, "private_metadata": 3000},
	"actions":             {"elements": 25, "block_id": 255},
	"image":               {"alt_text": 2000},
	"input":               {"label": 2000, "block_id": 255},
	"button":              {"text": 75, "value": 2000, "action_id": 255},
	"static_select":       {"options": 100, "placeholder": 150, "action_id": 255},
	"multi_static_select": {"options": 100, "placeholder": 150, "action_id": 255},
	"checkboxes":          {"options": 10, "action_id": 255},
	"plain_text_input":    {"initial_value": 3000, "placeholder": 150, "action_id": 255},
	"plain_text":          {"text": 3000},
	"mrkdwn":              {"text": 3000},
}

// needs lists the fields that may not be empty, by type.
var needs = map[string][]string{
	"modal": {"title", "blocks"}, "home": {"blocks"}, "actions": {"elements"}, "image": {"alt_text"}, "input": {"label"}, "button": {"text"},
	"static_select": {"options"}, "plain_text": {"text"}, "mrkdwn": {"text"}, "text": {"text"},
	"multi_static_select": {"options"}, "checkboxes": {"options"},
	"rich_text": {"elements"}, "rich_text_section": {"elements"}, "rich_text_preformatted": {"elements"},
}

const maxBlockText = 12000 // not documented; refusals have been seen near here

var ping = regexp.MustCompile(`<(@|!(channel|here|everyone|subteam))`)

func size(value any) int {
	if list, ok := value.([]any); ok {
		return len(list)
	}
	return utf8.RuneCountInString(text(value))
}

// blockFaults lists the rules that a message or modal breaks.
func blockFaults(surface Object) (faults []string) {
	check := func(broken bool, format string, args ...any) {
		if broken {
			faults = append(faults, fmt.Sprintf(format, args...))
		}
	}
	total := 0
	walk(surface, func(n Object) {
		kind := text(n["type"])
		for field, limit := range most[kind] {
			check(size(n[field]) > limit, "%s.%s is %d, over %d", kind, field, size(n[field]), limit)
		}
		for _, field := range needs[kind] {
			check(size(n[field]) == 0, "%s.%s is empty", kind, field)
		}
		for field, id := range map[string]string{"blocks": "block_id", "elements": "action_id"} {
			seen := map[any]bool{}
			for _, child := range objects(n[field]) {
				check(child[id] != nil && seen[child[id]], "%s %v is repeated", id, child[id])
				seen[child[id]] = true
			}
		}
		hasInput := slices.ContainsFunc(objects(n["blocks"]), func(b Object) bool { return b["type"] == "input" })
		check(hasInput && kind == "modal" && n["submit"] == nil, "an input needs a submit button")
		check(kind == "image" && (n["image_url"] != nil || len(object(n["slack_file"])) != 1), "an image needs one source")
		marked := kind == "message" || kind == "mrkdwn"
		check((marked && ping.MatchString(text(n["text"]))) || kind == "broadcast" || kind == "user" ||
			(kind == "mrkdwn" && n["verbatim"] != true) || n["link_names"] != nil, "a %s could ping", kind)
		if s, ok := n["text"].(string); ok && kind != "message" {
			total += utf8.RuneCountInString(s)
		}
	})
	check(total > maxBlockText, "the blocks hold %d characters", total)
	return faults
}
