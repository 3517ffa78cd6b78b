package testzip

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/bombgrid/bombgrid/solver/judge"
)

// brief shows an output as its words, a crash as "!", a time-out as "late" and a missing test as "-".
func brief(a Answers) string {
	var words []string
	for n := 1; n <= a.Size; n++ {
		run, ran := a.Runs[n]
		switch {
		case !ran:
			words = append(words, "-")
		case run.Late:
			words = append(words, "late")
		case run.Unread:
			words = append(words, "unread")
		case len(run.Output) > judge.MaxOutput:
			words = append(words, "flood")
		case run.Crash != "":
			words = append(words, "!")
		default:
			words = append(words, strings.Join(strings.Fields(run.Output), "+"))
		}
	}
	text := strings.TrimRight(strings.Join(words, " "), " -")
	if a.HasSeed {
		text = fmt.Sprintf("pack %d: %s", a.Seed, text)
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
	for text, want := range map[string]string{file: "pack -7: 1 ! 12 -  late", "1\n0\n12\n": "1 0 12"} {
		for _, saved := range []string{
			text,
			withCRLF(text) + "\x1a",
			"\ufeff" + text,
			asUTF16("\ufeff"+withCRLF(text), false),
			asUTF16("\ufeff"+text, true),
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

func TestOutputIsKeptAsPrinted(t *testing.T) {
	for _, output := range []string{"3 4\n5\n", "`5`", "5\x00", "\xb4\xf0\n5\n"} {
		a := must(ReadAnswers(strings.NewReader("[bombgrid test 01]" + output + "[bombgrid unread 1]\n[bombgrid exit 0]")))
		if a.Runs[1] != (judge.Run{Output: output, Unread: true}) {
			t.Errorf("%q: %+v", output, a)
		}
	}
}

func TestThePackThatAnswersAreFor(t *testing.T) {
	for text, want := range map[string]int{
		strings.Repeat("1 ", 20): 20, "[bombgrid test 20] 1": 20,
		strings.Repeat("1 ", 21): 48, strings.Repeat("1 ", 49): 58, "[bombgrid size 48][bombgrid test 20] 1": 48,
	} {
		if a := must(ReadAnswers(strings.NewReader(text))); a.Size != want {
			t.Errorf("%s: a pack of %d", text, a.Size)
		}
	}
}

func TestBadAnswers(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "Found no answers",
		"hello 5":                              "Found no answers",
		"[bombgrid pack 1]":                    "Found no answers",
		"1 2 oops 4":                           "Answer 3 is not a number",
		"PK\x03\x04\x00\x00":                   "not a text file",
		"[bombgrid test 64] 1":                 "no test 64",
		"[bombgrid test 0] 1":                  "no test 0",
		"[bombgrid test 1][bombgrid test 01]":  "Test 1 is there twice",
		"[bombgrid pack 1][bombgrid pack 2]":   "two test sets",
		"[bombgrid pack 99999999999999999999]": "no test set 9999",
		strings.Repeat("1 ", 59):               "more numbers than",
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
		if err == nil && (len(a.Runs) > a.Size || a.Size > judge.MaxTests) {
			t.Errorf("%d runs in a pack of %d", len(a.Runs), a.Size)
		}
	})
}
