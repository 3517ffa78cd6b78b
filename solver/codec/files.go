package codec

import (
	"errors"
	"io"
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// Give passes a case on to the caller. Return its error at once.
type Give func(problem.Instance) error

var errStopped = errors.New("the caller has had enough")

// EachFile calls read with the source's text or, if that is a zip or a .prob file, with each
// test's. It gives the cases that they hold, and takes them out of the budget.
func EachFile(source io.Reader, o problem.ReadOptions, read func(text io.Reader, give Give) error) iter.Seq2[problem.Input, error] {
	return func(yield func(problem.Input, error) bool) {
		files, err := paste.Files(source, o.Limits.Bytes())
		if errors.Is(err, paste.ErrLargeZip) {
			err = message.New("read.zip_large", message.Count(paste.MaxEntries), message.Count(o.Limits.Bytes()))
		} else if errors.Is(err, paste.ErrBadZip) {
			err = message.New("read.zip_bad")
		}
		cases, hasInputs := 0, slices.ContainsFunc(files, func(f paste.File) bool { return f.Input })
		if hasInputs { // prose can pass for a table of names
			files = slices.DeleteFunc(files, func(f paste.File) bool {
				return !f.Input && strings.HasPrefix(strings.ToLower(path.Base(f.Name)), "readme")
			})
		}
		give := func(in problem.Instance) error {
			if err := o.Budget.Spend(in); err != nil {
				return err
			}
			if cases++; !yield(problem.Input{Instance: in}, nil) {
				return errStopped
			}
			return nil
		}
		for i := 0; i < len(files) && err == nil; i++ {
			file, before := files[i], cases
			if o.Stream != nil {
				o.Stream.Opened(file.Name)
			}
			err = readFile(file, read, give)
			why, isFault := errors.AsType[message.Message](err)
			if isFault && hasInputs && !file.Input && cases == before {
				err = nil // a statement or a solution beside the tests
			} else if isFault && file.Name != "" {
				err = paste.InFile(file.Name, why)
			}
		}
		if err == nil && cases == 0 {
			err = problem.ErrNoData
		}
		if err != nil && !errors.Is(err, errStopped) {
			yield(problem.Input{}, err)
		}
	}
}

func readFile(file paste.File, read func(io.Reader, Give) error, give Give) error {
	source, err := file.Open()
	if err != nil {
		return message.New("read.zip_bad")
	}
	defer source.Close()
	return read(paste.Decode(source), give)
}

// ReadID gives the case that an id on that line stands for, in the named format. The id is of one of o.Problems.
func ReadID(id string, line int, format string, c problem.Codec, o problem.ReadOptions) (problem.Instance, error) {
	p := o.ProblemOfID(id)
	in, err := p.ParseID(id, o.Limits)
	if err != nil {
		return nil, err
	}
	plain := p.PlainFormat(in).Name
	if in, accepted := c.Accept(in); accepted && (o.Strictness != problem.Strict || plain == format) {
		return in, nil
	}
	return nil, Fault(line, "formats.other_id", plain, format)
}
