package formats

import (
	"context"
	"errors"
	"io"
	"iter"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
	"github.com/bombgrid/bombgrid/solver/reduce"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// Read gives the cases of a message, a file, a stream or a zip of tests, one at a time. An id
// may stand for a whole input. Another input may follow a blank line, a fence or a title.
//
// An error comes last: ErrNoData, an *Error, ErrOverBudget, notation.ErrNotText, or ctx's or r's own.
func (f Format) Read(ctx context.Context, r io.Reader, l Limits) iter.Seq2[reduce.Instance, error] {
	return f.read(ctx, r, l, named)
}

// manner says how much a reading forgives.
type manner uint8

const (
	named manner = iota // the format was asked for
	loose               // it is being tried, and its lines may be all joined into one
	tidy                // it is being tried, and each line must be as its judge writes it
)

// reader reads one file.
type reader struct {
	Format
	lines
	limits Limits
	budget *Budget
	give   func(reduce.Instance) error
}

var errStopped = errors.New("the caller has had enough")

func (f Format) read(ctx context.Context, source io.Reader, l Limits, m manner) iter.Seq2[reduce.Instance, error] {
	return func(yield func(reduce.Instance, error) bool) {
		files, err := paste.Files(source, l.longest())
		if errors.Is(err, paste.ErrLargeZip) {
			err = tooLarge(0, "read.zip_large", message.Count(paste.MaxEntries), message.Count(l.longest()))
		} else if errors.Is(err, paste.ErrBadZip) {
			err = fault(0, "read.zip_bad")
		}
		cases, hasInputs := 0, slices.ContainsFunc(files, func(f paste.File) bool { return f.Input })
		budget := BudgetOf(ctx)
		give := func(in reduce.Instance) error {
			if budget != nil && budget.Spend(Size(in)) != nil {
				return ErrOverBudget
			}
			if cases++; !yield(in, nil) {
				return errStopped
			}
			return nil
		}
		for i := 0; i < len(files) && err == nil; i++ {
			r := &reader{Format: f, lines: lines{ctx: ctx, symbols: f.symbols, manner: m, boardIDs: m == named && f.Problem == Matrix}, limits: l, budget: budget, give: give}
			before := cases
			err = r.file(files[i])
			bad, isFault := errors.AsType[*Error](err)
			if !files[i].Input && cases == before && (isFault || errors.Is(err, notation.ErrNotText)) && hasInputs {
				err = nil // a README or a solution beside the tests
			} else if isFault && files[i].Name != "" {
				bad.file = files[i].Name
			}
		}
		if err == nil && cases == 0 {
			err = ErrNoData
		}
		if err != nil && !errors.Is(err, errStopped) {
			yield(nil, err)
		}
	}
}

func (r *reader) file(file paste.File) error {
	source, err := file.Open()
	if err != nil {
		return fault(0, "read.zip_bad")
	}
	defer source.Close()
	text := notation.Decode(source)
	if r.body == names {
		return r.namedGraphs(text)
	}
	r.scanner = paste.NewScanner(text, paste.Options{Longest: r.limits.longest(), Data: digits + r.Format.symbols})
	for r.skipWords() {
		if err := r.input(); err != nil {
			return err
		}
	}
	return r.failure()
}

// input reads what the judge would give a program in one run.
func (r *reader) input() error {
	switch {
	case r.words:
		word := firstWord(r.rest)
		r.rest = trimGaps(r.rest[len(word):])
		r.words = r.isWords(r.rest)
		return r.id(string(word), r.line)
	case r.cases == counted:
		return r.countedCases()
	case r.cases == toEnd:
		return r.casesToEnd()
	}
	return r.nextCase(true)
}

func (r *reader) id(word string, line int) error {
	if !IsID(word) {
		return r.boardID(word, line)
	}
	in, err := ParseID(word, r.limits)
	if err != nil {
		return err
	} else if own := For(in); !r.Asks(in) || r.manner == tidy && own.Name != r.Name {
		return fault(line, "formats.other_id", own.Name, r.Name)
	}
	return r.give(in)
}

// boardID reads a matrix from the id of the board that shows it.
func (r *reader) boardID(word string, line int) error {
	b, err := notation.ParseID(word)
	if err != nil {
		return err
	}
	m := &reduce.Matrix{Rows: b.Rows(), Cols: b.Cols()}
	for i, cell := range b.Cells() {
		if board.Cell(cell) == board.Hard {
			return fault(line, "read.id_has_stones", r.Title)
		} else if board.Cell(cell) == board.Empty {
			m.Marked = append(m.Marked, matching.Edge{Left: int32(i / m.Cols), Right: int32(i % m.Cols)})
		}
	}
	if err := r.limits.check(Matrix, sizes{m.Rows, m.Cols, len(m.Marked), line}); err != nil {
		return err
	}
	return r.give(m)
}

func (r *reader) countedCases() error {
	var count [1]int64
	if err := r.numbers(count[:]); err != nil {
		return err
	}
	line := r.line
	if count[0] < 1 {
		return fault(line, "formats.no_cases", count[0])
	}
	for i := range int(count[0]) {
		if !r.skipWords() && r.failure() == nil {
			return fault(line, "formats.few_cases", i, count[0])
		} else if err := r.nextCase(i == int(count[0])-1); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) casesToEnd() error {
	for first := true; r.skipWords() && !r.words; first = false {
		if r.closer != "" && r.closes("0") {
			return r.ended()
		} else if r.manner == loose && r.closer == "" && !first {
			return ErrNoData // With nothing to end them, too many lines of numbers would fit as several cases.
		} else if err := r.nextCase(false); err != nil {
			return err
		}
	}
	if r.manner == tidy && r.closer != "" {
		return ErrNoData
	}
	return r.failure()
}

// nextCase gives the last case of an input only once it is sure that nothing was left out of it.
func (r *reader) nextCase(last bool) error {
	in, err := r.instance()
	if err == nil && last {
		err = r.ended()
	}
	if err != nil {
		return err
	}
	return r.give(in)
}

// ended makes sure that no data follows straight after a whole input.
func (r *reader) ended() error {
	if r.skipWords() && !r.parted && !r.words {
		return fault(r.line, "formats.extra")
	}
	return r.failure()
}
