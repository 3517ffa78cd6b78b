package bot

import (
	"bytes"
	"context"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/notation"
)

// meantBytes is how much of an overheard file decides whether it is a board.
const meantBytes = 64 << 10

// input is the boards of one request, and what went wrong in reading them.
type input struct {
	format  notation.Format
	puzzles []notation.Puzzle
	bombs   int    // on all of them, which bounds their memory
	faults  []Text // a bad board or file; the boards before it still stand
	empty   []Text // a text file with no board
	binary  []Text // a picture or the like, which is worth a word only if there is no board
	// ambiguous is set if some text can be read in several ways. That text is in unclear.
	ambiguous *notation.AmbiguousError
	unclear   []byte
}

func (f File) hasExtension(extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(f.Name)))
}

func (f File) isBinary() bool {
	return f.hasExtension(".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".pdf", ".zip", ".docx", ".xlsx", ".exe", ".mp4", ".mov")
}

// refusal says why a file is not worth downloading, or is nil.
func (f File) refusal() Text {
	switch {
	case f.isBinary():
		return say("`%v`: %v", quoted(f.Name), sentence(notation.ErrNotText))
	case f.Size > MaxFileBytes:
		return f.tooLarge()
	}
	return nil
}

func (f File) tooLarge() Text {
	return say("`%v` is over the limit of 8 MiB a file. Split it, or run `bombgrid solve` on your own machine.", quoted(f.Name))
}

// download gives a file's bytes. Its error is a mistake.
func (f File) download(ctx context.Context) ([]byte, error) {
	if refusal := f.refusal(); refusal != nil {
		return nil, mistake{refusal}
	}
	body, err := f.Open(ctx)
	if err != nil {
		return nil, mistakef("I could not get `%v`. %v", quoted(f.Name), sentence(err))
	}
	defer body.Close()
	data := bytes.NewBuffer(make([]byte, 0, max(f.Size, 0)+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(body, MaxFileBytes+1)); err != nil {
		return nil, mistakef("The download of `%v` broke off. Please send it again.", quoted(f.Name))
	}
	if data.Len() > MaxFileBytes {
		return nil, mistake{f.tooLarge()}
	}
	return data.Bytes(), nil
}

// read adds the boards of one text. The name is its file's, or "".
func (in *input) read(ctx context.Context, name string, text []byte) {
	ctx, cancel := context.WithTimeout(ctx, maxSolveTime)
	defer cancel()
	from := Text{}
	if name != "" {
		from = say("`%v`: ", quoted(name))
	}
	reader := notation.NewReader(bytes.NewReader(text), notation.Options{Format: in.format, MaxCells: maxCells, MaxBoards: maxBoards})
	for first := len(in.puzzles); ; {
		puzzle, err := reader.NextContext(ctx)
		ambiguous, isAmbiguous := errors.AsType[*notation.AmbiguousError](err)
		switch {
		case err == nil && in.bombs+len(puzzle.Bombs) > maxBombs:
			in.faults = append(in.faults, say("One message may hold at most 2,000,000 `B`s, which is all that the largest board takes."))
		case err == nil && len(in.puzzles) < maxBoards:
			in.puzzles, in.bombs = append(in.puzzles, puzzle), in.bombs+len(puzzle.Bombs)
			continue
		case err == nil:
			in.faults = append(in.faults, say("One message may hold at most 1,000 boards. Send the rest in another."))
		case isAmbiguous && in.ambiguous == nil:
			// The choice is for the whole text, so its earlier boards wait for it too.
			in.puzzles, in.ambiguous, in.unclear = in.puzzles[:first], ambiguous, text
		case errors.Is(err, notation.ErrNotText):
			in.binary = append(in.binary, from.and(sentence(err)))
		case errors.Is(err, notation.ErrNoBoard):
			if name != "" {
				in.empty = append(in.empty, from.and(sentence(err)))
			}
		case errors.Is(err, context.DeadlineExceeded):
			in.faults = append(in.faults, from.and(slowText()))
		case !errors.Is(err, io.EOF):
			in.faults = append(in.faults, from.and(sentence(err)))
		}
		return
	}
}

func (in *input) found() bool { return len(in.puzzles) > 0 || in.ambiguous != nil }

// problems words the faults, or is nil.
func (in *input) problems() Text {
	var text Text
	all := slices.Concat(in.faults, in.empty)
	if !in.found() {
		all = append(all, in.binary...)
	}
	for _, fault := range all[:min(len(all), 2)] {
		text = text.line("%v", fault)
	}
	if len(all) > 2 {
		text = text.line("I could not read %v either.", count(len(all)-2, "more file"))
	}
	return text
}

// noBoard is the mistake of a request in which no board could be read.
func (c *call) noBoard(in *input) error {
	if problems := in.problems(); problems != nil {
		return mistake{problems}
	}
	if word, _ := firstWord(c.options["board"]); c.Via == ViaCommand && !c.named && isPlainWord(word) {
		return mistakef("I know no command `%v`, and I found no board. `/bombgrid help` lists the commands and has an example.", quoted(word))
	}
	return mistakef("%v `/bombgrid help` has an example.", sentence(notation.ErrNoBoard))
}

func (c *call) hasBoard() bool {
	return c.options["board"] != "" || c.options["kept"] != "" || len(c.Files) > 0
}

func (c *call) askForBoard(title string, more ...Field) (work, error) {
	fields := slices.Concat([]Field{{Name: "board", Label: "Board", Kind: ParagraphField, Hint: "Rows of * (empty), x (soft stone) and # (hard stone), or a board id"}},
		more, []Field{
			{Name: "format", Label: "Format, if the symbols are not * x #", Value: c.options["format"], Hint: "Such as firenet or robots"},
			{Name: "file", Label: "Or a text file", Kind: FileField},
		})
	return c.ask(Form{Title: title, Action: c.command.Name, Fields: fields},
		say("I found no board. Paste one in a code block, or attach it as a text file."))
}

// withBoards reads the text now, so that its mistakes stay private, and the files
// and kept boards later. It calls use once there is at least one clear board.
func (c *call) withBoards(use func(context.Context, *input) (Reply, error)) (work, error) {
	format, err := notation.ParseFormat(c.options["format"])
	if err != nil {
		return nil, mistake{sentence(err)}
	}
	in, key := &input{format: format}, c.options["kept"]
	c.typed = in
	in.read(context.Background(), "", []byte(c.options["board"]))

	size := int64(len(c.options["board"]))
	var files []File
	for _, file := range c.Files {
		switch {
		case file.isBinary():
			in.binary = append(in.binary, file.refusal())
		case file.Size > MaxFileBytes:
			in.faults = append(in.faults, file.refusal())
		case file.Size <= 0: // the platform did not say
			files, size = append(files, file), size+MaxFileBytes
		default:
			files, size = append(files, file), size+file.Size
		}
	}
	c.plan.Large = size > largeBytes || isLargeKey(key)
	if !in.found() && len(files) == 0 && key == "" {
		if c.Via == ViaMessage && in.problems() == nil {
			return nil, nil
		}
		return nil, c.noBoard(in)
	}
	if in.ambiguous != nil && c.plan.Delivery == Public {
		c.plan.Delivery = Private // the question is for the asker; the answer will be public
	}
	return func(ctx context.Context) (Reply, error) {
		if key != "" {
			var err error
			if in.puzzles, err = c.kept(ctx, key); err != nil {
				return Reply{}, err
			}
		}
		for _, file := range files {
			c.readFile(ctx, in, file)
		}
		switch {
		case in.ambiguous != nil:
			return c.offerReadings(ctx, in), nil
		case in.found():
			return use(ctx, in)
		case c.Via == ViaMessage && in.problems() == nil:
			return Reply{}, nil
		}
		return Reply{}, c.noBoard(in)
	}, nil
}

func (c *call) readFile(ctx context.Context, in *input, file File) {
	data, err := file.download(ctx)
	switch failed, _ := errors.AsType[mistake](err); {
	case c.Via == ViaMessage && err != nil:
		c.log.Warn("could not download an overheard file", "platform", c.Place.Platform, "error", err)
	case err != nil:
		in.faults = append(in.faults, failed.text)
	case c.Via != ViaMessage || notation.Meant(string(data[:min(len(data), meantBytes)])):
		in.read(ctx, file.Name, data)
	}
}

func rowsOf(buttons []Button) [][]Button { return slices.Collect(slices.Chunk(buttons, 5)) }
