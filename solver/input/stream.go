package input

import (
	"bytes"
	"context"
	"errors"
	"io"
	"iter"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// A stream that does not look like a board is held until its end, to be decided as a whole:
// as far as mostHeld, or as far as mostNumbersHeld if it is numbers, a zip or JSON.
const (
	mostHeld        = 256 << 10
	mostNumbersHeld = 16 << 20
)

// UnnamedStream is Unnamed for input that may be huge, or still being typed. What looks like a
// board is given as it comes, and so is whatever is too long to hold.
func UnnamedStream(ctx context.Context, source io.Reader, o problem.ReadOptions) iter.Seq2[Case, error] {
	start := &recording{source: source}
	// Half a board may look like anything, so wait for the first one or its fault.
	trial, firstOnly := o.Trial(), func(problem.Input, error) bool { return false }
	trial.Limits.Cells = headBytes // a larger board need not be allocated twice
	Boards().AnySymbols().Input.Read(ctx, io.LimitReader(start, headBytes), trial)(firstOnly)
	if start.look(); !start.isBoard {
		_, _ = io.Copy(io.Discard, start) // a failure of the source comes again below
	}
	var cases iter.Seq2[Case, error]
	switch {
	case start.ended:
		cases = Unnamed(ctx, start.text, o)
	case !start.isBoard && !start.isNumbers && isLongTable(ctx, start.text):
		cases = asTable(ctx, io.MultiReader(bytes.NewReader(start.text), source), o)
	case start.isBoard:
		if err := mixed(ctx, head(start.text), nil, o); err != nil {
			return failed(err)
		}
		fallthrough
	default:
		cases = Named(ctx, io.MultiReader(bytes.NewReader(start.text), source), Boards().AnySymbols(), o)
	}
	return func(yield func(Case, error) bool) {
		first := true
		for c, err := range cases {
			if err != nil && first && !start.isBoard && c.Format == Boards().AnySymbols() {
				err = start.explain(ctx, err, o)
			}
			if first = false; !yield(c, err) {
				return
			}
		}
	}
}

// isLongTable tells from its first lines whether a text is for the reader of tables, which says best what is wrong with it.
func isLongTable(ctx context.Context, start []byte) bool {
	if bytes.HasPrefix(start, []byte("PK")) {
		return bytes.Contains(start, []byte("xl/"))
	}
	text := firstText(start)
	s := survey(text)
	return (declared().MatchString(text) || (s.worded+s.marked)*2 > s.lines) && !Boards().Recognises(ctx, text)
}

var errEnough = errors.New("no more of the input is held")

// recording keeps what is read through it, and fails once that is enough.
type recording struct {
	source io.Reader
	text   []byte
	ended  bool
	// What its first bytes look like, and how many those were.
	isBoard, isNumbers bool
	looked             int
}

func (r *recording) Read(p []byte) (int, error) {
	if r.ended {
		return 0, io.EOF // a terminal would wait for more
	} else if r.isFull() {
		return 0, errEnough
	}
	n, err := r.source.Read(p)
	r.text, r.ended = append(r.text, p[:n]...), errors.Is(err, io.EOF)
	return n, err
}

func (r *recording) look() {
	if text := head(r.text); len(text) > r.looked {
		r.isBoard, r.isNumbers, r.looked = Boards().LooksLikeBoard(text), mostlyDigits(text), len(text)
	}
}

func (r *recording) isFull() bool {
	if len(r.text) <= headBytes {
		return false
	}
	r.look()
	packed := bytes.HasPrefix(r.text, []byte("PK")) || r.text[0] == '{'
	return r.isBoard || len(r.text) > mostNumbersHeld || len(r.text) > mostHeld && !packed && !r.isNumbers
}

// explain improves on the board reader's fault, for input in which it read no board.
func (r *recording) explain(ctx context.Context, fault error, o problem.ReadOptions) error {
	if !r.ended { // Unnamed has not seen it
		if cause := diagnose(ctx, head(r.text), o); cause != nil && !errors.Is(cause, errIsTable) {
			return cause
		}
	}
	if _, asks := errors.AsType[*problem.Ambiguous](fault); asks || errors.Is(fault, paste.ErrNotText) || !r.isNumbers {
		return fault
	}
	return errors.Join(fault, message.New("formats.name_format"))
}

// mostlyDigits tells whether a text is mostly digits and the space between them, in UTF-8 or UTF-16.
func mostlyDigits(text []byte) bool {
	others := 0
	for _, b := range text {
		if b > ' ' && b != '-' && (b < '0' || b > '9') {
			others++
		}
	}
	return others*4 < len(text)
}
