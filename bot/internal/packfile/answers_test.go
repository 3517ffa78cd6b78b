package packfile

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/bombgrid/bombgrid/solver/generate"
)

// brief shows a count as itself, a failure as "!" and a missing test as "-".
func brief(a Answers) string {
	var words []string
	for i, got := range a.Outcomes {
		switch {
		case !a.Ran[i]:
			words = append(words, "-")
		case !got.OK:
			words = append(words, "!")
		default:
			words = append(words, fmt.Sprint(got.Count))
		}
	}
	text := strings.TrimRight(strings.Join(words, " "), " -")
	if a.HasSeed {
		text = fmt.Sprintf("pack %d: %s", a.Seed, text)
	}
	if a.Extra {
		text += " (extra)"
	}
	return text
}

func asUTF16(text string, bigEndian bool) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		first, second := byte(unit), byte(unit>>8)
		if bigEndian {
			first, second = second, first
		}
		out = append(out, first, second)
	}
	return string(out)
}

func expect(t *testing.T, text, want string) {
	t.Helper()
	if a, err := ReadAnswers(strings.NewReader(text)); err != nil || brief(a) != want {
		t.Errorf("%q\n got %s, %v\nwant %s", text, brief(a), err, want)
	}
}

func TestAnswersSurviveSavingAndPasting(t *testing.T) {
	const file = `[bombgrid pack -7]
[bombgrid test 01]
1
[bombgrid exit 0]
[bombgrid test 02]
4
[bombgrid exit -1073741819]
[bombgrid test 03]
12[bombgrid exit 0]
[bombgrid test 05]
[bombgrid exit 0]
[bombgrid test 06]
`
	for text, want := range map[string]string{file: "pack -7: 1 ! 12 - ! !", "1\n0\n12\n": "1 0 12"} {
		for _, saved := range []string{
			text,
			withCRLF(text) + "\x1a",
			"\ufeff" + text,
			asUTF16("\ufeff"+withCRLF(text), false),
			asUTF16("\ufeff"+text, true),
			asUTF16(text, false),
			"```text\n" + text + "```",
			"```" + text + "```",
			strings.ReplaceAll(text, "\n", " "),
			strings.ReplaceAll(text, "\n", "\r"),
			strings.ReplaceAll(text, " ", "\u00a0"),
		} {
			expect(t, saved, want)
		}
	}
	expect(t, "1, 0; 12", "1 0 12")
	expect(t, "my 2 tries: [bombgrid test 2] 5 [bombgrid exit 0] thanks 4 looking", "- 5")
}

func TestAnswerAmongDebugOutput(t *testing.T) {
	for _, output := range []string{"3 4\n5\n", "5\ntook 12 ms\n", "answer: 5", "\x00**\x00#\n5\n", "\xb4\xf0\n5\n"} {
		expect(t, "[bombgrid test 01]\n"+output+"[bombgrid exit 0]\n[bombgrid test 02]\n6\n[bombgrid exit 0]", "5 6 (extra)")
	}
}

func TestBadAnswers(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "found no answers",
		"hello 5":                              "found no answers",
		"[bombgrid pack 1]":                    "found no answers",
		"1 2 oops 4":                           "answer 3 is not a number",
		"PK\x03\x04\x00\x00":                   "not a text file",
		"[bombgrid test 21] 1":                 "no test 21",
		"[bombgrid test 0] 1":                  "no test 0",
		"[bombgrid test 1][bombgrid test 01]":  "test 1 is there twice",
		"[bombgrid pack 1][bombgrid pack 2]":   "two packs",
		"[bombgrid pack 99999999999999999999]": "no pack 9999",
		strings.Repeat("1 ", 21):               "more numbers than",
		strings.Repeat("1", maxAnswers+1):      "over 8 MiB",
	} {
		if _, err := ReadAnswers(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50q: %v, want %s", text, err, want)
		}
	}
}

func FuzzReadAnswers(f *testing.F) {
	f.Add("[bombgrid pack 1] [bombgrid test 20] 3 [bombgrid exit 0]")
	f.Add("1 2 3")
	f.Fuzz(func(t *testing.T, text string) {
		a, err := ReadAnswers(strings.NewReader(text))
		if err == nil && (len(a.Outcomes) != generate.PackSize || len(a.Ran) != generate.PackSize) {
			t.Errorf("%d outcomes, %d labels", len(a.Outcomes), len(a.Ran))
		}
	})
}
