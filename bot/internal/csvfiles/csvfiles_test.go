package csvfiles_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/csvfiles"
)

const header = "\ufeffid,name\n"

// pack writes rows that compress poorly and hold a line break, and gives their text too.
func pack(rows int, limits csvfiles.Limits) (files []chat.Attachment, body string, err error) {
	w, err := csvfiles.NewWriter("t", []string{"id", "name"}, limits, time.Date(2027, 3, 1, 0, 0, 0, 0, time.UTC))
	var text strings.Builder
	random := rand.New(rand.NewPCG(1, 2))
	for i := 0; i < rows && err == nil; i++ {
		id, name := fmt.Sprintf("%016x", random.Uint64()), fmt.Sprintf("é,\n%016x", random.Uint64())
		fmt.Fprintf(&text, "%s,\"%s\"\n", id, name)
		err = w.Write([]string{id, name})
	}
	if err == nil {
		files, err = w.Close()
	}
	return files, text.String(), err
}

func TestPlainThenZippedThenSplit(t *testing.T) {
	const fitting, rowBytes = 25_000, 40
	limits := csvfiles.Limits{File: len(header) + fitting*rowBytes, Total: 2_400_000}
	for rows, want := range map[int][]string{
		0: {"t.csv"}, fitting: {"t.csv"}, fitting + 1: {"t.zip"}, 95_000: {"t.zip", "t-2.zip", "t-3.zip"},
	} {
		files, body, err := pack(rows, limits)
		if err != nil {
			t.Fatal(rows, err)
		}
		var names []string
		joined, total := "", 0
		for _, f := range files {
			names, total = append(names, f.Name), total+len(f.Data)
			part, headed := strings.CutPrefix(unpacked(t, f), header)
			if joined += part; !headed || len(part)%rowBytes != 0 || len(f.Data) > limits.File {
				t.Errorf("%d rows: %s, of %d bytes, is too large or is not a header and whole rows", rows, f.Name, len(f.Data))
			}
		}
		if !slices.Equal(names, want) || joined != body || total > limits.Total {
			t.Errorf("%d rows: got %v of %d bytes, want %v; same rows: %v", rows, names, total, want, joined == body)
		}
	}
	if _, _, err := pack(150_000, limits); !errors.Is(err, csvfiles.ErrTooLarge) {
		t.Errorf("past the total: %v", err)
	}
}

func unpacked(t *testing.T, f chat.Attachment) string {
	name, zipped := strings.CutSuffix(f.Name, ".zip")
	if !zipped {
		return string(f.Data)
	}
	archive, err := zip.NewReader(bytes.NewReader(f.Data), int64(len(f.Data)))
	if err != nil {
		t.Fatal(err)
	}
	data, err := fs.ReadFile(archive, name+".csv")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
