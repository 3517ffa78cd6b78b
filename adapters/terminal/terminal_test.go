package terminal

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/bot"
)

func TestPipedInputReadsAsItWasSaved(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir()) // for the pictures
	b, err := bot.Open(t.Context(), bot.Options{Database: filepath.Join(t.TempDir(), "bot.db")})
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close() //nolint:errcheck // nothing is kept
	const typed = ":as ann\r\n*#*\r\nx*x\r\n"
	utf16 := strings.Join(strings.Split(typed, ""), "\x00") + "\x00"
	for _, file := range []string{typed, "\ufeff" + typed, "\xff\xfe" + utf16} {
		var out strings.Builder
		err := Run(t.Context(), b, Options{In: strings.NewReader(file), Out: &out})
		if err != nil || !strings.Contains(out.String(), "speaking as ann.") || !strings.Contains(out.String(), "3 bombs") {
			t.Errorf("%q gives %v:\n%s", file, err, &out)
		}
	}
}
