package cli

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Each made-up input is easy to misread. It gets its right answer, or a refusal that says the cause.
func TestInputsThatAreEasyToMisread(t *testing.T) {
	var cases []struct {
		Name, Text, Right, Says string
		Base64                  []byte
		Flags                   []string
	}
	data, err := os.ReadFile("testdata/misreads.json")
	if err == nil {
		err = json.Unmarshal(data, &cases)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range cases {
		var stderr bytes.Buffer
		solve := exec.CommandContext(t.Context(), filepath.Join(binaries, "bombgrid"), append([]string{"solve"}, c.Flags...)...)
		solve.Stdin, solve.Stderr = strings.NewReader(c.Text+string(c.Base64)), &stderr
		out, err := solve.Output()
		first, _, _ := strings.Cut(string(out), "\n")
		if first != c.Right || (err != nil) != (c.Says != "") || !regexp.MustCompile(c.Says).Match(stderr.Bytes()) {
			t.Errorf("%s: got %q, %v, %q; want %q, or an error that says %q", c.Name, out, err, &stderr, c.Right, c.Says)
		}
	}
}
