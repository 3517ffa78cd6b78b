package bot

import "github.com/bombgrid/bombgrid/bot/internal/chat"

// What passes between the bot and a platform. `go doc` shows each type's fields
// under bot/internal/chat.
type (
	Request        = chat.Request        // Request is one thing that a person said or did.
	Place          = chat.Place          // Place is where a conversation happens.
	Via            = chat.Via            // Via is the way by which a request came.
	Profile        = chat.Profile        // Profile is what a platform knows of a person.
	File           = chat.File           // File is an attachment that has not been downloaded yet.
	Reply          = chat.Reply          // Reply is one message or view, as plain data.
	Part           = chat.Part           // Part is some text, then perhaps a grid, then perhaps a picture.
	Picture        = chat.Picture        // Picture is a PNG.
	Attachment     = chat.Attachment     // Attachment is a file to hand over.
	Text           = chat.Text           // Text is prose with a little formatting.
	Span           = chat.Span           // Span is a run of text in one style.
	Style          = chat.Style          // Style is the look of a Span.
	Button         = chat.Button         // Button carries a command, which comes back as a Request's Text.
	Menu           = chat.Menu           // Menu is a list of commands, of which the person picks one.
	Form           = chat.Form           // Form asks for text and files.
	Field          = chat.Field          // Field is one input of a Form.
	FieldKind      = chat.FieldKind      // FieldKind is what a Field takes.
	Delivery       = chat.Delivery       // Delivery is how a reply will be shown.
	Poster         = chat.Poster         // Poster sends what nobody asked for just now, such as the end of a round.
	Finder         = chat.Finder         // Finder is a Poster that can tell whether a post landed.
	Tenant         = chat.Tenant         // Tenant is a Poster for only one workspace.
	RateLimitError = chat.RateLimitError // RateLimitError tells that a Poster sent nothing because of a rate limit.
	Command        = chat.Command        // Command is one thing that can follow "/bombgrid".
	Option         = chat.Option         // Option is one named value of a Command.
	OptionKind     = chat.OptionKind     // OptionKind is the type of an Option.
)

// The values of Via, Style, FieldKind, Delivery and OptionKind, and the largest file that is read.
const (
	ViaMessage, ViaMention, ViaCommand    = chat.ViaMessage, chat.ViaMention, chat.ViaCommand
	ViaMenu, ViaButton, ViaForm           = chat.ViaMenu, chat.ViaButton, chat.ViaForm
	Plain, Bold, Code, Moment, Person     = chat.Plain, chat.Bold, chat.Code, chat.Moment, chat.Person
	LineField, ParagraphField, FileField  = chat.LineField, chat.ParagraphField, chat.FileField
	Public, Private, View                 = chat.Public, chat.Private, chat.View
	TextOption, IntegerOption, FileOption = chat.TextOption, chat.IntegerOption, chat.FileOption
	MaxFileBytes                          = chat.MaxFileBytes
)

// A Poster wraps these errors when trying again is of no use.
var (
	ErrUnreachable = chat.ErrUnreachable // the channel is gone or closed to the bot
	ErrRefused     = chat.ErrRefused     // the platform will never take this one message
)
