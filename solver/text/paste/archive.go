package paste

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
)

// MaxEntries bounds the entries of a zip.
const MaxEntries = 5000

// What can be wrong with a zip as a whole.
var (
	ErrLargeZip = errors.New("zip too large")
	ErrBadZip   = errors.New("zip unreadable")
)

// File is one text of the input, still as bytes.
type File struct {
	Name  string // within its zip, or "" if there is none
	Input bool   // it is meant as input, unlike a README that a zip happens to hold
	Open  func() (io.ReadCloser, error)
}

var (
	inputName  = Lazy(`(?i)(?:^|[^a-z])in(?:put)?s?(?:[^a-z]|$)`)
	outputName = Lazy(`(?i)(?:^|[^a-z])(?:out(?:put)?s?|ans(?:wer)?s?|expected)(?:[^a-z]|$)|\.(?:a|ok|sol)$|(?:^|/)(?:\.[^/]|__MACOSX)`)
	number     = Lazy(`\d+`)
)

// InFile says a message of the file with that name, if it has one.
func InFile(name string, m message.Message) message.Message {
	if name == "" {
		return m
	}
	return message.New("read.in_file", Shown(name[max(len(name)-LongestShown, 0):]), m)
}

// Files gives r itself or, if it is a zip or a .prob file, the tests' inputs in it, with 2.in before 10.in.
// Before anything is unpacked, a zip is held to MaxEntries, and to most bytes both packed and unpacked.
func Files(r io.Reader, most int) ([]File, error) {
	in := bufio.NewReaderSize(r, 64)
	if startsObject(in) {
		return probFiles("", in, most)
	} else if head, _ := in.Peek(4); string(head) != "PK\x03\x04" {
		return []File{inputFile("", in)}, nil
	}
	data, err := io.ReadAll(io.LimitReader(in, int64(most)+1))
	if err != nil {
		return nil, err
	} else if len(data) > most {
		return nil, ErrLargeZip
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, ErrBadZip
	} else if len(archive.File) > MaxEntries {
		return nil, ErrLargeZip
	}
	var files []File
	order, left := map[string]string{}, uint64(most)
	for _, f := range archive.File {
		name := path.Clean(f.Name)
		input := strings.EqualFold(path.Ext(name), ".in")
		if name == "xl/workbook.xml" {
			return nil, message.New("read.workbook")
		} else if f.FileInfo().IsDir() || outputName().MatchString(name) && (!input || strings.HasPrefix(path.Base(name), ".")) {
			continue
		} else if f.UncompressedSize64 > left { // package zip fails a file that outgrows this size
			return nil, ErrLargeZip
		} else if encrypted := f.Flags&1 != 0; encrypted {
			return nil, ErrBadZip
		}
		left -= f.UncompressedSize64
		files = append(files, File{name, input || inputName().MatchString(path.Base(name)), f.Open})
		order[name] = number().ReplaceAllStringFunc(name, func(n string) string { return fmt.Sprintf("%020s", n) })
	}
	slices.SortStableFunc(files, func(a, b File) int { return cmp.Compare(order[a.Name], order[b.Name]) })
	return expandProbs(files, most)
}

func inputFile(name string, r io.Reader) File {
	return File{name, true, func() (io.ReadCloser, error) { return io.NopCloser(r), nil }}
}
