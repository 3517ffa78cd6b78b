package paste

// A .prob file is the JSON in which the editor extension Competitive Programming Helper keeps a problem's tests.

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
)

var objectStart = Lazy("^\ufeff?(?:```\\w*)?\\s*(\\{)\\s*\"")

// startsObject tells whether a JSON object starts here, perhaps in a code block. It waits for more input only if one may.
func startsObject(in *bufio.Reader) bool {
	if first, _ := in.Peek(1); len(first) == 0 || strings.IndexByte("{`\xef", first[0]) < 0 {
		return false
	}
	head, _ := in.Peek(32)
	return objectStart().Match(head)
}

// probFiles gives the input of each test in a .prob file. Any other text is given as it is.
func probFiles(name string, r io.Reader, most int) ([]File, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(most)))
	if err != nil {
		return nil, err
	}
	at := objectStart().FindSubmatchIndex(data)
	if at == nil || !bytes.Contains(data, []byte(`"tests"`)) || !bytes.Contains(data, []byte(`"input"`)) {
		return []File{inputFile(name, io.MultiReader(bytes.NewReader(data), r))}, nil
	}
	var prob struct{ Tests []struct{ Input string } }
	if json.Unmarshal(bytes.TrimRight(data[at[2]:], "` \r\n"), &prob) != nil || len(prob.Tests) > MaxEntries {
		return nil, InFile(name, message.New("read.prob_bad", message.Count(MaxEntries), message.Count(most)))
	}
	var files []File
	for i, test := range prob.Tests {
		if strings.TrimSpace(test.Input) != "" {
			files = append(files, inputFile(path.Join(name, fmt.Sprint("test ", i+1)), strings.NewReader(test.Input)))
		}
	}
	return files, nil
}

// expandProbs puts its tests in the place of each .prob file of a zip.
func expandProbs(files []File, most int) (all []File, _ error) {
	for _, file := range files {
		if path.Ext(file.Name) != ".prob" {
			all = append(all, file)
			continue
		}
		r, err := file.Open() // it is in memory
		if err != nil {
			return nil, ErrBadZip
		}
		tests, err := probFiles(file.Name, r, most)
		if err != nil {
			return nil, err
		}
		all = append(all, tests...)
	}
	return all, nil
}
