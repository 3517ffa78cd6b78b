package chat

import (
	"cmp"
	"strings"
	"time"
)

// Reply is one message or view, as plain data. With no Parts and no Form there
// is nothing to say.
type Reply struct {
	Title string // names a private view, in at most 24 characters
	Parts []Part // at most four
	// Locale is the language that it is in, for any words that an adapter adds.
	Locale string
	Files  []Attachment

	// Picks are the things to tap on a board, in groups such as its rows: at most
	// 100, and 25 in a group. With them come one row of Buttons and no Menu.
	Picks [][]Button
	// Grid is the same picks laid out as their board, if that is at most 5×5. A
	// Button with no Action stands for a stone.
	Grid [][]Button
	// Choose is the Action that takes many picks at once. Its Request has the chosen
	// picks in Options["cells"], with spaces between. If only some picks were on
	// offer, Options["among"] lists those, and the others stay as they are.
	Choose string
	// Typed says how to do the same by typing, for when the view cannot be shown.
	Typed Text

	Menu    *Menu
	Buttons [][]Button // at most four rows of five

	Form    *Form // opens in place of a message; only ever in a Plan's own Reply
	Private bool  // for the asker's eyes only, where the platform allows
	// Illustrated marks a private reply that needs its pictures. Where a private view
	// may not show one, it goes to the person's direct messages.
	Illustrated bool
	Failed      bool // it tells of a mistake, so what the person typed or was viewing should stay
}

// Empty tells whether there is nothing to say.
func (r Reply) Empty() bool { return len(r.Parts) == 0 && r.Form == nil }

// Part is some text, then perhaps a grid, then perhaps a picture. The Text of all
// of a reply's parts is at most 1,700 characters before escaping.
type Part struct {
	Text    Text
	Grid    string // plain text for a code block; if it does not fit, it goes as a file
	Picture *Picture
}

// Picture is a PNG.
type Picture struct {
	Name string // unique in its reply
	Alt  string // at most 1,000 characters
	PNG  []byte
}

// Attachment is a file to hand over.
type Attachment struct {
	Name string
	Data []byte
}

// Text is prose with a little formatting. Every span may hold people's own words,
// so adapters escape them all.
type Text []Span

// String gives the text with no formatting, and times in UTC.
func (t Text) String() string {
	var out strings.Builder
	for _, span := range t {
		out.WriteString(span.Text)
	}
	return out.String()
}

// Span is a run of text in one style.
type Span struct {
	Style Style
	Text  string    // for a Moment, the fallback in UTC
	At    time.Time // set for a Moment
}

// Style is the look of a Span.
type Style uint8

// The styles.
const (
	Plain  Style = iota
	Bold         // on one line
	Code         // on one line, without backticks
	Moment       // a time, shown in the reader's own zone
	Person       // the id of someone whose name is not known, for a platform that can show it without a ping
	Ping         // the id of someone to notify, which only a Poster's Post may carry
	Link         // a web address of the bot's own, and never one that a person gave
)

// Button carries a command, which comes back as a Request's Text.
type Button struct {
	Label  string // at most 40 characters
	Action string // at most 90 ASCII characters, and unique in its reply
	On     bool   // highlighted: the main thing to do, the open page, or a pick that is made
	Word   string // of a pick whose Label is in the reader's language: what Choose takes for it
	// HandsIn asks for any picks that are chosen and not yet sent to come with the press, as for Reply.Choose.
	HandsIn bool
}

// NoPicks comes with the press of a Button that HandsIn if the person has emptied the list.
const NoPicks = "(none)"

// Pick is the word by which a pick is chosen.
func (b Button) Pick() string { return cmp.Or(b.Word, b.Label) }

// Menu is a list of at most 25 commands, of which the person picks one.
type Menu struct {
	Label   string
	Options []Button
}

// Form asks for text and files. Its submission is a Request with the Action as Text.
type Form struct {
	Title  string // at most 24 characters
	Action string
	Fields []Field // at most five, and at least one of them not a FileField
}

// Field is one input of a Form.
type Field struct {
	Name     string // the key in Request.Options
	Label    string // at most 45 characters
	Kind     FieldKind
	Value    string // filled in already; at most 3,000 characters
	Hint     string // a placeholder of at most 100 characters
	Required bool
}

// FieldKind is what a Field takes.
type FieldKind uint8

// The kinds of field.
const (
	LineField FieldKind = iota
	ParagraphField
	FileField
)

// Delivery is how a reply will be shown. Adapters need it before they acknowledge.
type Delivery uint8

// The deliveries.
const (
	Public  Delivery = iota // a message that the channel sees
	Private                 // a new message that only the asker sees
	View                    // a private view, changed in place if the request came from one
	// Shared is a public message that takes the place of the one whose button was pressed,
	// where the platform can change a picture. Elsewhere it is as Public.
	Shared
)
