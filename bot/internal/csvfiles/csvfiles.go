// Package csvfiles packs a table of any length into files that can be uploaded: one
// CSV while that fits, then one zip, then several. It holds only the packed bytes.
package csvfiles

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
)

// ErrTooLarge means that the table passes Limits.Total even when zipped.
var ErrTooLarge = errors.New("the table is too large")

// unwritten is more than a zip can still grow by when it is closed: the compressor
// holds back a block, and the directory comes last.
const unwritten = 256 << 10

// Limits are in bytes.
type Limits struct{ File, Total int }

// Writer takes a table row by row.
type Writer struct {
	name     string
	limits   Limits
	modified time.Time
	header   []byte

	row     bytes.Buffer
	encoder *csv.Writer // writes to row

	file    *bytes.Buffer // the one being filled
	archive *zip.Writer   // writes to file, once the table is too long to go plain
	out     io.Writer     // file, or the CSV in archive

	zips   []chat.Attachment // those that are finished
	zipped int               // their bytes
}

// NewWriter starts a table. The name has no extension.
func NewWriter(name string, columns []string, limits Limits, modified time.Time) (*Writer, error) {
	w := &Writer{name: name, limits: limits, modified: modified, file: new(bytes.Buffer)}
	w.encoder, w.out = csv.NewWriter(&w.row), w.file
	// Without the byte order mark, Excel misreads names outside ASCII.
	w.file.WriteString("\ufeff")
	err := w.Write(columns)
	w.header = bytes.Clone(w.file.Bytes())
	return w, err
}

// Write adds a row, which is never split between files.
func (w *Writer) Write(cells []string) error {
	w.row.Reset()
	if err := w.encoder.WriteAll([][]string{cells}); err != nil {
		return err
	}
	if err := w.makeRoom(w.row.Len()); err != nil {
		return err
	}
	_, err := w.out.Write(w.row.Bytes())
	return err
}

func (w *Writer) makeRoom(size int) error {
	if w.archive == nil {
		if w.file.Len()+size <= w.limits.File {
			return nil
		}
		if err := w.startZip(w.file.Bytes()); err != nil {
			return err
		}
	}
	switch most := w.file.Len() + size + unwritten; {
	case w.zipped+most > w.limits.Total:
		return ErrTooLarge
	case most <= w.limits.File:
		return nil
	}
	if err := w.finishZip(); err != nil {
		return err
	}
	return w.startZip(w.header)
}

// partName is bare for the first file, which is named before anyone knows of a second.
func (w *Writer) partName() string {
	if len(w.zips) == 0 {
		return w.name
	}
	return fmt.Sprintf("%s-%d", w.name, len(w.zips)+1)
}

func (w *Writer) startZip(opening []byte) (err error) {
	w.file = bytes.NewBuffer(make([]byte, 0, w.limits.File))
	w.archive = zip.NewWriter(w.file)
	if w.out, err = w.archive.CreateHeader(&zip.FileHeader{Name: w.partName() + ".csv", Method: zip.Deflate, Modified: w.modified}); err != nil {
		return err
	}
	_, err = w.out.Write(opening)
	return err
}

func (w *Writer) finishZip() error {
	err := w.archive.Close()
	w.zips, w.zipped = append(w.zips, chat.Attachment{Name: w.partName() + ".zip", Data: w.file.Bytes()}), w.zipped+w.file.Len()
	return err
}

// Close gives the files, in the order of their rows. Each has the header.
func (w *Writer) Close() ([]chat.Attachment, error) {
	if w.archive == nil {
		return []chat.Attachment{{Name: w.name + ".csv", Data: w.file.Bytes()}}, nil
	}
	err := w.finishZip()
	return w.zips, err
}
